//! Short solutions where proofs are out of reach.
//!
//! Each thread makes attempts with ever more time, and so with ever wider beams, and the shortest is kept.

mod attempt;
mod engine;
mod pace;
mod scoring;
mod seen;
mod sweep;
mod weights;
mod window;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use puzzle_core::Direction;

use self::attempt::{Allowance, attempt};
use self::pace::Shortage;
use crate::board::Position;
use crate::human::{self, Worksite};
use crate::parallel::on_threads;
use crate::{Reservation, Search, Solution, SolveError};

/// Each attempt has this many times the time of the one before. Only the last counts, so it should have most.
const GROWTH: u32 = 12;
/// The first attempt's time for each move of Manhattan distance: a beam of a few dozen boards.
const FIRST_TIME_PER_MOVE: Duration = Duration::from_micros(10);
/// No attempt needs more than this to fill any memory.
const LONGEST_ATTEMPT: Duration = Duration::from_secs(24 * 3600);

pub(crate) fn search(search: &Search<'_>) -> Result<Solution, SolveError> {
    let improver = Improver::new(search)?;
    improver.improve(search)?;
    search.finish(search.take_best().expect("an improver starts from a solution"))
}

/// Holds a solution, and shortens it for as long as it is let.
pub(crate) struct Improver<'a> {
    start: Position,
    /// What it may take to finish an attempt by the human method, and to replay the result.
    finishing_time: Duration,
    attempts: AtomicU64,
    _memory: Reservation<'a>,
}

impl<'a> Improver<'a> {
    /// Starts from the human method's solution, however short the time limit is.
    pub(crate) fn new(search: &Search<'a>) -> Result<Self, SolveError> {
        let (start, started) = (Position::of(search.puzzle()), Instant::now());
        search.prove(start.estimate());
        let moves: Vec<Direction> = human::solve(&search.without_limits(), Worksite::new(&start))?;
        let _memory = search.reserve(moves.len())?;
        search.offer(moves);
        Ok(Self {
            start,
            finishing_time: started.elapsed().mul_f64(1.5),
            attempts: AtomicU64::new(0),
            _memory,
        })
    }

    /// Works until the time is up, the solution is proven shortest, or a wider beam is of no use.
    /// With no time limit, it ends when the beam fills the memory.
    ///
    /// Only cancellation is an error.
    pub(crate) fn improve(&self, search: &Search<'_>) -> Result<(), SolveError> {
        let search: Search<'_> = match search.time_left() {
            Some(left) => search.for_at_most(left.saturating_sub(self.finishing_time)),
            None => *search,
        };
        match on_threads(search.threads(), |_| self.keep_trying(&search)).into_iter().collect() {
            Err(error) if error.is_limit() => Ok(()),
            ended => ended,
        }
    }

    fn keep_trying(&self, search: &Search<'_>) -> Result<(), SolveError> {
        let mut time: Duration = FIRST_TIME_PER_MOVE * self.start.manhattan().max(20) as u32;
        while !search.is_settled() {
            search.checkpoint(0)?;
            let left: Duration = search.time_left().unwrap_or(Duration::MAX).min(LONGEST_ATTEMPT);
            // What one more round would leave is too little to beat this one, so this one takes it all.
            let is_last: bool = left < time * GROWTH / 2;
            let allowance = Allowance {
                time: if is_last { left.mul_f64(0.97) } else { time },
                memory: search.memory_per_thread() / 8 * 7,
                number: self.attempts.fetch_add(1, Relaxed),
            };
            let outcome = attempt(search, &self.start, allowance)?;
            outcome.moves.into_iter().for_each(|moves| search.offer(moves));
            match outcome.shortage {
                None => break,
                // Other weights may still gain, but with no time limit that would go on for ever.
                Some(Shortage::Memory) if search.time_left().is_none() => break,
                Some(_) => time = allowance.time * GROWTH,
            }
        }
        Ok(())
    }
}
