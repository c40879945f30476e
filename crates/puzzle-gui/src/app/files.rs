//! Opening board files and pictures, off the UI thread.

use std::path::{self, Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use iced::Task;
use iced::widget::operation;
use puzzle_core::picture::Picture;

use super::{App, Sheet, Tab};
use crate::job::{Job, Report};
use crate::reading::{self, Content};
use crate::store::PictureSource;
use crate::{assets, words};

pub const PATH_FIELD: &str = "path";

/// A system without a file dialog answers "no file" at once. A player who cancels one takes longer than this.
const QUICKEST_CANCEL: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Files {
    pub picture: Option<Arc<Picture>>,
    /// The bundled pictures, once the panel has needed them.
    pub gallery: Vec<(&'static str, Arc<Picture>)>,
    pub typed_path: String,
    loading: Option<(Job, PictureSource)>,
    gallery_job: Option<Job>,
    dialog_opened: Option<Instant>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Browse,
    Browsed(Option<PathBuf>),
    PathTyped(String),
    OpenTyped,
    Open(PathBuf),
    Bundled(&'static str),
    Clear,
    Loaded(Report<Result<Content, String>>),
    GalleryLoaded(Report<Vec<(&'static str, Arc<Picture>)>>),
}

impl App {
    pub(super) fn on_files(&mut self, message: Message) -> Task<super::Message> {
        match message {
            Message::Browse => return self.browse(),
            Message::Browsed(path) => return self.browsed(path),
            Message::PathTyped(text) => self.files.typed_path = text,
            Message::OpenTyped => return self.open(typed_path(&self.files.typed_path)),
            Message::Open(path) => return self.open(path),
            Message::Bundled(name) => return self.load_picture(PictureSource::Bundled(name.to_owned())),
            Message::Clear => {
                (self.files.picture, self.files.loading, self.settings.picture) = (None, None, None)
            }
            Message::Loaded(report) => self.loaded(report),
            Message::GalleryLoaded(report) => {
                self.files.gallery = report.open(self.files.gallery_job.as_ref()).unwrap_or_default();
            }
        }
        Task::none()
    }

    pub(super) fn load_first_picture(&mut self, argument: Option<PathBuf>) -> Task<super::Message> {
        let source: Option<PictureSource> =
            argument.map(PictureSource::File).or(self.settings.picture.clone());
        source.map_or_else(Task::none, |source| self.load_picture(source))
    }

    pub(super) fn load_gallery(&mut self) -> Task<super::Message> {
        if self.tab != Tab::Picture || self.files.gallery_job.is_some() {
            return Task::none();
        }
        let thumbnail = |name: &'static str| Some((name, Arc::new(assets::picture(name)?.fitted(360, 360))));
        let (job, done) =
            Job::spawn(move |_| assets::PICTURES.iter().filter_map(|(name, _)| thumbnail(name)).collect());
        self.files.gallery_job = Some(job);
        done.map(|report| super::Message::Files(Message::GalleryLoaded(report)))
    }

    /// Shows the system's dialog, and behind it a field for a path, since there may be no dialog.
    fn browse(&mut self) -> Task<super::Message> {
        self.show(Some(Sheet::Open));
        if self.files.dialog_opened.is_some() {
            return operation::focus(PATH_FIELD);
        }
        let dialog = rfd::AsyncFileDialog::new().set_title("Open a board or a picture").pick_file();
        let chosen = Task::perform(dialog, |file| Message::Browsed(file.map(|file| file.path().to_owned())));
        self.files.dialog_opened = Some(self.now);
        Task::batch([operation::focus(PATH_FIELD), chosen.map(super::Message::Files)])
    }

    fn browsed(&mut self, path: Option<PathBuf>) -> Task<super::Message> {
        let opened: Instant = self.files.dialog_opened.take().unwrap_or(self.now);
        if let Some(path) = path {
            return self.open(path);
        }
        if self.now - opened > QUICKEST_CANCEL && self.files.typed_path.is_empty() {
            self.sheet.take_if(|sheet| *sheet == Sheet::Open);
        }
        Task::none()
    }

    fn open(&mut self, path: PathBuf) -> Task<super::Message> {
        self.tell(format!("Opening {}…", words::file_name(&path)));
        let size = self.game().puzzle().size();
        self.load(PictureSource::File(path.clone()), move || reading::board_or_picture(&path, size))
    }

    fn load_picture(&mut self, source: PictureSource) -> Task<super::Message> {
        self.load(source.clone(), move || {
            let picture: Result<Arc<Picture>, String> = match source {
                PictureSource::File(path) => reading::picture(&path).map_err(|error| error.to_string()),
                PictureSource::Bundled(name) => {
                    assets::picture(&name).map(Arc::new).ok_or("there is no such picture".into())
                }
            };
            picture.map(Content::Picture)
        })
    }

    fn load(
        &mut self,
        source: PictureSource,
        read: impl FnOnce() -> Result<Content, String> + Send + 'static,
    ) -> Task<super::Message> {
        let (job, done) = Job::spawn(|_| read());
        self.files.loading = Some((job, source));
        done.map(|report| super::Message::Files(Message::Loaded(report)))
    }

    fn loaded(&mut self, report: Report<Result<Content, String>>) {
        let Some(content) = report.open(self.files.loading.as_ref().map(|(job, _)| job)) else { return };
        let Some((_, source)) = self.files.loading.take() else { return };
        match content {
            Ok(Content::Board(board)) => self.play_custom(board),
            Ok(Content::Picture(picture)) => {
                (self.files.picture, self.settings.picture) = (Some(picture), lasting(source));
                self.sheet.take_if(|sheet| *sheet == Sheet::Open);
                self.notice.take_if(|notice| !notice.is_trouble);
            }
            Err(cause) => {
                let name: String = match &source {
                    PictureSource::File(path) => words::file_name(path),
                    PictureSource::Bundled(name) => words::line(name, 60),
                };
                return self.warn(format!("Cannot open {name}. {}", words::sentence(cause)));
            }
        }
        self.files.typed_path.clear();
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

/// Allows for what file managers and shells put around a path.
fn typed_path(text: &str) -> PathBuf {
    let text: &str = text.trim().trim_matches(['"', '\'']);
    let path = Path::new(text.strip_prefix("file://").unwrap_or(text));
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}
