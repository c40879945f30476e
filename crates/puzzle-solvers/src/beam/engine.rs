//! One beam search: layer by layer it keeps the best so many boards, until it arrives or stalls.

use puzzle_core::{Direction, Metric};

use super::layers::{Layers, Leader, Limits, STRIDE};
use super::pace::Pace;
use super::scoring::Scoring;
use super::taper::Taper;
use crate::{Reservation, Search, SolveError};

/// A search gives up after so many layers without a new best rank.
const PATIENCE: usize = 50;
/// Where slides are counted, a turn costs as much as this many moves gain.
const TURN_COST: f32 = 1.25;
/// And a way with more moves may have fewer slides, so a search goes on for so many layers after it arrives.
const OVERTIME: usize = 12;

/// Layers that keep to a search's limits, and to its metric.
pub(super) struct Beam<'a> {
    search: &'a Search<'a>,
    layers: Layers,
    leader: usize,
    widest: usize,
    memory: Reservation<'a>,
}

impl<'a> Beam<'a> {
    /// Begins at this distance from a scoring's aim.
    pub(super) fn start(search: &'a Search<'a>, distance: usize) -> Result<Self, SolveError> {
        let mut layers = Layers::default();
        layers.start(distance);
        Ok(Self { search, layers, leader: 0, widest: 0, memory: search.reserve(0)? })
    }

    /// Goes a move or a stride deeper, unless no board is left that can arrive within `most_moves` in all.
    pub(super) fn advance(
        &mut self,
        pace: &mut Pace,
        scoring: &mut impl Scoring,
        most_moves: usize,
    ) -> Result<Option<Leader>, SolveError> {
        let turn_cost = self.turn_cost(scoring);
        let Self { search, layers, .. } = self;
        let (moves_made, moves_left) = (layers.depth(), most_moves.saturating_sub(layers.depth()));
        let taper = scoring.estimates_moves().then_some(Taper { moves_made, moves_left });
        let full_width = pace.next_full_width(search, layers.width(), taper);
        let width = pace.width(full_width, layers.width(), taper);
        let width_after_stride =
            taper.map(|taper| pace.width(full_width, layers.width(), Some(taper.after(STRIDE - 1))));
        let room = width_after_stride.unwrap_or(0).max(width).min(4 * layers.width());
        if room > self.widest {
            self.widest = room;
            self.memory.resize(room * Layers::BYTES_PER_LEAF)?;
        }
        let limits = Limits { moves_left, turn_cost, width_after_stride, ..Limits::of_width(width) };
        let (leaves, mut boards) = (layers.width(), 0);
        let leader = layers.advance(scoring, limits, |more| {
            boards += more;
            search.checkpoint(more as u64)
        })?;
        pace.count_passed(layers.depth().saturating_sub(moves_made + 1), boards - leaves);
        self.leader = leader.map_or(self.leader, |leader| leader.place);
        Ok(leader)
    }

    fn turn_cost(&self, scoring: &impl Scoring) -> i32 {
        i32::from(self.search.metric() == Metric::Multi) * (TURN_COST * scoring.move_worth() as f32) as i32
    }

    fn cost_of_leading_turns(&self, scoring: &impl Scoring) -> i64 {
        match self.turn_cost(scoring) {
            0 => 0,
            cost => i64::from(cost) * Metric::Multi.length(&self.leading_path()) as i64,
        }
    }

    /// The moves to the best board of the latest layer.
    pub(super) fn leading_path(&self) -> Vec<Direction> {
        self.layers.path(self.leader)
    }
}

/// Unless the aim is reached, a beam's moves lead to the best board that it met.
pub(super) enum Ending {
    Reached,
    Stalled,
    /// No board is left within the allowed moves.
    Exhausted,
    /// By a limit, or by cancellation.
    Interrupted(SolveError),
}

impl Ending {
    pub(super) fn has_reached(self) -> Result<bool, SolveError> {
        match self {
            Self::Reached => Ok(true),
            Self::Stalled | Self::Exhausted => Ok(false),
            Self::Interrupted(error) => Err(error),
        }
    }
}

/// Searches for the scoring's aim, which is at least `distance` away, and drops boards that cannot reach it
/// within `most_moves`.
pub(super) fn run(
    search: &Search<'_>,
    pace: &mut Pace,
    scoring: &mut impl Scoring,
    distance: usize,
    most_moves: usize,
) -> Result<(Vec<Direction>, Ending), SolveError> {
    let (mut best_standing, mut best_path) = (i64::MAX, Vec::new());
    if distance == 0 {
        return Ok((best_path, Ending::Reached));
    }
    let mut beam = Beam::start(search, distance)?;
    while beam.layers.depth() < best_path.len() + PATIENCE {
        let leader = match beam.advance(pace, scoring, most_moves) {
            Ok(Some(leader)) => leader,
            Ok(None) => return Ok((best_path, Ending::Exhausted)),
            Err(error) => return Ok((best_path, Ending::Interrupted(error))),
        };
        if leader.distance == 0 {
            return Ok((best_arrival(beam, pace, scoring), Ending::Reached));
        }
        // Turns only ever add to a rank, so they are no sign of a stall.
        let standing = leader.gain - beam.cost_of_leading_turns(scoring);
        if standing < best_standing {
            (best_standing, best_path) = (standing, beam.leading_path());
        }
    }
    Ok((best_path, Ending::Stalled))
}

/// The shortest way to the aim, once the beam has found one. A limit only ends the wait for another.
fn best_arrival(mut beam: Beam<'_>, pace: &mut Pace, scoring: &mut impl Scoring) -> Vec<Direction> {
    let (metric, mut best) = (beam.search.metric(), beam.leading_path());
    let most_moves = best.len() + OVERTIME;
    while metric == Metric::Multi
        && let Ok(Some(leader)) = beam.advance(pace, scoring, most_moves)
    {
        if leader.distance == 0 {
            best = std::cmp::min_by_key(best, beam.leading_path(), |moves| metric.length(moves));
        }
    }
    best
}
