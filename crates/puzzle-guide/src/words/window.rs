//! Phrases for what only the window has: levels, files and records.

use std::sync::LazyLock;

use fluent_bundle::FluentArgs;
use puzzle_core::files::{FileError, FileErrorKind};
use puzzle_core::notation::ReadErrorKind;
use puzzle_core::play::Unranked;
use puzzle_core::{Level, LevelError, LevelErrorKind};
use puzzle_solvers::TableError;

use super::causes::{of_system, too_long, verbatim};
use super::{Key, Language, Phrase, clipped, phrase};

impl Language {
    /// The first of the system's languages that has a catalogue.
    pub fn of_system() -> Self {
        static SYSTEM: LazyLock<Option<Language>> =
            LazyLock::new(|| sys_locale::get_locales().find_map(|tag| Language::from_tag(&tag)));
        SYSTEM.unwrap_or_default()
    }

    /// A built-in level's name in this language, or the name that a player gave theirs.
    pub fn level_name(self, level: &Level) -> String {
        self.format(&format!("name-{}", level.id()), &FluentArgs::new())
            .unwrap_or_else(|| clipped(level.name(), 40))
    }
}

impl From<&LevelError> for Phrase {
    fn from(error: &LevelError) -> Self {
        let cause = match error.kind() {
            LevelErrorKind::Toml(message) => phrase!(TomlFault, message = message.clone()),
            LevelErrorKind::Version(version) => phrase!(LevelVersion, version = version.to_string()),
            LevelErrorKind::Board(kind) => phrase!(InField, field = "board", cause = kind),
            LevelErrorKind::Goal(ReadErrorKind::NoBoard) => {
                phrase!(InField, field = "goal", cause = Key::NoGoal)
            }
            LevelErrorKind::Goal(kind) => phrase!(InField, field = "goal", cause = kind),
            &LevelErrorKind::Sizes(sizes) => sizes.into(),
            &LevelErrorKind::Unsolvable(swap) => phrase!(LevelUnsolvable).with_swap(swap),
            LevelErrorKind::TooManyValues => Key::TooManyValues.into(),
            &LevelErrorKind::ParBelow(least) => phrase!(ParTooLow, moves = Self::moves(least)),
            other => verbatim(other),
        };
        phrase!(OnLine, line = error.line(), cause = cause)
    }
}

impl From<&FileError> for Phrase {
    fn from(error: &FileError) -> Self {
        let cause = match error.kind() {
            FileErrorKind::Io(kind, message) => of_system(*kind, message),
            FileErrorKind::NotAFile | FileErrorKind::Folder => Key::NotAFile.into(),
            FileErrorKind::TooLarge => too_long(),
            &FileErrorKind::GuessedEncoding(name) => phrase!(GuessedEncoding, encoding = name.to_owned()),
            FileErrorKind::IdTaken => Key::IdTaken.into(),
            FileErrorKind::Read(error) => error.into(),
            FileErrorKind::Level(error) => error.into(),
            other => verbatim(other),
        };
        match error.path() {
            Some(path) => phrase!(InFile, path = path, cause = cause),
            None => cause,
        }
    }
}

impl From<TableError> for Phrase {
    fn from(error: TableError) -> Self {
        match error {
            TableError::Stopped(error) => Self::from(&error),
            TableError::Store { path, cause, .. } => phrase!(InFile, path = path.as_path(), cause = cause),
            other => verbatim(other),
        }
    }
}

impl From<Unranked> for Phrase {
    fn from(reason: Unranked) -> Self {
        match reason {
            Unranked::Unfinished => Key::UnrankedUnfinished.into(),
            Unranked::Assisted => Key::UnrankedAssisted.into(),
            Unranked::AlreadyScored => Key::UnrankedCounted.into(),
            Unranked::CustomBoard => Key::UnrankedCustom.into(),
            Unranked::KnownBoard => Key::UnrankedKnown.into(),
            Unranked::OtherGoal => Key::UnrankedGoal.into(),
            other => verbatim(other),
        }
    }
}
