//! Reads the things that go by a name.

use std::fmt::Display;
use std::str::FromStr;

use crate::notation::{Notation, Order};
use crate::{Direction, Goal, Metric};

/// A word is none of the names of a [`Goal`], [`Direction`], [`Metric`], [`Notation`] or [`Order`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{word:?} is not one of {}", names.join(", "))]
#[non_exhaustive]
pub struct UnknownName {
    /// The start of the word.
    pub word: String,
    /// The names that there are.
    pub names: Vec<String>,
}

fn find<T: Copy + Display>(all: &[T], word: &str) -> Result<T, UnknownName> {
    let names: Vec<String> = all.iter().map(T::to_string).collect();
    let place = names.iter().position(|name| name.eq_ignore_ascii_case(word));
    place.map(|place| all[place]).ok_or_else(|| UnknownName { word: word.chars().take(40).collect(), names })
}

macro_rules! by_name {
    ($($type:ty),*) => {$(
        /// Reads the name, in either case.
        impl FromStr for $type {
            type Err = UnknownName;

            fn from_str(name: &str) -> Result<Self, UnknownName> {
                find(Self::ALL, name)
            }
        }
    )*};
}

by_name!(Goal, Metric, Notation, Order);

/// Reads the word or its letter, in either case.
impl FromStr for Direction {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        name.parse().ok().and_then(Self::from_letter).map_or_else(|| find(&Self::ALL, name), Ok)
    }
}
