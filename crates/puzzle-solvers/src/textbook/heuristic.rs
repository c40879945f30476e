//! The estimates that a course compares.

use std::fmt;
use std::sync::Arc;

use crate::board::{Position, Spot};
use crate::pattern::Classes;

/// An estimate of the moves to the goal. None counts the blank, so each is admissible and consistent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Heuristic {
    /// The tiles that are not home.
    Misplaced,
    /// The sum of the tiles' distances from home.
    Manhattan,
    /// Manhattan distance, plus two for each tile that must leave its line to let others by.
    #[default]
    Conflicts,
}

impl Heuristic {
    /// Every heuristic, from the weakest.
    pub const ALL: &'static [Self] = &[Self::Misplaced, Self::Manhattan, Self::Conflicts];

    /// `misplaced`, `manhattan` or `conflicts`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Misplaced => "misplaced",
            Self::Manhattan => "manhattan",
            Self::Conflicts => "conflicts",
        }
    }

    fn of(self, position: &Position) -> u32 {
        (match self {
            Self::Misplaced => position.tiles().filter(|(spot, home)| spot != home).count(),
            Self::Manhattan => position.manhattan(),
            Self::Conflicts => position.estimate(),
        }) as u32
    }

    /// How the estimate changes when the tile at `from` slides.
    #[inline]
    fn change(self, position: &Position, from: Spot) -> i32 {
        let (home, to) = (position.homes[from], position.blank);
        match self {
            Self::Misplaced => i32::from(from == home) - i32::from(to == home),
            Self::Manhattan => to.distance(home) as i32 - from.distance(home) as i32,
            Self::Conflicts => position.estimate_change(from),
        }
    }
}

impl fmt::Display for Heuristic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A heuristic, and the pattern that it aims at if the goal is no one board.
#[derive(Clone)]
pub(super) struct Estimator {
    pub(super) heuristic: Heuristic,
    pub(super) pattern: Option<Arc<Classes>>,
}

impl Estimator {
    pub(super) fn of(&self, position: &Position) -> u32 {
        match &self.pattern {
            None => self.heuristic.of(position),
            Some(classes) => classes.estimate_by(self.heuristic, position) as u32,
        }
    }

    /// What a position's `estimate` becomes when the tile at `from` slides.
    #[inline]
    pub(super) fn after(&self, position: &Position, estimate: u32, from: Spot) -> u32 {
        if self.pattern.is_none() {
            return estimate.wrapping_add_signed(self.heuristic.change(position, from));
        }
        let mut child = position.clone();
        child.slide_from(from);
        self.of(&child)
    }
}
