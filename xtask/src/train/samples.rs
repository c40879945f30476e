//! Self-play: the games that the network plays, and the training samples that it draws from them.

use std::convert::Infallible;

use puzzle_core::{Direction, Size};
use rand::Rng;

use super::Random;
use puzzle_solvers::internals::{Evaluator, LayerLimits, Layers, Leader};
use puzzle_solvers::internals::{MOVE, Network, Nnue, Processor, STEP_COST, WeightSet};
use puzzle_solvers::internals::{Position, Spot, Symmetry};

/// The boards of a sample. They are of one layer of a beam, since a beam only ever compares such boards.
pub(super) const RIVALS: usize = 4;
const RIVALS_WIDTH: usize = 6;
const RIVALS_DEPTH: usize = 12;
/// The beam whose best board gives a target.
const TARGET_WIDTH: usize = 3;
const TARGET_DEPTH: usize = 6;
/// A target's excess over the Manhattan cost is shrunk by this share, or values would grow without end.
const SHRINKAGE: f32 = 0.02;
/// A network that is already trained needs less, and then sees farther ahead.
const FINE_TUNING_SHRINKAGE: f32 = 0.008;
/// A game is given up after so many samples without coming nearer, or stalls would be most of the samples.
const PATIENCE: usize = 3;

/// The goal is valued as if this move had led to it.
pub(super) const INTO_GOAL: Direction = Direction::Left;

/// Rival boards, each with the move that led to it and what its value should be.
pub(super) struct Sample {
    pub(super) rivals: [(Position, Direction, f32); RIVALS],
    pub(super) goal: Position,
}

/// A seat at which one game follows another.
pub(super) struct Game {
    kind: Kind,
    shrinkage: f32,
    position: Position,
    least_distance: usize,
    patience: usize,
}

/// A seat keeps its kind, or long games would crowd out short ones.
#[derive(Clone, Copy)]
enum Kind {
    /// With the blank's home in the last cell.
    Standard(Size),
    /// With the blank's home anywhere.
    AnyGoal { least_side: usize, longest_side: usize },
    /// A large board that is not far from solved.
    Shallow { least_side: usize, longest_side: usize, moves_per_cell: usize },
}

fn below(bound: usize, random: &mut Random) -> usize {
    (random.next_u64() % bound as u64) as usize
}

impl Game {
    pub(super) fn new(weight_set: WeightSet, size: Option<Size>, random: &mut Random) -> Self {
        Self {
            kind: size.map_or_else(|| Kind::any_of(weight_set, random), Kind::Standard),
            shrinkage: if weight_set == WeightSet::General { SHRINKAGE } else { FINE_TUNING_SHRINKAGE },
            position: Position::solved(Size::default(), Spot::default()),
            least_distance: 0,
            patience: 0,
        }
    }

    /// Plays on by a few moves. `maturity` rises from 0 to 1 as the network becomes ready for any board.
    pub(super) fn next_sample(
        &mut self,
        network: &Network,
        look_ahead: &mut LookAhead,
        maturity: f32,
        random: &mut Random,
    ) -> Sample {
        loop {
            if self.patience == 0 {
                self.position = self.kind.draw(maturity, random);
                (self.least_distance, self.patience) = (self.position.manhattan(), PATIENCE);
            }
            match self.try_sample(network, look_ahead, random) {
                Some(sample) => return sample,
                None => self.patience = 0,
            }
        }
    }

    /// `None` if the game ends.
    fn try_sample(
        &mut self,
        network: &Network,
        look_ahead: &mut LookAhead,
        random: &mut Random,
    ) -> Option<Sample> {
        let goal = Position::solved(self.position.size(), self.position.blank_home());
        let mut nnue = Nnue::new(network, &goal, Processor::detect());
        let goal_score = nnue.score() + i64::from(nnue.prospect(INTO_GOAL));
        nnue.set(&self.position);
        let paths = look_ahead.rivals(&mut nnue, self.position.manhattan(), random)?;
        let (mut best, mut made): (Option<(f32, Position)>, &[Direction]) = (None, &[]);
        let rivals = paths.each_ref().map(|path| {
            nnue.travel(std::mem::replace(&mut made, path), path);
            let (mut position, last_move) = (self.position.clone(), path[path.len() - 1]);
            position.play(path);
            let distance = position.manhattan();
            let (value, onward) = look_ahead.value(&mut nnue, goal_score, distance, last_move);
            if best.as_ref().is_none_or(|(least, _)| value < *least) {
                best.insert((value, position.clone())).1.play(&onward);
            }
            (position, last_move, value - self.shrinkage * (value - STEP_COST * distance as f32))
        });
        self.position = best?.1;
        self.patience -= 1;
        let distance = self.position.manhattan();
        if distance + 1 < self.least_distance {
            (self.least_distance, self.patience) = (distance, PATIENCE);
        }
        Some(Sample { rivals, goal })
    }
}

impl Kind {
    fn any_of(weight_set: WeightSet, random: &mut Random) -> Self {
        let square = |side: usize| Self::Standard(Size::new(side, side).expect("the side is allowed"));
        let any_goal = |least_side: usize, longest_side: usize| Self::AnyGoal { least_side, longest_side };
        // The way back from a square's goal is a game to any goal.
        match (weight_set, below(100, random)) {
            (WeightSet::General, 0..12) | (WeightSet::FiveByFive, ..40) => square(5),
            (WeightSet::General, 12..28) => square(6),
            (WeightSet::General, 28..38) => square(7),
            (WeightSet::General, 38..41) => square(8),
            (WeightSet::General, 41..45) => square(10),
            (WeightSet::General, 45..55) | (WeightSet::FiveByFive, _) => any_goal(5, 5),
            (WeightSet::General, 55..67) => any_goal(6, 6),
            (WeightSet::General, 67..85) => any_goal(4, 8),
            (WeightSet::General, 85..94) => any_goal(3, 13),
            (WeightSet::General, _) => Self::Shallow { least_side: 9, longest_side: 16, moves_per_cell: 4 },
            (WeightSet::Trails, _) => Self::Shallow { least_side: 11, longest_side: 18, moves_per_cell: 3 },
        }
    }

    fn draw(self, maturity: f32, random: &mut Random) -> Position {
        let mut any_size = |least: usize, most: usize| {
            let [width, height] = [(); 2].map(|()| least + below(most + 1 - least, random));
            Size::new(width, height).expect("the sides are allowed")
        };
        let size = match self {
            Self::Standard(size) => size,
            Self::AnyGoal { least_side, longest_side } | Self::Shallow { least_side, longest_side, .. } => {
                any_size(least_side, longest_side)
            }
        };
        let is_standard = matches!(self, Self::Standard(_)) || below(6, random) == 0;
        let blank_home =
            if is_standard { Spot::last(size) } else { Spot::of_cell(size, below(size.cells(), random)) };
        let mut position = Position::solved(size, blank_home);
        let (is_walk, longest_walk) = match self {
            Self::Shallow { moves_per_cell, .. } => (true, moves_per_cell * size.cells()),
            _ => (maturity < 1.0 || below(3, random) == 0, 12 * size.cells()),
        };
        walk(&mut position, 4 + below(20 + (longest_walk as f32 * maturity) as usize, random), random);
        if !is_walk {
            shuffle(&mut position, random);
        }
        Symmetry::canonical(&position).apply(&position)
    }
}

fn walk(position: &mut Position, moves: usize, random: &mut Random) {
    let (mut before, mut made) = (position.blank, 0);
    while made < moves {
        let from = position.blank.source(Direction::ALL[below(4, random)], position.size());
        if let Some(from) = from.filter(|&from| from != before) {
            (before, made) = (position.blank, made + 1);
            position.slide_from(from);
        }
    }
}

/// Shuffles the tiles by an even number of exchanges, which keeps the position solvable.
fn shuffle(position: &mut Position, random: &mut Random) {
    let spots: Vec<_> = position.tiles().map(|(spot, _)| spot).collect();
    let mut is_odd = false;
    for last in (1..spots.len()).rev() {
        let other = below(last + 1, random);
        position.homes.swap(spots[last], spots[other]);
        is_odd ^= other != last;
    }
    if is_odd {
        position.homes.swap(spots[0], spots[1]);
    }
}

/// Small beams, which leave the network where they found it.
#[derive(Default)]
pub(super) struct LookAhead {
    layers: Layers,
}

impl LookAhead {
    /// The moves to the goal, or `most_moves` if a beam of this width needs more.
    pub(super) fn length(
        &mut self,
        nnue: &mut Nnue<'_>,
        distance: usize,
        width: usize,
        most_moves: usize,
    ) -> usize {
        match self.search(nnue, distance, (width, most_moves), None) {
            Some(Leader { distance: 0, .. }) => self.layers.depth(),
            _ => most_moves,
        }
    }

    /// The paths to some boards of one layer. `None` if the goal comes first.
    fn rivals(
        &mut self,
        nnue: &mut Nnue<'_>,
        distance: usize,
        random: &mut Random,
    ) -> Option<[Vec<Direction>; RIVALS]> {
        let leader =
            self.search(nnue, distance, (RIVALS_WIDTH, 2 + below(RIVALS_DEPTH - 1, random)), None)?;
        let (width, first) = (self.layers.width(), below(self.layers.width(), random));
        (leader.distance > 0)
            .then(|| std::array::from_fn(|rival| self.layers.path((first + rival * width / RIVALS) % width)))
    }

    /// The moves to the goal by way of the best board within a short look, and the moves to that board.
    fn value(
        &mut self,
        nnue: &mut Nnue<'_>,
        goal_score: i64,
        distance: usize,
        last_move: Direction,
    ) -> (f32, Vec<Direction>) {
        let Some(leader) = self.search(nnue, distance, (TARGET_WIDTH, TARGET_DEPTH), Some(last_move)) else {
            return (distance as f32, Vec::new());
        };
        let estimate = (nnue.score() - goal_score + leader.gain) as f32 / MOVE as f32;
        let beyond = if leader.distance == 0 { 0.0 } else { estimate.max(leader.distance as f32) };
        (self.layers.depth() as f32 + beyond, self.layers.path(leader.place))
    }

    /// The leader of the last layer, or `None` if there is no move to make.
    fn search(
        &mut self,
        nnue: &mut Nnue<'_>,
        distance: usize,
        (width, depth): (usize, usize),
        move_before: Option<Direction>,
    ) -> Option<Leader> {
        self.layers.start(distance);
        let (limits, mut leader) = (LayerLimits { move_before, ..LayerLimits::of_width(width) }, None);
        while self.layers.depth() < depth && leader.map_or(distance, |leader: Leader| leader.distance) > 0 {
            let Ok(Some(next)) = self.layers.advance(nnue, limits, |_| Ok::<(), Infallible>(())) else {
                break;
            };
            leader = Some(next);
        }
        self.layers.rewind(nnue);
        leader
    }
}
