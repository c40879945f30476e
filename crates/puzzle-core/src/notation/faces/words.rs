//! The words of a grid as faces.

use crate::notation::grid::Grid;
use crate::notation::row::Value;
use crate::notation::{ReadError, ReadErrorKind};
use crate::{Face, FaceBoard, Pattern, PatternError};

const WALLS: [&str; 6] = ["#", "##", "■", "█", "⬛", "wall"];

/// The ways to write the blank, the surest first. The surest in a grid is its blank, and the others are faces.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Zero,
    Question,
    Sign,
    Word,
    Initial,
}

impl Mark {
    fn of((word, value): (&str, Value)) -> Option<Self> {
        match (word, value) {
            ("?", _) => Some(Self::Question),
            ("B" | "b" | "E" | "e", _) => Some(Self::Initial),
            (_, Value::Number(0)) if word.is_empty() || word.starts_with(['0', '_']) => Some(Self::Zero),
            (_, Value::Number(0)) if word.starts_with(char::is_alphabetic) => Some(Self::Word),
            (_, Value::Number(0)) => Some(Self::Sign),
            _ => None,
        }
    }
}

impl Grid {
    pub(in crate::notation) fn faces(&self) -> Result<FaceBoard, ReadError> {
        FaceBoard::new(self.size, self.wants(false)?.into_iter().flatten()).map_err(|error| self.fault(error))
    }

    pub(super) fn pattern(&self) -> Result<Pattern, ReadError> {
        // A lone `?` in a goal without `0` is its blank.
        let sure = self.words().filter_map(Mark::of).filter(|&mark| mark <= Mark::Question);
        Pattern::new(self.size, self.wants(sure.count() > 1)?).map_err(|error| self.fault(error))
    }

    /// The fault, if a wall stands on a board that has its blank.
    pub(in crate::notation) fn wall(&self) -> Option<ReadError> {
        let (row, cell) = self.cells().find(|(row, cell)| WALLS.contains(&row.word(cell)))?;
        let blanks = self.words().filter(|(word, value)| WALLS.contains(word) || *value == Value::Number(0));
        (blanks.count() > 1).then(|| ReadErrorKind::Wall(row.word(cell).to_owned()).at(row.line))
    }

    /// The face in each cell, or `None` for a free one.
    fn wants(&self, has_free_cells: bool) -> Result<Vec<Option<Face>>, ReadError> {
        self.wall().map_or(Ok(()), Err)?;
        let surest = self.words().filter_map(Mark::of).min();
        let want = |(word, value)| match (Mark::of((word, value)), value) {
            (Some(Mark::Question), _) if has_free_cells => Ok(None),
            (mark @ Some(_), _) if mark == surest || word == "?" => Ok(Some(Face::BLANK)),
            (_, Value::Number(number @ 1..)) => number.to_string().parse().map(Some),
            _ => word.parse().map(Some),
        };
        self.words().map(want).collect::<Result<_, _>>().map_err(|error| self.fault(error))
    }

    fn words(&self) -> impl Iterator<Item = (&str, Value)> {
        self.cells().map(|(row, cell)| (row.word(cell), cell.value))
    }

    fn fault(&self, error: PatternError) -> ReadError {
        ReadErrorKind::Pattern(error).at(self.cells().next().map(|(row, _)| row.line))
    }
}
