//! Moves as text, written a piece at a time: those of a large board take hundreds of megabytes.

use std::fmt;

use puzzle_core::notation::Notation;
use puzzle_core::{Board, Direction};
use serde::{Serialize, Serializer};

const MOVES_A_PIECE: usize = 1 << 16;

/// Legal moves from `start`, ready to be displayed.
#[derive(Clone, Copy)]
pub struct Written<'a> {
    pub moves: &'a [Direction],
    pub start: &'a Board,
    pub notation: Notation,
}

/// A few moves, as records have them.
pub fn letters(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.letter()).collect()
}

impl<'a> Written<'a> {
    /// As records have them.
    pub fn in_letters(moves: &'a [Direction], start: &'a Board) -> Self {
        Self { moves, start, notation: Notation::Tile }
    }
}

impl fmt::Display for Written<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut moved, mut gap) = (None, "");
        for piece in self.moves.chunks(MOVES_A_PIECE) {
            let board = moved.as_ref().unwrap_or(self.start);
            write!(f, "{gap}{}", self.notation.write(piece, board).map_err(|_| fmt::Error)?)?;
            if self.notation == Notation::Numbers {
                (moved, gap) = (Some(board.after(piece).map_err(|_| fmt::Error)?), " ");
            }
        }
        Ok(())
    }
}

impl Serialize for Written<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use puzzle_core::Direction::{Down, Left, Right, Up};

    use super::*;

    #[test]
    fn the_pieces_join_up() {
        let (start, moves) = ("1 2/3 0".parse().unwrap(), [Down, Right, Up, Left].repeat(MOVES_A_PIECE));
        for &notation in Notation::ALL {
            let written = Written { moves: &moves, start: &start, notation };
            assert!(written.to_string() == notation.write(&moves, &start).unwrap(), "{notation}");
        }
    }
}
