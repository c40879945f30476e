//! What keys, tabs and the pages' events come to, and carrying it out.

use std::path::PathBuf;
use std::sync::Arc;

use iced::Task;
use iced::widget::operation::{self, AbsoluteOffset};
use puzzle_core::files::Levels;

use super::{App, Message, PageMessage, Place};
use crate::i18n::{Key, Language};
use crate::model::images::Purpose;
use crate::model::{Command, Draw, Model, Notice, SettingsChange, calendar};
use crate::screen::open;
use crate::store::{Feat, PictureSource};

#[derive(Clone)]
pub enum Action {
    /// Goes back to the board, and does this with the game.
    Command(Command),
    Hover(Option<usize>),
    Open(Place),
    Close,
    /// Another random board like the last.
    NewGame,
    Shuffle {
        draw: Draw,
        seed: Option<u64>,
    },
    PlayLevel(String),
    PlayDaily,
    Edit,
    Copy,
    CopyMoves,
    Paste,
    /// Shows the system's file dialog.
    Browse,
    OpenFile(PathBuf),
    /// Opens the page for choosing a file, whose image is for this.
    ChooseFile(Purpose),
    /// Answers what an image is for.
    UseImage(Option<Purpose>),
    Guide(puzzle_guide::Action),
    /// Steps through the solution on show in "Solve my puzzle".
    Follow,
    Small(bool),
    ChoosePicture(Option<PictureSource>),
    /// `None` follows the system.
    ChooseLanguage(Option<Language>),
    Change(SettingsChange),
    Keep(Feat),
    /// The player has been shown something that helps with the game.
    Assist,
    ReplaceLevels(Arc<Levels>),
    BuildTables,
    CancelTables,
    Focus(&'static str),
    Scroll(&'static str, f32),
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl App {
    pub(super) fn perform(&mut self, action: Action) -> Task<Message> {
        match action {
            Action::Command(command) => {
                // Space on a page goes back to a running game, and does not pause it again.
                if !(self.close_page() && matches!(command, Command::StartOrPause)) {
                    self.model.obey(command);
                }
            }
            Action::Hover(cell) => self.model.hover(cell),
            Action::Open(place) => return self.open_page(place),
            Action::Close => _ = self.close_page(),
            Action::NewGame => self.begin(Model::new_game),
            Action::Shuffle { draw, seed } => self.begin(|model| model.shuffle(draw, seed)),
            Action::PlayLevel(id) => {
                if self.model.play_level(&id) {
                    self.drop_page();
                }
            }
            Action::PlayDaily => self.begin(|model| model.play_daily(calendar::today())),
            Action::Edit => return self.open_editor(),
            Action::Copy => return self.copy(),
            Action::CopyMoves => {
                let (letters, notice) = self.model.session.copy_moves().unzip();
                self.model.notice = notice;
                return letters.map_or_else(Task::none, iced::clipboard::write);
            }
            Action::Paste => return iced::clipboard::read().map(Message::Pasted),
            Action::Browse => return self.browse(),
            Action::Focus(field) => return operation::focus(field),
            Action::OpenFile(path) => self.open_file(path),
            Action::ChooseFile(purpose) => return self.choose_file(purpose),
            Action::UseImage(purpose) => return self.use_image(purpose),
            Action::Guide(action) => self.model.guide(action),
            Action::Follow => {
                if self.model.follow_solution() {
                    return self.open_page(Place::Guide);
                }
            }
            Action::Small(is_small) => return self.make_small(is_small),
            Action::ChoosePicture(Some(source)) => self.load_picture(source),
            Action::ChoosePicture(None) => {
                (self.model.picture, self.model.settings.picture, self.loading) = (None, None, None)
            }
            Action::ChooseLanguage(language) => {
                self.chosen_language = language;
                self.model.settings.language = language.map(|language| language.tag().to_owned());
            }
            Action::Change(change) => self.model.change_settings(&change),
            Action::Keep(feat) => self.model.keep(feat),
            Action::Assist => self.model.session.assist(),
            Action::ReplaceLevels(levels) => self.model.levels = levels,
            Action::BuildTables => self.model.build_tables(),
            Action::CancelTables => self.model.engine.cancel_build(),
            Action::Scroll(list, y) => return operation::scroll_to(list, AbsoluteOffset { x: 0.0, y }),
        }
        Task::none()
    }

    /// Leaves any page for the game that `begin` puts in hand.
    pub(super) fn begin(&mut self, begin: impl FnOnce(&mut Model)) {
        self.drop_page();
        begin(&mut self.model);
    }

    /// For whatever shows the board elsewhere, which must not happen while the timer is stopped.
    pub(super) fn reveal_board(&mut self) {
        self.close_page();
        self.model.session.reveal();
    }

    fn copy(&mut self) -> Task<Message> {
        let copied =
            self.page.as_ref().and_then(|page| page.copied(&self.model, self.look())).unwrap_or_else(|| {
                self.reveal_board();
                let puzzle = self.model.game().remaining_pattern();
                Some((puzzle.faces_on(puzzle.start()).to_string(), Key::BoardCopied))
            });
        let (text, said) = copied.unzip();
        self.model.notice = said.map(Notice::news);
        text.map_or_else(Task::none, iced::clipboard::write)
    }

    fn browse(&self) -> Task<Message> {
        let dialog = rfd::AsyncFileDialog::new().set_title(self.look().say(Key::OpenDialog));
        // A test has no player to answer a dialog.
        let chosen =
            async { if cfg!(test) { None } else { Some(dialog.pick_file().await?.path().to_owned()) } };
        Task::perform(chosen, |path| Message::Page(PageMessage::Open(open::Message::Browsed(path))))
    }
}
