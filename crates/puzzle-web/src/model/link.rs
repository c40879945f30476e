//! A puzzle in an address: `#board=…&goal=…`.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The texts of a puzzle, which may be anything. It prints as a fragment, with its `#`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    /// The board.
    pub board: String,
    /// The goal, or nothing for the usual one.
    pub goal: String,
}

impl Link {
    /// The puzzle in an address or its fragment, if it has a board.
    pub fn find(address: &str) -> Option<Self> {
        let (_, fragment) = address.split_once('#')?;
        let field = |name: &str| {
            let (_, value) = form_urlencoded::parse(fragment.as_bytes()).find(|(key, _)| key == name)?;
            Some(value.into_owned())
        };
        let board = field("board").filter(|board| !board.trim().is_empty())?;
        Some(Self { board, goal: field("goal").unwrap_or_default() })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Not every reader of a fragment takes `+` for a space.
        let encode = |text: &str| {
            form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>().replace('+', "%20")
        };
        write!(f, "#board={}&goal={}", encode(&self.board), encode(&self.goal))
    }
}
