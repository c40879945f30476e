//! Gives each start the goal that the text states for it.

use std::io::Read;

use super::label::Role;
use super::reader::{self, Item, Mode};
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
    reader: Reader<R>,
    /// An item that was looked at and put back.
    held: Option<Item>,
    /// The goal of the starts to come.
    leading: Option<Item>,
    is_first: bool,
    /// Whether a goal has followed its start.
    do_goals_follow: bool,
    line: usize,
}

impl<R: Read> Entries<R> {
    pub(super) fn new(reader: Reader<R>) -> Self {
        Self { reader, held: None, leading: None, is_first: true, do_goals_follow: false, line: 0 }
    }

    /// The line, from 1, on which the last start began.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The only entry in the text.
    ///
    /// # Errors
    /// If there is none, a bad one, or more than one.
    pub fn single(self) -> Result<Entry, ReadError> {
        reader::only(self)
    }

    /// The next item if it is wanted.
    fn take_if(&mut self, is_wanted: impl Fn(Role) -> bool) -> Option<Item> {
        self.held = self.held.take().or_else(|| self.reader.next_item());
        self.held.take_if(|item| is_wanted(item.role))
    }

    /// The start, which is the next item or comes after it if that is a goal.
    fn start(&mut self) -> Option<Result<Item, ReadError>> {
        let item = self.take_if(|_| true)?;
        let may_lead = self.is_first || self.leading.is_some() || self.reader.mode == Mode::Pairs;
        let start = match item.role {
            Role::Goal if may_lead => self.take_if(|role| role != Role::Goal),
            Role::PerhapsGoal if may_lead => self.take_if(|role| role == Role::Start),
            _ => None,
        };
        // A goal that is all of the text is just a board.
        let is_alone = self.is_first && self.held.is_none();
        Some(match start {
            Some(start) => {
                self.leading = Some(item);
                Ok(start)
            }
            None if item.role != Role::Goal || is_alone || item.content.is_err() => Ok(item),
            None => Err(ReadErrorKind::Unpaired.at(item.line)),
        })
    }

    /// The goal after a start. Where the first start had none, a later one might be meant for them all.
    fn following_goal(&mut self, start: &Item) -> Option<Item> {
        let (is_expected, is_labelled) = (self.is_first || self.do_goals_follow, start.role == Role::Start);
        if self.reader.mode == Mode::Pairs {
            self.take_if(|role| role != Role::Start)
        } else if is_expected && is_labelled {
            self.take_if(|role| matches!(role, Role::Goal | Role::PerhapsGoal))
        } else if self.held.is_some() || self.reader.is_goal_next(is_expected) {
            self.take_if(|role| role == Role::Goal)
        } else {
            None
        }
    }

    fn entry(&mut self, start: Item) -> Result<Entry, ReadError> {
        self.line = start.line;
        let goal = match &self.leading {
            Some(goal) => Some(goal.content.clone()),
            None => self.following_goal(&start).map(|goal| goal.content),
        };
        self.do_goals_follow |= goal.is_some() && self.leading.is_none();
        let are_pairs = self.reader.mode == Mode::Pairs;
        self.leading.take_if(|_| are_pairs);
        match (start.content?, goal.transpose()?) {
            (GoalChoice::Board(start), goal) if goal.is_some() || !are_pairs => Ok(Entry { start, goal }),
            _ => Err(ReadErrorKind::Unpaired.at(start.line)),
        }
    }
}

impl<R: Read> Iterator for Entries<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let entry = self.start()?.and_then(|start| self.entry(start));
        self.is_first = false;
        Some(entry)
    }
}
