//! Whole numbers of any size. Counting paths only ever adds, so that is all they do.

use std::fmt;

/// An exact count. It displays in decimal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    /// Digits in base 2¹²⁷, lowest first, and none for zero. The spare bit catches the carry.
    limbs: Vec<u128>,
}

impl Count {
    pub(crate) const ZERO: Count = Count { limbs: Vec::new() };

    pub(crate) fn one() -> Count {
        Count { limbs: vec![1] }
    }

    pub(crate) fn add(&mut self, other: &Count) {
        if self.limbs.len() < other.limbs.len() {
            self.limbs.resize(other.limbs.len(), 0);
        }
        let (low, high) = self.limbs.split_at_mut(other.limbs.len());
        let mut carry = 0;
        let mut add = |limb: &mut u128, addend: u128| {
            let sum = *limb + addend + carry;
            (carry, *limb) = (sum >> 127, sum & (u128::MAX >> 1));
        };
        low.iter_mut().zip(&other.limbs).for_each(|(limb, &addend)| add(limb, addend));
        high.iter_mut().for_each(|limb| add(limb, 0));
        if carry > 0 {
            self.limbs.push(carry);
        }
    }
}

impl fmt::Display for Count {
    /// Doubles a decimal number and adds the next bit, from the highest bit down.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut digits = vec![0];
        for limb in self.limbs.iter().rev() {
            for bit in (0..127).rev() {
                let mut carry = (limb >> bit) as u8 & 1;
                for digit in &mut digits {
                    (carry, *digit) = (*digit / 5, *digit % 5 * 2 + carry);
                }
                digits.extend((carry > 0).then_some(carry));
            }
        }
        f.pad(&digits.iter().rev().map(|digit| char::from(b'0' + digit)).collect::<String>())
    }
}
