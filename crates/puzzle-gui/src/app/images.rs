//! Files and images that are opened, dropped or pasted: reading each, and finding out what it is for.

use std::path::PathBuf;
use std::sync::Arc;

use iced::Task;
use puzzle_core::picture::Picture;
use puzzle_guide::Image;

use super::{App, Message, Place, loading};
use crate::i18n::{Key, Phrase, phrase};
use crate::model::Notice;
use crate::model::images::{self, Purpose};
use crate::model::job::Job;
use crate::model::reading::{self, Content, Stated};

pub struct Intake {
    job: Option<Job<Result<Arrival, Phrase>>>,
    /// An image whose purpose the player is being asked for.
    unclear: Option<Offered>,
    /// What the page for opening a file was opened for.
    pub(super) wanted: Option<Purpose>,
    /// Fetches the image on the clipboard.
    pub clipboard: Arc<dyn Fn() -> Option<Picture> + Send + Sync>,
}

enum Arrival {
    Board(Stated),
    Image(Offered, Option<Purpose>),
}

struct Offered {
    picture: Arc<Picture>,
    /// `None` if it was pasted.
    file: Option<PathBuf>,
}

impl Intake {
    pub fn new(clipboard: fn() -> Option<Picture>) -> Self {
        Self { job: None, unclear: None, wanted: None, clipboard: Arc::new(clipboard) }
    }

    pub fn is_asking(&self) -> bool {
        self.unclear.is_some()
    }
}

impl Arrival {
    fn of(picture: Arc<Picture>, file: Option<PathBuf>, purpose: Option<Purpose>) -> Self {
        let purpose = purpose.or_else(|| images::guess(&picture, file.is_none()));
        Self::Image(Offered { picture, file }, purpose)
    }
}

impl App {
    pub(super) fn choose_file(&mut self, purpose: Purpose) -> Task<Message> {
        let opening = self.open_page(Place::Open);
        self.intake.wanted = Some(purpose);
        opening
    }

    /// What the page on show takes images for.
    pub(super) fn purpose(&self) -> Option<Purpose> {
        match self.place()? {
            Place::Guide => Some(Purpose::Guide(self.model.guiding.guide().role())),
            Place::Pictures => Some(Purpose::Tiles),
            Place::Open => self.intake.wanted,
            _ => None,
        }
    }

    pub(super) fn open_file(&mut self, path: PathBuf) {
        self.read_file(path, self.purpose());
    }

    pub(super) fn open_screenshot(&mut self, path: PathBuf) {
        self.read_file(path, Some(Purpose::Guide(puzzle_guide::Role::Screenshot)));
    }

    fn read_file(&mut self, path: PathBuf, purpose: Option<Purpose>) {
        let name = loading::name(&loading::file(path.clone()));
        let size = self.model.game().puzzle().size();
        self.model.notice = Some(Notice::news(phrase!(Opening, name = name.clone())));
        self.intake.job =
            Some(self.model.env().spawn(move |_| match reading::board_or_picture(&path, size) {
                Ok(Content::Board(board)) => Ok(Arrival::Board(board)),
                Ok(Content::Picture(picture)) => Ok(Arrival::of(picture, Some(path), purpose)),
                Err(cause) => Err(phrase!(CannotOpen, name = name, cause = cause)),
            }));
    }

    /// A file manager copies a file as its path, and a browser may put an image's address beside the image.
    pub(super) fn paste(&mut self, text: &str) {
        let (path, purpose) = (reading::typed_path(text), self.purpose());
        let cause = match reading::board_from_text(text, self.model.game().puzzle().size()) {
            _ if path.is_absolute() && path.is_file() => return self.open_file(path),
            _ if self.place() == Some(Place::Guide) && !text.trim().is_empty() && !text.contains("://") => {
                return self.model.guide(puzzle_guide::Action::Open {
                    board: text.trim().replace("\r\n", "\n"),
                    goal: String::new(),
                });
            }
            Ok(board) => return self.begin(|model| model.play_stated(board)),
            Err(_) if text.trim().is_empty() => Key::ClipboardEmpty.into(),
            Err(cause) => cause,
        };
        let clipboard = self.intake.clipboard.clone();
        self.intake.job = Some(self.model.env().spawn(move |_| {
            let picture = clipboard().ok_or(phrase!(NothingPasted, cause = cause))?;
            Ok(Arrival::of(Arc::new(picture), None, purpose))
        }));
    }

    pub(super) fn tick_intake(&mut self) -> Task<Message> {
        let Some(arrived) = self.intake.job.as_ref().and_then(Job::latest) else { return Task::none() };
        (self.intake.job, self.intake.unclear, self.model.notice) = (None, None, None);
        match arrived {
            Ok(Arrival::Board(Stated { board, goal }))
                if matches!(self.purpose(), Some(Purpose::Guide(_))) =>
            {
                let goal = goal.map(|goal| goal.to_string()).unwrap_or_default();
                self.model.guide(puzzle_guide::Action::Open { board: board.to_string(), goal });
                return self.open_page(Place::Guide);
            }
            Ok(Arrival::Board(board)) => self.begin(|model| model.play_stated(board)),
            Ok(Arrival::Image(offered, purpose)) => {
                self.intake.unclear = Some(offered);
                return purpose.map_or_else(Task::none, |purpose| self.use_image(Some(purpose)));
            }
            // A small window has no status line.
            Err(trouble) if self.place() == Some(Place::Guide) => {
                self.model.with_guide(|guide| guide.complain(trouble))
            }
            Err(trouble) => self.model.notice = Some(Notice::trouble(trouble)),
        }
        Task::none()
    }

    /// Puts the image that has arrived to this use, or to none.
    pub(super) fn use_image(&mut self, purpose: Option<Purpose>) -> Task<Message> {
        match self.intake.unclear.take().zip(purpose) {
            Some((Offered { picture, .. }, Purpose::Guide(role))) => {
                self.model.guide(puzzle_guide::Action::Image(role, Image::from(&*picture).into()));
                return self.open_page(Place::Guide);
            }
            Some((Offered { picture, file }, Purpose::Tiles)) => self.keep_picture(picture, file),
            None => {}
        }
        Task::none()
    }
}
