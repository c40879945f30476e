//! Gives each start the goal that the text states for it.

use std::io::Read;

use super::batch::Item;
use super::label::Role;
use super::reader;
use super::{GoalChoice, ReadError, ReadErrorKind, Reader};
use crate::{Board, Puzzle, SizeMismatch};

/// A start, and its goal if the text has one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The board to begin from.
    pub start: Board,
    /// The goal that goes with it.
    pub goal: Option<GoalChoice>,
}

impl Entry {
    /// The puzzle of getting to its own goal, or to `fallback` if it has none.
    ///
    /// # Errors
    /// If the goal is a board of another size.
    pub fn puzzle(self, fallback: &GoalChoice) -> Result<Puzzle, SizeMismatch> {
        self.goal.as_ref().unwrap_or(fallback).puzzle(self.start)
    }
}

/// The [`Entry`]s in some text, from [`Reader::entries`] or [`Reader::pairs`].
///
/// A goal belongs to the start before it. If the text begins with a goal, each belongs to the starts after it.
///
/// ```
/// use puzzle_core::notation::{GoalChoice, Reader};
///
/// let text = "Start: 283164705\nGoal: 123804765";
/// let puzzle = Reader::new(text.as_bytes()).entries().single()?.puzzle(&GoalChoice::default())?;
/// assert_eq!(puzzle.goal().to_string(), "1 2 3/8 0 4/7 6 5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Entries<R> {
    pub(super) reader: Reader<R>,
    /// Whether the caller has a goal that overrides those of the text.
    pub(super) is_goal_given: bool,
    /// The goal of the starts to come.
    leading: Option<Item>,
    /// Whether a goal has followed its start.
    do_goals_follow: bool,
    is_first: bool,
}

impl<R: Read> Entries<R> {
    pub(super) fn new(reader: Reader<R>) -> Self {
        Self { reader, is_goal_given: false, leading: None, do_goals_follow: false, is_first: true }
    }

    /// The only entry in the text.
    ///
    /// # Errors
    /// If there is none, a bad one, or more than one.
    pub fn single(self) -> Result<Entry, ReadError> {
        reader::only(self)
    }

    /// The next start, and its goal if the text has one.
    pub(super) fn next_pair(&mut self) -> Option<(Item, Option<Item>)> {
        let (mut start, are_pairs) = (self.reader.next_item()?, self.reader.batch.are_pairs);
        let (is_first, mut is_unpaired) = (std::mem::take(&mut self.is_first), start.role == Role::Goal);
        if is_unpaired && (is_first || are_pairs || self.leading.is_some()) {
            if !self.is_goal_given {
                self.reader.batch.pattern = start.goal().ok().and_then(|goal| goal.pattern().cloned());
            }
            let next = self.reader.next_if(true, |role| role != Role::Goal);
            // A goal that is all of the text is just a board.
            is_unpaired = next.is_none() && !(is_first && self.reader.found.is_empty());
            self.leading = next.map(|next| std::mem::replace(&mut start, next)).or(self.leading.take());
        }
        // Where the first start had no goal, a later one might be meant for them all.
        let is_expected = is_first || self.do_goals_follow;
        let is_beside = self.reader.lexer.page.front().is_some_and(|next| next.row.line == start.line);
        let goal = match self.leading.take_if(|_| are_pairs).or_else(|| self.leading.clone()) {
            None if are_pairs => self.reader.next_if(true, |role| role != Role::Start),
            None if is_expected || is_beside || !self.reader.found.is_empty() => {
                let goal = self.reader.next_if(start.role == Role::Start, |role| role == Role::Goal);
                self.do_goals_follow |= goal.is_some();
                goal
            }
            leading => leading,
        };
        if is_unpaired || (are_pairs && goal.is_none()) {
            (start.content, start.grid) =
                (start.content.and(Err(ReadErrorKind::Unpaired.at(start.line))), None);
        }
        Some((start, goal))
    }
}

impl Item {
    /// Whether it names a goal, rightly or wrongly.
    pub(super) fn is_name(&self) -> bool {
        let content = self.content.as_ref().map_err(ReadError::kind);
        matches!(content, Ok(GoalChoice::Named(_)) | Err(ReadErrorKind::UnknownGoal(_)))
    }

    pub(super) fn board(&self) -> Result<&Board, ReadError> {
        match self.content.as_ref().map_err(Clone::clone)? {
            GoalChoice::Board(board) => Ok(board),
            GoalChoice::Named(_) => Err(ReadErrorKind::Unpaired.at(self.line)),
        }
    }
}

impl<R: Read> Iterator for Entries<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let (start, goal) = self.next_pair()?;
        let goal = goal.map(|goal| goal.content).transpose();
        Some(start.board().and_then(|start| Ok(Entry { start: start.clone(), goal: goal? })))
    }
}
