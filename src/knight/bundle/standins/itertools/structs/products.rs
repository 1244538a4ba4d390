//! The iterators that take one item from each of several others.

#[derive(Clone)]
pub struct Product<I: Iterator, J> {
    pub(crate) outer: I,
    pub(crate) inner: J,
    /// The current item of `outer`, and those of `inner` that it has still to meet.
    pub(crate) row: Option<(I::Item, J)>,
}

impl<I: Iterator<Item = T>, T: Clone, J: Iterator + Clone> Iterator for Product<I, J> {
    type Item = (T, J::Item);
    fn next(&mut self) -> Option<Self::Item> {
        if let Some((left, rest)) = &mut self.row {
            if let Some(right) = rest.next() {
                return Some((left.clone(), right));
            }
        }
        let mut rest = self.inner.clone();
        let right = rest.next()?;
        let left = self.outer.next()?;
        self.row = Some((left.clone(), rest));
        Some((left, right))
    }

    fn fold<B, F: FnMut(B, Self::Item) -> B>(self, start: B, mut f: F) -> B {
        let mut fold_row = |total: B, left: T, rights: J| {
            rights.fold(total, |total, right| f(total, (left.clone(), right)))
        };
        let mut total = start;
        if let Some((left, rest)) = self.row {
            total = fold_row(total, left, rest);
        }
        let inner = self.inner;
        // `outer` may be endless.
        if inner.clone().next().is_none() {
            return total;
        }
        self.outer.fold(total, |total, left| fold_row(total, left, inner.clone()))
    }
}

/// Counts like an odometer: the last wheel turns fastest, and one that runs out starts again.
#[derive(Clone)]
pub struct MultiProduct<I: Iterator> {
    /// Each wheel: what is left of it, and the whole of it.
    pub(crate) wheels: Vec<(I, I)>,
    pub(crate) reading: Option<Vec<I::Item>>,
    pub(crate) is_done: bool,
}

impl<I: Iterator<Item = T> + Clone, T: Clone> MultiProduct<I> {
    fn turn(&mut self) -> Option<Vec<T>> {
        let Some(reading) = &mut self.reading else {
            self.reading = self.wheels.iter_mut().map(|(rest, _)| rest.next()).collect();
            return self.reading.clone();
        };
        for ((rest, whole), shown) in self.wheels.iter_mut().zip(reading.iter_mut()).rev() {
            if let Some(item) = rest.next() {
                *shown = item;
                return Some(reading.clone());
            }
            *rest = whole.clone();
            *shown = rest.next()?;
        }
        None
    }
}

impl<I: Iterator<Item = T> + Clone, T: Clone> Iterator for MultiProduct<I> {
    type Item = Vec<T>;
    fn next(&mut self) -> Option<Vec<T>> {
        if self.is_done {
            return None;
        }
        let reading = self.turn();
        self.is_done = reading.is_none();
        reading
    }

    fn count(mut self) -> usize {
        if self.next().is_none() {
            return 0;
        }
        let mut later = 0;
        for (rest, whole) in self.wheels {
            later = rest.count() + if later > 0 { later * whole.count() } else { 0 };
        }
        later + 1
    }
}
