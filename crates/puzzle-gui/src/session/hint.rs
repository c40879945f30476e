//! Hints, and the quick look for a solution that they share with par.

use std::time::Duration;

use iced::Task;
use puzzle_core::{Direction, Puzzle, Tile};
use puzzle_solvers::{Solution, Solver, Strategy, is_provable};

use super::route::Route;
use super::{Activity, Answer, Message, Session};
use crate::action::{Notice, Reply};
use crate::advice::Advice;
use crate::i18n::phrase;
use crate::job::{Job, Report, Reporter};
use crate::shared::Shared;

/// Short enough to feel immediate.
const QUICK_LOOK: Duration = Duration::from_millis(200);
/// For a proof behind the player's back, where the quick look found none.
const LONG_LOOK: Duration = Duration::from_secs(5);

/// The hint for the board as it stands. Its search may go on for a proof while it is shown.
#[derive(Default)]
pub struct Hint {
    pub(super) search: Option<Job>,
    is_shown: bool,
    pub(super) advice: Option<Advice>,
}

impl Hint {
    pub(super) fn explained(advice: Option<Advice>) -> Self {
        Self { advice, ..Self::default() }
    }
}

/// Reports a solution at once and, if that is unproven and a proof is likely, a shortest one later.
pub fn look_for_solution(puzzle: Puzzle, shared: &Shared) -> (Job, Task<Report<Answer>>) {
    let context = shared.context();
    Job::spawn(move |reporter: &Reporter<Answer>| {
        let context = reporter.watch(context, |_| None);
        let quick = Strategy::Auto.solve(&puzzle, &context.clone().with_time_limit(QUICK_LOOK));
        if quick.as_ref().is_ok_and(Solution::is_optimal) || !is_provable(puzzle.size()) {
            return quick;
        }
        reporter.send(quick.clone());
        Strategy::Optimal.solve(&puzzle, &context.with_time_limit(LONG_LOOK)).or(quick)
    })
}

impl Session {
    /// The tile that the hint on show moves, and which way.
    pub fn shown_hint(&self) -> Option<(Tile, Direction)> {
        let Activity::ByHand(Hint { is_shown: true, .. }) = self.activity else { return None };
        let (board, (direction, tiles)) = (self.game().board(), self.route.as_ref()?.next_move()?);
        let last = (0..tiles)
            .try_fold(board.blank(), |cell, _| board.size().neighbour(cell, direction.opposite()))?;
        Some((board.tiles()[last], direction))
    }

    /// The explained hint on show.
    pub fn advice(&self) -> Option<&Advice> {
        if let Activity::ByHand(hint) = &self.activity { hint.advice.as_ref() } else { None }
    }

    pub(super) fn explain(&mut self) -> Reply<Message> {
        self.uncover();
        if let Some(swap) = self.mending_swap {
            return Reply::notify(Notice::trouble(phrase!(PromptUnsolvable).with_swap(swap)));
        }
        if let Some(advice) = Advice::of(&self.game().remaining()) {
            self.assist();
            self.activity = Activity::ByHand(Hint::explained(Some(advice)));
        }
        Reply::none()
    }

    pub(super) fn hint(&mut self, shared: &Shared) -> Reply<Message> {
        let is_asked = matches!(&self.activity, Activity::ByHand(hint) if hint.search.is_some());
        self.uncover();
        if is_asked || self.game().is_solved() {
            return Reply::none();
        }
        self.activity = Activity::ByHand(Hint::default());
        if let Some(swap) = self.mending_swap {
            return Reply::notify(Notice::trouble(phrase!(PromptUnsolvable).with_swap(swap)));
        }
        if self.route.as_ref().is_some_and(|route| !route.is_doubtful()) {
            self.show_hint();
            return Reply::none();
        }
        let (job, answers) = look_for_solution(self.game().remaining(), shared);
        self.activity = Activity::ByHand(Hint { search: Some(job), ..Hint::default() });
        Reply::run(answers.map(Message::HintFound))
    }

    pub(super) fn take_hint(&mut self, report: Report<Answer>) -> Reply<Message> {
        let Activity::ByHand(Hint { search: Some(job), .. }) = &self.activity else { return Reply::none() };
        match report.open(job) {
            Some(Ok(solution)) => {
                self.route = Some(Route::improved(self.route.take(), &solution, true));
                self.show_hint();
            }
            Some(Err(error)) => {
                self.activity = Activity::ByHand(Hint::default());
                return Reply::notify(Notice::trouble(phrase!(HintFailed, cause = &error)));
            }
            None => {}
        }
        Reply::none()
    }

    pub(super) fn adopt_route(&mut self) {
        if let Some(route) = &self.route {
            self.adopt(route.moves(), route.is_shortest());
        }
    }

    /// Makes moves from the board as it stands the game's plan.
    pub(super) fn adopt(&mut self, moves: Vec<Direction>, is_shortest: bool) {
        let adopted = self.history.game_mut().adopt(moves, is_shortest);
        adopted.expect("a move ends every search, and the route follows every move");
    }

    fn show_hint(&mut self) {
        self.adopt_route();
        self.assist();
        if let Activity::ByHand(hint) = &mut self.activity {
            hint.is_shown = true;
        }
    }
}
