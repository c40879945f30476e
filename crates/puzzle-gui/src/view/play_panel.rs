//! The part of the panel that chooses a way to play, and the summary of a finished game.

use std::time::Duration;

use iced::widget::{Column, Row, column, row, text};
use iced::{Center, Element, Fill, Shrink};
use puzzle_core::play::Record;
use puzzle_solvers::Strategy;

use crate::app::manual::{Finish, Par};
use crate::app::search::Search;
use crate::app::{App, Message, Mode, automatic, boards, search, tables};
use crate::store::{MEMORY_LIMITS, Settings, TIME_LIMITS};
use crate::widget::controls::{self, GAP, Kind};
use crate::words;

/// Stands for a figure that there is none of.
pub const NONE: &str = "–";

pub fn view(app: &App) -> Column<'_, Message> {
    let modes = controls::segments(
        &[("Manual", Mode::Manual), ("Automatic", Mode::Automatic)],
        app.mode,
        Message::Mode,
    );
    controls::section("Play").push(modes).push(match app.mode {
        Mode::Manual => standing(app),
        Mode::Automatic => automatic(app),
    })
}

fn figures<'a, const N: usize>(figures: [(&'a str, String); N]) -> Row<'a, Message> {
    Row::with_children(figures.map(|(name, value)| controls::figure(name, value, 16).width(Fill).into()))
}

/// A record's name and value for each column of a table.
pub fn record_figures(record: &Record) -> [(&'static str, String); 4] {
    let time = |time: Option<Duration>| time.map_or(NONE.to_owned(), words::exact_clock);
    [
        ("Best time", time(record.best_time)),
        ("Fewest moves", record.fewest_moves.map_or(NONE.to_owned(), words::number)),
        ("Average of 5", time(record.average(5))),
        ("Average of 12", time(record.average(12))),
    ]
}

/// The records that this game is up against.
fn standing(app: &App) -> Column<'_, Message> {
    let Some(category) = app.game().category() else {
        return column![controls::note(
            "Records are kept for levels, and for random boards with the standard goal."
        )];
    };
    let [best, fewest, of_five, of_twelve] = record_figures(&app.store.records().get(&category));
    let record = column![figures([best, fewest]), figures([of_five, of_twelve])].spacing(GAP);
    let unranked = app.game().ranking().err().filter(|_| !app.game().is_finished());
    let unranked = unranked.map(|why| controls::note(format!("This game sets no record: {why}.")));
    column![controls::card(record, |colours| colours.backdrop), unranked].spacing(GAP)
}

fn automatic(app: &App) -> Column<'_, Message> {
    let unsolved: bool = !app.game().is_solved();
    let kind: Kind = if app.replay.is_some() { Kind::Plain } else { Kind::Primary };
    let go = match app.search {
        Some(_) => {
            controls::button("Stop search", Kind::Plain, Some(Message::Automatic(automatic::Message::Stop)))
        }
        None => controls::button("Search", kind, unsolved.then_some(Message::Search(search::Message::Solve))),
    };
    let compare = (unsolved && app.search.is_none()).then_some(Message::Search(search::Message::Compare));
    let chosen: Strategy = app.settings.strategy();
    let chip = |&strategy: &Strategy| {
        controls::chip(
            strategy.name(),
            Shrink,
            strategy == chosen,
            app.set(|to| to.strategy = strategy.to_string()),
        )
    };
    let time: String = words::span(app.settings.time_limit());
    let memory: String = words::bytes(app.settings.memory_limit());
    column![
        row![go, controls::button("Compare", Kind::Plain, compare)].spacing(6),
        column![
            app.search
                .as_ref()
                .map(|search| progress(search, app.settings.time_limit()))
                .or_else(|| solution(app))
        ],
        controls::note("Strategy"),
        Row::with_children(Strategy::ALL.iter().map(chip)).spacing(4).wrap().vertical_spacing(4),
        controls::note(chosen.summary()),
        limit(app, "Time limit", time, &TIME_LIMITS, |settings| &mut settings.time_limit_ms),
        limit(app, "Memory limit", memory, &MEMORY_LIMITS, |settings| &mut settings.memory_limit_mib),
        large_tables(app),
    ]
    .spacing(GAP)
}

/// A stepper through `steps` for the setting that `field` picks.
fn limit<'a>(
    app: &App,
    name: &'a str,
    value: String,
    steps: &[u32],
    field: fn(&mut Settings) -> &mut u32,
) -> Row<'a, Message> {
    let now: u32 = *field(&mut app.settings.clone());
    let set = |&step: &u32| app.set(|settings| *field(settings) = step);
    let (less, more) = (steps.iter().rfind(|&&step| step < now), steps.iter().find(|&&step| step > now));
    row![text(name).width(Fill), controls::stepper(less.map(set), text(value), more.map(set)).width(132)]
        .align_y(Center)
}

fn progress<'a>(search: &Search, limit: Duration) -> Element<'a, Message> {
    let (stats, best) = (search.progress.stats, search.progress.best_length);
    let time: String = format!("{:.1} s", stats.elapsed.as_secs_f64());
    let card = column![
        figures([
            ("Nodes", words::roughly(stats.nodes)),
            ("Bound", words::roughly(stats.lower_bound as u64)),
            ("Time", time)
        ]),
        controls::bar(stats.elapsed.div_duration_f32(limit), |colours| colours.accent),
        best.map(|length| controls::note(format!("Best so far: {}", words::moves(length)))),
    ];
    controls::card(card.spacing(GAP), |colours| colours.backdrop).into()
}

fn solution(app: &App) -> Option<Element<'_, Message>> {
    let plan = app.playable()?;
    let proof: String = match app.replay.as_ref()?.swap {
        Some([a, b]) => format!("Leaves {a} and {b} exchanged"),
        None if plan.is_shortest() => "Proven shortest".to_owned(),
        None => "Not proven shortest".to_owned(),
    };
    let words =
        column![text(words::moves(plan.moves().len())).size(16).line_height(1.25), controls::note(proof)]
            .width(Fill);
    let copy =
        controls::snug_button("Copy moves", Kind::Raised, Message::Automatic(automatic::Message::CopyMoves));
    Some(controls::card(row![words, copy].align_y(Center), |colours| colours.tinted(colours.accent)).into())
}

fn large_tables(app: &App) -> Option<Column<'_, Message>> {
    let button = |name, message| controls::button(name, Kind::Plain, Some(Message::Tables(message)));
    let part = match &app.tables.build {
        Some((_, done)) => column![
            button("Cancel the build", tables::Message::Cancel),
            controls::bar(*done, |colours| colours.accent),
            controls::note(format!("Building the large tables: {:.0}%", done * 100.0)),
        ],
        None if app.tables.are_missing => column![
            button("Build large tables", tables::Message::Build),
            controls::note(
                "Built once and kept on disk, they prove shortest solutions of this size much sooner."
            ),
        ],
        None => return None,
    };
    Some(part.spacing(GAP))
}

pub fn finish(app: &App) -> Option<Element<'_, Message>> {
    let finish: &Finish = app.manual.finish.as_ref()?;
    let pace: String = match finish.time.as_secs_f64() {
        0.0 => NONE.to_owned(),
        seconds => format!("{:.2}", finish.moves as f64 / seconds),
    };
    let (par_name, par): (&str, String) = match finish.par {
        Some(Par { moves, is_shortest: true }) => ("Par (shortest)", words::number(moves)),
        Some(Par { moves, .. }) => ("Par (best found)", words::number(moves)),
        None => ("Par", "…".to_owned()),
    };
    let next = match app.level_after(1) {
        Some(level) => ("Next level", boards::Message::Level(level.id().to_owned())),
        None => ("New board", boards::Message::Generate),
    };
    let heading = row![
        controls::title("Solved!").width(Fill),
        controls::snug_button(next.0, Kind::Primary, Message::Boards(next.1))
    ];
    let card = column![
        heading.align_y(Center),
        figures([("Time", words::exact_clock(finish.time)), ("Moves", words::number(finish.moves))]),
        figures([("Moves/s", pace), (par_name, par)]),
        text(verdict(finish)).size(12),
    ];
    Some(controls::card(card.spacing(GAP), |colours| colours.tinted(colours.accent)).into())
}

fn verdict(finish: &Finish) -> String {
    let earlier: &Record = match &finish.earlier {
        Ok(earlier) => earlier,
        Err(why) => return format!("No record: {why}."),
    };
    let faster: bool = earlier.best_time.is_none_or(|best| finish.time < best);
    let fewer: bool = earlier.fewest_moves.is_none_or(|fewest| finish.moves < fewest);
    match (faster, fewer) {
        (true, true) => "★ Your best time and fewest moves".to_owned(),
        (true, false) => "★ Your best time".to_owned(),
        (false, true) => "★ Your fewest moves".to_owned(),
        (false, false) => {
            format!("Your best time is {}.", words::exact_clock(earlier.best_time.unwrap_or_default()))
        }
    }
}
