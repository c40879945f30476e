//! What is on the tiles: numbers, a built-in picture, or the player's own.

use std::path::Path;
use std::sync::Arc;

use iced::widget::{column, container, grid, row, text};
use iced::{Center, Element, Fill, Size};
use puzzle_core::Board;
use puzzle_core::picture::Picture;

use crate::i18n::Key;
use crate::model::job::Job;
use crate::model::pictures::{self, BUNDLED};
use crate::model::{Env, SettingsChange};
use crate::screen::parts::{Look, switch};
use crate::store::{PictureSource, Settings};
use crate::widget::board::BoardView;
use crate::widget::controls::{self, GAP, Kind};
use crate::widget::print::Print;

const THUMBNAIL_PIXELS: u32 = 360;

type Thumbnails = Vec<Option<Arc<Picture>>>;

pub struct Pictures {
    numbers: Board,
    /// For each of the [`choices`], once they are decoded.
    thumbnails: Thumbnails,
    decoding: Job<Thumbnails>,
}

#[derive(Clone)]
pub enum Event {
    /// `None` is numbers.
    Chosen(Option<PictureSource>),
    Import,
    Changed(SettingsChange),
}

/// The built-in pictures, and last the one that the player imported.
fn choices() -> impl Iterator<Item = (Key, PictureSource)> {
    let bundled =
        BUNDLED.into_iter().map(|(name, label, _)| (label, PictureSource::Bundled(name.to_owned())));
    bundled.chain([(Key::OwnPicture, PictureSource::kept())])
}

impl Pictures {
    pub fn open(data_dir: &Path, env: Env<'_>) -> Self {
        let data_dir = data_dir.to_owned();
        let thumbnail = move |(_, source)| {
            Some(Arc::new(
                pictures::load(&source, &data_dir).ok()?.fitted(THUMBNAIL_PIXELS, THUMBNAIL_PIXELS),
            ))
        };
        let decoding = env.spawn(move |_| choices().map(thumbnail).collect());
        Self { numbers: Board::standard(puzzle_core::Size::default()), thumbnails: Vec::new(), decoding }
    }

    pub fn tick(&mut self) {
        self.thumbnails.extend(self.decoding.reports().flatten());
    }

    pub fn view<'a>(&'a self, settings: &Settings, has_picture: bool, look: Look) -> Element<'a, Event> {
        let choice = |name: Key, face: Option<Element<'a, Event>>, source: Option<PictureSource>| {
            let is_chosen = settings.picture == source && (source.is_some() || !has_picture);
            let face = column![container(face).center(Fill), text(look.say(name)).size(12)];
            let kind = if is_chosen { Kind::Chosen } else { Kind::Card };
            controls::pressable(
                face.spacing(6).padding(GAP).align_x(Center),
                kind,
                Some(Event::Chosen(source)),
            )
        };
        let numbers = BoardView::new(look.scene(&self.numbers, &self.numbers));
        let others = choices().enumerate().filter_map(|(index, (label, source))| {
            let picture = self.thumbnails.get(index).and_then(Option::as_ref);
            let print = picture.map(|picture| {
                Element::new(Print { picture, size: Size::new(Fill, Fill), scale: look.scale })
            });
            (print.is_some() || index < BUNDLED.len()).then(|| choice(label, print, Some(source)))
        });
        let gallery = grid([choice(Key::NoPicture, Some(numbers.into()), None)].into_iter().chain(others));
        let import = controls::snug_button(look.say(Key::Import), Kind::Primary, Event::Import);
        let own = column![
            row![controls::note(look.say(Key::ImportNote)).width(Fill), import].spacing(GAP).align_y(Center),
        ];
        let switch = |name: Key, field| switch(name, field, settings, look).map(Event::Changed);
        let switches = column![
            switch(Key::NumbersOnPicture, |settings| &mut settings.numbers_on_picture),
            switch(Key::ShowWholePicture, |settings| &mut settings.show_whole_picture),
        ];
        let page = column![
            gallery.columns(BUNDLED.len() + 2).spacing(GAP).height(grid::aspect_ratio(100, 116)),
            controls::group(look.say(Key::OwnPicture), own),
            controls::group(look.say(Key::PageOptions), switches),
        ];
        controls::page(page.spacing(GAP * 2.0), 820.0)
    }
}
