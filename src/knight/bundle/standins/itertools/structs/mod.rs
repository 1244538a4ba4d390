//! The iterators that the methods return.

mod filters;
mod picks;
mod products;
mod tuples;

pub use self::filters::{Dedup, DedupWithCount, Positions, Unique};
pub use self::picks::{choose, Combinations, Permutations, Powerset};
pub use self::products::{MultiProduct, Product};
pub use self::tuples::{Combination, Tuple, TupleCombinations, TupleWindows, Tuples};
