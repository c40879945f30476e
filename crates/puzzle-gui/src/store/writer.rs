//! Merging changes into the files, beside other running copies. What cannot be written is tried again.

use std::mem;

use super::file::Folder;
use super::{Changes, Feat, Games, Log, Receipt, Records, SavedGuide, Settings};

pub(super) struct Writer {
    folder: Folder,
    log: Log,
    /// As this copy last wrote or first read them. Only what it has changed since is written.
    settings: Settings,
    records: Records,
    unwritten_settings: Option<Settings>,
    unwritten_games: Option<Games>,
    unwritten_guide: Option<SavedGuide>,
    /// They are in `records` already.
    unwritten_feats: Vec<Feat>,
}

impl Writer {
    pub(super) fn new(folder: Folder, log: Log, settings: Settings, records: Records) -> Self {
        Self {
            folder,
            log,
            settings,
            records,
            unwritten_settings: None,
            unwritten_games: None,
            unwritten_guide: None,
            unwritten_feats: Vec::new(),
        }
    }

    pub(super) fn write(&mut self, changes: Changes) -> Receipt {
        self.folder.problems.extend(self.log.flush().err());
        for feat in changes.feats {
            self.records.add(&feat);
            self.unwritten_feats.push(feat);
        }
        self.merge_records();
        if let Some(settings) = changes.settings.or(self.unwritten_settings.take()) {
            self.merge_settings(settings);
        }
        let games = changes.games.or(self.unwritten_games.take());
        self.unwritten_games = games.filter(|games| self.folder.update(|_| games.clone()).is_none());
        let guide = changes.guide.or(self.unwritten_guide.take());
        self.unwritten_guide = guide.filter(|guide| self.folder.update(|_| guide.clone()).is_none());
        Receipt { records: self.records.clone(), problems: mem::take(&mut self.folder.problems) }
    }

    fn merge_records(&mut self) {
        // If the file has gone or was damaged, the records in memory are the best that there are.
        let merge = |found: Option<Records>| match found {
            Some(mut records) => {
                self.unwritten_feats.iter().for_each(|feat| records.add(feat));
                records
            }
            None => self.records.clone(),
        };
        let merged =
            if self.unwritten_feats.is_empty() { self.folder.load() } else { self.folder.update(merge) };
        if let Some(records) = merged {
            self.records = records;
            self.unwritten_feats.clear();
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
