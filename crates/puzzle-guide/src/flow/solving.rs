//! From a draft to its moves, and along them.

use puzzle_core::{Direction, Metric, PatternPuzzle};

use super::{Guide, Role, State, Step};
use crate::draft::Draft;
use crate::words::{Key, Phrase, phrase};
use crate::{Bitmap, Follow, Work};

impl Guide {
    /// Follows moves that were found elsewhere, in place of the puzzle in hand. Says whether they solve the puzzle.
    ///
    /// `pieces` has an image for each tile, by its number, or none. `metric` is the one that they may be shortest in.
    pub fn take_up(
        &mut self,
        (puzzle, pieces): (&PatternPuzzle, Vec<Bitmap>),
        moves: &[Direction],
        metric: Metric,
        is_shortest: bool,
    ) -> bool {
        let draft = Draft { pieces, ..Draft::of_puzzle(puzzle) };
        if !draft.is_sound() || puzzle.verify(moves).is_err() {
            return false;
        }
        let follow = Follow::new(&draft.board, moves, metric, is_shortest);
        self.replace(State::default());
        self.resume(State {
            step: Step::Follow,
            metric,
            draft: Some(draft),
            is_begun: true,
            follow,
            ..State::default()
        });
        true
    }

    /// Takes up the solution in hand, or asks for one.
    pub(super) fn begin(&mut self) {
        let state = &mut self.state;
        let Some(draft) = &mut state.draft else { return };
        draft.doubtful.clear();
        (state.is_begun, state.screenshot) = (true, None);
        state.follow.take_if(|follow| follow.metric() != state.metric);
        if state.follow.is_none() {
            let ((board, goal), metric) = (draft.printed(), state.metric);
            self.ask(Work::Solve { board, goal, metric }, Role::Screenshot, Key::GuideSearching);
        }
    }

    pub(super) fn set_metric(&mut self, metric: Metric) {
        if std::mem::replace(&mut self.state.metric, metric) != metric && self.step() == Step::Follow {
            self.go(Step::Follow);
        }
    }

    pub(super) fn note_progress(&mut self, bound: usize, best: Option<usize>) {
        let Some(waiting) = &mut self.waiting else { return };
        let found = waiting.found.as_ref().map(|found| found.pushes().len());
        if let Some(best) = best.into_iter().chain(found).min() {
            waiting.status = phrase!(GuideImproving, moves = Phrase::moves(best), bound = bound);
        }
    }

    /// The moves are replayed, since they come from outside.
    pub(super) fn take_solution(&mut self, moves: &[Direction], is_shortest: bool) {
        if let Some((waiting, draft)) = self.waiting.as_mut().zip(self.state.draft.as_ref())
            && draft.puzzle().verify(moves).is_ok()
        {
            waiting.found = Follow::new(&draft.board, moves, self.state.metric, is_shortest);
        }
    }

    /// Stops waiting. The cause is shown if that leaves no moves to follow.
    pub(super) fn stop(&mut self, cause: Option<Phrase>) {
        let found = self.waiting.take().and_then(|waiting| waiting.found);
        self.state.follow = found.or(self.state.follow.take());
        if self.step() == Step::Follow && self.state.follow.is_none() {
            self.go(Step::Check);
            self.fault = cause.map(|cause| phrase!(GuideNoSolution, cause = cause));
        }
    }

    pub(super) fn seek(&mut self, to: impl FnOnce(usize) -> usize) {
        let state = &mut self.state;
        if let (Step::Follow, Some(follow), Some(draft)) = (state.step, &mut state.follow, &mut state.draft) {
            follow.seek(to(follow.done()));
            draft.board = follow.board().clone();
        }
    }
}
