//! Opening board files and pictures, off the UI thread.

use std::path::{self, Path, PathBuf};

use super::{App, Place};
use crate::i18n::{Phrase, phrase};
use crate::model::job::Job;
use crate::model::reading::{self, Content};
use crate::model::{Notice, pictures};
use crate::store::{PictureSource, keep_picture};

pub struct Loading {
    /// It gives what it read and, for a picture, where that is to be found from now on.
    job: Job<Result<(Content, Option<PictureSource>), Phrase>>,
    name: String,
}

/// A file that the player has named, in a form that finds it from any folder.
pub fn file(path: PathBuf) -> PictureSource {
    PictureSource::File(path::absolute(&path).unwrap_or(path))
}

impl App {
    pub(super) fn open_file(&mut self, path: PathBuf) {
        let (source, size) = (file(path.clone()), self.model.game().puzzle().size());
        self.model.notice = Some(Notice::news(phrase!(Opening, name = name(&source))));
        self.load(source, move |_, _| reading::board_or_picture(&path, size));
    }

    pub(super) fn load_picture(&mut self, source: PictureSource) {
        self.load(source, |source, data_dir| pictures::load(source, data_dir).map(Content::Picture));
    }

    fn load(
        &mut self,
        source: PictureSource,
        read: impl FnOnce(&PictureSource, &Path) -> Result<Content, Phrase> + Send + 'static,
    ) {
        let (name, data_dir) = (name(&source), self.data_dir.clone());
        let job = self.model.env().spawn(move |reporter| {
            let content = read(&source, &data_dir)?;
            let is_wanted = matches!(content, Content::Picture(_)) && !reporter.is_cancelled();
            Ok((content, is_wanted.then(|| lasting(source, &data_dir)).flatten()))
        });
        self.loading = Some(Loading { job, name });
    }

    pub(super) fn tick_loading(&mut self) {
        let Some(loaded) = self.loading.as_ref().and_then(|loading| loading.job.latest()) else { return };
        let Some(Loading { name, .. }) = self.loading.take() else { return };
        match loaded {
            Ok((Content::Board(board), _)) => self.begin(|model| model.play_stated(board)),
            Ok((Content::Picture(picture), source)) => {
                (self.model.picture, self.model.settings.picture, self.model.notice) =
                    (Some(picture), source, None);
                if self.place() == Some(Place::Open) {
                    self.close_page();
                }
            }
            Err(cause) => {
                self.model.notice = Some(Notice::trouble(phrase!(CannotOpen, name = name, cause = cause)))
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

/// A picture from outside is copied. If that fails its path has to do, where TOML can hold it.
fn lasting(source: PictureSource, data_dir: &Path) -> Option<PictureSource> {
    match &source {
        PictureSource::File(path) if path.is_absolute() => match keep_picture(path, data_dir) {
            Ok(()) => Some(PictureSource::kept()),
            Err(_) => path.to_str().is_some().then_some(source),
        },
        _ => Some(source),
    }
}
