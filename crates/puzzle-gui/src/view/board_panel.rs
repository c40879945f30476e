//! The part of the panel that chooses a board.

use iced::widget::{Column, Row, column, row, text};
use iced::{Center, Element, Fill};
use puzzle_core::Goal;
use puzzle_core::notation::GoalChoice;

use crate::app::boards::{Chooser, Message as Boards, Source};
use crate::app::{App, Message, files};
use crate::widget::controls::{self, GAP, Kind};
use crate::words;

const SQUARES: [usize; 7] = [3, 4, 5, 10, 20, 50, 100];

pub fn view(app: &App) -> Column<'_, Message> {
    let sources = [("Random", Source::Random), ("Custom", Source::Custom), ("Levels", Source::Levels)];
    let choice: Element<'_, Message> = match app.chooser.source {
        _ if app.chooser.offering_custom => offer_custom(),
        Source::Random => random(&app.chooser).map(Message::Boards),
        Source::Custom => custom(),
        Source::Levels => levels(app).map(Message::Boards),
    };
    let sources =
        controls::segments(&sources, app.chooser.source, |source| Message::Boards(Boards::Source(source)));
    controls::section("Board").push(sources).push(choice)
}

fn random(chooser: &Chooser) -> Element<'_, Boards> {
    let buttons = row![
        controls::button("Generate", Kind::Primary, Some(Boards::Generate)),
        controls::snug_button("Edit", Kind::Plain, Boards::Edit),
        controls::snug_button(
            if chooser.shows_more { "Less" } else { "More" },
            Kind::Plain,
            Boards::ToggleMore
        ),
    ];
    let size = chooser.size.view(Boards::Size, Some(Boards::Submit));
    column![size, buttons.spacing(6), chooser.shows_more.then(|| more(chooser))].spacing(GAP).into()
}

fn more(chooser: &Chooser) -> Column<'_, Boards> {
    let square = |side: usize| controls::chip(side.to_string(), Fill, false, Boards::Square(side));
    let goal = |&goal: &Goal| {
        controls::chip(goal.name(), Fill, chooser.goal == GoalChoice::Named(goal), Boards::Goal(goal))
    };
    let seed =
        controls::field("A fresh one each time", &chooser.seed, Boards::Seed).on_submit(Boards::Submit);
    column![
        controls::note("Generate a square of side"),
        Row::with_children(SQUARES.map(square)).spacing(3),
        controls::note("Goal"),
        Row::with_children(Goal::ALL.iter().map(goal)).spacing(3),
        controls::note("Seed"),
        seed.id("seed"),
    ]
    .spacing(5)
}

fn custom<'a>() -> Element<'a, Message> {
    let button = |name: &'a str, message: Message| controls::button(name, Kind::Plain, Some(message));
    let others = row![
        button("Open…", Message::Files(files::Message::Browse)),
        button("Copy", Message::Boards(Boards::Copy)),
        button("Paste", Message::Boards(Boards::Paste)),
    ];
    let edit = controls::button("Edit", Kind::Primary, Some(Message::Boards(Boards::Edit)));
    column![edit, others.spacing(6)].spacing(GAP).into()
}

fn levels(app: &App) -> Element<'_, Boards> {
    let step = |places: isize| app.level_after(places).map(|level| Boards::Level(level.id().to_owned()));
    let name: String =
        app.level().map_or("No level chosen".to_owned(), |level| words::line(level.name(), 22));
    let name = text(name).width(Fill).center().wrapping(text::Wrapping::None);
    let buttons = row![
        controls::button("All levels", Kind::Primary, Some(Boards::Source(Source::Levels))),
        controls::snug_button("Edit", Kind::Plain, Boards::Edit),
    ];
    let current = row![controls::square("←", step(-1)), name, controls::square("→", step(1))].align_y(Center);
    column![current, buttons.spacing(6)].spacing(GAP).into()
}

fn offer_custom<'a>() -> Element<'a, Message> {
    let answer = |yes: bool| Message::Boards(Boards::AnswerOffer(yes));
    let buttons = row![
        controls::button("Switch and edit", Kind::Primary, Some(answer(true))),
        controls::snug_button("Not now", Kind::Raised, answer(false)),
    ];
    let offer =
        column![text("Editing belongs to custom mode. Switch to it with this board?"), buttons.spacing(6)];
    controls::card(offer.spacing(GAP), |colours| colours.tinted(colours.mark)).into()
}
