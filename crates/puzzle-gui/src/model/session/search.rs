//! Searching for a solution with the player's chosen strategy.

use puzzle_core::Tile;
use puzzle_solvers::{Progress, Route, Solution, SolveError, Strategy};

use super::{Activity, Outcome, Session};
use crate::i18n::{Key, Phrase, phrase, units};
use crate::model::job::{Job, Reporter};
use crate::model::strategies::{self, Problem, reachable};
use crate::model::{Answer, Env, Notice};

/// A search that is running. Dropping it ends it.
pub struct Search {
    job: Job<Event>,
    pub strategy: Strategy,
    pub progress: Progress,
    /// For an unsolvable board, the tiles that the goal searched for has exchanged.
    swap: Option<[Tile; 2]>,
    then_play: bool,
}

enum Event {
    Progress(Progress),
    Answered(Answer),
}

impl Session {
    pub(super) fn search(&mut self, then_play: bool, env: Env<'_>) -> Option<Outcome> {
        if self.game().is_solved() {
            return Notice::news(Key::AlreadySolved).into();
        }
        let (puzzle, swap) = reachable(self.game().remaining());
        let problem = if swap.is_some() { Problem::Board(puzzle) } else { Problem::remaining(self.game()) };
        let strategy = env.settings.strategy();
        let solver = strategies::solver(strategy, env.settings);
        let context = env.context().with_time_limit(env.settings.time_limit());
        let job = env.spawn(move |reporter: &Reporter<Event>| {
            let context = reporter.watch(context, |progress| Some(Event::Progress(progress)));
            Event::Answered(problem.solve(&*solver, &context))
        });
        self.turn_to(Activity::Searching(Search {
            job,
            strategy,
            progress: Progress::default(),
            swap,
            then_play,
        }));
        None
    }

    pub(super) fn hear_search(&mut self, env: Env<'_>) -> Option<Outcome> {
        let Activity::Searching(search) = &mut self.activity else { return None };
        let Search { strategy, swap, then_play, .. } = *search;
        match search.job.latest()? {
            Event::Progress(progress) => search.progress = progress,
            Event::Answered(Ok(solution)) => {
                self.watch(solution, strategy, swap, env);
                if then_play {
                    self.toggle_playback(env);
                }
            }
            Event::Answered(Err(error)) => {
                self.hand_back();
                return Notice::trouble(failure(&error, strategy, swap)).into();
            }
        }
        None
    }

    /// A strategy that is chosen for its manner shows its own answer. The others show the best that is known.
    fn watch(&mut self, solution: Solution, strategy: Strategy, swap: Option<[Tile; 2]>, env: Env<'_>) {
        let aims_short = matches!(strategy, Strategy::Auto | Strategy::Beam | Strategy::Optimal);
        let (stats, is_shortest) = (solution.stats(), solution.is_optimal());
        if swap.is_none() {
            self.route = Some(Route::improved(self.route.take(), &solution, aims_short));
        }
        match self.route.as_ref().filter(|_| aims_short && swap.is_none()) {
            Some(route) => self.player.load(route.moves(), route.is_shortest()),
            None => self.player.load(solution.into_moves(), is_shortest),
        }
        self.begin_watching(stats, swap, env.settings.speed());
    }
}

fn failure(error: &SolveError, strategy: Strategy, swap: Option<[Tile; 2]>) -> Phrase {
    let other = strategies::name(if strategy == Strategy::Auto { Strategy::Human } else { Strategy::Auto });
    let failure = match *error {
        SolveError::OutOfTime { limit, .. } => phrase!(SearchOutOfTime, limit = limit, other = other),
        SolveError::OutOfMemory { limit, .. } => {
            phrase!(SearchOutOfMemory, limit = units::bytes(limit), other = other)
        }
        _ => phrase!(SearchFailed, cause = error),
    };
    match (swap, error.stats()) {
        (Some(swap), _) => phrase!(FailureUnsolvable, failure = failure).with_swap(swap),
        (None, Some(stats)) => {
            phrase!(FailureWithBound, failure = failure, moves = Phrase::moves(stats.lower_bound))
        }
        (None, None) => failure,
    }
}
