//! When the game is saved, and how the player hears of trouble with files.

use std::time::Duration;

use iced::Subscription;

use super::{App, Message};
use crate::store::Games;
use crate::words;

const AUTOSAVE: Duration = Duration::from_secs(1);

impl App {
    fn has_changes(&self) -> bool {
        !self.game_is_saved || self.game().is_running() || self.settings != self.saved_settings
    }

    pub(super) fn autosave(&mut self) {
        if !self.store.poll() && self.has_changes() {
            self.save();
        }
    }

    /// Writes only what has changed, so that an idle copy of the game undoes nothing of another's.
    pub(super) fn save(&mut self) {
        let settings = (self.settings != self.saved_settings).then(|| self.settings.clone());
        let games =
            (!self.game_is_saved || self.game().is_running()).then(|| Games::of(&self.history, self.now));
        self.store.save(settings, games);
        (self.saved_settings, self.game_is_saved) = (self.settings.clone(), true);
    }

    /// The autosave timer runs only while there is work for it, so an idle game never wakes.
    pub fn subscription(&self) -> Subscription<Message> {
        let busy: bool = self.has_changes() || self.store.is_writing();
        let autosave = busy.then(|| iced::time::every(AUTOSAVE).map(|_| Message::Autosave));
        Subscription::batch(
            autosave.into_iter().chain([iced::system::theme_changes().map(Message::SystemTheme)]),
        )
    }

    /// Shows each problem once, however often it recurs.
    pub(super) fn collect_problems(&mut self) {
        let levels = self.levels.errors().iter().map(|error| format!("A level was skipped. {error}"));
        for problem in self.store.take_problems().into_iter().chain(levels) {
            let problem: String = words::line(&problem, 400);
            if !self.alerted.contains(&problem) {
                self.alerted.push(problem.clone());
                self.alerts.push(problem);
            }
        }
    }
}
