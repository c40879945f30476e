use puzzle_core::{Board, Scrambler, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::*;
use crate::beam::{Outlook, Route, Scoring};
use crate::board::Position;

fn outlooks(evaluator: &mut Evaluator<'_>) -> Vec<Outlook> {
    let mut outlooks = Vec::new();
    evaluator.visit(Route { back: &[], onward: &[], open: !0 }, |outlook| outlooks.push(outlook));
    outlooks
}

/// Random weights leave no row that could be wrong unnoticed.
#[test]
fn each_move_changes_the_score_as_a_recount_does_on_every_processor() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut row = |_| Lanes([(); LANES].map(|()| random.next_u32() as i16 / 200));
    let network = Network::new((0..layout::ROWS).map(&mut row).collect());
    for (seed, (width, height)) in (0..).zip([(2, 2), (2, 9), (5, 5), (7, 4), (3, 40), (22, 21)]) {
        let goal = Scrambler::new(Board::standard(Size::new(width, height).unwrap()), seed).shuffle();
        let mut position = Position::of(&Scrambler::new(goal.start().clone(), seed).shuffle());
        let [mut fast, mut portable] = [Processor::detect(), Processor::PORTABLE]
            .map(|processor| Evaluator::new(&network, &position, processor));
        for _ in 0..60 {
            let (choices, before) = (outlooks(&mut fast), fast.score());
            assert_eq!(choices, outlooks(&mut portable));
            assert_eq!(choices.len(), position.blank.moves(position.size()).count());
            let Outlook { direction, change, prospect, farther, .. } =
                choices[random.next_u32() as usize % choices.len()];
            let distance = position.manhattan().wrapping_add_signed(farther.into());
            position.play(&[direction]);
            [&mut fast, &mut portable].into_iter().for_each(|evaluator| evaluator.travel(&[], &[direction]));
            let recount = Evaluator::new(&network, &position, Processor::PORTABLE);
            assert_eq!(
                (before + i64::from(change), prospect, distance),
                (recount.score(), recount.prospect(direction), position.manhattan()),
                "{width}x{height}"
            );
        }
    }
}

/// A site's weight is the sum of several, and one that wrapped would turn its unit's verdict round.
#[test]
fn output_weights_that_add_up_past_sixteen_bits_keep_their_sign() {
    let position = Position::of(&Scrambler::new(Board::standard(Size::new(5, 5).unwrap()), 1).shuffle());
    let score = |weight| {
        let mut rows = vec![Lanes::default(); layout::ROWS];
        for site in rows[layout::EDGES..].chunks_mut(layout::site::ROWS) {
            site[layout::site::BIAS] = Lanes([100; LANES]);
            site[layout::site::OUTPUT] = Lanes([weight; LANES]);
        }
        Evaluator::new(&Network::new(rows), &position, Processor::detect()).score()
    };
    let scores = [-10_000, -5_000, 0, 5_000, 10_000].map(score);
    assert!(scores.is_sorted_by(|a, b| a < b), "{scores:?}");
}
