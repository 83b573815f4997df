//! A set of an enum's variants, small enough to copy and to hash at every move of a search.

use std::marker::PhantomData;

use crate::text::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Set<T>(u16, PhantomData<T>);

impl<T: Copy + Into<u8>> Set<T> {
    pub const NONE: Self = Self(0, PhantomData);

    pub fn with(self, added: T) -> Self {
        Self(self.0 | 1 << added.into(), PhantomData)
    }

    pub fn add(&mut self, added: T) {
        *self = self.with(added);
    }

    pub fn add_if(&mut self, holds: bool, added: T) {
        self.0 |= u16::from(holds) << added.into();
    }

    pub fn has(self, wanted: T) -> bool {
        self.0 & (1 << wanted.into()) != 0
    }

    pub fn iter(self) -> impl Iterator<Item = T>
    where
        T: Named,
    {
        // Nearly every set is empty, and a search asks at every move.
        let all = if self.0 == 0 { &[] } else { T::ALL };
        all.iter().copied().filter(move |&it| self.has(it))
    }
}

impl<T: Copy + Into<u8>> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::NONE, Self::with)
    }
}
