//! The player's own moves, undo, and the timer.

use puzzle_core::play::{Change, Run};

use super::{Activity, Hint, Outcome, Session, State};
use crate::model::{Advice, Command, Env};
use crate::store::Settings;

impl Session {
    /// Returns the slide that hovering makes. There is none while paused, so that the pointer can leave the board.
    pub fn hover(&mut self, cell: Option<usize>, settings: &Settings) -> Option<Command> {
        self.pointed = cell;
        let slides = settings.slide_on_hover
            && matches!(self.activity, Activity::ByHand(_))
            && matches!(self.state(), State::Ready | State::Playing);
        let cell = cell.filter(|&cell| slides && self.game().run_from(cell).is_some())?;
        Some(Command::Slide(Run::at_rest(cell)))
    }

    /// Whatever the program was doing with the board, the player has it after a move.
    pub(super) fn handle(&mut self, command: Command, env: Env<'_>) -> Option<Outcome> {
        let Change::Slid(slide) = self.player.handle(command, env)? else {
            self.forget_last_game();
            return None;
        };
        let advice = self.advice().and_then(|_| Advice::of(&self.game().remaining()));
        self.turn_to(Activity::ByHand(Hint::explained(advice)));
        (self.was_played_back, self.is_saved) = (false, false);
        if let Some(route) = &mut self.route {
            route.follow(std::iter::repeat_n(slide.direction, slide.tiles));
        }
        self.mark_earlier_tries();
        self.game().is_finished().then_some(Outcome::Finished)
    }

    pub(super) fn toggle_timer(&mut self) {
        let now = self.now();
        self.was_played_back = false;
        if self.game().is_running() { self.game_mut().pause(now) } else { self.game_mut().start(now) }
    }
}
