//! The side panel, and its pages for pictures and options.

use iced::widget::{Column, Container, Row, column, container, grid, row};
use iced::{Center, Element, Fill, Padding, Size};

use super::{board_panel, play_panel};
use crate::app::{App, Message, Tab, files};
use crate::store::{Colouring, PictureSource, Settings};
use crate::widget::controls::{self, GAP, Kind};
use crate::widget::print::Print;

const MARGIN: f32 = 14.0;

pub fn view(app: &App) -> Container<'_, Message> {
    let tab = |(name, tab): (&'static str, Tab)| controls::tab(name, app.tab == tab, Message::Tab(tab));
    let tabs = Row::with_children(
        [("Game", Tab::Game), ("Picture", Tab::Picture), ("Options", Tab::Options)].map(tab),
    );
    let page: Column<'_, Message> = match app.tab {
        Tab::Game => column![board_panel::view(app), play_panel::view(app)],
        Tab::Picture => pictures(app),
        Tab::Options => options(app),
    };
    // Outside the scrolling part, so that it is always seen.
    let finish = play_panel::finish(app).map(|card| container(card).padding(Padding::new(MARGIN).bottom(0)));
    let tabs = container(tabs.spacing(4)).padding([GAP, MARGIN]);
    let page = controls::scrolling(page.spacing(GAP * 2.5), MARGIN);
    controls::surface(column![tabs, controls::divider(Fill, 1), column![finish], page], |colours| {
        colours.panel
    })
}

/// A switch for the setting that `field` picks.
fn switch<'a>(app: &App, name: &'a str, field: fn(&mut Settings) -> &mut bool) -> Element<'a, Message> {
    let on: bool = *field(&mut app.settings.clone());
    controls::switch(name, on, app.set(|settings| *field(settings) = !on))
}

fn pictures(app: &App) -> Column<'_, Message> {
    // A remembered picture that no longer opens can be cleared too.
    let has_picture: bool = app.files.picture.is_some() || app.settings.picture.is_some();
    let clear: Option<Message> = has_picture.then_some(Message::Files(files::Message::Clear));
    let buttons = row![
        controls::button("Import…", Kind::Primary, Some(Message::Files(files::Message::Browse))),
        controls::button("Clear", Kind::Plain, clear),
    ];
    let own = controls::section("Your own")
        .push(buttons.spacing(GAP))
        .push(controls::note("PNG, JPEG, WebP, GIF or BMP. You can also drop a file on the window."))
        .push(switch(app, "Numbers over the picture", |settings| &mut settings.numbers_on_picture))
        .push(switch(app, "Show the whole picture", |settings| &mut settings.show_whole_picture));
    let thumbnails = app.files.gallery.iter().map(|&(name, ref picture)| {
        let chosen: bool =
            matches!(&app.settings.picture, Some(PictureSource::Bundled(chosen)) if chosen == name);
        let print = Element::new(Print { picture, size: Size::new(Fill, Fill), scale: app.scale });
        let face =
            column![print, iced::widget::text(name).size(12)].spacing(4).padding([6, 6]).align_x(Center);
        let kind: Kind = if chosen { Kind::Chosen } else { Kind::Plain };
        controls::pressable(face, kind, Some(Message::Files(files::Message::Bundled(name))))
    });
    let gallery = grid(thumbnails).columns(2).spacing(GAP).height(grid::aspect_ratio(1, 1));
    column![own, controls::section("Built in").push(gallery)]
}

fn options(app: &App) -> Column<'_, Message> {
    let themes: [(&str, bool); 2] = [("Light", false), ("Dark", true)];
    let theme =
        controls::segments(&themes, app.is_dark(), |dark| app.set(|settings| settings.dark = Some(dark)));
    let colourings = [("Plain", Colouring::Plain), ("Rows", Colouring::Rows), ("Fringe", Colouring::Fringe)];
    let colours = controls::segments(&colourings, app.settings.colouring, |to| {
        app.set(|settings| settings.colouring = to)
    });
    let meaning: &str = match app.settings.colouring {
        Colouring::Plain => "A tile lights up when it is home.",
        Colouring::Rows => "Tiles that belong in one row share a colour.",
        Colouring::Fringe => "The top row and left column share a colour, and so on inward.",
    };
    let moving = controls::section("Moving")
        .push(switch(app, "Animate", |settings| &mut settings.animate))
        .push(switch(app, "Slide on hover", |settings| &mut settings.slide_on_hover))
        .push(switch(app, "Arrows move the blank", |settings| &mut settings.reverse_arrows));
    column![
        controls::section("Theme").push(theme),
        controls::section("Tile colours").push(colours).push(controls::note(meaning)),
        moving
    ]
}
