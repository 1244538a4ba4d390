//! Whole numbers of any size, added as on paper.

/// A count is one or more digits in this base, lowest first. Each is 18 decimal digits.
const BASE: u64 = 1_000_000_000_000_000_000;

/// An exact count. It displays in decimal, like any other integer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count(Vec<u64>);

impl Count {
    pub(super) fn of(digit: u64) -> Count {
        Count(vec![digit])
    }

    pub(super) fn add(&mut self, other: &Count) {
        if self.0.len() < other.0.len() {
            self.0.resize(other.0.len(), 0);
        }
        let mut carry = 0;
        for (place, digit) in self.0.iter_mut().enumerate() {
            let sum = *digit + other.0.get(place).unwrap_or(&0) + carry;
            carry = u64::from(sum >= BASE);
            *digit = sum - carry * BASE;
        }
        if carry > 0 {
            self.0.push(carry);
        }
    }
}

impl std::fmt::Display for Count {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let highest = self.0.len() - 1;
        let mut decimal = self.0[highest].to_string();
        for digit in self.0[..highest].iter().rev() {
            decimal += &format!("{digit:018}");
        }
        f.pad_integral(true, "", &decimal)
    }
}
