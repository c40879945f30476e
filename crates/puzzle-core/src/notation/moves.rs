//! Moves as text.

use std::fmt::{self, Write};
use std::io::Read;

use super::error::excerpt;
use super::lines::{Event, Lines};
use super::text::{self, CLOSERS, OPENERS};
use crate::{Board, Direction, ReplayError, Size, Tile};

/// Several times the longest solution of the largest board.
const MAX_MOVES: usize = 1 << 28;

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

    /// The notation of that [name](Self::name), in either case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|notation| notation.name().eq_ignore_ascii_case(name))
    }

    /// Writes moves that are played from `start`: letters in one run, numbers with spaces between.
    ///
    /// # Errors
    /// In [`Numbers`](Self::Numbers), if a move is illegal, since it then moves no tile.
    pub fn write(self, moves: &[Direction], start: &Board) -> Result<String, ReplayError> {
        if self != Self::Numbers {
            return Ok(moves.iter().map(|&direction| self.orient(direction).letter()).collect());
        }
        let (mut board, mut text): (Board, String) = (start.clone(), String::new());
        for (index, &direction) in moves.iter().enumerate() {
            let tile: Tile = board.slide(direction).map_err(|_| ReplayError { index, direction })?;
            write!(text, "{}{tile}", if index == 0 { "" } else { " " }).expect("a string takes any text");
        }
        Ok(text)
    }

    /// Reads moves that are played from `start`. Letters may have counts, as in `R2 D l3`, or be words or
    /// arrows. They are not replayed: [`Puzzle::verify`](crate::Puzzle::verify) does that.
    ///
    /// # Errors
    /// At the first word that is not a move, or number whose tile cannot move.
    pub fn read(self, text: &str, start: &Board) -> Result<Vec<Direction>, MovesError> {
        self.read_from(text.as_bytes(), start)
    }

    /// As [`read`](Self::read), from bytes in any encoding that a [`Reader`](super::Reader) takes.
    ///
    /// # Errors
    /// Also if the source fails, is not text, or holds over 64 MiB (more on the largest boards).
    pub fn read_from(self, source: impl Read, start: &Board) -> Result<Vec<Direction>, MovesError> {
        let size: Size = start.size();
        let mut allowance: usize = (16 * size.cells() * (size.width() + size.height())).max(64 << 20);
        let mut lines = Lines::new(source, allowance);
        let mut script = Script { notation: self, board: start.clone(), moves: Vec::new(), stuck: None };
        loop {
            match lines.next().map_err(|error| MovesError::Io(error.to_string()))? {
                Event::Line(line) => {
                    allowance = allowance.checked_sub(line.len() + 1).ok_or(MovesError::TooLong)?;
                    script.read_line(&text::tidy(line).unwrap_or_default(), lines.number())?;
                }
                Event::Binary => return Err(MovesError::NotText),
                Event::Overlong => return Err(MovesError::TooLong),
                Event::Pause => {}
                Event::End => return script.finish(),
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

/// The moves read so far and, for numbers, the board that they lead to.
struct Script {
    notation: Notation,
    board: Board,
    moves: Vec<Direction>,
    /// The first tile that could not move, and how many numbers have come from that one on.
    stuck: Option<(Tile, usize)>,
}

impl Script {
    fn finish(self) -> Result<Vec<Direction>, MovesError> {
        match self.stuck {
            Some((tile, rest)) => {
                Err(MovesError::NotAdjacent { tile, length: self.moves.len() + rest, played: self.moves })
            }
            None => Ok(self.moves),
        }
    }

    fn read_line(&mut self, text: &str, line: usize) -> Result<(), MovesError> {
        let separates = |c: char| " \t,;|>.".contains(c) || OPENERS.contains(&c) || CLOSERS.contains(&c);
        for word in
            text.split(separates).map(|word| word.trim_end_matches('-')).filter(|word| !word.is_empty())
        {
            let fault: Option<&str> = match (self.notation, word.parse::<Tile>()) {
                (Notation::Numbers, Ok(tile)) => {
                    self.slide_tile(tile);
                    None
                }
                (Notation::Numbers, Err(_)) => Some(word),
                _ => self.read_letters(word)?,
            };
            if let Some(word) = fault {
                return Err(MovesError::NotAMove { line, word: excerpt(word), notation: self.notation });
            }
        }
        Ok(())
    }

    fn slide_tile(&mut self, tile: Tile) {
        if let Some((_, rest)) = &mut self.stuck {
            *rest += 1;
            return;
        }
        let moves_it = |&direction: &Direction| {
            self.board.source(direction).is_some_and(|cell| self.board.tiles()[cell] == tile)
        };
        match Direction::ALL.into_iter().find(moves_it) {
            Some(direction) if self.board.slide(direction).is_ok() => self.moves.push(direction),
            _ => self.stuck = Some((tile, 1)),
        }
    }

    /// Returns the part of the word that is no move, if any.
    fn read_letters<'a>(&mut self, word: &'a str) -> Result<Option<&'a str>, MovesError> {
        let mut rest: &str = word;
        while !rest.is_empty() {
            let Some((direction, tail)) = split_direction(rest, rest.len() == word.len()) else {
                return Ok(Some(rest));
            };
            let (digits, tail) = tail.split_at(tail.bytes().take_while(u8::is_ascii_digit).count());
            // No row is this long, so a higher count fails at the same move.
            let count: usize =
                if digits.is_empty() { 1 } else { digits.parse().unwrap_or(usize::MAX).min(Size::MAX_SIDE) };
            if count == 0 {
                return Ok(Some(rest));
            }
            if self.moves.len() + count > MAX_MOVES {
                return Err(MovesError::TooLong);
            }
            self.moves.extend(std::iter::repeat_n(self.notation.orient(direction), count));
            rest = tail.trim_start_matches('-');
        }
        Ok(None)
    }
}

/// The letter or arrow that the text starts with, or the direction's name at the start of a word.
fn split_direction(text: &str, starts_word: bool) -> Option<(Direction, &str)> {
    let first: char = text.chars().next()?;
    let arrow: Option<Direction> =
        ['↑', '↓', '←', '→'].iter().position(|&arrow| arrow == first).map(|at| Direction::ALL[at]);
    let direction: Direction = Direction::from_letter(first).or(arrow)?;
    let name: Option<String> = starts_word.then(|| direction.to_string());
    let name =
        name.filter(|name| text.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name)));
    Some((direction, &text[name.map_or(first.len_utf8(), |name| name.len())..]))
}
