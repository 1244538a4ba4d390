//! Each stand-in against the real crate, on the same code and the same seeded inputs.
#![allow(dead_code, unused_imports)]

#[path = "../src/knight/bundle/standins"]
mod ours {
    pub mod itertools;
    pub mod proconio;
}

use ours::{itertools, proconio};

/// Asserts that `$code` gives the same with the `$names` of either crate.
macro_rules! assert_same {
    ($library:ident::$names:tt, $code:expr) => {
        assert_eq!(
            {
                use crate::$library::$names;
                $code
            },
            {
                use ::$library::$names;
                $code
            },
            "{}",
            stringify!($code)
        )
    };
}

mod standins {
    pub mod closures;
    pub mod iterators;
    pub mod reading;
}
