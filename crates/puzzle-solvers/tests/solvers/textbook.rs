//! The searches of a course, and boards at an exact distance.

use std::collections::{HashMap, HashSet};

use puzzle_core::{BLANK, Board, Puzzle, Scrambler};
use puzzle_solvers::{
    Context, DistanceError, DistanceScrambler, Heuristic, SolveError, Solver, Stepper, Strategy, Textbook,
    WeightedAStar,
};

use crate::truth::*;

fn search(strategy: Strategy, heuristic: Heuristic) -> Textbook {
    Textbook::new(strategy).unwrap().with_heuristic(heuristic)
}

fn misplaced(puzzle: &Puzzle) -> usize {
    puzzle.start().tiles().iter().zip(puzzle.goal().tiles()).filter(|&(&a, &b)| a != b && a != BLANK).count()
}

#[test]
fn every_exact_search_is_exact_with_every_heuristic() {
    let context = Context::new();
    let weighted = |g, h| {
        Textbook::new(Strategy::WeightedAStar).unwrap().with_weights(WeightedAStar::new(g, h, 0.0).unwrap())
    };
    for (puzzle, distance) in distances(&random_goal(size(3, 2), 1)) {
        for &heuristic in Heuristic::ALL {
            let plain = [Strategy::AStar, Strategy::IdaStar, Strategy::Iddfs]
                .map(|strategy| search(strategy, heuristic));
            let admissible = [weighted(1.0, 1.0), weighted(3.0, 1.0), weighted(1.0, 0.0)];
            for solver in plain.into_iter().chain(admissible.map(|solver| solver.with_heuristic(heuristic))) {
                assert_shortest(&puzzle, &solver.solve(&puzzle, &context).unwrap(), distance);
            }
            let greedy = search(Strategy::Greedy, heuristic).solve(&puzzle, &context).unwrap();
            assert!((greedy.stats().lower_bound..=greedy.length()).contains(&distance));
        }
    }
}

#[test]
fn astar_expands_what_theory_says_it_must() {
    let puzzle = random_puzzle(size(4, 2), 2);
    let depths = distances(puzzle.start());
    for (heuristic, estimate) in
        [(Heuristic::Misplaced, misplaced as fn(&Puzzle) -> usize), (Heuristic::Manhattan, Puzzle::manhattan)]
    {
        let solution = search(Strategy::AStar, heuristic).solve(&puzzle, &Context::new()).unwrap();
        let to_goal = |from: &Puzzle| Puzzle::new(from.start().clone(), puzzle.goal().clone()).unwrap();
        let within =
            |cost| depths.iter().filter(|(from, g)| g + estimate(&to_goal(from)) <= cost).count() as u64;
        assert!(
            (within(solution.length() - 1)..=within(solution.length())).contains(&solution.stats().nodes)
        );
    }
}

#[test]
fn a_stepped_search_is_the_same_search() {
    let puzzle = Scrambler::new(random_goal(size(3, 3), 3), 3).walk(12);
    let narrow = random_puzzle(size(2, 3), 3);
    for (&strategy, &heuristic) in
        Strategy::ALL.iter().flat_map(|s| Heuristic::ALL.iter().map(move |h| (s, h)))
    {
        let Some(solver) = Textbook::new(strategy).map(|solver| solver.with_heuristic(heuristic)) else {
            continue;
        };
        let puzzle = if strategy == Strategy::Dfs { &narrow } else { &puzzle };
        let (mut stepper, mut expanded) = (Stepper::new(solver, puzzle, 1 << 24).unwrap(), HashMap::new());
        while let (next, Some(step)) = (stepper.open(1), stepper.step().unwrap()) {
            assert_eq!(next, std::slice::from_ref(&step.node), "{strategy}");
            assert_eq!(step.node.g, step.node.parent.map_or(0, |parent| expanded[&parent] + 1));
            assert!(expanded.insert(step.node.id, step.node.g).is_none());
            for child in &step.children {
                let one_move = Puzzle::new(step.node.board.clone(), child.board.clone()).unwrap();
                assert_eq!((one_move.manhattan(), child.parent), (1, Some(step.node.id)));
            }
            if stepper.solution().is_some() {
                assert_eq!(&step.children.last().unwrap().board, puzzle.goal());
            }
            if stepper.expanded() < 100 {
                assert_eq!(stepper.open(usize::MAX).len(), stepper.open_count());
            }
        }
        let solution = solver.solve(puzzle, &Context::new()).unwrap();
        assert_eq!(
            (stepper.solution(), stepper.expanded(), Some(stepper.generated())),
            (Some(solution.moves()), solution.stats().nodes, solution.stats().generated)
        );
    }
}

#[test]
fn a_stepper_keeps_to_its_memory_and_a_limit_keeps_the_counts() {
    let (bfs, puzzle) = (Textbook::new(Strategy::Bfs).unwrap(), standard_puzzle(5, 1));
    let mut stepper = Stepper::new(bfs, &puzzle, 200_000).unwrap();
    let error = std::iter::repeat_with(|| stepper.step()).find_map(Result::err).unwrap();
    assert!(matches!(error, SolveError::OutOfMemory { limit: 200_000, .. }));
    assert_eq!(stepper.step(), Err(error));
    let stats = bfs.solve(&puzzle, &Context::new().with_node_limit(500)).unwrap_err().stats().unwrap();
    assert!(stats.nodes == 500 && stats.generated > Some(500));
}

#[test]
fn small_boards_are_drawn_from_all_at_the_distance() {
    let (goal, context) = (random_goal(size(3, 2), 4), Context::new());
    let truth = distances(&goal);
    let farthest = truth.last().unwrap().1;
    for distance in [0, 1, 9, farthest] {
        let mut scrambler = DistanceScrambler::new(goal.clone(), distance, 1);
        let drawn: HashSet<_> = (0..400).map(|_| (scrambler.draw(&context).unwrap(), distance)).collect();
        assert_eq!(drawn, truth.iter().filter(|(_, other)| *other == distance).cloned().collect());
    }
    let error = DistanceScrambler::new(goal, farthest + 1, 1).draw(&context).unwrap_err();
    assert!(matches!(error, DistanceError::TooFar { farthest: told, .. } if told == farthest));
}

#[test]
fn larger_boards_are_at_the_distance_or_refused() {
    let context = Context::new();
    for (width, height, distance) in [(4, 3, 30), (4, 4, 30), (9, 9, 25), (12, 12, 300)] {
        let puzzle =
            DistanceScrambler::new(random_goal(size(width, height), 5), distance, 5).draw(&context).unwrap();
        let proven = if distance > 50 {
            puzzle.manhattan()
        } else {
            Strategy::IdaStar.solve(&puzzle, &context).unwrap().length()
        };
        assert_eq!(proven, distance);
    }
    let refusal = |side, distance| {
        let mut scrambler = DistanceScrambler::new(Board::standard(size(side, side)), distance, 1);
        scrambler.draw(&context.clone().with_node_limit(5000)).unwrap_err().to_string()
    };
    assert_eq!(refusal(4, 81), "no 4x4 board is more than 80 moves from this goal");
    assert_eq!(refusal(4, 80), "the limit of 5000 nodes was reached");
    assert!(refusal(5, 1000).contains("can be proven"));
}

#[cfg(feature = "serde")]
#[test]
fn a_solution_is_stored_and_read_back() {
    use puzzle_solvers::Solution;

    let solution =
        Strategy::AStar.solve(&Puzzle::standard("1 2 3/4 5 6/0 7 8".parse().unwrap()), &Context::new());
    let text = serde_json::to_string(solution.as_ref().unwrap()).unwrap();
    assert!(text.starts_with(r#"{"moves":"LL","stats":{"lower_bound":2,"#), "{text}");
    assert_eq!(serde_json::from_str::<Solution>(&text).ok(), solution.ok());
    for moves in ["LX", ""] {
        assert!(serde_json::from_str::<Solution>(&text.replace("LL", moves)).is_err());
    }
}
