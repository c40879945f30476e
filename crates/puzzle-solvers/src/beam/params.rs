//! The tuned numbers of the beam search, each with its reason.
//!
//! They were chosen by the mean length on random boards and walks, as `cargo xtask bench` measures it.

// ---- Attempts

/// Each attempt has this many times the nodes of the one before. Only the last counts, so it should have most.
pub(super) const ATTEMPT_GROWTH: u64 = 16;
/// The first attempt's nodes for each move of Manhattan distance: a beam of a few dozen boards.
pub(super) const FIRST_NODES_PER_MOVE: u64 = 40;
/// Up to this Manhattan distance, a beam that misses the shortest way does so once, and seldom in both directions.
/// So the last effort goes to two attempts, one from each end.
pub(super) const MOST_DISTANCE_FOR_BOTH_WAYS: usize = 160;
/// With less time than so many runs of the human method, an attempt barely ends. Others beside it would be no
/// shorter, and where they share a core they make all of them late.
pub(super) const HUMAN_TIMES_FOR_RIVALS: u32 = 20;

// ---- The search

/// A search has stalled after so many layers without a new best rank.
pub(super) const LAYERS_TO_STALL: usize = 50;
/// Where slides are counted, a turn costs a little more than a good move gains: this many times that.
pub(super) const TURN_COST: f32 = 1.25;
/// A way with more moves may have fewer slides, so there a search goes on for so many layers after it arrives.
pub(super) const OVERTIME: usize = 12;
/// The layers of a multi-ply expansion. With more, a board that is first met late in one would hide the same board
/// met early.
pub(super) const PLIES: usize = 3;
/// The threshold of a narrower beam is too much a matter of chance to foresee.
pub(super) const NARROWEST_FOR_MULTI_PLY: usize = 64;
/// A threshold can be foreseen once its trend changes by less than one in so many of a good move's gain.
pub(super) const STEADY_PART: i64 = 10;

// ---- The width schedule

/// Narrower beams stall so often that they save no time.
pub(super) const NARROWEST: usize = 8;
/// The time for a board until it has been measured, with room for a slow machine.
pub(super) const FIRST_GUESS_SECONDS: f64 = 1e-6;
/// That guess counts for so many boards, so that the first real layers soon outweigh it.
pub(super) const FIRST_GUESS_BOARDS: f64 = 1000.0;
/// The speed is measured over about so many of the latest boards, since it changes with the width and the phase.
pub(super) const SAMPLE_BOARDS: f64 = 100_000.0;
/// The share of what is left that is planned on, since an attempt that is cut short is wasted.
pub(super) const PLANNED_SHARE: f64 = 0.97;
/// An attempt that runs long narrows down, by always expecting one in so many of its layers to be left.
pub(super) const LEAST_SHARE_LEFT: usize = 12;
/// A way with fewer slides has about so many times the moves.
pub(super) const DETOUR_FOR_SLIDES: f64 = 1.5;
/// No beam is tapered below this, where there are few nodes left to save.
pub(super) const NARROWEST_TAPERED: u64 = 64;
/// A beam needs as much width at its start as it does so many moves before its aim.
pub(super) const HEAD_START: usize = 14;
/// The narrowing end takes as many nodes as six full layers. The rest is spare, since an attempt that is late is
/// wasted.
pub(super) const LAYERS_FOR_THE_END: usize = 9;

// ---- The whole board

/// Up to this side, one beam solves a whole board. On a longer one the blank stays in one part of it.
pub(super) const LONGEST_WHOLE_SIDE: usize = 12;
/// One beam also follows the trail of a walk on any board, whose tiles are at most this far from home on average.
pub(super) const SHALLOW_DISTANCE: usize = 3;
/// The sorted lines that a beam may work in, on each side of what is astray. The network sees no farther.
pub(super) const WHOLE_BOARD_MARGIN: usize = 2;
/// On a shorter side than this, no gap is wide enough to be worth the spanning-tree penalty's time.
pub(super) const SHORTEST_PENALISED_SIDE: usize = 9;
/// What a sorted cell in a gap costs, in moves: the blank must cross it, come back, and mend what it has moved.
/// At two, a beam leaves knots behind.
pub(super) const GAP_COST: u16 = 5;
/// Only the nearest gaps count, which bounds the time for a board. A beam is blind to the others, and so leaves ever
/// more behind: at 16, some long walks are lost.
pub(super) const MOST_GAPS: usize = 64;
/// The penalty is slow, so one in so many layers asks for it. With more, a wrong turn has taken over the beam
/// before it shows.
pub(super) const LAYERS_PER_PENALTY: usize = 8;

// ---- Trails

/// On a trail, many narrow beams do better than a wide one.
pub(super) const FIRST_TRAIL_WIDTH: u64 = 30;
/// A beam along the whole trail is so many times as wide as one on a stretch of it, as it has more chances to go wrong.
pub(super) const WHOLE_TRAIL_WIDTHS: u64 = 4;
/// It takes at most one in so many of the nodes that are left, since stretches gain as much from the others.
pub(super) const TRAIL_ATTEMPT_PART: u64 = 2;
/// The moves for each step of Manhattan distance on a long trail. A beam that planned on fewer would end too narrow, and stall.
pub(super) const TRAIL_MOVES_PER_STEP: f64 = 1.6;
/// What is astray this near to a stalled beam's blank is a knot that the beam has failed on. It doubles with each
/// beam that comes no nearer.
pub(super) const KNOT_REACH: usize = 4;
/// A trail is given up after so many beams in a row that come no nearer. Placing lines instead takes several times
/// the moves.
pub(super) const FRUITLESS_RESTARTS: u32 = 5;
/// A round solves a stretch again for each so many steps of Manhattan distance, so that each move is in many stretches.
pub(super) const DISTANCE_PER_STRETCH: u64 = 16;
/// In moves. A shorter stretch seldom holds a wrong turn and its repair.
pub(super) const SHORTEST_STRETCH: f64 = 60.0;
/// On a longer one, a narrow beam takes wrong turns of its own.
pub(super) const LONGEST_STRETCH: f64 = 400.0;
/// Of so many stretches, the one with the most moves beyond its Manhattan distance, for its cost, is solved.
pub(super) const STRETCH_CANDIDATES: usize = 12;
/// The cost is its length and so many moves more, or one that an end has cut short would look too good.
pub(super) const STRETCH_OVERHEAD: usize = 100;

// ---- The rough beam

/// The effort that the lines get for each tile, where the rough beam gets one for each move.
pub(super) const FINISHING_WEIGHT: f64 = 30.0;
/// At this mean distance of a tile from home, placing lines does as well.
pub(super) const NEAR_ENOUGH: f64 = 3.0;
/// The moves that it takes to lower Manhattan distance by one. The width schedule plans on this.
pub(super) const MOVES_PER_STEP: f64 = 1.35;
/// After so many moves the potential is mended near the blank. If it goes stale, the blank digs itself in.
pub(super) const LEG: usize = 32;
/// The cells around the blank that are mended then: about as far as it strays in a leg.
pub(super) const MENDED_REACH: usize = 8;
/// So small a patch needs few rounds of relaxation.
pub(super) const MENDING_ROUNDS: usize = 4;
/// The whole potential is mended once the blank has made a move for so many cells, which costs the same on any size.
pub(super) const CELLS_PER_MOVE: usize = 4;
/// It was nearly right before, so these are far fewer rounds than at the start.
pub(super) const ROUNDS_FOR_WHOLE: usize = 16;
/// The beam has stalled if so many legs bring it no nearer.
pub(super) const LEGS_TO_STALL: usize = 16;
/// With fewer nodes than this for a move, sweeps do better.
pub(super) const NARROWEST_ROUGH: f64 = 12.0;
/// So many legs show the beam's real speed, and so whether it can be that wide.
pub(super) const TRIAL_LEGS: usize = 128;
/// That speed is at most so many times what the schedule has seen or guessed before.
pub(super) const MOST_SPEED_UP: f64 = 16.0;

// ---- Sweeps

/// The share of the effort that sweeps may take. They make most of the moves, so their care matters most.
pub(super) const SWEEP_SHARE: f64 = 0.8;
/// Below this mean gain for a move, in squared steps, placing lines does better.
pub(super) const LEAST_GAIN: f64 = 3.5;
/// A narrow board never gains so much, so there the limit is this times its shorter side.
pub(super) const LEAST_GAIN_PER_SIDE: f64 = 0.6;
/// With a lower toll than this share of the mean gain, the extra moves cost more time than the fewer sweeps save.
pub(super) const LEAST_KEENNESS: f64 = 0.6;
/// When sweeps are late, their leeway shrinks as far as this.
pub(super) const NARROWEST_LEEWAY: f64 = 2.0;
/// Less leeway saves time more cheaply than a lower toll does, so it is gone once sweeps are 7% late.
pub(super) const LEEWAY_PER_LATENESS: f64 = 150.0;
/// The share of its last value that a sum over the latest sweeps keeps, so that it follows about ten of them.
pub(super) const FADING: f64 = 0.9;
/// The tolls of attempts differ by this much, so that they take different ways.
pub(super) const KEENNESS_STEP: f64 = 0.01;
/// A sweep strays at most so many cells to either side. The best one seldom would, and it saves planning.
pub(super) const WIDEST_LEEWAY: usize = 12;
/// A sweep crosses at least one in so many rows, or the blank would dither in a sorted patch.
pub(super) const LEAST_CROSSING: usize = 8;
/// And at least so many, or it would go to and fro across a strip for nothing.
pub(super) const FEWEST_CROSSED: usize = 2;

// ---- Lines

/// The most tiles of a line that one beam places, so that they and the blank fit a subboard.
pub(super) const TILES_PER_BEAM: usize = 20;
/// The room to work in, on each side of the cells that must be in a subboard.
pub(super) const SUBBOARD_MARGIN: usize = 3;
/// About how much a good move lowers the score that [`LineWeights`] give.
pub(super) const LINE_MOVE_WORTH: i32 = 400;

/// The weights of the score for placing a line. Only their ratios matter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LineWeights {
    /// For each step that a tile is from home.
    pub distance: f32,
    /// For its distance along each axis, to a power: far tiles should move first.
    pub far: f32,
    /// That power.
    pub far_power: f32,
    /// For the product of the two distances.
    pub diagonal: f32,
    /// For being exactly at home, which a passing blank undoes anyway.
    pub at_home: f32,
    /// More for each step toward the edge that a tile belongs to.
    pub toward_edge: f32,
    /// And for each step along it.
    pub along_edge: f32,
    /// More for each step of a tile of the second line, and twice that for one of the first.
    pub urgency: f32,
    /// For each linear conflict.
    pub conflict: f32,
    /// More for one along an edge.
    pub edge_conflict: f32,
    /// For each pair of neighbours that are not neighbours in the goal.
    pub broken_pair: f32,
    /// For each step between the blank and the first target that is not placed.
    pub pull: f32,
    /// For each target from that one on.
    pub unplaced: f32,
}

impl LineWeights {
    /// Fitted to the mean length on random boards by an evolution strategy, which `cargo xtask fit` runs.
    pub const FITTED: Self = Self {
        distance: 280.0,
        far: 80.0,
        far_power: 2.3,
        diagonal: 115.0,
        at_home: 330.0,
        toward_edge: 70.0,
        along_edge: -70.0,
        urgency: 150.0,
        conflict: 1750.0,
        edge_conflict: 400.0,
        broken_pair: 215.0,
        pull: 310.0,
        unplaced: 180.0,
    };
}
