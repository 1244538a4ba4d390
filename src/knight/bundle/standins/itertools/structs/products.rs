//! The iterators that take one item from each of several others.

#[derive(Clone)]
pub struct Product<I: Iterator, J> {
    pub(crate) outer: I,
    pub(crate) inner: J,
    /// What `outer` last gave, once it has been asked.
    pub(crate) left: Option<Option<I::Item>>,
    /// The items of `inner` that it has still to meet.
    pub(crate) rights: J,
}

impl<I: Iterator<Item = T>, T: Clone, J: Iterator + Clone> Iterator for Product<I, J> {
    type Item = (T, J::Item);
    fn next(&mut self) -> Option<Self::Item> {
        let right = match (self.rights.next(), &self.left) {
            (Some(right), Some(left)) => return Some((left.clone()?, right)),
            (Some(right), None) => right,
            (None, _) => {
                self.rights = self.inner.clone();
                self.rights.next()?
            }
        };
        Some((self.left.insert(self.outer.next()).clone()?, right))
    }

    fn fold<B, F: FnMut(B, Self::Item) -> B>(self, start: B, mut f: F) -> B {
        let Product { mut outer, inner, left, mut rights } = self;
        let mut row = left.unwrap_or_else(|| outer.next());
        let mut total = start;
        while let Some(left) = row {
            total = rights.fold(total, |total, right| f(total, (left.clone(), right)));
            row = outer.next();
            rights = inner.clone();
        }
        total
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

    fn count(self) -> usize {
        if self.is_done {
            return 0;
        }
        let is_begun = self.reading.is_some();
        let mut count = usize::from(!is_begun);
        for (rest, whole) in self.wheels {
            count *= if count > 0 { whole.count() } else { 0 };
            count += if is_begun { rest.count() } else { 0 };
        }
        count
    }

    fn last(self) -> Option<Vec<T>> {
        if self.is_done {
            return None;
        }
        let lasts = self.wheels.into_iter().map(|(rest, _)| rest.last());
        let Some(reading) = self.reading else { return lasts.collect() };
        let lasts: Vec<Option<T>> = lasts.collect();
        if lasts.iter().all(Option::is_none) {
            return None;
        }
        Some(lasts.into_iter().zip(reading).map(|(last, shown)| last.unwrap_or(shown)).collect())
    }
}
