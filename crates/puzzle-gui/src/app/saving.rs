//! When things are saved, and how the player hears of trouble with files.

use std::time::Duration;

use iced::{Subscription, Task};
use puzzle_core::files::Levels;

use super::{App, Message, Place};
use crate::i18n::{Phrase, phrase};
use crate::store::{Changes, Games, Receipt, SavedGuide, Settings, Store};

const AUTOSAVE: Duration = Duration::from_secs(1);

pub struct Saving {
    store: Store,
    saved_settings: Settings,
    saved_guide: SavedGuide,
    /// The receipts that are still to come.
    awaited: usize,
    /// Each problem once, however often it recurs.
    problems: Vec<Phrase>,
    dismissed: usize,
}

impl Saving {
    pub fn new(
        store: Store,
        saved_settings: Settings,
        saved_guide: SavedGuide,
        problems: Vec<Phrase>,
    ) -> Self {
        Self { store, saved_settings, saved_guide, awaited: 0, problems, dismissed: 0 }
    }

    pub fn alerts(&self) -> &[Phrase] {
        &self.problems[self.dismissed..]
    }

    pub fn dismiss_alert(&mut self) {
        self.dismissed = self.problems.len().min(self.dismissed + 1);
    }

    pub fn report_broken(&mut self, levels: &Levels) {
        match levels.errors() {
            [] => {}
            [only] => self.problems.push(phrase!(LevelSkipped, cause = only)),
            all @ [first, ..] => self.problems.push(phrase!(LevelsSkipped, count = all.len(), cause = first)),
        }
    }
}

impl App {
    /// The autosave timer runs only while there is work for it, so an idle game never wakes.
    pub fn subscription(&self) -> Subscription<Message> {
        let has_changes = self.model.session.has_changes()
            || self.model.settings != self.saving.saved_settings
            || self.unsaved_guide().is_some();
        let autosave = has_changes.then(|| iced::time::every(AUTOSAVE).map(|_| Message::Autosave));
        Subscription::batch(
            autosave.into_iter().chain([iced::system::theme_changes().map(Message::SystemTheme)]),
        )
    }

    fn unsaved_guide(&self) -> Option<SavedGuide> {
        let saved = self.model.guiding.guide().saved();
        let is_open = self.place() == Some(Place::Guide) && saved != puzzle_guide::Saved::default();
        Some(SavedGuide { is_open, saved }).filter(|guide| *guide != self.saving.saved_guide)
    }

    /// On a slow disk, saves must not pile up.
    pub(super) fn autosave(&mut self) -> Task<Message> {
        if self.saving.awaited == 0 { self.save() } else { Task::none() }
    }

    /// Writes only what has changed, so that an idle copy of the game undoes nothing of another's.
    pub(super) fn save(&mut self) -> Task<Message> {
        let (feats, guide) = (self.model.take_unsaved_feats(), self.unsaved_guide());
        guide.iter().for_each(|guide| self.saving.saved_guide.clone_from(guide));
        let (session, settings, saving) = (&mut self.model.session, &self.model.settings, &mut self.saving);
        let changes = Changes {
            settings: (*settings != saving.saved_settings).then(|| settings.clone()),
            games: session.has_changes().then(|| Games::of(session.history(), session.now())),
            guide,
            feats,
        };
        session.mark_saved();
        (saving.saved_settings, saving.awaited) = (settings.clone(), saving.awaited + 1);
        Task::perform(saving.store.save(changes), |receipt| Message::Saved(receipt.ok()))
    }

    pub(super) fn take_receipt(&mut self, receipt: Option<Receipt>) {
        self.saving.awaited -= 1;
        let Some(Receipt { records, problems }) = receipt else { return };
        // An earlier receipt may lack a score that is still on its way.
        if self.saving.awaited == 0 {
            self.model.records = records;
        }
        for problem in problems {
            if !self.saving.problems.contains(&problem) {
                self.saving.problems.push(problem);
            }
        }
    }

    pub(super) fn save_and_close(&mut self) {
        drop(self.save());
        self.saving.store.close();
    }
}
