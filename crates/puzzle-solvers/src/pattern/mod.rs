//! Searching for the nearest board that meets a pattern.
//!
//! Tiles that the goal cannot tell apart are one [class](classes). A proof is by [A*](astar) over classes, or, if few
//! boards meet the goal, by IDA* on [each of them](each_board). Every other solver aims at one board, which an
//! [`assignment`] of tiles to cells chooses.

mod assignment;
mod astar;
mod classes;
mod each_board;
mod tables;

use puzzle_core::{Direction, PatternPuzzle, Puzzle};

pub(crate) use self::classes::Classes;
use crate::search::{Counters, Findings};
use crate::{Context, Search, Solution, SolveError, Solver, Strategy, is_provable, solver};

/// The share of `auto`'s time for a proof: where one is likely, where tables may still bring one, and elsewhere.
const SHARE_WHEN_PROVABLE: f64 = 0.85;
const SHARE_WITH_TABLES: f64 = 0.5;
const SHARE_FOR_A_GLANCE: f64 = 0.03;
const MOST_CELLS_TO_HOPE: usize = 25;

/// Starts a search, and hands it to `finish`. One that can only end on one board is an ordinary search for that.
pub(crate) fn run(
    solver: &(impl Solver + ?Sized),
    puzzle: &PatternPuzzle,
    context: &Context,
    finish: impl FnOnce(&Search<'_>, Result<Solution, SolveError>) -> Result<Solution, SolveError>,
) -> Result<Solution, SolveError> {
    let one_board = puzzle.to_one_board();
    if !one_board.is_solvable() || each_board::reachable(puzzle, 2).is_some_and(|boards| boards.len() == 1) {
        return solver::run(solver, &one_board, context, |search| finish(search, solver.search(search)));
    }
    let classes = Classes::of(puzzle);
    let bound = classes.estimate(classes.start(), context.metric);
    let counters = Counters::start(context, solver::time_limit(solver, context), bound);
    let search = Search::new(&one_board, &counters).for_pattern(puzzle);
    finish(
        &search,
        if bound == 0 { search.finish(Vec::new()) } else { solver.search_pattern(&search, puzzle) },
    )
}

/// The strategy `optimal`.
pub(crate) fn shortest(search: &Search<'_>, puzzle: &PatternPuzzle) -> Result<Solution, SolveError> {
    search.finish(match each_board::reachable(puzzle, each_board::most_boards(puzzle.size())) {
        Some(boards) => each_board::shortest(search, &boards)?,
        None => astar::shortest(search, &Classes::of(puzzle))?,
    })
}

/// The strategy `auto`.
pub(crate) fn shortest_or_short(search: &Search<'_>, puzzle: &PatternPuzzle) -> Result<Solution, SolveError> {
    let share = match puzzle.size() {
        size if is_provable(size) => SHARE_WHEN_PROVABLE,
        size if size.cells() <= MOST_CELLS_TO_HOPE => SHARE_WITH_TABLES,
        _ => SHARE_FOR_A_GLANCE,
    };
    let near = first_aim(search, puzzle)?;
    match shortest(&search.for_share(share), puzzle) {
        Err(error) if error.is_limit() => improve(search, puzzle, &near),
        ended => ended,
    }
}

/// The strategy `beam`.
pub(crate) fn short(search: &Search<'_>, puzzle: &PatternPuzzle) -> Result<Solution, SolveError> {
    improve(search, puzzle, &first_aim(search, puzzle)?)
}

/// What any other solver does.
pub(crate) fn by_one_board(
    solver: &(impl Solver + ?Sized),
    search: &Search<'_>,
    puzzle: &PatternPuzzle,
) -> Result<Solution, SolveError> {
    aim(solver, search, puzzle, &assignment::nearest_board(search, puzzle)?)?;
    search.finish(best(search))
}

/// Gives the search the human method's solution, however tight the limits are, and returns the board that it was for.
fn first_aim(search: &Search<'_>, puzzle: &PatternPuzzle) -> Result<Puzzle, SolveError> {
    let near = assignment::nearest_board(search, puzzle)?;
    aim(&Strategy::Human, &search.without_limits(), puzzle, &near)?;
    Ok(near)
}

fn improve(search: &Search<'_>, puzzle: &PatternPuzzle, near: &Puzzle) -> Result<Solution, SolveError> {
    if !search.is_settled() {
        aim(&Strategy::Beam, search, puzzle, near)?;
    }
    search.finish(best(search))
}

/// Lets a solver search for one board, and offers the search what it finds, as far as that first meets the goal.
fn aim(
    solver: &(impl Solver + ?Sized),
    search: &Search<'_>,
    puzzle: &PatternPuzzle,
    target: &Puzzle,
) -> Result<(), SolveError> {
    let findings = Findings::at_first(target, search.metric());
    let aimed = search.aimed_at(target, &findings);
    let ended = solver.search(&aimed).map(|solution| aimed.offer(solution.into_moves()));
    if let Some(mut moves) = aimed.take_best() {
        moves.truncate(puzzle.first_met(&moves).unwrap_or(moves.len()));
        search.offer(moves);
    }
    ended
}

fn best(search: &Search<'_>) -> Vec<Direction> {
    search.take_best().expect("a solver that ends well has offered its moves")
}
