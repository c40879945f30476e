//! The shortest way to the goal that any search has found, kept up as the board changes.

use puzzle_core::Direction;
use puzzle_solvers::Solution;

pub(super) struct Route {
    /// The next move last.
    moves: Vec<Direction>,
    standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    /// It has been strayed from, or comes from a search that does not try to be short.
    Doubtful,
    Short,
    Shortest,
}

impl Route {
    /// The better of the known route and a solution of the board as it stands.
    pub(super) fn improved(known: Option<Self>, solution: &Solution, aims_short: bool) -> Self {
        let standing = match (solution.is_optimal(), aims_short) {
            (true, _) => Standing::Shortest,
            (false, true) => Standing::Short,
            (false, false) => Standing::Doubtful,
        };
        match known.filter(|known| known.moves.len() <= solution.length()) {
            Some(known) => Self { standing: standing.max(known.standing), ..known },
            None => Self { moves: solution.moves().iter().rev().copied().collect(), standing },
        }
    }

    /// A move off the route is a move to take back.
    pub(super) fn follow(&mut self, played: impl Iterator<Item = Direction>) {
        for direction in played {
            if self.moves.pop_if(|next| *next == direction).is_none() {
                self.moves.push(direction.opposite());
                self.standing = Standing::Doubtful;
            }
        }
    }

    pub(super) fn moves(&self) -> Vec<Direction> {
        self.moves.iter().rev().copied().collect()
    }

    pub(super) fn standing(&self) -> Standing {
        self.standing
    }
}
