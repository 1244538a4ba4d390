//! Whole numbers of any size, added as on paper.

/// Each digit of a count stands for 18 decimal ones.
const BASE: u64 = 1_000_000_000_000_000_000;

/// An exact count. It displays in decimal, like any other integer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    /// Lowest first. There is always at least one.
    digits: Vec<u64>,
}

impl Count {
    pub(super) fn of(digit: u64) -> Count {
        Count { digits: vec![digit] }
    }

    pub(super) fn add(&mut self, other: &Count) {
        if self.digits.len() < other.digits.len() {
            self.digits.resize(other.digits.len(), 0);
        }
        let mut carry = 0;
        for (place, digit) in self.digits.iter_mut().enumerate() {
            let sum = *digit + other.digits.get(place).unwrap_or(&0) + carry;
            carry = u64::from(sum >= BASE);
            *digit = sum - carry * BASE;
        }
        if carry > 0 {
            self.digits.push(carry);
        }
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

impl std::fmt::Display for Count {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let highest = self.digits.len() - 1;
        let mut decimal = self.digits[highest].to_string();
        for digit in self.digits[..highest].iter().rev() {
            decimal += &format!("{digit:018}");
        }
        f.pad_integral(true, "", &decimal)
    }
}
