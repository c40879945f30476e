//! The shortest way to the goal that any search has found, kept up as the board changes.

use puzzle_core::{Direction, Metric};

use crate::Solution;

/// A way to the goal that follows a player's moves, so that hints never lead in a circle.
#[derive(Clone, Debug)]
pub struct Route {
    /// The next move last.
    moves: Vec<Direction>,
    standing: Standing,
    metric: Metric,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    /// It has been strayed from, or comes from a search that does not try to be short.
    Doubtful,
    Short,
    Shortest,
}

impl Route {
    /// These moves, from the board as it stands.
    pub fn new(moves: &[Direction], is_shortest: bool, metric: Metric) -> Self {
        let standing = if is_shortest { Standing::Shortest } else { Standing::Short };
        Self { moves: moves.iter().rev().copied().collect(), standing, metric }
    }

    /// The better of the known route and a solution of the board as it stands. `aims_short` says whether
    /// the solver tries to be short.
    pub fn improved(known: Option<Self>, solution: &Solution, aims_short: bool) -> Self {
        let standing = match (solution.is_optimal(), aims_short) {
            (true, _) => Standing::Shortest,
            (false, true) => Standing::Short,
            (false, false) => Standing::Doubtful,
        };
        let metric = solution.stats().metric;
        match known.filter(|known| known.length() <= solution.length()) {
            Some(known) => Self { standing: standing.max(known.standing), ..known },
            None => Self { standing, ..Self::new(solution.moves(), false, metric) },
        }
    }

    /// Keeps up with moves that were played. A move off the route is a move to take back.
    pub fn follow(&mut self, played: impl Iterator<Item = Direction>) {
        let mut last = None;
        for direction in played {
            last = Some(direction);
            if self.moves.pop_if(|next| *next == direction).is_none() {
                self.moves.push(direction.opposite());
                self.standing = Standing::Doubtful;
            }
        }
        // Halfway through a slide, another way may be shorter than the rest of this one.
        if self.metric == Metric::Multi && last.is_some() && self.moves.last() == last.as_ref() {
            self.standing = Standing::Doubtful;
        }
    }

    /// The way of the next move, and how many tiles it slides.
    pub fn next_move(&self) -> Option<(Direction, usize)> {
        self.metric.split(&self.moves).next_back().map(|tiles| (tiles[0], tiles.len()))
    }

    /// The moves that are left, as its metric counts them.
    pub fn length(&self) -> usize {
        self.metric.length(&self.moves)
    }

    /// What it counts as a move.
    pub fn metric(&self) -> Metric {
        self.metric
    }

    /// The moves that are left, one for each tile.
    pub fn moves(&self) -> Vec<Direction> {
        self.moves.iter().rev().copied().collect()
    }

    /// Whether a new search is likely to find a shorter one.
    pub fn is_doubtful(&self) -> bool {
        self.standing == Standing::Doubtful
    }

    /// Whether it is proven shortest.
    pub fn is_shortest(&self) -> bool {
        self.standing == Standing::Shortest
    }
}
