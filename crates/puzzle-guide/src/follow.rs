//! A solution as a person makes it: one push at a time.

use std::sync::Arc;

use puzzle_core::{Board, Direction, Metric, Tile};
use serde::{Deserialize, Serialize};

use crate::words::{Key, Phrase, phrase};

/// One move as a hand makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Push {
    /// The cell to push or tap: of a run, the farthest from the blank.
    pub cell: usize,
    /// The tile that is then in that cell.
    pub tile: Tile,
    /// The way that the tiles go.
    pub direction: Direction,
    /// How many tiles go.
    pub count: usize,
}

/// A mark on a cell that is to be pushed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    /// The cell.
    pub cell: usize,
    /// The way that its tile goes.
    pub direction: Direction,
    /// How many pushes come first: 0 for the one to make now, and at most [`Self::AHEAD`].
    pub order: usize,
}

impl Push {
    /// The pushes that make these moves, as far as they are legal.
    pub fn all<'a>(
        board: &Board,
        moves: &'a [Direction],
        metric: Metric,
    ) -> impl Iterator<Item = Self> + use<'a> {
        let mut board = board.clone();
        metric.split(moves).map_while(move |run| {
            let tile = run.iter().try_fold(0, |_, &direction| board.slide(direction)).ok()?;
            Some(Self { cell: board.blank(), tile, direction: run[0], count: run.len() })
        })
    }

    /// What to do, in words that need no numbers on the tiles.
    pub fn instruction(self) -> Phrase {
        let key = match self.direction {
            Direction::Up => Key::PushUp,
            Direction::Down => Key::PushDown,
            Direction::Left => Key::PushLeft,
            Direction::Right => Key::PushRight,
        };
        Phrase::from(key).with("count", self.count)
    }

    /// `←`, or `←3` for a run.
    pub fn symbol(self) -> String {
        let arrow = match self.direction {
            Direction::Up => '↑',
            Direction::Down => '↓',
            Direction::Left => '←',
            Direction::Right => '→',
        };
        if self.count == 1 { arrow.to_string() } else { format!("{arrow}{}", self.count) }
    }
}

impl Arrow {
    /// How many pushes are marked after the next one.
    pub const AHEAD: usize = 3;

    /// The marks for the first of these pushes. A cell that is pushed twice shows the earlier.
    pub fn for_next(pushes: impl IntoIterator<Item = Push>) -> Vec<Self> {
        let mut arrows: Vec<Self> = Vec::new();
        for (order, Push { cell, direction, .. }) in pushes.into_iter().take(1 + Self::AHEAD).enumerate() {
            if arrows.iter().all(|arrow| arrow.cell != cell) {
                arrows.push(Self { cell, direction, order });
            }
        }
        arrows
    }
}

/// A solution, and how far along it someone is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Follow {
    board: Board,
    pushes: Arc<[Push]>,
    done: usize,
    metric: Metric,
    is_shortest: bool,
}

impl Follow {
    /// The start of these moves, unless one is illegal.
    pub(crate) fn new(start: &Board, moves: &[Direction], metric: Metric, is_shortest: bool) -> Option<Self> {
        let pushes: Arc<[Push]> = Push::all(start, moves, metric).collect();
        let is_legal = pushes.len() == metric.length(moves);
        is_legal.then(|| Self { board: start.clone(), pushes, done: 0, metric, is_shortest })
    }

    /// The board after the pushes that are done.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The whole solution.
    pub fn pushes(&self) -> &[Push] {
        &self.pushes
    }

    /// How many pushes have been made.
    pub fn done(&self) -> usize {
        self.done
    }

    /// The push to make now, unless the puzzle is solved.
    pub fn next_push(&self) -> Option<Push> {
        self.pushes.get(self.done).copied()
    }

    /// The marks for the board.
    pub fn arrows(&self) -> Vec<Arrow> {
        Arrow::for_next(self.pushes[self.done..].iter().copied())
    }

    /// `Move 3 of 52 · proven shortest`.
    pub fn progress(&self) -> Phrase {
        let (total, proof) = (self.pushes.len(), Phrase::proof(self.is_shortest));
        match self.next_push() {
            Some(_) => phrase!(GuideProgress, number = self.done + 1, total = total, proof = proof),
            None => phrase!(GuideLength, moves = Phrase::moves(total), proof = proof),
        }
    }

    pub(crate) fn metric(&self) -> Metric {
        self.metric
    }

    /// Goes to the board after so many pushes, or to the end.
    pub(crate) fn seek(&mut self, done: usize) {
        let done = done.min(self.pushes.len());
        let moves: Vec<Direction> = if done < self.done {
            moves_of(&self.pushes[done..self.done]).rev().map(Direction::opposite).collect()
        } else {
            moves_of(&self.pushes[self.done..done]).collect()
        };
        self.board = self.board.after(&moves).expect("the pushes were replayed");
        self.done = done;
    }

    pub(crate) fn board_after(&self, pushes: usize) -> Board {
        let mut other = self.clone();
        other.seek(pushes);
        other.board
    }
}

fn moves_of(pushes: &[Push]) -> impl DoubleEndedIterator<Item = Direction> {
    pushes.iter().flat_map(|push| std::iter::repeat_n(push.direction, push.count))
}

#[derive(Serialize, Deserialize)]
struct Stored {
    start: Board,
    /// A letter for each tile that slides.
    moves: String,
    metric: Metric,
    is_shortest: bool,
    done: usize,
}

impl From<Follow> for Stored {
    fn from(follow: Follow) -> Self {
        let Follow { done, metric, is_shortest, .. } = follow;
        let moves = moves_of(&follow.pushes).map(Direction::letter).collect();
        Self { start: follow.board_after(0), moves, metric, is_shortest, done }
    }
}

impl TryFrom<Stored> for Follow {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let moves: Option<Vec<Direction>> = stored.moves.chars().map(Direction::from_letter).collect();
        let follow =
            moves.and_then(|moves| Self::new(&stored.start, &moves, stored.metric, stored.is_shortest));
        let mut follow = follow.ok_or("the moves cannot be made")?;
        follow.seek(stored.done);
        Ok(follow)
    }
}
