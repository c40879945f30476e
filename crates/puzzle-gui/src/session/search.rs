//! Searching for a solution with the player's chosen strategy.

use puzzle_core::Tile;
use puzzle_solvers::{Progress, Solution, SolveError, Strategy};

use super::route::Route;
use super::{Activity, Answer, Hint, Message, Session, Watch};
use crate::action::{Notice, Reply};
use crate::i18n::{Key, Phrase, phrase, units};
use crate::job::{Job, Report, Reporter};
use crate::shared::Shared;
use crate::strategies::{self, reachable};

/// A search that is running. Dropping it ends it.
pub struct Search {
    job: Job,
    pub strategy: Strategy,
    pub progress: Progress,
    /// For an unsolvable board, the tiles that the goal searched for has exchanged.
    swap: Option<[Tile; 2]>,
    then_play: bool,
}

#[derive(Clone)]
pub enum Event {
    Progress(Progress),
    Answered(Answer),
}

impl Session {
    pub(super) fn search(&mut self, then_play: bool, shared: &Shared) -> Reply<Message> {
        if self.game().is_solved() {
            return Reply::notify(Notice::news(Key::AlreadySolved));
        }
        let (puzzle, swap) = reachable(self.game().remaining());
        let strategy = shared.settings.strategy();
        let solver = strategies::solver(strategy, &shared.settings);
        let context = shared.context().with_time_limit(shared.settings.time_limit());
        let (job, events) = Job::spawn(move |reporter: &Reporter<Event>| {
            let context = reporter.watch(context, |progress| Some(Event::Progress(progress)));
            Event::Answered(solver.solve(&puzzle, &context))
        });
        self.activity =
            Activity::Searching(Search { job, strategy, progress: Progress::default(), swap, then_play });
        Reply::run(events.map(Message::Searched))
    }

    pub(super) fn hear_search(&mut self, report: Report<Event>, shared: &Shared) -> Reply<Message> {
        let Activity::Searching(search) = &mut self.activity else { return Reply::none() };
        let Search { strategy, swap, then_play, .. } = *search;
        match report.open(&search.job) {
            Some(Event::Progress(progress)) => search.progress = progress,
            Some(Event::Answered(Ok(solution))) => {
                self.watch(solution, strategy, swap, shared);
                if then_play {
                    self.toggle_playback(shared);
                }
            }
            Some(Event::Answered(Err(error))) => {
                self.activity = Activity::ByHand(Hint::default());
                return Reply::notify(Notice::trouble(failure(&error, strategy, swap)));
            }
            None => {}
        }
        Reply::none()
    }

    /// A strategy that is chosen for its manner shows its own answer. The others show the best that is known.
    fn watch(&mut self, solution: Solution, strategy: Strategy, swap: Option<[Tile; 2]>, shared: &Shared) {
        let aims_short = matches!(strategy, Strategy::Auto | Strategy::Beam | Strategy::Optimal);
        let (stats, is_shortest) = (solution.stats(), solution.is_optimal());
        if swap.is_none() {
            self.route = Some(Route::improved(self.route.take(), &solution, aims_short));
        }
        if aims_short && swap.is_none() {
            self.adopt_route();
        } else {
            self.adopt(solution.into_moves(), is_shortest);
        }
        let length = self.game().plan().map_or(0, |plan| plan.remaining());
        self.activity = Activity::Watching(Watch::new(length, stats, swap, shared.settings.speed()));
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
