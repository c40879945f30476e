//! Hints: the next move of a short way, or the next stage of the lessons' method.

use puzzle_core::{Direction, Tile};
use puzzle_solvers::Route;

use super::{Activity, Outcome, Session};
use crate::i18n::phrase;
use crate::model::job::Job;
use crate::model::strategies::Problem;
use crate::model::{Advice, Answer, Env, Notice};

/// The hint for the board as it stands. Its search may go on for a proof while it is shown.
#[derive(Default)]
pub struct Hint {
    pub(super) search: Option<Job<Answer>>,
    is_shown: bool,
    pub(super) advice: Option<Advice>,
}

impl Hint {
    pub(super) fn explained(advice: Option<Advice>) -> Self {
        Self { advice, ..Self::default() }
    }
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

    /// The shortest way to the goal that is known.
    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    /// The explained hint on show.
    pub fn advice(&self) -> Option<&Advice> {
        if let Activity::ByHand(hint) = &self.activity { hint.advice.as_ref() } else { None }
    }

    pub(super) fn explain(&mut self) -> Option<Outcome> {
        self.uncover();
        if let Some(swap) = self.mending_swap {
            return Notice::trouble(phrase!(PromptUnsolvable).with_swap(swap)).into();
        }
        let advice = Advice::of(&self.game().remaining())?;
        self.assist();
        self.turn_to(Activity::ByHand(Hint::explained(Some(advice))));
        None
    }

    pub(super) fn hint(&mut self, env: Env<'_>) -> Option<Outcome> {
        let is_asked = matches!(&self.activity, Activity::ByHand(hint) if hint.search.is_some());
        self.uncover();
        if is_asked || self.game().is_solved() {
            return None;
        }
        self.hand_back();
        if let Some(swap) = self.mending_swap {
            return Notice::trouble(phrase!(PromptUnsolvable).with_swap(swap)).into();
        }
        if self.route.as_ref().is_some_and(|route| !route.is_doubtful()) {
            self.show_hint();
        } else {
            let search = Some(env.look_for_solution(Problem::remaining(self.game())));
            self.turn_to(Activity::ByHand(Hint { search, ..Hint::default() }));
        }
        None
    }

    pub(super) fn hear_hint(&mut self) -> Option<Outcome> {
        let Activity::ByHand(Hint { search: Some(job), .. }) = &self.activity else { return None };
        match job.latest()? {
            Ok(solution) => {
                self.route = Some(Route::improved(self.route.take(), &solution, true));
                self.show_hint();
                None
            }
            Err(error) => {
                self.hand_back();
                Notice::trouble(phrase!(HintFailed, cause = &error)).into()
            }
        }
    }

    fn show_hint(&mut self) {
        self.assist();
        if let Activity::ByHand(hint) = &mut self.activity {
            hint.is_shown = true;
        }
    }
}
