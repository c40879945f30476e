//! Putting a picture on the tiles, off the UI thread.

use std::fs;
use std::io::{self, Cursor};
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use puzzle_core::picture::Picture;

use super::{App, Place};
use crate::i18n::{Phrase, phrase};
use crate::model::job::Job;
use crate::model::{Notice, pictures};
use crate::store::{PictureSource, keep_picture};

/// It gives the picture, and where that is to be found from now on.
pub type Loading = Job<Result<(Arc<Picture>, Option<PictureSource>), Phrase>>;

/// A file that the player has named, in a form that finds it from any folder.
pub fn file(path: PathBuf) -> PictureSource {
    PictureSource::File(path::absolute(&path).unwrap_or(path))
}

impl App {
    pub(super) fn load_picture(&mut self, source: PictureSource) {
        let data_dir = self.data_dir.clone();
        self.loading = Some(self.model.env().spawn(move |reporter| {
            let picture = pictures::load(&source, &data_dir)
                .map_err(|cause| phrase!(CannotOpen, name = name(&source), cause = cause))?;
            Ok((picture, (!reporter.is_cancelled()).then(|| lasting(source, &data_dir)).flatten()))
        }));
    }

    /// Takes a picture that has been read from a file, or else pasted.
    pub(super) fn keep_picture(&mut self, picture: Arc<Picture>, path: Option<PathBuf>) {
        let data_dir = self.data_dir.clone();
        self.loading = Some(self.model.env().spawn(move |_| {
            let source = match path {
                Some(path) => lasting(file(path), &data_dir),
                None => as_png(&picture)
                    .and_then(|png| keep_picture(&png, &data_dir))
                    .ok()
                    .map(|()| PictureSource::kept()),
            };
            Ok((picture, source))
        }));
    }

    pub(super) fn tick_loading(&mut self) {
        let Some(loaded) = self.loading.as_ref().and_then(Job::latest) else { return };
        self.loading = None;
        match loaded {
            Ok((picture, source)) => {
                (self.model.picture, self.model.settings.picture, self.model.notice) =
                    (Some(picture), source, None);
                if self.place() == Some(Place::Open) {
                    self.close_page();
                }
            }
            Err(trouble) => self.model.notice = Some(Notice::trouble(trouble)),
        }
    }
}

fn as_png(picture: &Picture) -> io::Result<Vec<u8>> {
    let (mut png, colours) = (Cursor::new(Vec::new()), image::ColorType::Rgba8);
    image::write_buffer_with_format(
        &mut png,
        picture.rgba(),
        picture.width(),
        picture.height(),
        colours,
        image::ImageFormat::Png,
    )
    .map_err(io::Error::other)?;
    Ok(png.into_inner())
}

pub fn name(source: &PictureSource) -> String {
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
        PictureSource::File(path) if path.is_absolute() => {
            match fs::read(path).and_then(|bytes| keep_picture(&bytes, data_dir)) {
                Ok(()) => Some(PictureSource::kept()),
                Err(_) => path.to_str().is_some().then_some(source),
            }
        }
        _ => Some(source),
    }
}
