//! Short solutions where proofs are out of reach.
//!
//! Each thread makes attempts with ever more nodes, and so with ever wider beams, and the shortest is kept.

mod attempt;
mod engine;
mod junctions;
mod layers;
mod line;
mod pace;
mod pressure;
mod revision;
mod rough;
mod scoring;
mod sweep;
mod taper;
mod tether;
mod whole;
mod window;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use self::attempt::Attempt;
#[cfg(any(test, feature = "training"))]
pub(crate) use self::layers::{Layers, Leader, Limits};
use self::pace::{Pace, Shortage};
pub(crate) use self::scoring::{Outlook, Route, Scoring, key};
use crate::board::Position;
use crate::human::{self, Worksite};
use crate::parallel::on_threads;
use crate::{Reservation, Search, Solution, SolveError};

/// Each attempt has this many times the nodes of the one before. Only the last counts, so it should have most.
const GROWTH: u64 = 16;
/// The first attempt's nodes for each move of Manhattan distance: a beam of a few dozen boards.
const FIRST_NODES_PER_MOVE: u64 = 40;
/// Up to this Manhattan distance, a beam that misses the shortest way does so once, and seldom in both directions.
/// So the last effort goes to two attempts, one from each end.
const MOST_DISTANCE_FOR_BOTH_WAYS: usize = 160;
/// On a trail, many narrow beams do better than a wide one.
const FIRST_TRAIL_WIDTH: u64 = 30;
/// A beam along the whole trail gets the nodes of one so many times as wide as a revision's.
const WHOLE_TRAIL_WIDTHS: u64 = 4;
/// And so many, where revisions leave over 1.4 × the distance: a wrong turn may be too long for a stretch.
const TANGLED_TRAIL_WIDTHS: u64 = 12;
const DISTANCE_PER_REVISION: u64 = 8;
/// With less time than so many runs of the human method, an attempt barely ends. Others beside it would be no
/// shorter, and where they share a core they make all of them late.
const HUMAN_TIMES_FOR_RIVALS: u32 = 20;

pub(crate) fn search(search: &Search<'_>) -> Result<Solution, SolveError> {
    let improver = Improver::new(search)?;
    improver.improve(search)?;
    improver.finish(search)
}

/// Gives a search a solution, and shortens it for as long as it is let.
pub(crate) struct Improver<'a> {
    start: Position,
    /// What the human method took, and so may take to finish an attempt that is cut short.
    human_time: Duration,
    attempts: AtomicU64,
    _memory: Reservation<'a>,
}

impl<'a> Improver<'a> {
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
        search.finish(search.take_best().expect("an improver starts from a solution"))
    }

    fn keep_trying(&self, search: &Search<'_>) -> Result<(), SolveError> {
        // The rest is for the network, and for the answers.
        let pace = Pace::new(search.memory_per_thread() / 4 * 3, search.metric());
        if attempt::is_trail(&self.start) {
            self.follow_trail(search, pace)
        } else {
            self.widen(search, pace)
        }
    }

    /// Makes ever wider attempts.
    fn widen(&self, search: &Search<'_>, mut pace: Pace) -> Result<(), SolveError> {
        let mut nodes = FIRST_NODES_PER_MOVE * self.start.manhattan().max(20) as u64;
        let mut last_attempts = if self.start.manhattan() <= MOST_DISTANCE_FOR_BOTH_WAYS { 2_u64 } else { 1 };
        while goes_on(search)? {
            // What one more round would leave is too little to beat this one, so this one takes it all.
            let affordable = pace.affordable(search);
            let is_last = affordable < nodes.saturating_mul(GROWTH / 2);
            let share = match (is_last, last_attempts) {
                (false, _) => nodes,
                (true, ..=1) => u64::MAX,
                (true, _) => affordable / last_attempts,
            };
            last_attempts = last_attempts.saturating_sub(is_last.into());
            if !self.attempt(search, &mut pace, share)? {
                break;
            }
            nodes = nodes.saturating_mul(GROWTH);
        }
        Ok(())
    }

    /// Each round makes an attempt from each end, and then revises the best solution with narrower beams.
    fn follow_trail(&self, search: &Search<'_>, mut pace: Pace) -> Result<(), SolveError> {
        let distance = self.start.manhattan() as u64;
        let (mut width, mut widths) = (FIRST_TRAIL_WIDTH, WHOLE_TRAIL_WIDTHS);
        loop {
            for _ in 0..2 {
                let nodes = width.saturating_mul(widths * distance);
                if !goes_on(search)? || !self.attempt(search, &mut pace, nodes)? {
                    return Ok(());
                }
            }
            for _ in 0..distance.div_ceil(DISTANCE_PER_REVISION) {
                if goes_on(search)? {
                    revision::revise(
                        search,
                        &self.start,
                        &mut pace,
                        width,
                        self.attempts.fetch_add(1, Relaxed),
                    )?;
                }
            }
            let is_tangled = search.best_length().is_some_and(|length| 5 * length as u64 > 7 * distance);
            widths = if is_tangled { TANGLED_TRAIL_WIDTHS } else { WHOLE_TRAIL_WIDTHS };
            width = width.saturating_add(width / 4);
        }
    }

    /// Makes an attempt with so many nodes, and tells whether one with more might gain.
    fn attempt(&self, search: &Search<'_>, pace: &mut Pace, nodes: u64) -> Result<bool, SolveError> {
        pace.begin_attempt(nodes);
        Attempt::new(search, &self.start, pace, self.attempts.fetch_add(1, Relaxed)).run(self.human_time)?;
        Ok(match pace.shortage() {
            None => false,
            // Another view of the board may still gain, but with no limit that would go on for ever.
            Some(Shortage::Memory) => search.time_left().is_some() || search.nodes_left().is_some(),
            Some(Shortage::Effort) => true,
        })
    }
}

fn useful_threads(threads: usize, time_left: Option<Duration>, human_time: Duration) -> usize {
    if time_left.is_some_and(|left| left < human_time * HUMAN_TIMES_FOR_RIVALS) { 1 } else { threads }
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
