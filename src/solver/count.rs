//! Whole numbers of any size. Counting paths only ever adds, so that is all they do.

use std::fmt;

/// A power of ten, so that printing needs no division.
const BASE: u64 = 1_000_000_000_000_000_000;

/// An exact count. It displays in decimal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    /// Digits in base `BASE`, lowest first; none for zero.
    limbs: Vec<u64>,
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
        let mut add = |limb: &mut u64, addend: u64| {
            let sum = *limb + addend + carry;
            carry = u64::from(sum >= BASE);
            *limb = sum - carry * BASE;
        };
        low.iter_mut().zip(&other.limbs).for_each(|(limb, &addend)| add(limb, addend));
        high.iter_mut().for_each(|limb| add(limb, 0));
        if carry > 0 {
            self.limbs.push(carry);
        }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut limbs = self.limbs.iter().rev();
        let top = limbs.next().unwrap_or(&0).to_string();
        f.pad_integral(true, "", &limbs.fold(top, |text, limb| text + &format!("{limb:018}")))
    }
}
