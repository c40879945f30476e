//! Opening board files and pictures, off the UI thread.

use std::path::{self, PathBuf};
use std::sync::Arc;

use super::{App, Place};
use crate::i18n::{Key, Phrase, phrase};
use crate::model::job::Job;
use crate::model::reading::{self, Content};
use crate::model::{Notice, pictures};
use crate::store::PictureSource;

pub struct Loading {
    job: Job<Loaded>,
    source: PictureSource,
}

type Loaded = Result<Content, Phrase>;

impl App {
    pub(super) fn open_file(&mut self, path: PathBuf) {
        let (source, size) = (PictureSource::File(path.clone()), self.model.game().puzzle().size());
        self.model.notice = Some(Notice::news(phrase!(Opening, name = name(&source))));
        self.load(source, move || reading::board_or_picture(&path, size))
    }

    pub(super) fn load_picture(&mut self, source: PictureSource) {
        self.load(source.clone(), move || {
            Ok(Content::Picture(match source {
                PictureSource::File(path) => reading::picture(&path)?,
                PictureSource::Bundled(name) => Arc::new(pictures::bundled(&name).ok_or(Key::NotFound)?),
            }))
        })
    }

    fn load(&mut self, source: PictureSource, read: impl FnOnce() -> Loaded + Send + 'static) {
        self.loading = Some(Loading { job: self.model.env().spawn(|_| read()), source });
    }

    pub(super) fn tick_loading(&mut self) {
        let Some(loaded) = self.loading.as_ref().and_then(|loading| loading.job.latest()) else { return };
        let Some(Loading { source, .. }) = self.loading.take() else { return };
        match loaded {
            Ok(Content::Board(board)) => self.begin(|model| model.play_stated(board)),
            Ok(Content::Picture(picture)) => {
                (self.model.picture, self.model.settings.picture, self.model.notice) =
                    (Some(picture), lasting(source), None);
                if self.place() == Some(Place::Open) {
                    self.close_page();
                }
            }
            Err(cause) => {
                self.model.notice =
                    Some(Notice::trouble(phrase!(CannotOpen, name = name(&source), cause = cause)))
            }
        }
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
