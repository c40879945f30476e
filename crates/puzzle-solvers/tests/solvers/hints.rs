use puzzle_core::{Direction, Puzzle};
use puzzle_solvers::{Context, Hints};

use crate::truth::*;

fn after(puzzle: &Puzzle, direction: Direction) -> Option<Puzzle> {
    Puzzle::new(puzzle.start().after(&[direction]).ok()?, puzzle.goal().clone()).ok()
}

#[test]
fn hints_from_tiny_searches_lead_to_the_goal_even_after_slips() {
    for seed in 0..6 {
        let mut hints = Hints::new(Context::new().with_threads(1).with_node_limit(1500));
        let (mut puzzle, mut moves) = (standard_puzzle(5, seed), 0);
        while let Some(hint) = hints.next_move(&puzzle).unwrap() {
            moves += 1;
            let slip =
                Direction::ALL.into_iter().filter(|&way| way != hint).find_map(|way| after(&puzzle, way));
            puzzle = if moves % 10 == 0 { slip } else { after(&puzzle, hint) }.unwrap();
            assert!(moves < 500, "seed {seed}");
        }
        assert_eq!(puzzle.start(), puzzle.goal());
    }
}

#[test]
fn with_time_for_a_proof_every_hint_is_on_a_shortest_way() {
    let mut hints = Hints::new(Context::new().with_time_limit(None));
    for (mut puzzle, distance) in distances(&random_goal(size(2, 3), 1)) {
        for _ in 0..distance {
            puzzle = after(&puzzle, hints.next_move(&puzzle).unwrap().unwrap()).unwrap();
        }
        assert_eq!(hints.next_move(&puzzle), Ok(None));
    }
}
