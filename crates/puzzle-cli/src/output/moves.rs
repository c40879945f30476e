//! Moves as text, written a piece at a time: those of a large board take hundreds of megabytes.

use std::{fmt, io};

use puzzle_core::notation::Notation;
use puzzle_core::{Board, Direction, Metric};
use serde::{Serialize, Serializer};

const MOVES_A_PIECE: usize = 1 << 16;
const GROUP: usize = 5;
const SPACES: &str = "     ";

/// Legal moves from `start`, ready to be displayed.
#[derive(Clone, Copy)]
pub struct Written<'a> {
    pub moves: &'a [Direction],
    pub start: &'a Board,
    pub notation: Notation,
    pub metric: Metric,
}

/// A few moves, as records have them.
pub fn letters(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.letter()).collect()
}

impl<'a> Written<'a> {
    /// As records have them.
    pub fn in_letters(moves: &'a [Direction], start: &'a Board) -> Self {
        Self { moves, start, notation: Notation::Tile, metric: Metric::Single }
    }

    /// The text, in pieces that each end with a whole move.
    fn pieces(self) -> impl Iterator<Item = String> {
        let (mut rest, mut board) = (self.moves, self.start.clone());
        std::iter::from_fn(move || {
            let is_between = |&end: &usize| self.metric == Metric::Single || rest[end - 1] != rest[end];
            let end = (MOVES_A_PIECE..rest.len()).find(is_between).unwrap_or(rest.len());
            let piece;
            (piece, rest) = rest.split_at(end);
            let text =
                self.notation.write_in(self.metric, piece, &board).ok().filter(|text| !text.is_empty())?;
            if self.notation == Notation::Numbers {
                board = board.after(piece).ok()?;
            }
            Some(text)
        })
    }

    /// Hands on lines of at most `width` columns, each with the number of its first move. They hold groups of five
    /// moves, so that a hand keeps its place. A slide of several tiles is a letter and its count.
    pub fn lines(self, width: usize, mut line: impl FnMut(usize, &str) -> io::Result<()>) -> io::Result<()> {
        let size = self.start.size();
        let (longest, gap, group_gap) = match (self.notation, self.metric) {
            (Notation::Numbers, _) => ((size.cells() - 1).to_string().len(), " ", "   "),
            (_, Metric::Multi) => (1 + (size.width().max(size.height()) - 1).to_string().len(), " ", "   "),
            _ => (1, "", " "),
        };
        let group = GROUP * (longest + gap.len()) - gap.len() + group_gap.len();
        let per_line = GROUP * ((width + group_gap.len()) / group).min(10);
        let (mut text, mut count) = (String::new(), 0);
        let mut push = |word: &str| {
            if count > 0 && count % per_line == 0 {
                line(count + 1 - per_line, text.trim_end())?;
                text.clear();
            }
            count += 1;
            text.extend([
                word,
                &SPACES[..longest - word.len()],
                if count % GROUP == 0 { group_gap } else { gap },
            ]);
            io::Result::Ok(())
        };
        for piece in self.pieces() {
            if self.notation == Notation::Numbers {
                piece.split(' ').try_for_each(&mut push)?;
                continue;
            }
            for run in piece.as_bytes().chunk_by(|a, b| self.metric == Metric::Multi && a == b) {
                let letter = str::from_utf8(&run[..1]).map_err(io::Error::other)?;
                if run.len() == 1 { push(letter) } else { push(&format!("{letter}{}", run.len())) }?;
            }
        }
        line(count.saturating_sub(1) / per_line * per_line + 1, text.trim_end())
    }
}

impl fmt::Display for Written<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gap = if self.notation == Notation::Numbers { " " } else { "" };
        self.pieces()
            .enumerate()
            .try_for_each(|(place, piece)| write!(f, "{}{piece}", if place > 0 { gap } else { "" }))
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
            let written = Written { moves: &moves, start: &start, notation, metric: Metric::Single };
            assert!(written.to_string() == notation.write(&moves, &start).unwrap(), "{notation}");
        }
    }
}
