//! Opening board files and pictures, off the UI thread.

use std::path::{self, PathBuf};
use std::sync::Arc;

use iced::Task;

use super::{App, Message};
use crate::action::Notice;
use crate::assets;
use crate::i18n::{Key, Phrase, phrase};
use crate::job::{Job, Report};
use crate::reading::{self, Content};
use crate::screen::Place;
use crate::store::PictureSource;

pub struct Loading {
    job: Job,
    source: PictureSource,
}

pub type Loaded = Result<Content, Phrase>;

impl App {
    pub(super) fn open_file(&mut self, path: PathBuf) -> Task<Message> {
        let (source, size) = (PictureSource::File(path.clone()), self.session.game().puzzle().size());
        self.notice = Some(Notice::news(phrase!(Opening, name = name(&source))));
        self.load(source, move || reading::board_or_picture(&path, size))
    }

    pub(super) fn load_picture(&mut self, source: PictureSource) -> Task<Message> {
        self.load(source.clone(), move || {
            Ok(Content::Picture(match source {
                PictureSource::File(path) => reading::picture(&path)?,
                PictureSource::Bundled(name) => Arc::new(assets::picture(&name).ok_or(Key::NotFound)?),
            }))
        })
    }

    fn load(
        &mut self,
        source: PictureSource,
        read: impl FnOnce() -> Loaded + Send + 'static,
    ) -> Task<Message> {
        let (job, loaded) = Job::spawn(|_| read());
        self.loading = Some(Loading { job, source });
        loaded.map(Message::Loaded)
    }

    pub(super) fn take_loaded(&mut self, report: Report<Loaded>) -> Task<Message> {
        let Some(loaded) = self.loading.as_ref().and_then(|loading| report.open(&loading.job)) else {
            return Task::none();
        };
        let Some(Loading { source, .. }) = self.loading.take() else { return Task::none() };
        match loaded {
            Ok(Content::Board(board)) => return self.play_board(board),
            Ok(Content::Picture(picture)) => {
                (self.shared.picture, self.shared.settings.picture, self.notice) =
                    (Some(picture), lasting(source), None);
                if self.place() == Some(Place::Open) {
                    self.close_page();
                }
            }
            Err(cause) => {
                self.notice = Some(Notice::trouble(phrase!(CannotOpen, name = name(&source), cause = cause)))
            }
        }
        Task::none()
    }
}

fn name(source: &PictureSource) -> String {
    match source {
        PictureSource::File(path) => {
            path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
        }
        PictureSource::Bundled(name) => name.clone(),
    }
}

/// The source in a form that finds the picture again from any folder. TOML cannot hold every path.
fn lasting(source: PictureSource) -> Option<PictureSource> {
    match source {
        PictureSource::File(path) => {
            path::absolute(path).ok().filter(|path| path.to_str().is_some()).map(PictureSource::File)
        }
        bundled => Some(bundled),
    }
}
