//! What a tile shows.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use super::PatternError;
use crate::Tile;

/// What a tile shows: a number, a letter or a short word. `0` is the blank.
///
/// Shorter faces sort first, so numbers sort by their value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Face(Cow<'static, str>);

impl Face {
    /// What the empty cell shows.
    pub const BLANK: Self = Self(Cow::Borrowed("0"));
    /// The most characters in a face.
    pub const MAX_CHARS: usize = 8;

    /// The word.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether this is the blank.
    pub fn is_blank(&self) -> bool {
        *self == Self::BLANK
    }
}

impl From<Tile> for Face {
    fn from(tile: Tile) -> Self {
        Self(tile.to_string().into())
    }
}

/// Reads one word. `_` is the blank too.
impl FromStr for Face {
    type Err = PatternError;

    fn from_str(word: &str) -> Result<Self, PatternError> {
        let breaks_a_row = |c: char| c == '/' || c.is_whitespace() || c.is_control();
        if word.chars().nth(Self::MAX_CHARS).is_some() {
            Err(PatternError::LongFace(word.chars().take(2 * Self::MAX_CHARS).collect()))
        } else if matches!(word, "" | "?") || word.contains(breaks_a_row) {
            Err(PatternError::NoFace(word.to_owned()))
        } else {
            Ok(if word == "_" { Self::BLANK } else { Self(word.to_owned().into()) })
        }
    }
}

impl Ord for Face {
    fn cmp(&self, other: &Self) -> Ordering {
        (!self.is_blank(), self.0.len(), &self.0).cmp(&(!other.is_blank(), other.0.len(), &other.0))
    }
}

impl PartialOrd for Face {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
