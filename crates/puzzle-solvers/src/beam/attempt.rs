//! One try at a whole solution: sweeps if the board is large, a line at a time until it is small, then the rest.

use std::ops::Range;
use std::time::{Duration, Instant};

use puzzle_core::{Direction, Size};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::engine::{Beam, Ending};
use super::pace::{Pace, Shortage};
use super::scoring::Features;
use super::sweep::sort_roughly;
use super::weights::{Weights, jitter};
use super::window::Window;
use crate::board::{Position, Symmetry};
use crate::human::{self, RowBuilder, Worksite};
use crate::{Search, SolveError};

/// Up to this side, one beam solves the whole board. On a longer one the blank stays in one part of it.
const LONGEST_WHOLE_SIDE: usize = 12;
/// The most tiles of a line that one beam places.
const STRETCH: usize = 20;
/// The share of the time that sweeps may take. They make most of the moves, so their care matters most.
const SWEEP_SHARE: f64 = 0.7;

/// What an attempt is given.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    pub(super) time: Duration,
    pub(super) memory: usize,
    /// Attempts with different numbers weigh the features a little differently.
    pub(super) number: u64,
}

pub(super) struct Outcome {
    /// `None` if it gave up on beating the solution in hand.
    pub(super) moves: Option<Vec<Direction>>,
    /// What kept the beam narrow, or `None` if it held every board that mattered.
    pub(super) shortage: Option<Shortage>,
}

struct Attempt<'a> {
    search: &'a Search<'a>,
    site: Worksite,
    pace: Pace,
    rng: Xoshiro256PlusPlus,
    /// The length to beat.
    best_length: usize,
}

/// If the search's time or memory runs out, the human method finishes from where the attempt stands.
pub(super) fn attempt(
    search: &Search<'_>,
    start: &Position,
    allowance: Allowance,
) -> Result<Outcome, SolveError> {
    let best_length: usize = search.best_length().unwrap_or(usize::MAX);
    let mut attempt = Attempt {
        search,
        site: Worksite::new(start),
        pace: Pace::new(allowance.time, allowance.memory, expected_moves(start).min(best_length)),
        rng: Xoshiro256PlusPlus::seed_from_u64(allowance.number),
        best_length,
    };
    let moves: Option<Vec<Direction>> = match attempt.run(start, allowance) {
        Ok(Finish::Solved(moves)) => Some(moves),
        Ok(Finish::Beaten) => None,
        Ok(Finish::ByHand)
        | Err(
            SolveError::OutOfTime { .. } | SolveError::OutOfNodes { .. } | SolveError::OutOfMemory { .. },
        ) => Some(human::solve(&search.without_limits(), attempt.site)?),
        Err(error) => return Err(error),
    };
    Ok(Outcome { moves, shortage: attempt.pace.shortage() })
}

enum Finish {
    Solved(Vec<Direction>),
    Beaten,
    /// The rest of the site is for the human method.
    ByHand,
}

fn fits_one_beam(size: Size) -> bool {
    size.width().max(size.height()) <= LONGEST_WHOLE_SIDE
}

/// A guess at the moves that a beam needs. Narrow boards have little room to pass.
fn expected_moves(position: &Position) -> usize {
    let (size, manhattan) = (position.size(), position.manhattan());
    let crowding: f64 =
        size.width().max(size.height()) as f64 / size.width().min(size.height()).pow(2) as f64;
    (manhattan as f64 * (1.5 + crowding.sqrt().min(3.0))) as usize + manhattan.min(2 * size.cells())
}

impl Attempt<'_> {
    fn run(&mut self, start: &Position, allowance: Allowance) -> Result<Finish, SolveError> {
        let _memory = self.search.reserve(self.site.bytes_after_next_row() + self.best_length)?;
        if fits_one_beam(start.size()) {
            // The site has moved the blank's home to a corner, which a beam has no need of.
            match self.solve_whole(start, self.best_length - 1)? {
                (moves, Ending::Reached) => return Ok(Finish::Solved(moves)),
                (_, Ending::Exhausted) => return Ok(Finish::Beaten),
                (moves, Ending::Stalled) => self.site.play_unmirrored(&moves),
            }
        } else {
            let keenness = f64::from(jitter(&mut self.rng, 0.03));
            let started = Instant::now();
            sort_roughly(self.search, &mut self.site, allowance.time.mul_f64(SWEEP_SHARE), keenness)?;
            let time: Duration = allowance.time.saturating_sub(started.elapsed());
            self.pace = Pace::new(time, allowance.memory, expected_moves(self.site.position()));
        }
        while self.site.position().size().cells() > 6 {
            self.place_line()?;
            if fits_one_beam(self.site.position().size()) {
                let (moves, ending) = self.solve_whole(&self.site.position().clone(), usize::MAX)?;
                self.site.play(&moves);
                if ending == Ending::Reached {
                    break;
                }
            }
        }
        Ok(Finish::ByHand)
    }

    fn solve_whole(
        &mut self,
        position: &Position,
        most_moves: usize,
    ) -> Result<(Vec<Direction>, Ending), SolveError> {
        self.search_in(&Window::whole(position), &Weights::for_whole(position.size()), most_moves)
    }

    /// Finishes one of the shorter sides, from the end that is nearer to the blank.
    fn place_line(&mut self) -> Result<(), SolveError> {
        let size: Size = self.site.position().size();
        if size.width() > size.height() {
            self.site.mirror(Symmetry::TRANSPOSE);
        }
        let width: usize = self.site.position().size().width();
        let flip = if 2 * usize::from(self.site.blank().x) >= width {
            Symmetry::FLIP_X
        } else {
            Symmetry::default()
        };
        let stretches: usize = width.div_ceil(STRETCH);
        self.site.mirror(flip);
        let placed = (0..stretches).try_for_each(|index| {
            self.place_stretch(index * width / stretches..(index + 1) * width / stretches)
        });
        self.site.mirror(flip);
        placed.map(|()| self.site.drop_top_row())
    }

    fn place_stretch(&mut self, columns: Range<usize>) -> Result<(), SolveError> {
        if let Some(window) = Window::around(&self.site, columns.clone()) {
            let (moves, ending) = self.search_in(&window, &Weights::LINE, usize::MAX)?;
            self.site.play(&moves);
            if ending == Ending::Reached {
                return Ok(());
            }
        }
        RowBuilder::new(&mut self.site).place(0..columns.end);
        Ok(())
    }

    fn search_in(
        &mut self,
        window: &Window,
        weights: &Weights,
        most_moves: usize,
    ) -> Result<(Vec<Direction>, Ending), SolveError> {
        let scoring = Features::new(window, &weights.varied(&mut self.rng));
        Beam::new(&scoring, &window.position).run(self.search, &mut self.pace, most_moves)
    }
}
