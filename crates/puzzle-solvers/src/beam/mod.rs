//! Anytime beam search (Lowerre, 1976; Zhang, 1998): the strategy `beam`, for where proofs are out of reach.
//!
//! A beam search goes breadth first, but keeps only so many boards of each layer: those that an evaluation function
//! likes best. Each thread makes *attempts* with ever more nodes, and so with ever wider beams, and the shortest
//! is kept.
//!
//! [`search`](mod@search) is the beam itself, [`eval`] has the evaluation functions, [`phases`] says which is used
//! when, and [`params`] has the tuned numbers.

mod eval;
mod params;
mod phases;
mod search;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use self::phases::{Attempt, trail};
use self::search::{Shortage, WidthSchedule};
#[cfg(feature = "internals")]
pub use self::{
    eval::Evaluator,
    params::LineWeights,
    search::layers::{LayerLimits, Layers, Leader},
};
use crate::board::Position;
use crate::human::{self, Worksite};
use crate::platform::Instant;
use crate::platform::threads::on_threads;
use crate::{Reservation, Search, Solution, SolveError};

pub(crate) fn search(search: &Search<'_>) -> Result<Solution, SolveError> {
    let beam = AnytimeBeam::new(search)?;
    beam.improve(search)?;
    beam.finish(search)
}

/// Gives a search a solution, and shortens it for as long as it is let.
pub(crate) struct AnytimeBeam<'a> {
    start: Position,
    /// What the human method took, and so may take to finish an attempt that is cut short.
    human_time: Duration,
    attempts: AtomicU64,
    _memory: Reservation<'a>,
}

impl<'a> AnytimeBeam<'a> {
    /// Starts from the human method's solution, however tight the limits are.
    pub(crate) fn new(search: &Search<'a>) -> Result<Self, SolveError> {
        let (start, started) = (Position::of(search.puzzle()), Instant::now());
        search.prove(start.estimate());
        let moves = human::solve(&search.without_limits(), Worksite::new(&start))?;
        let _memory = search.reserve(moves.len())?;
        search.offer(moves);
        Ok(Self { start, human_time: started.elapsed(), attempts: AtomicU64::new(0), _memory })
    }

    /// Works until a limit is reached, the solution is proven shortest, or a wider beam is of no use.
    /// With no limit on time or nodes, it ends when the beam fills the memory.
    ///
    /// Only cancellation is an error.
    pub(crate) fn improve(&self, search: &Search<'_>) -> Result<(), SolveError> {
        // Replaying an answer, and finishing a board that is nearly sorted, take a part of that time.
        let search = search.ending_sooner(self.human_time / 2);
        let threads = useful_threads(search.threads(), search.time_left(), self.human_time);
        match on_threads(threads, |_| self.keep_trying(&search)).into_iter().collect() {
            Err(error) if error.is_limit() => Ok(()),
            ended => ended,
        }
    }

    pub(crate) fn finish(self, search: &Search<'_>) -> Result<Solution, SolveError> {
        search.finish(search.take_best().expect("the beam starts from a solution"))
    }

    fn keep_trying(&self, search: &Search<'_>) -> Result<(), SolveError> {
        // The rest is for the network, and for the answers.
        let schedule = WidthSchedule::new(search.memory_per_thread() / 4 * 3, search.metric());
        if trail::is_trail(&self.start) {
            trail::follow(self, search, schedule)
        } else {
            self.widen(search, schedule)
        }
    }

    /// Makes ever wider attempts.
    fn widen(&self, search: &Search<'_>, mut schedule: WidthSchedule) -> Result<(), SolveError> {
        let mut nodes = params::FIRST_NODES_PER_MOVE * self.start.manhattan().max(20) as u64;
        let mut last_attempts =
            if self.start.manhattan() <= params::MOST_DISTANCE_FOR_BOTH_WAYS { 2_u64 } else { 1 };
        while goes_on(search)? {
            // What one more round would leave is too little to beat this one, so this one takes it all.
            let affordable = schedule.affordable(search);
            let is_last = affordable < nodes.saturating_mul(params::ATTEMPT_GROWTH / 2);
            let share = match (is_last, last_attempts) {
                (false, _) => nodes,
                (true, ..=1) => u64::MAX,
                (true, _) => affordable / last_attempts,
            };
            last_attempts = last_attempts.saturating_sub(is_last.into());
            if !self.attempt(search, &mut schedule, share)? {
                break;
            }
            nodes = nodes.saturating_mul(params::ATTEMPT_GROWTH);
        }
        Ok(())
    }

    /// Attempts and stretches with different numbers take different ways.
    fn next_number(&self) -> u64 {
        self.attempts.fetch_add(1, Relaxed)
    }

    /// Makes an attempt with so many nodes, and tells whether one with more might gain.
    fn attempt(
        &self,
        search: &Search<'_>,
        schedule: &mut WidthSchedule,
        nodes: u64,
    ) -> Result<bool, SolveError> {
        schedule.begin_attempt(nodes);
        Attempt::new(search, &self.start, schedule, self.next_number()).run(self.human_time)?;
        Ok(match schedule.shortage() {
            None => false,
            // Another view of the board may still gain, but with no limit that would go on for ever.
            Some(Shortage::Memory) => search.time_left().is_some() || search.nodes_left().is_some(),
            Some(Shortage::Effort) => true,
        })
    }
}

/// The length of a solution that only places lines, with beams of about this width. The weights are fitted to it.
#[cfg(feature = "internals")]
pub fn length_by_lines(
    puzzle: &puzzle_core::Puzzle,
    weights: &LineWeights,
    width: u64,
) -> Result<usize, SolveError> {
    crate::solver::run(
        &crate::Strategy::Beam,
        puzzle,
        &crate::Context::new().with_time_limit(None),
        |search| {
            let mut site = Worksite::new(&Position::of(puzzle));
            let mut schedule = WidthSchedule::new(search.memory_per_thread(), search.metric());
            let moves = phases::expected_moves_by_lines(site.position());
            schedule.begin_attempt(width * moves as u64);
            schedule.expect(moves);
            while site.position().size().cells() > 6 {
                phases::lines::place_line(search, &mut site, &mut schedule, weights)?;
            }
            Ok(search.finish(human::solve(search, site)?)?.length())
        },
    )
}

fn useful_threads(threads: usize, time_left: Option<Duration>, human_time: Duration) -> usize {
    if time_left.is_some_and(|left| left < human_time * params::HUMAN_TIMES_FOR_RIVALS) { 1 } else { threads }
}

fn goes_on(search: &Search<'_>) -> Result<bool, SolveError> {
    if search.is_settled() || search.nodes_left() == Some(0) {
        return Ok(false);
    }
    search.checkpoint(0).map(|()| true)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_attempt_that_barely_has_time_runs_alone() {
        let (limit, on_256, on_100) =
            (Duration::from_secs(10), Duration::from_secs(1), Duration::from_millis(80));
        assert_eq!(useful_threads(8, Some(limit), on_256), 1);
        assert_eq!(useful_threads(8, Some(limit), on_100), 8);
        assert_eq!(useful_threads(8, None, on_256), 8);
    }
}
