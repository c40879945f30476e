//! The player's own moves, undo, and the timer.

use std::time::Instant;

use puzzle_core::Direction;
use puzzle_core::play::{Change, History, Slide};

use super::{Activity, Command, Hint, Message, Session, State};
use crate::action::{Action, Reply};
use crate::advice::Advice;
use crate::shared::Shared;
use crate::widget::board::Run;
use crate::widget::motion::SLIDE_TIME;

impl Session {
    pub(super) fn press_arrow(&mut self, arrow: Direction, shared: &Shared) -> Reply<Message> {
        match self.game().board().source(shared.settings.way_of(arrow)) {
            Some(cell) => self.slide(Run::at_rest(cell), shared),
            None => Reply::none(),
        }
    }

    /// Not while paused, so that the pointer can leave the board.
    pub(super) fn hover(&mut self, cell: Option<usize>, shared: &Shared) -> Reply<Message> {
        self.pointed = cell;
        let slides = shared.settings.slide_on_hover
            && matches!(self.activity, Activity::ByHand(_))
            && matches!(self.state(), State::Ready | State::Playing);
        match cell.filter(|&cell| slides && self.game().run_from(cell).is_some()) {
            Some(cell) => Reply::act(Action::Command(Command::Slide(Run::at_rest(cell)))),
            None => Reply::none(),
        }
    }

    pub(super) fn slide(&mut self, run: Run, shared: &Shared) -> Reply<Message> {
        match self.history.game_mut().slide_from(run.end, self.now) {
            Some(slide) => self.slid(slide, 1.0 - run.share, shared),
            None => Reply::none(),
        }
    }

    pub(super) fn spring_back(&mut self, run: Run, shared: &Shared) {
        self.animate(run, SLIDE_TIME, shared);
    }

    /// Undoes or redoes.
    pub(super) fn retrace(
        &mut self,
        step: fn(&mut History, Instant) -> Option<Change>,
        shared: &Shared,
    ) -> Reply<Message> {
        match step(&mut self.history, self.now) {
            Some(Change::Slid(slide)) => return self.slid(slide, 1.0, shared),
            Some(_) => self.forget_last_game(),
            None => {}
        }
        Reply::none()
    }

    pub(super) fn toggle_timer(&mut self) {
        let now = self.now;
        self.was_played_back = false;
        if self.game().is_running() { self.game_mut().pause(now) } else { self.game_mut().start(now) }
    }

    /// Whatever the program was doing with the board, the player has it now.
    fn slid(&mut self, slide: Slide, share_left: f32, shared: &Shared) -> Reply<Message> {
        let advice = self.advice().and_then(|_| Advice::of(&self.game().remaining()));
        (self.activity, self.was_played_back, self.is_saved) =
            (Activity::ByHand(Hint::explained(advice)), false, false);
        if let Some(route) = &mut self.route {
            route.follow(std::iter::repeat_n(slide.direction, slide.tiles));
        }
        self.mark_earlier_tries();
        self.animate_slide(slide, share_left, SLIDE_TIME, shared);
        if self.game().is_finished() { self.finish(shared) } else { Reply::none() }
    }
}
