use puzzle_core::{Board, Puzzle, Scrambler};
use puzzle_solvers::{Context, Solver, Strategy};

use crate::truth::*;

const EXACT: [Strategy; 4] = [Strategy::Optimal, Strategy::Auto, Strategy::AStar, Strategy::Bfs];

fn unhurried() -> Context {
    Context::new().with_time_limit(None)
}

#[test]
fn every_3x3_board_gets_its_distance() {
    let (context, boards) = (unhurried(), distances(&Board::standard(size(3, 3))));
    let mut lengths = Vec::new();
    for (puzzle, distance) in &boards {
        let solution = Strategy::Optimal.solve(puzzle, &context).unwrap();
        assert_shortest(puzzle, &solution, *distance);
        lengths.push(solution.length());
    }
    let mean = lengths.iter().sum::<usize>() as f64 / lengths.len() as f64;
    assert_eq!(
        (lengths.len(), format!("{mean:.2}"), lengths.iter().max()),
        (181_440, "21.97".into(), Some(&31))
    );
}

/// The first six of the hundred boards in R. E. Korf, "Depth-first iterative-deepening" (Artificial Intelligence 27,
/// 1985), with the lengths that he published. They are turned and renumbered for a goal with the blank last.
#[test]
fn korfs_boards_get_their_published_lengths() {
    let context = unhurried();
    for (board, length) in [
        ("13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2", 57),
        ("10 5 1 0/15 9 13 14/2 8 4 7/6 12 11 3", 55),
        ("1 15 10 13/0 11 4 7/12 6 5 3/14 8 9 2", 59),
        ("10 7 12 13/3 15 14 8/0 2 5 1/9 6 4 11", 56),
        ("0 8 14 15/1 10 11 5/4 7 13 6/3 2 9 12", 56),
        ("3 12 0 6/11 14 5 8/1 10 13 4/7 15 9 2", 52),
    ] {
        let puzzle = Puzzle::standard(board.parse().unwrap());
        assert_shortest(&puzzle, &Strategy::Optimal.solve(&puzzle, &context).unwrap(), length);
    }
}

#[test]
fn exact_strategies_match_exhaustive_search_wherever_the_blank_belongs() {
    let context = unhurried();
    for (width, height) in [(2, 2), (3, 2), (2, 3), (4, 2), (2, 4)] {
        for goal in goals_with_every_blank(size(width, height)) {
            let boards = distances(&goal);
            for (puzzle, distance) in boards.iter().rev().step_by(boards.len() / 12).chain(&boards[..1]) {
                for strategy in EXACT {
                    assert_shortest(puzzle, &strategy.solve(puzzle, &context).unwrap(), *distance);
                }
            }
        }
    }
}

#[test]
fn astar_and_optimal_agree_on_scrambled_rectangles() {
    let context = unhurried();
    for (width, height) in [(3, 3), (4, 3), (3, 4), (5, 2), (2, 5)] {
        for puzzle in (0..8).map(|seed| random_puzzle(size(width, height), seed)) {
            let distance = Strategy::AStar.solve(&puzzle, &context).unwrap().length();
            assert_shortest(&puzzle, &Strategy::Optimal.solve(&puzzle, &context).unwrap(), distance);
        }
    }
}

#[test]
fn shallow_boards_of_any_size_are_solved_exactly() {
    let context = unhurried();
    for (width, height) in [(4, 4), (5, 5), (7, 3), (10, 10), (2, 100), (70, 3), (30, 30)] {
        for seed in 0..3 {
            let puzzle = Scrambler::new(random_goal(size(width, height), seed), seed).walk(8);
            let distance = Strategy::Bfs.solve(&puzzle, &context).unwrap().length();
            for strategy in EXACT {
                assert_shortest(&puzzle, &strategy.solve(&puzzle, &context).unwrap(), distance);
            }
        }
    }
}

#[test]
fn the_way_back_is_as_long_as_the_way_there() {
    let context = unhurried();
    for puzzle in (0..6).map(|seed| standard_puzzle(4, seed)) {
        let back = Puzzle::new(puzzle.goal().clone(), puzzle.start().clone()).unwrap();
        let there = Strategy::Optimal.solve(&puzzle, &context).unwrap();
        assert_shortest(&back, &Strategy::Optimal.solve(&back, &context).unwrap(), there.length());
    }
}

#[test]
fn the_answer_depends_on_neither_threads_nor_tables() {
    let (one, four) = (unhurried().with_threads(1), unhurried().with_threads(4));
    let without_tables = unhurried().with_threads(2).with_memory_limit(1 << 20);
    let mut scrambler = Scrambler::new(Board::standard(size(4, 4)), 5);
    for puzzle in (0..6).map(|_| scrambler.walk(110)) {
        let moves = |context| Strategy::Optimal.solve(&puzzle, context).unwrap().into_moves();
        assert_eq!(moves(&one), moves(&four));
        assert_eq!(moves(&one), moves(&without_tables));
    }
}

#[test]
fn conflicts_are_not_counted_by_pairs() {
    let puzzle = Puzzle::standard("7 8 0/6 5 4/1 2 3".parse().unwrap());
    for strategy in EXACT {
        assert_shortest(&puzzle, &strategy.solve(&puzzle, &unhurried()).unwrap(), 26);
    }
}
