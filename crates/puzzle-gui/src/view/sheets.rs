//! The pages that take the board's place.

use iced::widget::{Column, Row, column, container, grid, row, text};
use iced::{Center, Element, Fill, FillPortion, Padding, Shrink};
use puzzle_core::Level;
use puzzle_core::play::{Category, Record};

use super::compare;
use super::play_panel::record_figures;
use crate::app::{App, Message, Sheet, boards, files, keys};
use crate::assets::BOLD;
use crate::widget::controls::{self, GAP, Kind};
use crate::words;

pub fn view(app: &App, sheet: Sheet, margin: f32) -> Element<'_, Message> {
    let (name, body): (&str, Column<'_, Message>) = match sheet {
        Sheet::Levels => ("Levels", levels(app)),
        Sheet::Compare => ("Strategies compared", compare::view(app)),
        Sheet::Records => ("Records", records(app)),
        Sheet::Keys => ("Keys", keys()),
        Sheet::Open => ("Open a board or a picture", open(app)),
    };
    // Lines of text are hard to follow across a wide window.
    let widest: f32 = if matches!(sheet, Sheet::Levels | Sheet::Compare) { 980.0 } else { 680.0 };
    let close = controls::snug_button("Close", Kind::Plain, Message::Sheet(None));
    let heading = row![controls::title(name).width(Fill), close].align_y(Center);
    let heading = container(heading).padding(Padding::new(margin).bottom(2));
    let page = column![heading, controls::scrolling(body, Padding::new(margin).top(4))].max_width(widest);
    container(page).center_x(Fill).into()
}

pub fn size_and_par(level: &Level) -> String {
    let size: String = words::size(level.puzzle().size());
    level.par().map_or(size.clone(), |par| format!("{size} · par {}", words::number(par)))
}

fn level_record(app: &App, level: &Level) -> Record {
    app.store.records().get(&Category::Level(level.id().to_owned()))
}

fn is_at_par(level: &Level, record: &Record) -> bool {
    record.fewest_moves.zip(level.par()).is_some_and(|(fewest, par)| fewest <= par)
}

fn level_progress(app: &App) -> String {
    let levels: &[Level] = app.levels.all();
    let solved: usize = levels.iter().filter(|level| level_record(app, level).games > 0).count();
    let at_par: usize = levels.iter().filter(|level| is_at_par(level, &level_record(app, level))).count();
    format!("{solved} of {} levels solved, {at_par} at par (★).", levels.len())
}

fn levels(app: &App) -> Column<'_, Message> {
    let cards = app.levels.all().iter().enumerate().map(|(index, level)| level_card(app, index + 1, level));
    let broken = app.levels.errors().iter().map(|error| {
        let error = controls::coloured(words::line(&error.to_string(), 400), |colours| colours.danger);
        error.size(12).wrapping(text::Wrapping::WordOrGlyph).into()
    });
    let cards = grid(cards).fluid(230).spacing(GAP).height(Shrink);
    column![controls::note(level_progress(app)), cards].extend(broken).spacing(GAP * 1.5)
}

fn level_card<'a>(app: &App, number: usize, level: &Level) -> Element<'a, Message> {
    let record: Record = level_record(app, level);
    let best = match record.fewest_moves.zip(record.best_time) {
        Some((moves, time)) => {
            let sign: char = if is_at_par(level, &record) { '★' } else { '✓' };
            let best: String = format!("{sign} {} · {}", words::moves(moves), words::exact_clock(time));
            controls::coloured(best, |colours| colours.accent).size(12)
        }
        None => controls::note("Not solved yet"),
    };
    let name = text(words::line(level.name(), 40)).font(BOLD).wrapping(text::Wrapping::None);
    let lines =
        column![name, text(size_and_par(level)).size(12), best.wrapping(text::Wrapping::None)].spacing(2);
    let face = row![controls::note(number.to_string()).width(18), container(lines).width(Fill).clip(true)];
    let kind: Kind = if app.level().is_some_and(|current| current.id() == level.id()) {
        Kind::Chosen
    } else {
        Kind::Plain
    };
    let play = Message::Boards(boards::Message::Level(level.id().to_owned()));
    controls::pressable(face.spacing(4).padding(10), kind, Some(play))
}

/// Rows with a line between each two.
pub fn table<'a>(rows: impl IntoIterator<Item = Row<'a, Message>>) -> Element<'a, Message> {
    let lines = rows
        .into_iter()
        .flat_map(|row| [controls::divider(Fill, 1), row.spacing(GAP * 1.5).padding([7, 0]).into()]);
    controls::card(Column::with_children(lines.skip(1)), |colours| colours.panel)
        .padding([4.0, GAP * 1.5])
        .into()
}

fn records(app: &App) -> Column<'_, Message> {
    let cell = |content: iced::widget::Text<'static>| Element::from(content.width(Fill).align_x(iced::Right));
    let names = record_figures(&Record::default()).map(|(name, _)| cell(controls::note(name)));
    let heading = row![controls::note("Size").width(Fill)].extend(names).align_y(iced::Bottom);
    let rows = app.store.records().sizes().map(|(size, record)| {
        let games: String = format!("{} solved", words::number(record.games as usize));
        let size =
            column![text(words::size(size)).font(BOLD), controls::note(games).wrapping(text::Wrapping::None)];
        row![size.width(Fill)]
            .extend(record_figures(&record).map(|(_, value)| cell(text(value).size(12))))
            .align_y(Center)
    });
    let mut rows = rows.peekable();
    let sizes: Element<'_, Message> = match rows.peek() {
        Some(_) => table([heading].into_iter().chain(rows)),
        None => table([row![text("No records yet. Solve a random board to set the first.").width(Fill)]]),
    };
    let rules: &str = "A size counts fresh random boards with the standard goal, solved without a hint or playback. \
                       An average leaves out the best and the worst time.";
    column![controls::note(level_progress(app)), sizes, controls::note(rules)].spacing(GAP * 1.5)
}

fn keys<'a>() -> Column<'a, Message> {
    let line = |(key, does): (&'a str, &'a str)| {
        row![text(key).font(BOLD).width(FillPortion(2)), text(does).width(FillPortion(3))]
    };
    column![table(keys::HELP.map(line))]
}

fn open(app: &App) -> Column<'_, Message> {
    let open: Option<Message> =
        (!app.files.typed_path.trim().is_empty()).then_some(Message::Files(files::Message::OpenTyped));
    let field = controls::field("The file's path", &app.files.typed_path, |path| {
        Message::Files(files::Message::PathTyped(path))
    });
    let path = row![
        field.id(files::PATH_FIELD).on_submit_maybe(open.clone()),
        container(controls::button("Open", Kind::Primary, open)).width(72)
    ];
    let how: &str = "Choose a file in the dialog, drop one on this window, or type its path.";
    let what: &str =
        "A board is a text file, such as a grid of numbers. A picture is a PNG, JPEG, WebP, GIF or BMP.";
    let form = column![text(how), path.spacing(GAP), controls::note(what)].spacing(GAP * 1.5);
    column![controls::card(form, |colours| colours.panel).padding(GAP * 2.0)]
}
