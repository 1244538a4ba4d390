//! Whole numbers of any size, added as on paper but 38 digits at a time.

use std::fmt;

const BASE: u128 = 10u128.pow(38);

/// An exact count. It displays in decimal, like any other integer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    limbs: Vec<u128>, // lowest first, and none for zero
}

impl Count {
    pub(super) const ZERO: Count = Count { limbs: Vec::new() };

    pub(super) fn one() -> Count {
        Count { limbs: vec![1] }
    }

    pub(super) fn add(&mut self, other: &Count) {
        self.limbs.resize(self.limbs.len().max(other.limbs.len()), 0);
        let mut carry = false;
        for (index, limb) in self.limbs.iter_mut().enumerate() {
            let sum = *limb + other.limbs.get(index).unwrap_or(&0) + u128::from(carry);
            carry = sum >= BASE;
            *limb = if carry { sum - BASE } else { sum };
        }
        self.limbs.extend(carry.then_some(1));
    }

    /// The count, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        self.to_string().parse().ok()
    }

    /// The count, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        self.to_string().parse().ok()
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let padded: String = self.limbs.iter().rev().map(|limb| format!("{limb:038}")).collect();
        let digits = if padded.is_empty() { "0" } else { padded.trim_start_matches('0') };
        f.pad_integral(true, "", digits)
    }
}
