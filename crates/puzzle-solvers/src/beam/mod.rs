//! Short solutions where proofs are out of reach.
//!
//! Each thread makes attempts with ever more nodes, and so with ever wider beams, and the shortest is kept.

mod attempt;
mod engine;
mod layers;
mod line;
mod pace;
mod seen;
mod sweep;
mod window;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use self::attempt::Attempt;
#[cfg(any(test, feature = "training"))]
pub(crate) use self::layers::{Layers, Leader, Limits};
pub(crate) use self::layers::{Outlook, Route, Scoring, key};
use self::pace::{Pace, Shortage};
use crate::board::Position;
use crate::human::{self, Worksite};
use crate::parallel::on_threads;
use crate::{Reservation, Search, Solution, SolveError};

/// Each attempt has this many times the nodes of the one before. Only the last counts, so it should have most.
const GROWTH: u64 = 16;
/// The first attempt's nodes for each move of Manhattan distance: a beam of a few dozen boards.
const FIRST_NODES_PER_MOVE: u64 = 40;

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
        match on_threads(search.threads(), |_| self.keep_trying(&search)).into_iter().collect() {
            Err(error) if error.is_limit() => Ok(()),
            ended => ended,
        }
    }

    pub(crate) fn finish(self, search: &Search<'_>) -> Result<Solution, SolveError> {
        search.finish(search.take_best().expect("an improver starts from a solution"))
    }

    fn keep_trying(&self, search: &Search<'_>) -> Result<(), SolveError> {
        // The rest is for the network, and for the answers.
        let mut pace = Pace::new(search.memory_per_thread() / 4 * 3);
        let mut nodes = FIRST_NODES_PER_MOVE * self.start.manhattan().max(20) as u64;
        let is_unlimited = search.time_left().is_none() && search.nodes_left().is_none();
        while !search.is_settled() && search.nodes_left() != Some(0) {
            search.checkpoint(0)?;
            // What one more round would leave is too little to beat this one, so this one takes it all.
            let is_last = pace.affordable(search) < nodes.saturating_mul(GROWTH / 2);
            pace.begin_attempt(if is_last { u64::MAX } else { nodes });
            let number = self.attempts.fetch_add(1, Relaxed);
            Attempt::new(search, &self.start, &mut pace, number).run(self.human_time)?;
            match pace.shortage() {
                None => break,
                // Another view of the board may still gain, but with no limit that would go on for ever.
                Some(Shortage::Memory) if is_unlimited => break,
                Some(_) => nodes = nodes.saturating_mul(GROWTH),
            }
        }
        Ok(())
    }
}
