//! What each page's events mean to the application.

use super::{Action, Place};
use crate::model::images::Purpose;
use crate::model::{Command, Draw};
use crate::screen::{
    guide, lab, learn, levels, new_game, open, options, pictures, play, review, solver, solves,
};
use crate::store::Feat;

impl From<play::Event> for Action {
    fn from(event: play::Event) -> Self {
        match event {
            play::Event::Command(command) => Self::Command(command),
            play::Event::Hover(cell) => Self::Hover(cell),
            play::Event::NewGame => Self::NewGame,
            play::Event::Shuffle(goal) => Self::Shuffle { draw: Draw::Goal(goal), seed: None },
            play::Event::ChooseGame => Self::Open(Place::NewGame),
            play::Event::PlayLevel(id) => Self::PlayLevel(id),
            play::Event::PlayDaily => Self::PlayDaily,
            play::Event::Guide => Self::Open(Place::Guide),
            play::Event::Learn => Self::Open(Place::Learn),
            play::Event::Edit => Self::Edit,
            play::Event::Review => Self::Open(Place::Review),
            play::Event::CopyMoves => Self::CopyMoves,
            play::Event::Follow => Self::Follow,
        }
    }
}

impl From<guide::Event> for Action {
    fn from(event: guide::Event) -> Self {
        match event {
            guide::Event::Act(action) => Self::Guide(action),
            guide::Event::Paste => Self::Paste,
            guide::Event::ChooseFile(role) => Self::ChooseFile(Purpose::Guide(role)),
            guide::Event::Small(is_small) => Self::Small(is_small),
        }
    }
}

impl From<lab::Event> for Action {
    fn from(event: lab::Event) -> Self {
        match event {
            lab::Event::Helped => Self::Assist,
            lab::Event::Compare => Self::Open(Place::Compare),
        }
    }
}

impl From<learn::Event> for Action {
    fn from(event: learn::Event) -> Self {
        match event {
            learn::Event::Passed(lesson) => Self::Keep(Feat::Lesson(lesson)),
            learn::Event::Play(goal) => Self::Shuffle { draw: Draw::Goal(goal), seed: None },
        }
    }
}

impl From<levels::Event> for Action {
    fn from(event: levels::Event) -> Self {
        match event {
            levels::Event::Play(id) => Self::PlayLevel(id),
            levels::Event::Read(levels) => Self::ReplaceLevels(levels.into()),
        }
    }
}

impl From<new_game::Event> for Action {
    fn from(event: new_game::Event) -> Self {
        match event {
            new_game::Event::Shuffle { draw, seed } => Self::Shuffle { draw, seed },
            new_game::Event::Edit => Self::Edit,
            new_game::Event::OpenFile => Self::Open(Place::Open),
            new_game::Event::Copy => Self::Copy,
            new_game::Event::Paste => Self::Paste,
        }
    }
}

impl From<open::Event> for Action {
    fn from(event: open::Event) -> Self {
        match event {
            open::Event::Browse => Self::Browse,
            open::Event::NoneChosen => Self::Focus(open::PATH_FIELD),
            open::Event::Chosen(path) => Self::OpenFile(path),
        }
    }
}

impl From<options::Event> for Action {
    fn from(event: options::Event) -> Self {
        match event {
            options::Event::Language(language) => Self::ChooseLanguage(language),
            options::Event::Changed(change) => Self::Change(change),
        }
    }
}

impl From<pictures::Event> for Action {
    fn from(event: pictures::Event) -> Self {
        match event {
            pictures::Event::Chosen(source) => Self::ChoosePicture(source),
            pictures::Event::Import => Self::ChooseFile(Purpose::Tiles),
            pictures::Event::Changed(change) => Self::Change(change),
        }
    }
}

impl From<review::Event> for Action {
    fn from(event: review::Event) -> Self {
        match event {
            review::Event::Helped => Self::Assist,
            review::Event::ChooseGame => Self::Open(Place::Solves),
        }
    }
}

impl From<solver::Event> for Action {
    fn from(event: solver::Event) -> Self {
        match event {
            solver::Event::Solve => Self::Command(Command::Solve),
            solver::Event::Search => Self::Command(Command::Search),
            solver::Event::Compare => Self::Open(Place::Compare),
            solver::Event::Changed(change) => Self::Change(change),
            solver::Event::BuildTables => Self::BuildTables,
            solver::Event::CancelTables => Self::CancelTables,
        }
    }
}

impl From<solves::Event> for Action {
    fn from(event: solves::Event) -> Self {
        match event {
            solves::Event::Review => Self::Open(Place::Review),
            solves::Event::Copy => Self::Copy,
            solves::Event::Keep(feat) => Self::Keep(feat),
            solves::Event::Records => Self::Open(Place::Records),
            solves::Event::Scroll(offset) => Self::Scroll(solves::LIST, offset),
        }
    }
}
