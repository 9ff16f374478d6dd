//! A set of a few things in one word, so that the resolution's state stays flat.
//!
//! `enumset` cannot stand in for it: the busiest sets hold threats' and cards' numbers, which are not enums.

use std::fmt;
use std::marker::PhantomData;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// One of at most 32 things.
pub trait Element: Copy + 'static {
    const ALL: &'static [Self];

    fn index(self) -> usize;

    /// The index must be one that an element has.
    #[inline]
    fn at(index: usize) -> Self {
        Self::ALL[index]
    }
}

/// Declares a plain enum that can be kept in a [`Set`].
macro_rules! elements {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$inner:meta])* $variant:ident),+ $(,)? }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        $(#[$meta])*
        pub enum $name { $($(#[$inner])* $variant),+ }

        impl $crate::Element for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            #[inline]
            fn index(self) -> usize {
                self as usize
            }
        }
    };
}
pub(crate) use elements;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Set<T>(u32, PhantomData<T>);

impl<T: Element> Set<T> {
    pub const NONE: Self = Self(0, PhantomData);
    pub const ALL: Self = Self(u32::MAX >> (32 - T::ALL.len()), PhantomData);

    pub fn only(element: T) -> Self {
        Self(1 << element.index(), PhantomData)
    }

    pub fn has(self, element: T) -> bool {
        self.0 & Self::only(element).0 != 0
    }

    /// Whether it was new.
    pub fn insert(&mut self, element: T) -> bool {
        let new = !self.has(element);
        self.0 |= Self::only(element).0;
        new
    }

    /// With no branch, for conditions that a processor cannot predict.
    pub(crate) fn insert_if(&mut self, condition: bool, element: T) {
        self.0 |= u32::from(condition) << element.index();
    }

    #[must_use]
    pub(crate) fn and(self, other: Self) -> Self {
        Self(self.0 & other.0, PhantomData)
    }

    pub fn remove(&mut self, element: T) {
        self.0 &= !Self::only(element).0;
    }

    #[must_use]
    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0, PhantomData)
    }

    #[must_use]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0, PhantomData)
    }

    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub fn first(self) -> Option<T> {
        (self.0 != 0).then(|| T::at(self.0.trailing_zeros() as usize))
    }

    pub fn iter(mut self) -> impl Iterator<Item = T> + Clone {
        std::iter::from_fn(move || {
            let first = self.first()?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}

impl<T: Element> Default for Set<T> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<T: Element> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(elements: I) -> Self {
        elements.into_iter().map(Self::only).fold(Self::NONE, Self::or)
    }
}

impl<T: Element + fmt::Debug> fmt::Debug for Set<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl<T: Element + Serialize> Serialize for Set<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de, T: Element + Deserialize<'de>> Deserialize<'de> for Set<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(Self::from_iter)
    }
}

/// Leaves what is at its default out of a save.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
