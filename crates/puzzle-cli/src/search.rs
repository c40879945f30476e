//! Runs solvers under the limits of the command line.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{OnceLock, PoisonError, RwLock};
use std::time::Duration;

use puzzle_core::{AnyPuzzle, BLANK, Board, Face, Metric, Puzzle, files};
use puzzle_solvers::{AllShortest, Context, Solution, SolveError, Strategy, Tables, all_shortest};

use crate::answer::Outcome;
use crate::args::{LimitArgs, ResourceArgs, TimeLimit};
use crate::exit;
use crate::method::Method;
use crate::output::Output;

/// Ample for replaying and printing an interrupted search's answer, which has up to 700 moves for each cell.
const TIME_TO_PRINT_A_CELL: Duration = Duration::from_micros(100);

static TABLES: OnceLock<Tables> = OnceLock::new();

/// Names each large table that this run could not use, with the command that builds it again.
pub fn report_damaged_tables(output: &Output) {
    let Some(tables) = TABLES.get() else { return };
    let damaged = tables.damaged().into_iter().map(|table| {
        (format!("{} is damaged and was not used", table.path.clone().unwrap_or_default().display()), table)
    });
    let outdated = tables.outdated().into_iter().map(|table| {
        (format!("the large table for {} was in an old format and has been removed", table.size), table)
    });
    for (fault, table) in damaged.chain(outdated) {
        let standard = Board::standard(table.size);
        let goal = standard.swapped(BLANK, standard.tiles()[table.blank]).filter(|goal| *goal != standard);
        let goal = goal.map(|goal| format!(" --goal \"{goal}\"")).unwrap_or_default();
        let metric = if table.metric == Metric::Multi { " --metric multi" } else { "" };
        output.warning(&format!(
            "{fault}; to build it again, run `puzzle tables build {}{metric}{goal}`",
            table.size
        ));
    }
}

/// Solves boards, several at once if it is called from several threads.
pub struct Searcher {
    context: Context,
    /// Held for writing by a search that needs all the memory.
    floor: RwLock<()>,
    started: AtomicUsize,
    finished: AtomicUsize,
}

impl ResourceArgs {
    /// A context with the cached tables, which Ctrl-C cancels and whose progress a terminal shows.
    pub fn context(&self, output: &Output) -> Context {
        let mut context = Context::new()
            .with_memory_limit((self.memory_limit as usize).saturating_mul(1 << 20))
            .with_tables(
                TABLES.get_or_init(|| files::cache_dir().map_or_else(Tables::in_memory, Tables::at)).clone(),
            )
            .with_cancel(exit::cancel_token());
        if let Some(threads) = self.threads {
            context = context.with_threads(threads.into());
        }
        match output.status() {
            Some(status) => context.with_progress(move |progress| status.show_search(progress)),
            None => context,
        }
    }
}

impl LimitArgs {
    pub fn context(&self, output: &Output) -> Context {
        let mut context = self.resources.context(output);
        if let Some(TimeLimit(limit)) = self.time_limit {
            context = context.with_time_limit(limit);
        }
        match self.node_limit {
            Some(nodes) => context.with_node_limit(nodes),
            None => context,
        }
    }

    /// The context of work that is no single search. The progress line calls it `what`.
    pub fn context_for(&self, what: &'static str, output: &Output) -> Context {
        match output.status() {
            Some(status) => {
                self.context(output).with_progress(move |progress| status.show_work(what, progress))
            }
            None => self.context(output),
        }
    }
}

impl Searcher {
    pub fn new(context: Context) -> Self {
        Self { context, floor: RwLock::new(()), started: AtomicUsize::new(0), finished: AtomicUsize::new(0) }
    }

    pub fn threads(&self) -> usize {
        self.context.threads()
    }

    /// What `solver` makes of the puzzle, or `None` if the program stopped before it had any answer.
    pub fn solve(&self, puzzle: AnyPuzzle, solver: Method, nearest: bool) -> Option<Outcome> {
        self.answer(puzzle, solver, nearest, |puzzle, context| {
            let solution = match puzzle {
                AnyPuzzle::Plain(puzzle) => solver.solver().solve_or_best(puzzle, context),
                AnyPuzzle::Pattern(puzzle) => solver.solver().solve_pattern_or_best(puzzle, context),
            };
            Ok((solution?, None))
        })
    }

    /// As [`solve`](Self::solve), with a list of up to `most` shortest solutions.
    pub fn solve_all(&self, puzzle: Puzzle, most: usize, nearest: bool) -> Option<Outcome> {
        self.answer(AnyPuzzle::Plain(puzzle), Strategy::Optimal.into(), nearest, |puzzle, context| {
            let all = all_shortest(puzzle.plain().expect("it was given a plain puzzle"), most, context)?;
            Ok((all.solution.clone(), Some(Box::new(all))))
        })
    }

    fn answer(
        &self,
        puzzle: AnyPuzzle,
        solver: Method,
        nearest: bool,
        search: impl Fn(&AnyPuzzle, &Context) -> Result<(Solution, Option<Box<AllShortest>>), SolveError>,
    ) -> Option<Outcome> {
        if nearest && puzzle.plain().is_none() && !puzzle.is_solvable() {
            return Some(Outcome::needs_one_goal("the board is unsolvable, and --nearest"));
        }
        exit::extend_grace(TIME_TO_PRINT_A_CELL * puzzle.size().cells() as u32);
        let (mended, swap) = puzzle.plain().filter(|_| nearest).and_then(Puzzle::nearest).unzip();
        let (mended, swap) = (mended.map(AnyPuzzle::Plain), swap.map(|tiles| tiles.map(Face::from)));
        Some(match self.run(|context| search(mended.as_ref().unwrap_or(&puzzle), context)) {
            Ok((solution, all)) => Outcome::Solved { puzzle, solver, solution, all, swap },
            Err(SolveError::Cancelled) => return None,
            Err(error) => Outcome::failure(puzzle, Some(solver), &error),
        })
    }

    /// A search that runs out of memory while it shares the limit is tried again alone.
    pub fn run<T>(&self, search: impl Fn(&Context) -> Result<T, SolveError>) -> Result<T, SolveError> {
        let sharing = self.floor.read().unwrap_or_else(PoisonError::into_inner);
        let finished_before: usize = self.finished.load(SeqCst);
        self.started.fetch_add(1, SeqCst);
        let result = search(&self.context);
        let had_company: bool = self.started.load(SeqCst) > finished_before + 1;
        self.finished.fetch_add(1, SeqCst);
        drop(sharing);
        match result {
            Err(SolveError::OutOfMemory { .. }) if had_company => {
                let _alone = self.floor.write().unwrap_or_else(PoisonError::into_inner);
                search(&self.context)
            }
            result => result,
        }
    }
}
