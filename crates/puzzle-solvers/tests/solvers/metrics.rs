//! The multi-tile metric, and all shortest solutions in both.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use puzzle_core::{Board, Metric, Puzzle, Scrambler};
use puzzle_solvers::{CancelToken, Context, SolveError, Solver, Strategy, all_shortest};

use crate::truth::*;

fn in_slides() -> Context {
    Context::new().with_time_limit(None).with_metric(Metric::Multi)
}

#[test]
fn every_small_board_gets_its_distance_in_slides() {
    let context = in_slides();
    // The largest distances are those of lightln2/SlidingTilesSolver.
    for (width, height, largest) in [(3, 2, 20), (4, 2, 25), (3, 3, 24)] {
        let boards = distances_in(&Board::standard(size(width, height)), Metric::Multi);
        assert_eq!(boards.last().unwrap().1, largest);
        for (puzzle, distance) in boards.iter().rev().step_by(boards.len().div_ceil(30_000)) {
            assert_shortest(puzzle, &Strategy::Optimal.solve(puzzle, &context).unwrap(), *distance);
        }
    }
}

#[test]
fn every_solver_is_honest_in_slides_wherever_the_blank_belongs() {
    let context = in_slides().with_node_limit(100_000);
    for goal in [size(2, 2), size(3, 2), size(2, 3)].into_iter().flat_map(goals_with_every_blank) {
        for (puzzle, distance) in distances_in(&goal, Metric::Multi).iter().step_by(37) {
            assert_shortest(puzzle, &Strategy::Optimal.solve(puzzle, &context).unwrap(), *distance);
            for strategy in Strategy::ALL {
                let solution = strategy.solve(puzzle, &context).unwrap();
                assert_eq!(solution.length(), solution.moves().chunk_by(|a, b| a == b).count());
                assert!((solution.stats().lower_bound..=solution.length()).contains(distance), "{strategy}");
            }
        }
    }
}

#[test]
fn slides_depend_on_neither_threads_nor_tables_nor_the_way_round() {
    let (quick, without) =
        (in_slides().with_threads(1), in_slides().with_threads(2).with_memory_limit(1 << 20));
    for (width, height, walk) in [(4, 4, 30), (4, 3, 30), (2, 6, 30), (5, 3, 30), (7, 9, 12), (40, 2, 16)] {
        let mut scrambler = Scrambler::new(random_goal(size(width, height), 1), 1);
        for puzzle in (0..3).map(|_| scrambler.walk(walk)) {
            let there = Strategy::Optimal.solve(&puzzle, &quick).unwrap();
            assert_eq!(there.moves(), Strategy::Optimal.solve(&puzzle, &without).unwrap().moves());
            let back = Puzzle::new(puzzle.goal().clone(), puzzle.start().clone()).unwrap();
            assert_shortest(&back, &Strategy::Optimal.solve(&back, &without).unwrap(), there.length());
        }
    }
}

#[test]
fn the_boards_of_3x3_have_500_880_shortest_solutions() {
    let context = Context::new();
    // The published figure leaves out the goal, with its one empty solution.
    let counts = distances(&Board::standard(size(3, 3))).into_iter().skip(1).map(|(puzzle, _)| {
        let all = all_shortest(&puzzle, 100, &context).unwrap();
        assert!(all.is_complete && all.solutions.is_sorted_by(|a, b| a < b));
        all.solutions.len()
    });
    assert_eq!(counts.fold((0, 0), |(sum, most), count| (sum + count, count.max(most))), (500_880, 64));
}

#[test]
fn each_shortest_solution_is_listed_once() {
    for &metric in Metric::ALL {
        let (context, mut counts) = (Context::new().with_metric(metric), HashMap::new());
        for (puzzle, distance) in distances_in(&random_goal(size(4, 2), 3), metric) {
            let nearer = |next| counts.get(&(next, distance.checked_sub(1)?));
            let count: usize = neighbours(puzzle.start(), metric).into_iter().filter_map(nearer).sum();
            counts.insert((puzzle.start().clone(), distance), count.max(1));
            let all = all_shortest(&puzzle, 1000, &context).unwrap();
            assert_eq!((all.solutions.len(), all.is_complete), (count.max(1), true), "{puzzle:?}");
            assert!(all.solutions.is_sorted_by(|a, b| a < b));
            assert!(all.solutions.iter().all(|moves| metric.length(moves) == distance));
        }
    }
}

#[test]
fn a_list_that_is_cut_says_so() {
    let (puzzle, context) = (standard_puzzle(4, 2), Context::new().with_threads(1));
    let whole = all_shortest(&puzzle, usize::MAX, &context).unwrap();
    let count = whole.solutions.len();
    assert!(whole.is_complete && count > 1 && all_shortest(&puzzle, count, &context).unwrap().is_complete);
    let [one, four] = [1, 4]
        .map(|threads| all_shortest(&puzzle, count - 1, &context.clone().with_threads(threads)).unwrap());
    assert_eq!((one.solutions.len(), one.is_complete, &one.solutions), (count - 1, false, &four.solutions));

    let nodes = all_shortest(&puzzle, count, &context.clone().repeatable()).unwrap().solution.stats().nodes;
    let limited = all_shortest(&puzzle, count, &context.with_node_limit(nodes - 100)).unwrap();
    assert!(!limited.is_complete && limited.solution.is_optimal());
}

#[test]
fn a_long_proof_tells_the_time_that_its_pass_needs() {
    let (token, heard) = (CancelToken::new(), Arc::new(Mutex::new(None)));
    let (stop, hear) = (token.clone(), Arc::clone(&heard));
    let context = Context::new().with_cancel(token).with_progress(move |progress| {
        if let Some(left) = progress.pass_time_left {
            *hear.lock().unwrap() = Some((progress.stats.lower_bound, left));
            stop.cancel();
        }
    });
    let puzzle = standard_puzzle(6, 1);
    assert_eq!(Strategy::Optimal.solve(&puzzle, &context), Err(SolveError::Cancelled));
    let (bound, left) = heard.lock().unwrap().unwrap();
    assert!(bound > puzzle.manhattan() && !left.is_zero());
}
