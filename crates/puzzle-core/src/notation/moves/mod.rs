//! Moves as text.

mod script;
mod words;

use std::fmt::{self, Write};
use std::io::Read;

use self::script::Script;
use super::decode::Text;
use super::lines::{self, Event, Lines};
use super::{ReadErrorKind, text};
use crate::{Board, Direction, Metric, ReplayError, Tile};

/// A way to write moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// `U`, `D`, `L` or `R` for the way that the tile travels.
    #[default]
    Tile,
    /// The same letters for the way that the blank travels.
    Blank,
    /// The number of the tile that moves.
    Numbers,
}

/// Why some text is not a list of moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MovesError {
    /// A word is not of the notation.
    #[error("line {line}: {word:?} is not a move: {}", notation.advice(word))]
    #[non_exhaustive]
    NotAMove {
        /// Its line, from 1.
        line: usize,
        /// The word.
        word: String,
        /// The notation that was expected.
        notation: Notation,
    },
    /// In [`Notation::Numbers`], a tile cannot move. The text is well formed, but the move is illegal.
    #[error("move {} is illegal: tile {tile} is not next to the blank", played.len() + 1)]
    #[non_exhaustive]
    NotAdjacent {
        /// The tile.
        tile: Tile,
        /// The moves before it.
        played: Vec<Direction>,
        /// How many moves the text holds in all.
        length: usize,
    },
    /// A second list, under another label, begins on this line.
    #[error("line {0}: there are several lists of moves, but only one is expected")]
    SeveralLists(usize),
    /// The bytes are not text.
    #[error("the moves are not text")]
    NotText,
    /// The text is far longer than any solution of a board of this size.
    #[error("the moves are too long for a board of this size")]
    TooLong,
    /// The source failed, with this message.
    #[error("cannot read the moves: {0}")]
    Io(String),
}

impl Notation {
    /// Every notation.
    pub const ALL: &'static [Self] = &[Self::Tile, Self::Blank, Self::Numbers];

    /// `tile`, `blank` or `numbers`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Tile => "tile",
            Self::Blank => "blank",
            Self::Numbers => "numbers",
        }
    }

    /// Writes moves that are played from `start`: letters in one run, numbers with spaces between.
    ///
    /// # Errors
    /// In [`Numbers`](Self::Numbers), if a move is illegal, since it then moves no tile.
    pub fn write(self, moves: &[Direction], start: &Board) -> Result<String, ReplayError> {
        self.write_in(Metric::Single, moves, start)
    }

    /// As [`write`](Self::write), but in [`Metric::Multi`] a slide has one number: that of the tile that is pushed.
    ///
    /// # Errors
    /// As for `write`.
    pub fn write_in(self, metric: Metric, moves: &[Direction], start: &Board) -> Result<String, ReplayError> {
        if self != Self::Numbers {
            return Ok(moves.iter().map(|&direction| self.orient(direction).letter()).collect());
        }
        let (mut board, mut text): (Board, String) = (start.clone(), String::new());
        for (index, &direction) in moves.iter().enumerate() {
            let tile: Tile = board.slide(direction).map_err(|_| ReplayError { index, direction })?;
            if metric == Metric::Single || moves.get(index + 1) != Some(&direction) {
                write!(text, "{}{tile}", if text.is_empty() { "" } else { " " })
                    .expect("a string takes any text");
            }
        }
        Ok(text)
    }

    /// Reads moves that are played from `start`. Letters may have counts, as in `R2 D l3`, or be words or
    /// arrows, and what programs print around them is skipped. They are not replayed:
    /// [`Puzzle::verify`](crate::Puzzle::verify) does that.
    ///
    /// # Errors
    /// At the first word that is not a move, or number whose tile cannot move.
    pub fn read(self, text: &str, start: &Board) -> Result<Vec<Direction>, MovesError> {
        self.read_in(Metric::Single, text.as_bytes(), start)
    }

    /// As [`read`](Self::read), from bytes in any encoding that a [`Reader`](super::Reader) takes. In
    /// [`Metric::Multi`] a number may be any tile in line with the blank.
    ///
    /// # Errors
    /// Also if the source fails, is not text, or holds over 64 MiB (more on the largest boards).
    pub fn read_in(
        self,
        metric: Metric,
        source: impl Read,
        start: &Board,
    ) -> Result<Vec<Direction>, MovesError> {
        let size = start.size();
        // Twice what the longest method takes.
        let longest = 4 * size.cells() * (size.width() + size.height());
        let mut allowance = (4 * longest).max(64 << 20);
        let mut lines = Lines::new(Text::new(source), allowance);
        let mut script = Script::new(self, longest.max(1 << 22));
        loop {
            match lines.next() {
                Event::Line(line) if !lines::is_binary(&line) => {
                    allowance = allowance.checked_sub(line.len() + 1).ok_or(MovesError::TooLong)?;
                    script.read_line(&line, lines.number)?;
                }
                Event::Fault(ReadErrorKind::TooLong) => return Err(MovesError::TooLong),
                Event::Fault(ReadErrorKind::Io(message)) => return Err(MovesError::Io(message)),
                Event::Line(_) | Event::Fault(_) => return Err(MovesError::NotText),
                Event::Pause => {}
                Event::End => return script.finish(start, metric),
            }
        }
    }

    /// Turns the tile's way into this notation's, or back.
    fn orient(self, direction: Direction) -> Direction {
        if self == Self::Blank { direction.opposite() } else { direction }
    }

    fn advice(self, word: &str) -> &'static str {
        match self {
            Self::Numbers => "write the numbers of the tiles that move",
            _ if text::is_digits(word) => "for the numbers of tiles, use --notation numbers",
            _ => "write U, D, L or R, each with a count after it if you like",
        }
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
