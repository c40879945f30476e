//! Starts and goals with faces and free cells. The ordinary reading of each comes first.

pub(super) mod block;
mod words;

use std::io::Read;
use std::str::FromStr;

use super::batch::Item;
use super::grid::Grid;
use super::label::Role;
use super::{Entries, ReadError, ReadErrorKind, Reader, reader};
use crate::{AnyGoal, AnyPuzzle, BLANK, BoardError, Face, FaceBoard, PatternError, PatternPuzzle};

impl<R: Read> Reader<R> {
    /// The only goal in the text: a name, a board, or faces with `?` for free cells.
    ///
    /// # Errors
    /// If there is none, a bad one, or more than one.
    pub fn goal(mut self) -> Result<AnyGoal, ReadError> {
        self.lexer.role = Role::Goal;
        // The name of a goal is no board, and the text is not blamed for that.
        self.batch.count = 1;
        reader::only(std::iter::from_fn(|| self.next_item().map(|item| item.goal())))
    }
}

impl<R: Read> Entries<R> {
    /// Each start, aimed at the `given` goal, or else at its own, or else at the standard one. Where that goal has
    /// faces or free cells, the start may have any faces that supply it.
    ///
    /// ```
    /// use puzzle_core::notation::Reader;
    ///
    /// let text = "Start: C 0 T/A A C\nGoal: C A T/? ? ?";
    /// let puzzle = Reader::new(text.as_bytes()).entries().puzzles(None).next().unwrap()?;
    /// assert_eq!(puzzle.show(puzzle.start()).to_string(), "C 0 T/A A C");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn puzzles(mut self, given: Option<AnyGoal>) -> impl Iterator<Item = Result<AnyPuzzle, ReadError>> {
        self.reader.batch.pattern = given.as_ref().and_then(AnyGoal::pattern).cloned();
        self.is_goal_given = given.is_some();
        std::iter::from_fn(move || {
            let (start, own) = self.next_pair()?;
            let own = own.filter(|_| given.is_none()).map_or(Ok(AnyGoal::default()), |own| own.goal());
            Some(own.and_then(|own| start.puzzle(given.as_ref().unwrap_or(&own))))
        })
    }
}

/// Reads a name, a board, or faces with `?` for free cells.
impl FromStr for AnyGoal {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new(text.as_bytes()).goal()
    }
}

impl Item {
    pub(super) fn goal(&self) -> Result<AnyGoal, ReadError> {
        match (&self.content, &self.grid) {
            (Err(_), Some(grid)) => grid.pattern().map(AnyGoal::Pattern),
            (content, _) => content.clone().map(AnyGoal::Plain),
        }
    }

    fn puzzle(&self, goal: &AnyGoal) -> Result<AnyPuzzle, ReadError> {
        let unsuited = |error: PatternError| ReadErrorKind::Pattern(error).at(self.line);
        match goal {
            AnyGoal::Plain(goal) => {
                let start = self.board().map_err(with_advice)?.clone();
                goal.puzzle(start).map(AnyPuzzle::Plain).map_err(|sizes| unsuited(sizes.into()))
            }
            AnyGoal::Pattern(goal) => {
                let aim = |start: FaceBoard| PatternPuzzle::new(start, goal.clone()).map_err(unsuited);
                let ordinary = self.board().and_then(|board| aim(board.into()));
                let faced = |error: ReadError| match self.grid.as_ref().map(Grid::faces) {
                    Some(faces) if faces.is_ok() || self.content.is_err() => aim(faces?),
                    _ => Err(error),
                };
                ordinary.or_else(faced).map(AnyPuzzle::Pattern)
            }
        }
    }
}

/// Says how to give a goal, if the fault may be that the tiles have other faces.
fn with_advice(error: ReadError) -> ReadError {
    let may_be_face = match error.kind() {
        ReadErrorKind::StrayWord(word) => {
            word.chars().all(char::is_alphabetic) && word.parse::<Face>().is_ok()
        }
        ReadErrorKind::Tiles(BoardError::Repeated { tile, .. } | BoardError::TooHigh { tile, .. }) => {
            *tile != BLANK
        }
        _ => false,
    };
    if may_be_face {
        ReadErrorKind::NeedsGoal(Box::new(error.kind().clone())).at(error.line())
    } else {
        error
    }
}
