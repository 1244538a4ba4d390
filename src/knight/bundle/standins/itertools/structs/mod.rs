//! What the methods return.

mod filters;
mod format;
mod picks;
mod products;
mod tuples;

pub use self::filters::{Dedup, DedupWithCount, Positions, Unique};
pub use self::format::Format;
pub use self::picks::{choose, Combinations, Permutations, Powerset};
pub use self::products::{MultiProduct, Product};
pub use self::tuples::{Combination, Tuple, TupleCombinations, TupleWindows, Tuples};
