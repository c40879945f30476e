//! One row of an answer file, whatever its format.

use super::MAX_ROW_BYTES;
use crate::notation::label::Role;
use crate::notation::reader::only;
use crate::notation::{GoalChoice, Notation, Order, ReadError, Reader};
use crate::{AnyGoal, AnyPuzzle, Goal, Metric, Puzzle, Size, SizeMismatch, UnknownName};

/// The fields that mean something, in the order of [`Fields`].
pub(super) const FIELDS: [&str; 7] = ["board", "goal", "moves", "name", "id", "notation", "metric"];

pub(super) type Fields<T> = [Option<T>; FIELDS.len()];

/// Whether fields of these names, one of which labels a start or a goal in other words, are a plain puzzle.
pub(super) fn are_labels<'a>(names: impl Iterator<Item = &'a str> + Clone) -> bool {
    let has = |field: &str| names.clone().any(|name| name.trim().eq_ignore_ascii_case(field));
    let labels = |role: Role| names.clone().any(|name| Role::of(name, false) == role);
    (labels(Role::Start) && !has("board")) || (labels(Role::Goal) && !has("goal") && !has("moves"))
}

/// The place of a field in [`FIELDS`].
pub(super) fn field_named(name: &str) -> Option<usize> {
    FIELDS.iter().position(|field| field.eq_ignore_ascii_case(name.trim()))
}

/// A row of an [`AnswerFile`](super::AnswerFile). If it is bad, [`puzzle`](Self::puzzle) says why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnswerRow {
    line: usize,
    board: Result<String, AnswerError>,
    goal: Option<String>,
    moves: Option<String>,
    name: Option<String>,
    id: Option<String>,
    notation: Option<String>,
    metric: Option<Metric>,
}

/// Why a row holds no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AnswerError {
    /// The field `board` is absent or empty.
    #[error("the row has no board")]
    NoBoard,
    /// The field `board` is not a board.
    #[error("{}", .0.kind())]
    Board(ReadError),
    /// The field `goal` is neither a board nor a goal's name.
    #[error("the goal: {}", .0.kind())]
    Goal(ReadError),
    /// The board and the goal differ in size.
    #[error(transparent)]
    Sizes(#[from] SizeMismatch),
    /// A line of JSON Lines, or an element of an array, is not a whole object.
    #[error("this is not a whole JSON object")]
    NotJson,
    /// A row of CSV goes on beyond the header's last column.
    #[error("the row has more cells than the header: put quotes around a cell with {0:?} in it")]
    ExtraCells(char),
    /// A row of CSV has more cells than any spreadsheet.
    #[error("the row has more cells than any spreadsheet")]
    TooWide,
    /// In CSV, a cell opens a quote and does not close it.
    #[error("a cell opens a quote that is never closed")]
    OpenQuote,
    /// The row gives this field twice.
    #[error("the field `{0}` is given twice")]
    Repeated(&'static str),
    /// The row is so long that the rest of the file was not read.
    #[error("the row is longer than {} MiB", MAX_ROW_BYTES >> 20)]
    TooLong,
    /// The source failed, with this message.
    #[error("cannot read: {0}")]
    Io(String),
}

impl AnswerRow {
    pub(super) fn new(line: usize, [board, goal, moves, name, id, notation, metric]: Fields<String>) -> Self {
        let filled = |field: Option<String>| field.filter(|text| !text.trim().is_empty());
        let board = filled(board).ok_or(AnswerError::NoBoard);
        Self {
            line,
            board,
            goal: filled(goal),
            moves,
            name: filled(name),
            id: filled(id),
            notation: filled(notation),
            metric: metric.and_then(|name| name.trim().parse().ok()),
        }
    }

    pub(super) fn unreadable(line: usize, error: AnswerError) -> Self {
        Self::new(line, Fields::default()).spoilt_by(error)
    }

    pub(super) fn spoilt_by(self, error: AnswerError) -> Self {
        Self { board: Err(error), ..self }
    }

    /// The line, from 1, on which the row begins.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The field `name`, unless it is absent or empty.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The field `id`, unless it is absent or empty.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// The notation that the field `notation` names, unless it is absent or empty.
    ///
    /// # Errors
    /// If it names none.
    pub fn notation(&self) -> Result<Option<Notation>, UnknownName> {
        self.notation.as_ref().map(|name| name.trim().parse()).transpose()
    }

    /// The metric that the field `metric` names, if any.
    pub fn metric(&self) -> Option<Metric> {
        self.metric
    }

    /// The field `moves`, for [`Notation::read`](crate::notation::Notation::read).
    pub fn moves(&self) -> Option<&str> {
        self.moves.as_deref()
    }

    /// The row's board, aimed at its own goal or else at `default_goal`. `size` and `order` shape a flat list.
    ///
    /// # Errors
    /// If the row, its board or its goal cannot be read.
    pub fn puzzle(
        &self,
        default_goal: &GoalChoice,
        size: Option<Size>,
        order: Order,
    ) -> Result<Puzzle, AnswerError> {
        let read = |text: &str, size: Option<Size>| reader(text, size, order).single();
        let start = read(self.board.as_ref().map_err(Clone::clone)?, size).map_err(AnswerError::Board)?;
        let Some(goal) = &self.goal else { return Ok(default_goal.puzzle(start)?) };
        let goal = match Goal::from_name(goal.trim()) {
            Some(named) => named.board(start.size()),
            None => {
                read(goal, Some(start.size())).or_else(|_| read(goal, None)).map_err(AnswerError::Goal)?
            }
        };
        Ok(Puzzle::new(start, goal)?)
    }

    /// As [`puzzle`](Self::puzzle), but with faces and free cells too. A `given` goal overrides the row's own.
    ///
    /// # Errors
    /// If the row, its board or its goal cannot be read, or the two do not suit each other.
    pub fn any_puzzle(
        &self,
        given: Option<&AnyGoal>,
        size: Option<Size>,
        order: Order,
    ) -> Result<AnyPuzzle, AnswerError> {
        let board = self.board.as_ref().map_err(Clone::clone)?;
        let own = |goal: &String| {
            // The board's shape serves a goal that is a flat list.
            let shaped =
                || reader(goal, Some(reader(board, size, order).single().ok()?.size()), order).goal().ok();
            reader(goal, None, order).goal().or_else(|error| shaped().ok_or(AnswerError::Goal(error)))
        };
        let goal = given.cloned().map(Ok).or_else(|| self.goal.as_ref().map(own)).transpose()?;
        only(reader(board, size, order).entries().puzzles(goal)).map_err(AnswerError::Board)
    }
}

fn reader(text: &str, size: Option<Size>, order: Order) -> Reader<&[u8]> {
    Reader::new(text.as_bytes()).with_size(size).with_order(order)
}
