use std::sync::{Arc, Mutex};
use std::time::Duration;

use puzzle_core::{Direction, Puzzle};
use puzzle_solvers::{CancelToken, Context, Search, Solution, SolveError, Solver, Strategy};

use crate::truth::*;

#[test]
fn an_unsolvable_board_is_refused_and_its_nearest_is_solved() {
    let solvable = random_puzzle(size(3, 3), 1);
    let puzzle = Puzzle::new(solvable.start().swapped(1, 2).unwrap(), solvable.goal().clone()).unwrap();
    let (nearest, _) = puzzle.nearest().unwrap();
    for strategy in Strategy::ALL {
        assert_eq!(
            strategy.solve(&puzzle, &Context::new()),
            Err(SolveError::Unsolvable(puzzle.solvability()))
        );
        assert_sound(&nearest, &strategy.solve(&nearest, &Context::new()).unwrap());
    }
}

#[test]
fn the_time_limit_ends_a_search_with_its_bound() {
    let (puzzle, context) =
        (standard_puzzle(9, 1), Context::new().with_time_limit(Duration::from_millis(20)));
    for strategy in
        [Strategy::Optimal, Strategy::AStar, Strategy::WeightedAStar, Strategy::Bfs, Strategy::Dfs]
    {
        let error = strategy.solve(&puzzle, &context).unwrap_err();
        assert_eq!(error.to_string(), "the time limit of 0.02 s was reached", "{strategy}");
        assert!(error.stats().unwrap().lower_bound >= puzzle.manhattan());
    }
}

#[test]
fn the_memory_limit_ends_a_search_and_is_free_again_afterwards() {
    let context = Context::new().with_memory_limit(4 << 20);
    for strategy in [Strategy::AStar, Strategy::Bfs, Strategy::Dfs] {
        let error = strategy.solve(&standard_puzzle(7, 1), &context).unwrap_err();
        assert_eq!(error.to_string(), "the memory limit of 4 MiB was reached", "{strategy}");
        assert!((3 << 20..=4 << 20).contains(&error.stats().unwrap().peak_bytes));
    }
}

#[test]
fn an_answer_that_does_not_fit_is_a_memory_error() {
    let context = Context::new().with_memory_limit(100_000);
    for strategy in [Strategy::Auto, Strategy::Beam, Strategy::Human] {
        assert!(matches!(
            strategy.solve(&standard_puzzle(40, 1), &context),
            Err(SolveError::OutOfMemory { .. })
        ));
    }
}

#[test]
fn progress_is_heard_and_can_cancel() {
    for &strategy in Strategy::ALL.iter().filter(|&&strategy| strategy != Strategy::Human) {
        let (token, heard) = (CancelToken::new(), Arc::new(Mutex::new(Vec::new())));
        let (listener_token, listener_heard) = (token.clone(), Arc::clone(&heard));
        let context =
            Context::new().with_time_limit(None).with_cancel(token).with_progress(move |progress| {
                listener_heard.lock().unwrap().push(progress);
                listener_token.cancel();
            });
        assert_eq!(
            strategy.solve(&standard_puzzle(12, 1), &context),
            Err(SolveError::Cancelled),
            "{strategy}"
        );
        assert!(heard.lock().unwrap()[0].stats.nodes > 0);
    }
}

#[test]
fn under_a_node_limit_every_solver_repeats_itself_and_keeps_to_it() {
    const LIMIT: u64 = 20_000;
    let context = Context::new().with_node_limit(LIMIT).with_threads(2);
    for (strategy, side) in Strategy::ALL.iter().flat_map(|&strategy| [3, 6, 14].map(|side| (strategy, side)))
    {
        // The second run finds in memory whatever tables the first has built.
        let [first, second] = [(); 2].map(|()| match strategy.solve(&standard_puzzle(side, 1), &context) {
            Ok(solution) => (solution.stats().nodes, Some(solution.into_moves())),
            Err(SolveError::OutOfNodes { limit: LIMIT, stats, .. }) => (stats.nodes, None),
            Err(error) => panic!("{strategy}: {error}"),
        });
        assert_eq!(first, second, "{strategy} on {side}");
        assert!(first.0 <= LIMIT + LIMIT / 10, "{strategy} on {side}: {}", first.0);
        assert!(first.1.is_some() || !matches!(strategy, Strategy::Auto | Strategy::Beam));
    }
}

#[test]
fn a_cancelled_search_gives_its_best_answer_to_those_who_ask() {
    let puzzle = standard_puzzle(7, 1);
    let by_hand = Strategy::Human.solve(&puzzle, &Context::new()).unwrap().length();
    for strategy in [Strategy::Auto, Strategy::Beam, Strategy::Optimal] {
        let token = CancelToken::new();
        let context = Context::new().with_node_limit(50_000_000).with_cancel(token.clone()).with_progress(
            move |progress| {
                if strategy == Strategy::Optimal || progress.best_length.is_some_and(|best| best < by_hand) {
                    token.cancel();
                }
            },
        );
        match strategy.solve_or_best(&puzzle, &context) {
            Ok(solution) => assert!(solution.length() < by_hand && puzzle.verify(solution.moves()).is_ok()),
            Err(error) => assert_eq!((strategy, error), (Strategy::Optimal, SolveError::Cancelled)),
        }
    }
}

struct Claims(usize, Vec<Direction>);

impl Solver for Claims {
    fn name(&self) -> &str {
        "claims"
    }

    fn search(&self, search: &Search<'_>) -> Result<Solution, SolveError> {
        search.prove(self.0);
        search.finish(self.1.clone())
    }
}

#[test]
fn a_foreign_solver_cannot_pass_off_a_wrong_answer() {
    let (puzzle, context) = (Puzzle::standard("1 2/0 3".parse().unwrap()), Context::new());
    let solve = |bound, moves: &[Direction]| Claims(bound, moves.to_vec()).solve(&puzzle, &context);
    assert!(solve(0, &[Direction::Left]).unwrap().is_optimal());
    assert!(matches!(solve(0, &[Direction::Down]), Err(SolveError::WrongAnswer(_))));
    assert!(matches!(solve(0, &[Direction::Up]), Err(SolveError::WrongAnswer(_))));
    assert!(matches!(solve(2, &[Direction::Left]), Err(SolveError::WrongBound { bound: 3, length: 1, .. })));
}

#[test]
fn names_are_read_back() {
    assert!(Strategy::ALL.iter().all(|strategy| strategy.to_string().parse() == Ok(*strategy)));
    assert!("fast".parse::<Strategy>().unwrap_err().to_string().contains("auto, optimal"));
}
