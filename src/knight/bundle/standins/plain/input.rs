//! An `input!` for the single numbers of a small `Reader`.

pub use crate::input;

#[macro_export]
macro_rules! input {
    (from &mut $reader:ident, $($name:ident: $kind:ty),* $(,)?) => {
        $(let $name: $kind = $reader.next_number();)*
    };
}
