//! Goals that more than one board meets.

use std::collections::HashSet;

use puzzle_core::{Board, Face, FaceBoard, Metric, Pattern, PatternPuzzle, Scrambler, Size};
use puzzle_solvers::{CancelToken, Context, Heuristic, SolveError, Solver, Strategy, Textbook};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::truth::{neighbours, size, standard_puzzle};

/// By breadth-first search, which tells boards apart by the faces that the goal names.
fn distance(puzzle: &PatternPuzzle, metric: Metric) -> Option<usize> {
    let named = |face: &Face| puzzle.goal().wants().iter().position(|want| want.as_ref() == Some(face));
    let kinds: Vec<_> =
        puzzle.faces_by_tile().iter().map(|face| named(face).map_or(255, |cell| cell as u8)).collect();
    let key = |board: &Board| {
        (board.blank(), Vec::from_iter(board.tiles().iter().map(|&tile| kinds[usize::from(tile)])))
    };
    let (mut layer, mut seen) = (vec![puzzle.start().clone()], HashSet::from([key(puzzle.start())]));
    for depth in 0.. {
        if layer.is_empty() || layer.iter().any(|board| puzzle.is_met_by(board)) {
            return (!layer.is_empty()).then_some(depth);
        }
        layer = layer
            .iter()
            .flat_map(|board| neighbours(board, metric))
            .filter(|next| seen.insert(key(next)))
            .collect();
    }
    None
}

fn random_faces(size: Size, rng: &mut Xoshiro256PlusPlus) -> Vec<Face> {
    let kinds = [2, 3, 5, 50][rng.random_range(0..4)];
    let mut faces: Vec<Face> = (1..size.cells()).map(|_| rng.random_range(1..=kinds).into()).collect();
    faces.push(Face::BLANK);
    faces.shuffle(rng);
    faces
}

fn random_puzzle(size: Size, rng: &mut Xoshiro256PlusPlus) -> PatternPuzzle {
    let (mut faces, free) = (random_faces(size, rng), [0.0, 0.3, 0.6][rng.random_range(0..3)]);
    let start = FaceBoard::new(size, faces.clone()).unwrap();
    faces.shuffle(rng);
    let goal = Pattern::new(size, faces.into_iter().map(|face| (!rng.random_bool(free)).then_some(face)));
    PatternPuzzle::new(start, goal.unwrap()).unwrap()
}

#[test]
fn every_solver_agrees_with_exhaustive_search_on_small_boards() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let sizes =
        [[(2, 2); 16].as_slice(), &[(3, 2), (2, 3)].repeat(10), &[(4, 2), (2, 4), (3, 3)].repeat(3)].concat();
    for (width, height) in sizes {
        let puzzle = random_puzzle(size(width, height), &mut rng);
        for &metric in Metric::ALL {
            let (truth, context) = (distance(&puzzle, metric), Context::new().with_metric(metric));
            for &strategy in Strategy::ALL {
                let is_slow = matches!(strategy, Strategy::Iddfs | Strategy::IdaStar) && width * height > 6;
                let context = context.clone().with_node_limit(if strategy == Strategy::Beam {
                    5_000
                } else {
                    5_000_000
                });
                let name = format!("{strategy}, {metric}, {puzzle:?}");
                let Some(truth) = truth.filter(|_| !is_slow) else {
                    assert!(
                        is_slow
                            || matches!(
                                strategy.solve_pattern(&puzzle, &context),
                                Err(SolveError::Unsolvable(_))
                            ),
                        "{name}"
                    );
                    continue;
                };
                let solution = strategy.solve_pattern(&puzzle, &context).unwrap();
                assert_eq!(puzzle.first_met(solution.moves()), Some(solution.moves().len()), "{name}");
                assert!(solution.stats().lower_bound <= truth, "{name}");
                let is_exact = match strategy {
                    Strategy::Auto | Strategy::Optimal => true,
                    Strategy::AStar | Strategy::Bfs | Strategy::Iddfs | Strategy::IdaStar => {
                        metric == Metric::Single
                    }
                    _ => false,
                };
                assert!(!is_exact || (solution.length() == truth && solution.is_optimal()), "{name}");
            }
        }
    }
}

#[test]
fn each_heuristic_finds_the_same_length() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for puzzle in (0..30).map(|_| random_puzzle(size(4, 2), &mut rng)).filter(PatternPuzzle::is_solvable) {
        for &heuristic in Heuristic::ALL {
            let astar = Textbook::new(Strategy::AStar).unwrap().with_heuristic(heuristic);
            let length = astar.solve_pattern(&puzzle, &Context::new()).unwrap().length();
            assert_eq!(Some(length), distance(&puzzle, Metric::Single), "{heuristic}, {puzzle:?}");
        }
    }
}

#[test]
fn tables_for_a_pattern_keep_the_true_distance() {
    for (seed, &metric) in (0..4).zip(Metric::ALL.iter().cycle()) {
        let whole = standard_puzzle(4, seed);
        let goal = Pattern::part_of(whole.goal(), |cell| cell < 3 || (seed > 1 && cell == 15));
        let puzzle = PatternPuzzle::new(whole.start().into(), goal).unwrap();
        let solution = Strategy::Optimal.solve_pattern(&puzzle, &Context::new().with_metric(metric)).unwrap();
        assert_eq!(Some(solution.length()), distance(&puzzle, metric));
    }
}

#[test]
fn a_goal_that_few_boards_meet_gets_the_nearest_of_them() {
    for seed in 0..6 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let whole = Scrambler::new(Board::standard(size(4, 3)), seed).shuffle();
        let free = [0; 4].map(|_| rng.random_range(0..12));
        let puzzle = PatternPuzzle::new(
            whole.start().into(),
            Pattern::part_of(whole.goal(), |cell| !free.contains(&cell)),
        )
        .unwrap();
        let context = Context::new();
        let lengths = puzzle.to_each_board().filter_map(|one| Strategy::Optimal.solve(&one, &context).ok());
        let nearest = lengths.map(|solution| solution.length()).min();
        let solution = Strategy::Optimal.solve_pattern(&puzzle, &context).unwrap();
        assert_eq!((Some(solution.length()), true), (nearest, solution.is_optimal()));
    }
}

#[test]
fn large_boards_are_solved_and_less_costs_less() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    for (width, height) in [(30, 30), (2, 90), (40, 7), (13, 13)].repeat(3) {
        let puzzle = random_puzzle(size(width, height), &mut rng);
        let solution = Strategy::Auto.solve_pattern(&puzzle, &Context::new().with_node_limit(2_000)).unwrap();
        puzzle.verify(solution.moves()).unwrap();
    }
    let (whole, context) = (standard_puzzle(30, 1), Context::new());
    let first_row =
        PatternPuzzle::new(whole.start().into(), Pattern::part_of(whole.goal(), |cell| cell < 30)).unwrap();
    let row = Strategy::Human.solve_pattern(&first_row, &context).unwrap().length();
    assert!(10 * row < Strategy::Human.solve(&whole, &context).unwrap().length());
}

#[test]
fn a_cancelled_search_keeps_the_goals_own_bound() {
    let whole = standard_puzzle(8, 1);
    let puzzle =
        PatternPuzzle::new(whole.start().into(), Pattern::part_of(whole.goal(), |cell| cell < 8)).unwrap();
    let (token, context) = (CancelToken::new(), Context::new().with_time_limit(None));
    let context = context.with_cancel(token.clone()).with_progress(move |_| token.cancel());
    let solution = Strategy::Beam.solve_pattern_or_best(&puzzle, &context).unwrap();
    let homes = whole.homes().into_iter().enumerate().filter(|&(_, home)| home < 8);
    let manhattan: usize = homes.map(|(cell, home)| whole.size().distance(cell, home)).sum();
    assert!((manhattan..manhattan + 16).contains(&solution.stats().lower_bound));
}
