//! Merging changes into the files, beside other running copies. What cannot be written is tried again.

use std::mem;

use super::file::Folder;
use super::{Changes, Games, Receipt, Records, Score, Settings};

pub(super) struct Writer {
    folder: Folder,
    /// As this copy last wrote or first read them. Only what it has changed since is written.
    settings: Settings,
    records: Records,
    unwritten_settings: Option<Settings>,
    unwritten_games: Option<Games>,
    /// They are in `records` already.
    unwritten_scores: Vec<Score>,
}

impl Writer {
    pub(super) fn new(folder: Folder, settings: Settings, records: Records) -> Self {
        Self {
            folder,
            settings,
            records,
            unwritten_settings: None,
            unwritten_games: None,
            unwritten_scores: Vec::new(),
        }
    }

    pub(super) fn write(&mut self, changes: Changes) -> Receipt {
        if let Some(score) = changes.score {
            self.records.add(&score);
            self.unwritten_scores.push(score);
        }
        self.merge_records();
        if let Some(settings) = changes.settings.or(self.unwritten_settings.take()) {
            self.merge_settings(settings);
        }
        let games = changes.games.or(self.unwritten_games.take());
        self.unwritten_games = games.filter(|games| self.folder.update(|_| games.clone()).is_none());
        Receipt { records: self.records.clone(), problems: mem::take(&mut self.folder.problems) }
    }

    fn merge_records(&mut self) {
        // If the file has gone or was damaged, the records in memory are the best that there are.
        let merge = |found: Option<Records>| match found {
            Some(mut records) => {
                self.unwritten_scores.iter().for_each(|score| records.add(score));
                records
            }
            None => self.records.clone(),
        };
        let merged =
            if self.unwritten_scores.is_empty() { self.folder.load() } else { self.folder.update(merge) };
        if let Some(records) = merged {
            self.records = records;
            self.unwritten_scores.clear();
        }
    }

    fn merge_settings(&mut self, settings: Settings) {
        let merge = |found: Option<Settings>| {
            found.map_or_else(|| settings.clone(), |found| found.with_changes(&self.settings, &settings))
        };
        match self.folder.update(merge) {
            Some(_) => self.settings = settings,
            None => self.unwritten_settings = Some(settings),
        }
    }
}
