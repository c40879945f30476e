//! Starts and goals with faces and free cells. The ordinary reading of each comes first.

use std::io::Read;
use std::str::FromStr;

use super::batch::Item;
use super::grid::Grid;
use super::label::Role;
use super::row::{Cell, Row, Value};
use super::{Entries, ReadError, ReadErrorKind, Reader, reader};
use crate::{AnyGoal, AnyPuzzle, BLANK, BoardError, Face, FaceBoard, Pattern, PatternError, PatternPuzzle};

const WALLS: [&str; 6] = ["#", "##", "■", "█", "⬛", "wall"];

impl<R: Read> Reader<R> {
    /// The only goal in the text: a name, a board, or faces with `?` for free cells.
    ///
    /// # Errors
    /// If there is none, a bad one, or more than one.
    pub fn goal(mut self) -> Result<AnyGoal, ReadError> {
        self.lexer.role = Role::Goal;
        // The name of a goal is no board, and the text is not blamed for that.
        self.batch.count =
            usize::from(self.peek(true).is_some_and(|item| item.grid.is_none())).max(self.batch.count);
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
        Reader::of(text).goal()
    }
}

impl Item {
    pub(super) fn goal(&self) -> Result<AnyGoal, ReadError> {
        match (&self.content, &self.grid) {
            (Err(_), Some(grid)) => grid.read(true, Pattern::new).map(AnyGoal::Pattern),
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

impl Grid {
    pub(super) fn faces(&self) -> Result<FaceBoard, ReadError> {
        self.read(false, |size, faces: Vec<Option<Face>>| FaceBoard::new(size, faces.into_iter().flatten()))
    }

    /// The fault, if a wall stands on a board that has its blank.
    pub(super) fn wall(&self) -> Option<ReadError> {
        let is_wall = |&(row, cell): &(&Row, &Cell)| WALLS.contains(&row.word(cell));
        let (row, cell) = self.cells().find(is_wall)?;
        let blanks = self.cells().filter(|cell| is_wall(cell) || cell.1.value == Value::Number(0));
        (blanks.count() > 1).then(|| ReadErrorKind::Wall(row.word(cell).to_owned()).at(row.line))
    }

    /// Hands `build` the face in each cell, with `None` for a goal's free cells.
    fn read<T>(
        &self,
        is_goal: bool,
        build: impl Fn(crate::Size, Vec<Option<Face>>) -> Result<T, PatternError>,
    ) -> Result<T, ReadError> {
        self.wall().map_or(Ok(()), Err)?;
        // The surest mark for the blank is the blank, and the others are faces.
        let doubt = |(row, cell): (&Row, &Cell)| match (row.word(cell), cell.value) {
            ("?", _) => Some(usize::from(is_goal)),
            (word, Value::Number(0)) if word.chars().all(|c| "0._".contains(c)) && word != "." => Some(0),
            (word, Value::Number(0)) => Some(if word.starts_with(char::is_alphabetic) { 3 } else { 2 }),
            ("B" | "b" | "E" | "e", _) => Some(4),
            _ => None,
        };
        let surest = self.cells().filter_map(doubt).min();
        let has_free_cells =
            is_goal && (surest == Some(0) || self.cells().filter(|&cell| doubt(cell) == surest).count() > 1);
        let face = |(row, cell): (&Row, &Cell)| match (row.word(cell), cell.value) {
            ("?", _) if has_free_cells => Ok(None),
            _ if surest.is_some() && doubt((row, cell)) == surest => Ok(Some(Face::BLANK)),
            (_, Value::Number(number @ 1..)) => number.to_string().parse().map(Some),
            (word, _) => word.parse().map(Some),
        };
        let faces = self.cells().map(face).collect::<Result<Vec<_>, _>>();
        let built = faces.and_then(|faces| build(self.size, self.order.along_rows(faces, self.size)));
        built.map_err(|error| ReadErrorKind::Pattern(error).at(self.cells().next().map(|(row, _)| row.line)))
    }
}
