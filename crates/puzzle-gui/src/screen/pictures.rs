//! What is on the tiles: numbers, a built-in picture, or the player's own.

use std::sync::Arc;

use iced::widget::{column, container, grid, row, text};
use iced::{Center, Element, Fill, Size, Task};
use puzzle_core::Board;
use puzzle_core::picture::Picture;
use puzzle_core::play::Game;

use super::options::switch;
use super::{Page, Place};
use crate::action::{Action, Reply};
use crate::assets;
use crate::i18n::Key;
use crate::job::{Job, Report};
use crate::shared::Shared;
use crate::store::PictureSource;
use crate::widget::board::BoardView;
use crate::widget::controls::{self, GAP, Kind};
use crate::widget::print::Print;

const THUMBNAIL_PIXELS: u32 = 360;

type Thumbnails = Vec<Option<Arc<Picture>>>;

pub struct Pictures {
    numbers: Board,
    /// For each of [`assets::PICTURES`], once they are decoded.
    thumbnails: Thumbnails,
    decoding: Job,
}

#[derive(Clone)]
pub enum Message {
    Decoded(Report<Thumbnails>),
    Act(Action),
}

impl Page for Pictures {
    type Message = Message;

    fn open(_: &Game, _: &Shared) -> (Self, Task<Message>) {
        let thumbnail =
            |name: &str| Some(Arc::new(assets::picture(name)?.fitted(THUMBNAIL_PIXELS, THUMBNAIL_PIXELS)));
        let (decoding, decoded) =
            Job::spawn(move |_| assets::PICTURES.iter().map(|(name, ..)| thumbnail(name)).collect());
        let numbers = Board::standard(puzzle_core::Size::default());
        (Self { numbers, thumbnails: Vec::new(), decoding }, decoded.map(Message::Decoded))
    }

    fn update(&mut self, message: Message, _: &Shared) -> Reply<Message> {
        match message {
            Message::Act(action) => Reply::act(action),
            Message::Decoded(report) => {
                self.thumbnails.extend(report.open(&self.decoding).into_iter().flatten());
                Reply::none()
            }
        }
    }

    fn view<'a>(&'a self, shared: &'a Shared) -> Element<'a, Message> {
        let choice = |name: Key, face: Option<Element<'a, Action>>, source: Option<PictureSource>| {
            let is_chosen =
                shared.settings.picture == source && (source.is_some() || shared.picture.is_none());
            let face = column![container(face).center(Fill), text(shared.say(name)).size(12)];
            let kind = if is_chosen { Kind::Chosen } else { Kind::Card };
            controls::pressable(
                face.spacing(6).padding(GAP).align_x(Center),
                kind,
                Some(Action::ChoosePicture(source)),
            )
        };
        let numbers = BoardView::new(shared.scene(&self.numbers, &self.numbers));
        let bundled = assets::PICTURES.iter().enumerate().map(|(index, &(name, label, _))| {
            let picture = self.thumbnails.get(index).and_then(Option::as_ref);
            let print = picture.map(|picture| {
                Element::new(Print { picture, size: Size::new(Fill, Fill), scale: shared.scale })
            });
            choice(label, print, Some(PictureSource::Bundled(name.to_owned())))
        });
        let gallery = grid([choice(Key::NoPicture, Some(numbers.into()), None)].into_iter().chain(bundled));
        let import = controls::snug_button(shared.say(Key::Import), Kind::Primary, Action::Open(Place::Open));
        let own = column![
            row![controls::note(shared.say(Key::ImportNote)).width(Fill), import]
                .spacing(GAP)
                .align_y(Center),
        ];
        let switches = column![
            switch(shared, Key::NumbersOnPicture, |settings| &mut settings.numbers_on_picture),
            switch(shared, Key::ShowWholePicture, |settings| &mut settings.show_whole_picture),
        ];
        let page = column![
            gallery.columns(5).spacing(GAP).height(grid::aspect_ratio(100, 116)),
            controls::group(shared.say(Key::OwnPicture), own),
            controls::group(shared.say(Key::PageOptions), switches),
        ];
        controls::page(page.spacing(GAP * 2.0), 820.0).map(Message::Act)
    }
}
