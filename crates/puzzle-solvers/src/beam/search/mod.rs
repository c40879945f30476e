//! One beam search: layer by layer it keeps the best so many boards, until it arrives or stalls.

pub(super) mod layers;
mod multi_ply_expansion;
mod transposition_table;
mod width_schedule;

use puzzle_core::{Direction, Metric};

use self::layers::{LayerLimits, Layers, Leader};
use self::width_schedule::Taper;
pub(super) use self::width_schedule::{Shortage, WidthSchedule};
use super::eval::Evaluator;
use super::params;
use crate::{Reservation, Search, SolveError};

/// Layers that keep to a search's limits, and to its metric.
pub(crate) struct Beam<'a> {
    search: &'a Search<'a>,
    layers: Layers,
    leader: usize,
    widest: usize,
    memory: Reservation<'a>,
}

impl<'a> Beam<'a> {
    /// Begins at this distance from an evaluator's aim.
    pub(crate) fn start(search: &'a Search<'a>, distance: usize) -> Result<Self, SolveError> {
        let mut layers = Layers::default();
        layers.start(distance);
        Ok(Self { search, layers, leader: 0, widest: 0, memory: search.reserve(0)? })
    }

    /// Goes one or several plies deeper, unless no board is left that can arrive within `most_moves` in all.
    pub(crate) fn advance(
        &mut self,
        schedule: &mut WidthSchedule,
        evaluator: &mut impl Evaluator,
        most_moves: usize,
    ) -> Result<Option<Leader>, SolveError> {
        let turn_cost = self.turn_cost(evaluator);
        let Self { search, layers, .. } = self;
        let (moves_made, moves_left) = (layers.depth(), most_moves.saturating_sub(layers.depth()));
        let taper = evaluator.estimates_moves().then_some(Taper { moves_made, moves_left });
        let full_width = schedule.next_full_width(search, layers.width(), taper);
        let width = schedule.width(full_width, layers.width(), taper);
        let width_after_plies = taper
            .map(|taper| schedule.width(full_width, layers.width(), Some(taper.after(params::PLIES - 1))));
        let room = width_after_plies.unwrap_or(0).max(width).min(4 * layers.width());
        if room > self.widest {
            self.widest = room;
            self.memory.resize(room * Layers::BYTES_PER_LEAF)?;
        }
        let limits = LayerLimits { moves_left, turn_cost, width_after_plies, ..LayerLimits::of_width(width) };
        let (leaves, mut boards) = (layers.width(), 0);
        let leader = layers.advance(evaluator, limits, |more| {
            boards += more;
            search.checkpoint(more as u64)
        })?;
        schedule.count_passed(layers.depth().saturating_sub(moves_made + 1), boards - leaves);
        self.leader = leader.map_or(self.leader, |leader| leader.place);
        Ok(leader)
    }

    fn turn_cost(&self, evaluator: &impl Evaluator) -> i32 {
        i32::from(self.search.metric() == Metric::Multi)
            * (params::TURN_COST * evaluator.move_worth() as f32) as i32
    }

    fn cost_of_leading_turns(&self, evaluator: &impl Evaluator) -> i64 {
        match self.turn_cost(evaluator) {
            0 => 0,
            cost => i64::from(cost) * Metric::Multi.length(&self.leading_path()) as i64,
        }
    }

    /// The moves to the best board of the latest layer.
    pub(crate) fn leading_path(&self) -> Vec<Direction> {
        self.layers.path(self.leader)
    }
}

/// Unless the aim is reached, a beam's moves lead to the best board that it met.
pub(crate) enum Ending {
    Reached,
    Stalled,
    /// No board is left within the allowed moves.
    Exhausted,
    /// By a limit, or by cancellation.
    Interrupted(SolveError),
}

impl Ending {
    pub(crate) fn has_reached(self) -> Result<bool, SolveError> {
        match self {
            Self::Reached => Ok(true),
            Self::Stalled | Self::Exhausted => Ok(false),
            Self::Interrupted(error) => Err(error),
        }
    }
}

/// Searches for the evaluator's aim, which is at least `distance` away, and drops boards that cannot reach it
/// within `most_moves`.
pub(crate) fn run(
    search: &Search<'_>,
    schedule: &mut WidthSchedule,
    evaluator: &mut impl Evaluator,
    distance: usize,
    most_moves: usize,
) -> Result<(Vec<Direction>, Ending), SolveError> {
    let (mut best_standing, mut best_path) = (i64::MAX, Vec::new());
    if distance == 0 {
        return Ok((best_path, Ending::Reached));
    }
    let mut beam = Beam::start(search, distance)?;
    while beam.layers.depth() < best_path.len() + params::LAYERS_TO_STALL {
        let leader = match beam.advance(schedule, evaluator, most_moves) {
            Ok(Some(leader)) => leader,
            Ok(None) => return Ok((best_path, Ending::Exhausted)),
            Err(error) => return Ok((best_path, Ending::Interrupted(error))),
        };
        if leader.distance == 0 {
            return Ok((best_arrival(beam, schedule, evaluator), Ending::Reached));
        }
        // Turns only ever add to a rank, so they are no sign of a stall.
        let standing = leader.gain - beam.cost_of_leading_turns(evaluator);
        if standing < best_standing {
            (best_standing, best_path) = (standing, beam.leading_path());
        }
    }
    Ok((best_path, Ending::Stalled))
}

/// The shortest way to the aim, once the beam has found one. A limit only ends the wait for another.
fn best_arrival(
    mut beam: Beam<'_>,
    schedule: &mut WidthSchedule,
    evaluator: &mut impl Evaluator,
) -> Vec<Direction> {
    let (metric, mut best) = (beam.search.metric(), beam.leading_path());
    let most_moves = best.len() + params::OVERTIME;
    while metric == Metric::Multi
        && let Ok(Some(leader)) = beam.advance(schedule, evaluator, most_moves)
    {
        if leader.distance == 0 {
            best = std::cmp::min_by_key(best, beam.leading_path(), |moves| metric.length(moves));
        }
    }
    best
}
