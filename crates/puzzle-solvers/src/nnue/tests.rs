use puzzle_core::{Board, Scrambler, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::*;
use crate::board::{MoveEvaluation, Position, Route};
use crate::platform::say_skipped;

fn evaluations(nnue: &mut Nnue<'_>) -> Vec<MoveEvaluation> {
    let mut evaluations = Vec::new();
    nnue.visit(Route { back: &[], onward: &[], open: !0 }, |evaluation| evaluations.push(evaluation));
    evaluations
}

/// Random weights leave no row that could be wrong unnoticed.
#[test]
fn each_move_changes_the_score_as_a_recount_does_on_every_processor() {
    if Processor::detect() == Processor::PORTABLE {
        say_skipped("comparing the network's SIMD with its scalar code");
    }
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut row = |_| WeightRow([(); LANES].map(|()| random.next_u32() as i16 / 200));
    let network = Network::new((0..feature_set::ROWS).map(&mut row).collect());
    for (seed, (width, height)) in (0..).zip([(2, 2), (2, 9), (5, 5), (7, 4), (3, 40), (22, 21)]) {
        let goal = Scrambler::new(Board::standard(Size::new(width, height).unwrap()), seed).shuffle();
        let mut position = Position::of(&Scrambler::new(goal.start().clone(), seed).shuffle());
        let [mut fast, mut portable] = [Processor::detect(), Processor::PORTABLE]
            .map(|processor| Nnue::new(&network, &position, processor));
        for _ in 0..60 {
            let (choices, before) = (evaluations(&mut fast), fast.score());
            assert_eq!(choices, evaluations(&mut portable));
            assert_eq!(choices.len(), position.blank.moves(position.size()).count());
            let MoveEvaluation { direction, change, prospect, farther, .. } =
                choices[random.next_u32() as usize % choices.len()];
            let distance = position.manhattan().wrapping_add_signed(farther.into());
            position.play(&[direction]);
            [&mut fast, &mut portable]
                .into_iter()
                .for_each(|nnue| nnue.visit(Route { back: &[], onward: &[direction], open: 0 }, |_| {}));
            let recount = Nnue::new(&network, &position, Processor::PORTABLE);
            assert_eq!(
                (before + i64::from(change), prospect, distance),
                (recount.score(), recount.prospect(direction), position.manhattan()),
                "{width}x{height}"
            );
        }
    }
}

/// An accumulator's weight is the sum of several, and one that wrapped would turn its unit's verdict round.
#[test]
fn output_weights_that_add_up_past_sixteen_bits_keep_their_sign() {
    let position = Position::of(&Scrambler::new(Board::standard(Size::new(5, 5).unwrap()), 1).shuffle());
    let score = |weight| {
        let mut rows = vec![WeightRow::default(); feature_set::ROWS];
        for accumulator in rows[feature_set::EDGES..].chunks_mut(feature_set::cell_rows::ROWS) {
            accumulator[feature_set::cell_rows::BIAS] = WeightRow([100; LANES]);
            accumulator[feature_set::cell_rows::OUTPUT] = WeightRow([weight; LANES]);
        }
        Nnue::new(&Network::new(rows), &position, Processor::detect()).score()
    };
    let scores = [-10_000, -5_000, 0, 5_000, 10_000].map(score);
    assert!(scores.is_sorted_by(|a, b| a < b), "{scores:?}");
}
