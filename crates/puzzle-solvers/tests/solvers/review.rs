//! Reviews, judged by exhaustive search.

use std::collections::HashMap;

use puzzle_core::notation::Notation;
use puzzle_core::{Board, Direction, Metric, Puzzle};
use puzzle_solvers::{CancelToken, Context, Review, ReviewError, Reviewer, SolveError, Solver, Strategy};

use crate::truth::*;

/// Legal moves that may undo each other, as a player's do.
fn wander(start: &Board, length: usize, seed: u64) -> Vec<Direction> {
    let (mut board, mut state) = (start.clone(), seed);
    let random = std::iter::repeat_with(|| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        Direction::ALL[(state >> 62) as usize]
    });
    random.filter(|&direction| board.slide(direction).is_ok()).take(length).collect()
}

/// Some wandering, and then the human method.
fn game(puzzle: &Puzzle, wandering: usize, seed: u64) -> Vec<Direction> {
    let moves = wander(puzzle.start(), wandering, seed);
    let rest = Strategy::Human.solve(&from(puzzle, &moves), &Context::new()).unwrap();
    [&moves, rest.moves()].concat()
}

fn from(puzzle: &Puzzle, moves: &[Direction]) -> Puzzle {
    Puzzle::new(puzzle.start().after(moves).unwrap(), puzzle.goal().clone()).unwrap()
}

/// All that must hold of any review, finished or not.
#[track_caller]
fn assert_coherent(puzzle: &Puzzle, review: &Review) {
    let (moves, distances, metric) = (review.moves(), review.distances(), review.metric());
    let (length, at) = (metric.length(moves), |place| from(puzzle, review.moves_between(0..place)));
    assert_eq!(distances.len(), length + 1);
    let least_step = usize::from(metric == Metric::Single);
    assert!(distances.windows(2).all(|pair| (least_step..=1).contains(&pair[0].abs_diff(pair[1]))));
    for (place, &distance) in distances.iter().enumerate() {
        let way = review.best_from(place).unwrap();
        assert_eq!(at(place).verify(&way), Ok(()));
        // Where two ways that are not proven join, their slides may merge.
        let may_merge = metric == Metric::Multi && !review.is_exact();
        assert!(metric.length(&way) == distance || may_merge && metric.length(&way) < distance);
    }
    let mut end = 0;
    for cut in review.shortcuts() {
        assert!(end <= cut.from && metric.length(&cut.moves) < cut.to - cut.from, "{cut:?}");
        assert_eq!(from(&at(cut.from), &cut.moves), at(cut.to));
        end = cut.to;
    }
    assert_eq!(from(puzzle, &review.shorter()), from(puzzle, moves));
    let lost: usize = review.mistakes().iter().map(|mistake| mistake.lost).sum();
    assert_eq!(lost + distances[0], length + distances[length]);
}

#[test]
fn a_review_in_slides_has_the_true_distances_and_leaves_no_shortcut() {
    let context = Context::new().with_metric(Metric::Multi);
    for (seed, (width, height)) in (0..).zip([(2, 2), (3, 2), (2, 3), (4, 2)]) {
        let puzzle = random_puzzle(size(width, height), seed);
        let truth: HashMap<_, _> = distances_in(puzzle.goal(), Metric::Multi).into_iter().collect();
        for moves in [game(&puzzle, 80, seed), wander(puzzle.start(), 50, seed), Vec::new()] {
            let review = Reviewer::new().review(&puzzle, &moves, &context, |_| ()).unwrap();
            assert_coherent(&puzzle, &review);
            let true_distance = |place| truth[&from(&puzzle, review.moves_between(0..place))];
            assert_eq!(review.distances(), (0..=review.length()).map(true_distance).collect::<Vec<_>>());
            let shorter = review.shorter();
            let slides: Vec<_> = Metric::Multi.split(&shorter).collect();
            for end in 1..=slides.len() {
                let ends = [end.saturating_sub(10), end]
                    .map(|at| puzzle.start().after(&slides[..at].concat()).unwrap());
                let stretch = Puzzle::new(ends[0].clone(), ends[1].clone()).unwrap();
                assert_eq!(Strategy::Optimal.solve(&stretch, &context).unwrap().length(), end.min(10));
            }
        }
    }
    let puzzle = random_puzzle(size(7, 6), 1);
    let review =
        Reviewer::new().review(&puzzle, &game(&puzzle, 40, 1), &context.with_node_limit(300_000), |_| ());
    assert_coherent(&puzzle, &review.unwrap());
}

#[test]
fn distances_are_the_true_ones() {
    let context = Context::new();
    for (seed, (width, height)) in (0..).zip([(2, 2), (3, 2), (2, 4), (4, 2)]) {
        let puzzle = random_puzzle(size(width, height), seed);
        let truth: HashMap<_, _> = distances(puzzle.goal()).into_iter().collect();
        for moves in [game(&puzzle, 80, seed), wander(puzzle.start(), 50, seed), Vec::new()] {
            let review = Reviewer::new().review(&puzzle, &moves, &context, |_| ()).unwrap();
            let expected: Vec<_> = (0..=moves.len()).map(|at| truth[&from(&puzzle, &moves[..at])]).collect();
            assert_eq!((review.distances(), review.is_exact()), (&expected[..], true));
            assert_eq!(review.is_solved(), puzzle.verify(&moves).is_ok());
            assert_coherent(&puzzle, &review);
        }
    }
}

#[test]
fn no_stretch_of_the_shorter_game_can_be_shortened() {
    let (context, window) = (Context::new().with_node_limit(300_000), 14);
    for (seed, (width, height)) in (0..).zip([(3, 3), (5, 5), (2, 9), (7, 3)]) {
        let puzzle = random_puzzle(size(width, height), seed);
        let moves = game(&puzzle, 300, seed);
        let review = Reviewer::new().with_window(window).review(&puzzle, &moves, &context, |_| ()).unwrap();
        assert!(review.has_all_shortcuts());
        assert_coherent(&puzzle, &review);
        let mut board = puzzle.start().clone();
        for stretch in review.shorter().windows(window) {
            let between = Puzzle::new(board.clone(), board.after(stretch).unwrap()).unwrap();
            assert_eq!(Strategy::AStar.solve(&between, &context).unwrap().length(), window);
            board.slide(stretch[0]).unwrap();
        }
    }
}

#[test]
fn neighbouring_shortcuts_stay_apart() {
    let puzzle = Puzzle::standard("1 2 3/4 0 5/7 8 6".parse().unwrap());
    let moves = Notation::Tile.read("DU RL LU", puzzle.start()).unwrap();
    let review = Reviewer::new().review(&puzzle, &moves, &Context::new(), |_| ()).unwrap();
    let cuts: Vec<_> = review.shortcuts().iter().map(|cut| (cut.from, cut.to, cut.moves.len())).collect();
    assert_eq!(cuts, [(0, 2, 0), (2, 4, 0)]);
}

#[test]
fn a_review_that_is_cut_short_is_honest_and_repeats() {
    let puzzle = standard_puzzle(4, 1);
    let moves = game(&puzzle, 200, 1);
    for nodes in [1, 100, 3000, 20_000] {
        let review =
            || Reviewer::new().review(&puzzle, &moves, &Context::new().with_node_limit(nodes), |_| ());
        let first = review().unwrap();
        assert!(!first.is_exact() && (nodes > 100 || !first.has_all_shortcuts()));
        assert_coherent(&puzzle, &first);
        assert_eq!(review().unwrap().shortcuts(), first.shortcuts());
    }
}

#[test]
fn a_visit_to_the_goal_counts_on_any_board() {
    let puzzle = standard_puzzle(7, 2);
    let solution = game(&puzzle, 0, 0);
    let moves = [solution.clone(), wander(puzzle.goal(), 300, 2)].concat();
    let review = Reviewer::new().review(&puzzle, &moves, &Context::new().with_node_limit(1), |_| ()).unwrap();
    assert_eq!((review.distances()[solution.len()], review.is_solved()), (0, false));
}

#[test]
fn it_reports_at_once_and_can_be_cancelled() {
    let (puzzle, token, mut reports) = (standard_puzzle(6, 1), CancelToken::new(), 0);
    let context = Context::new().with_cancel(token.clone());
    let ended = Reviewer::new().review(&puzzle, &game(&puzzle, 10, 1), &context, |review| {
        assert_coherent(&puzzle, review);
        reports += 1;
        token.cancel();
    });
    assert_eq!((ended, reports > 0), (Err(ReviewError::Stopped(SolveError::Cancelled)), true));
}

#[test]
fn what_cannot_be_reviewed_is_refused() {
    let review = |board: &str, moves: &[Direction], context: Context| {
        Reviewer::new()
            .review(&Puzzle::standard(board.parse().unwrap()), moves, &context, |_| ())
            .unwrap_err()
    };
    assert!(matches!(review("1 2/3 0", &[Direction::Up], Context::new()), ReviewError::Illegal(_)));
    assert!(matches!(
        review("2 1/3 0", &[], Context::new()),
        ReviewError::Stopped(SolveError::Unsolvable(_))
    ));
    let long = [Direction::Down, Direction::Up].repeat(10_000);
    let error = review("1 2/3 0", &long, Context::new().with_memory_limit(100_000));
    assert!(matches!(error, ReviewError::Stopped(SolveError::OutOfMemory { .. })));
}
