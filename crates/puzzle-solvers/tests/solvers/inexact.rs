use std::time::Duration;

use puzzle_core::{Board, Metric, Puzzle, Scrambler, Size};
use puzzle_solvers::{Context, Solver, Strategy, WeightedAStar};

use crate::truth::*;

#[test]
fn no_strategy_claims_a_bound_above_the_distance() {
    let context = Context::new().with_time_limit(None);
    for (width, height) in [(2, 2), (2, 3), (4, 2), (3, 3)] {
        let boards = distances(&random_goal(size(width, height), 3));
        for (puzzle, distance) in boards.iter().step_by(boards.len() / 12) {
            for strategy in [Strategy::Beam, Strategy::WeightedAStar, Strategy::Dfs, Strategy::Human] {
                let solution = strategy.solve(puzzle, &context).unwrap();
                assert_sound(puzzle, &solution);
                assert!(solution.stats().lower_bound <= *distance, "{strategy} on {puzzle:?}");
            }
        }
    }
}

#[test]
fn human_solves_every_small_board() {
    let context = Context::new();
    for (width, height) in [(2, 2), (3, 2), (2, 3), (4, 2), (2, 4), (3, 3)] {
        for (puzzle, _) in distances(&random_goal(size(width, height), 1)) {
            assert_sound(&puzzle, &Strategy::Human.solve(&puzzle, &context).unwrap());
        }
    }
}

#[test]
fn human_solves_any_shape_and_goal() {
    let context = Context::new();
    let small = (2..10).flat_map(|width| (2..10).map(move |height| (width, height, 100)));
    for (width, height, count) in
        small.chain([(2, 256, 3), (256, 2, 3), (256, 3, 3), (4, 256, 3), (60, 50, 1)])
    {
        for puzzle in (0..count).map(|seed| random_puzzle(size(width, height), seed)) {
            assert_sound(&puzzle, &Strategy::Human.solve(&puzzle, &context).unwrap());
        }
    }
}

fn total_length(solver: &dyn Solver, puzzles: &[Puzzle], context: &Context) -> usize {
    let length = |puzzle| {
        let solution = solver.solve(puzzle, context).unwrap();
        assert_sound(puzzle, &solution);
        solution.length()
    };
    puzzles.iter().map(length).sum()
}

#[test]
fn human_needs_under_three_n_cubed_moves() {
    let puzzles: Vec<Puzzle> = (0..20).map(|seed| standard_puzzle(19, seed)).collect();
    assert!(total_length(&Strategy::Human, &puzzles, &Context::new()) <= 20 * 3 * 19_usize.pow(3));
}

#[test]
fn weighted_astar_stays_within_a_quarter_of_the_shortest() {
    let context = Context::new();
    for size in [size(3, 4), size(4, 3), size(4, 4)] {
        let puzzles: Vec<Puzzle> = (0..10).map(|seed| random_puzzle(size, seed)).collect();
        let [quick, shortest] = [Strategy::WeightedAStar, Strategy::Optimal]
            .map(|strategy| total_length(&strategy, &puzzles, &context));
        assert!(quick * 4 <= shortest * 5, "{size}: {quick} against {shortest}");
    }
}

#[test]
fn weights_steer_the_search() {
    let (puzzles, context) =
        ([standard_puzzle(3, 1), standard_puzzle(3, 2), standard_puzzle(3, 3)], Context::new());
    let length = |depth, distance| {
        total_length(&WeightedAStar::new(depth, distance, 0.0).unwrap(), &puzzles, &context)
    };
    assert!(length(0.0, 1.0) > length(1.0, 1.0));
    for (depth, distance) in [(0.0, 0.0), (-1.0, 1.0), (f64::NAN, 1.0), (1.0, f64::INFINITY)] {
        assert!(WeightedAStar::new(depth, distance, 0.0).is_err());
    }
}

/// Each bound is a little over what the search finds, so that a worse one fails with no clock involved.
#[test]
fn beam_keeps_to_a_mean_length_at_a_fixed_number_of_nodes() {
    let mut means = Vec::new();
    for (width, height, boards, nodes, bound) in [
        (5, 5, 12, 30_000, 103),
        (6, 6, 8, 60_000, 188),
        (7, 7, 6, 100_000, 288),
        (9, 4, 4, 60_000, 216),
        (3, 20, 2, 100_000, 810),
        (16, 11, 1, 200_000, 2_520),
        (24, 24, 1, 300_000, 15_000),
        (70, 4, 1, 300_000, 13_200),
        (100, 100, 1, 1_000_000, 1_400_000),
    ] {
        let puzzle = |seed| {
            if width == height {
                standard_puzzle(width, seed)
            } else {
                random_puzzle(size(width, height), seed)
            }
        };
        let puzzles: Vec<_> = (0..boards).map(puzzle).collect();
        let total = total_length(&Strategy::Beam, &puzzles, &Context::new().with_node_limit(nodes));
        means.push((total / puzzles.len(), bound));
    }
    assert!(means.iter().all(|(mean, bound)| mean <= bound), "{means:?}");
}

#[test]
fn beam_finds_its_way_back_along_a_walk_in_fewer_moves() {
    let context = Context::new().with_node_limit(400_000);
    for (seed, (width, height, moves)) in (0..).zip([(20, 20, 500), (100, 100, 600), (256, 14, 400)]) {
        let puzzle = Scrambler::new(random_goal(size(width, height), seed), seed).walk(moves);
        let length = total_length(&Strategy::Beam, &[puzzle], &context);
        assert!(length < moves, "{width}x{height}: {length} for {moves}");
    }
}

#[test]
fn beam_keeps_to_a_mean_length_on_trails_that_cross_themselves() {
    let mut scrambler = Scrambler::new(Board::standard(size(20, 20)), 1);
    let puzzles: Vec<_> = (0..8).map(|_| scrambler.walk(500)).collect();
    let mean =
        total_length(&Strategy::Beam, &puzzles, &Context::new().with_node_limit(200_000)) / puzzles.len();
    assert!(mean <= 434, "{mean}");
}

#[test]
fn beam_halves_the_human_method_on_every_strip() {
    let context = Context::new().with_threads(1).with_node_limit(200_000);
    for (seed, (width, height)) in (0..8).zip([(2, 128), (128, 2)].into_iter().cycle()) {
        let puzzle =
            [puzzle_core::Scrambler::new(puzzle_core::Board::standard(size(width, height)), seed).shuffle()];
        let [beam, human] =
            [Strategy::Beam, Strategy::Human].map(|solver| total_length(&solver, &puzzle, &context));
        assert!(100 * beam <= 55 * human, "seed {seed}: {beam} against {human}");
    }
}

#[test]
fn beam_keeps_to_a_long_trail_with_few_nodes() {
    let context = Context::new().with_threads(1).with_node_limit(600_000);
    for side in [100, 200, Size::MAX_SIDE] {
        let puzzle = Scrambler::new(Board::standard(size(side, side)), 1).walk(10_000);
        let length = total_length(&Strategy::Beam, &[puzzle], &context);
        assert!(length < 12_000, "{side}x{side}: {length}");
    }
}

#[test]
fn beam_keeps_to_a_trail_that_falls_into_many_parts() {
    let context = Context::new().with_threads(1).with_node_limit(400_000);
    for seed in [1012, 1063] {
        let puzzle = Scrambler::new(Board::standard(size(100, 100)), seed).walk(10_000);
        let length = total_length(&Strategy::Beam, &[puzzle], &context);
        assert!(length < 13_000, "seed {seed}: {length}");
    }
}

#[test]
fn beam_needs_far_fewer_slides_when_it_aims_at_them() {
    for (side, boards, nodes) in [(6, 4, 60_000), (10, 1, 300_000)] {
        let slides = |metric| -> usize {
            let context = Context::new().with_node_limit(nodes).with_metric(metric);
            let solve = |seed| Strategy::Beam.solve(&standard_puzzle(side, seed), &context).unwrap();
            (0..boards).map(|seed| Metric::Multi.length(solve(seed).moves())).sum()
        };
        let (aimed, unaimed) = (slides(Metric::Multi), slides(Metric::Single));
        assert!(aimed * 100 <= unaimed * 85, "{side}x{side}: {aimed} against {unaimed}");
    }
}

#[test]
fn with_no_limit_on_time_beam_ends_when_it_fills_the_memory() {
    let context = Context::new().with_time_limit(None).with_threads(1).with_memory_limit(1 << 20);
    let solution = Strategy::Beam.solve(&standard_puzzle(5, 1), &context).unwrap();
    assert!((1 << 19..=1 << 20).contains(&solution.stats().peak_bytes), "{:?}", solution.stats());
}

#[test]
fn beam_and_auto_answer_however_little_time_they_have() {
    let sizes =
        [(2, 2), (4, 4), (2, 40), (Size::MAX_SIDE, 2), (3, Size::MAX_SIDE), (13, 13), (63, 5), (45, 45)];
    for (seed, (width, height)) in (0..).zip(sizes) {
        for (strategy, millis) in
            [(Strategy::Auto, 0), (Strategy::Beam, 0), (Strategy::Auto, 30), (Strategy::Beam, 150)]
        {
            let puzzle = random_puzzle(size(width, height), seed + millis);
            let context = Context::new().with_time_limit(Duration::from_millis(millis));
            assert_sound(&puzzle, &strategy.solve(&puzzle, &context).unwrap());
        }
    }
}
