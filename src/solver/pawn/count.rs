//! Whole numbers of any size, added and divided as on paper, but in a far larger base.

use std::fmt;

const BASE: u128 = 1 << 124; // ten times this still fits

/// An exact count. It displays in decimal, like any other integer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count(Vec<u128>); // the digits in BASE, lowest first, and none for zero

impl Count {
    pub(super) fn of(small: u8) -> Count {
        Count(if small > 0 { vec![small.into()] } else { Vec::new() })
    }

    pub(super) fn add(&mut self, other: &Count) {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        let (mut carry, mut addends) = (0, other.0.iter());
        for digit in &mut self.0 {
            let sum = *digit + addends.next().unwrap_or(&0) + carry;
            (carry, *digit) = (sum / BASE, sum % BASE);
        }
        self.0.extend((carry > 0).then_some(carry));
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
        let (mut quotient, mut decimal) = (self.0.clone(), String::new());
        while decimal.is_empty() || quotient.iter().any(|&digit| digit > 0) {
            let mut remainder = 0; // of a long division by ten, which is the last decimal digit
            for digit in quotient.iter_mut().rev() {
                let part = remainder * BASE + *digit;
                (*digit, remainder) = (part / 10, part % 10);
            }
            decimal.insert_str(0, &remainder.to_string());
        }
        f.pad_integral(true, "", &decimal)
    }
}
