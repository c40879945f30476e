//! Something to say, kept as a value until it is shown, so that it follows a change of language.

use std::path::Path;
use std::time::Duration;

use puzzle_core::notation::printable;
use puzzle_core::{Direction, Goal, Size, Tile};

use super::{Key, units};
use crate::MAX_SIDE;

/// The longest text from outside that goes into a phrase, in characters.
const LONGEST_TEXT: usize = 200;

/// A message with its arguments. [`Language::say`](super::Language::say) makes text of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    /// The message.
    pub key: Key,
    pub(super) arguments: Vec<(&'static str, Argument)>,
}

/// What fills a variable of a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// It chooses between plural forms, and is written with separators.
    Count(usize),
    /// It reads alike in every language.
    Text(String),
    /// It is said in the same language.
    Phrase(Phrase),
}

/// `phrase!(MoveCount, count = 3_usize)` is the catalogue's `move-count`, with `$count` filled in.
#[macro_export]
macro_rules! phrase {
    ($key:ident $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Phrase::from($crate::words::Key::$key)$(.with(stringify!($name), $value))*
    };
}

impl Phrase {
    /// Fills in a variable.
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    /// Fills in `$first` and `$second`.
    pub fn with_swap(self, [first, second]: [Tile; 2]) -> Self {
        self.with("first", first).with("second", second)
    }

    /// `1 move`, `2 moves`.
    pub fn moves(count: usize) -> Self {
        phrase!(MoveCount, count = count)
    }

    /// `proven shortest`, or not.
    pub fn proof(is_shortest: bool) -> Self {
        if is_shortest { Key::Proven } else { Key::Unproven }.into()
    }

    /// Why a board of this size is refused.
    pub fn unplayable(width: usize, height: usize) -> Self {
        phrase!(Unplayable, size = format!("{width}×{height}"), least = Size::MIN_SIDE, most = MAX_SIDE)
    }

    /// The name of a goal, which is custom if it has none.
    pub fn goal(goal: Option<Goal>) -> Self {
        Self::from(match goal {
            Some(Goal::Standard) => Key::GoalStandard,
            Some(Goal::BlankFirst) => Key::GoalBlankFirst,
            Some(Goal::Snail) => Key::GoalSnail,
            _ => Key::GoalCustom,
        })
    }
}

impl From<Key> for Phrase {
    fn from(key: Key) -> Self {
        Self { key, arguments: Vec::new() }
    }
}

impl From<Direction> for Phrase {
    fn from(direction: Direction) -> Self {
        Self::from(match direction {
            Direction::Up => Key::Up,
            Direction::Down => Key::Down,
            Direction::Left => Key::Left,
            Direction::Right => Key::Right,
        })
    }
}

impl<T: Into<Phrase>> From<T> for Argument {
    fn from(phrase: T) -> Self {
        Self::Phrase(phrase.into())
    }
}

impl From<usize> for Argument {
    fn from(count: usize) -> Self {
        Self::Count(count)
    }
}

macro_rules! as_text {
    ($($type:ty => $write:expr,)*) => {$(
        impl From<$type> for Argument {
            fn from(value: $type) -> Self {
                let write: fn($type) -> String = $write;
                Self::Text(clipped(&write(value), LONGEST_TEXT))
            }
        }
    )*};
}

as_text! {
    String => |text| text,
    &str => |text| text.to_owned(),
    &Path => |path| path.display().to_string(),
    Tile => |tile| tile.to_string(),
    Size => units::size,
    Duration => units::span,
}

/// Text from outside, as one line of about this many characters at most.
pub fn clipped(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}
