//! What `format` returns.

use std::cell::Cell;
use std::fmt;

/// Gives its own width, precision and the like to each item. It can be printed only once.
pub struct Format<'a, I> {
    pub(crate) items: Cell<Option<I>>,
    pub(crate) separator: &'a str,
}

impl<I: Clone> Clone for Format<'_, I> {
    fn clone(&self) -> Self {
        let items = self.items.take();
        self.items.set(items.clone());
        Format { items: Cell::new(items), separator: self.separator }
    }
}

macro_rules! impl_styles {
    ($name:ident $($style:ident)*) => {$(
        impl<I: Iterator> fmt::$style for $name<'_, I> where I::Item: fmt::$style {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                let items = self.items.take().expect("a `format` can be printed only once");
                for (index, item) in items.enumerate() {
                    f.write_str(if index > 0 { self.separator } else { "" })?;
                    fmt::$style::fmt(&item, f)?;
                }
                Ok(())
            }
        }
    )*};
}

impl_styles!(Format Display Debug Binary Octal LowerHex UpperHex LowerExp UpperExp Pointer);
