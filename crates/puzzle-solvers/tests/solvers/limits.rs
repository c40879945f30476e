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
