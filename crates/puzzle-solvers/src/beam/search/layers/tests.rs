use std::collections::HashSet;
use std::convert::Infallible;

use puzzle_core::{Board, Scrambler, Size};

use super::*;
use crate::beam::params::PLIES;
use crate::board::Position;
use crate::nnue::{Nnue, Processor, WeightSet};

const WIDTH: usize = 300;

struct Trial {
    start: Position,
    nnue: Nnue<'static>,
    layers: Layers,
}

fn nnue(position: &Position) -> Nnue<'static> {
    Nnue::new(WeightSet::General.network(), position, Processor::detect())
}

impl Trial {
    /// A beam that is twenty layers into a scrambled 6x6.
    fn new(seed: u64) -> Self {
        let start = Position::of(&Scrambler::new(Board::standard(Size::new(6, 6).unwrap()), seed).shuffle());
        let mut trial = Self { nnue: nnue(&start), start, layers: Layers::default() };
        trial.layers.start(trial.start.manhattan());
        (0..20).for_each(|_| assert!(trial.pass(&[]).is_some()));
        trial
    }

    fn pass(&mut self, thresholds: &[i32]) -> Option<Leader> {
        let Ok(leader) =
            self.layers.advance_past(thresholds, &mut self.nnue, LayerLimits::of_width(WIDTH), |_| {
                Ok::<_, Infallible>(())
            });
        leader
    }

    /// The layers that it went, and the boards that it took.
    fn advance(&mut self) -> (usize, usize) {
        let (depth, mut boards) = (self.layers.depth(), 0);
        let limits = LayerLimits { width_after_plies: Some(WIDTH), ..LayerLimits::of_width(WIDTH) };
        let Ok(leader) = self.layers.advance(&mut self.nnue, limits, |more| {
            boards += more;
            Ok::<_, Infallible>(())
        });
        assert!(leader.is_some());
        (self.layers.depth() - depth, boards)
    }

    fn assert_leaves_are_what_their_paths_lead_to(&self) {
        let (first_score, mut boards) = (nnue(&self.start).score(), HashSet::new());
        let mut recount = nnue(&self.start);
        for (place, leaf) in self.layers.leaves.iter().enumerate() {
            let (path, mut position) = (self.layers.path(place), self.start.clone());
            position.play(&path);
            recount.set(&position);
            assert_eq!((path.len(), position.manhattan()), (self.layers.depth(), leaf.distance as usize));
            assert_eq!(recount.score() - first_score, self.layers.base + i64::from(leaf.score));
            boards.insert(
                position.tiles().map(|(spot, home)| [spot.x, spot.y, home.x, home.y]).collect::<Vec<_>>(),
            );
        }
        // The table of boards seen overwrites, so it lets a rare copy through.
        assert!(boards.len() * 100 >= self.layers.width() * 98, "{} boards", boards.len());
    }
}

#[test]
fn multi_ply_expansions_make_most_layers_and_keep_near_the_width() {
    let (mut expansions, mut boards_in_them) = (0, 0);
    for seed in 0..4 {
        let mut trial = Trial::new(seed);
        while trial.layers.depth() < 100 {
            if let (PLIES, boards) = trial.advance() {
                (expansions, boards_in_them) = (expansions + 1, boards_in_them + boards);
            }
            trial.assert_leaves_are_what_their_paths_lead_to();
        }
    }
    assert!(expansions * PLIES > 4 * 80 * 2 / 3, "{expansions}");
    assert!((boards_in_them / (expansions * PLIES)).abs_diff(WIDTH) < WIDTH / 10, "{boards_in_them}");
}

#[test]
fn thresholds_that_are_too_mild_do_not_outgrow_the_memory() {
    let mut trial = Trial::new(1);
    let Ok(()) = trial
        .layers
        .expand(&[i32::MAX; 2], &mut trial.nnue, LayerLimits::of_width(WIDTH), |_| Ok::<_, Infallible>(()));
    assert!((2 * WIDTH..=3 * WIDTH).contains(&trial.layers.children.len()));
    trial.layers.transpositions.retain_new(&mut trial.layers.children, |child| child.hash);
    trial.layers.adopt_children(0, PLIES);
    trial.assert_leaves_are_what_their_paths_lead_to();
}

#[test]
fn an_expansion_that_no_board_survives_becomes_a_single_move() {
    let mut trial = Trial::new(2);
    (17..=20).for_each(|depth| trial.layers.thresholds.record(depth, Some(trial.layers.base - 100_000_000)));
    assert_eq!(trial.advance(), (1, 2 * WIDTH));
    trial.assert_leaves_are_what_their_paths_lead_to();
}
