//! Every strategy's length, nodes, memory and time, as bars.

use std::time::Duration;

use iced::widget::{Column, Row, column, row, text};
use iced::{Center, Element, Fill};
use puzzle_solvers::{SolveError, Stats, Strategy};

use super::sheets::table;
use crate::app::search::{Comparison, Trial};
use crate::app::{App, Message};
use crate::assets::BOLD;
use crate::widget::controls::{self, GAP, Role};
use crate::words;

const NAME_WIDTH: f32 = 92.0;

/// A column of the table: its name, its value in a trial, and that value in words.
struct Measure(&'static str, fn(&Trial) -> Option<u64>, fn(u64) -> String);

const MEASURES: [Measure; 4] = [
    Measure("Length", |trial| trial.as_ref().ok().map(|(length, _)| *length as u64), words::roughly),
    Measure("Nodes", |trial| Some(stats(trial)?.nodes), words::roughly),
    Measure("Memory", |trial| Some(stats(trial)?.peak_bytes as u64), |bytes| words::bytes(bytes as usize)),
    Measure(
        "Time",
        |trial| Some(stats(trial)?.elapsed.as_micros() as u64),
        |micros| words::span(Duration::from_micros(micros)),
    ),
];

fn stats(trial: &Trial) -> Option<Stats> {
    trial.as_ref().map_or_else(SolveError::stats, |(_, stats)| Some(*stats))
}

pub fn view(app: &App) -> Column<'_, Message> {
    let Some(comparison) = &app.comparison else { return column![] };
    let mut about: String = format!(
        "{}, up to {} each. Log scale. ✓ is proven shortest.",
        words::size(comparison.size),
        words::span(comparison.time_limit)
    );
    if let Some([a, b]) = comparison.swap {
        about += &format!("  The board is unsolvable, so each leaves tiles {a} and {b} exchanged.");
    }
    let names = MEASURES.iter().map(|Measure(name, ..)| controls::note(*name).width(Fill).into());
    let heading = row![controls::note("Strategy").width(NAME_WIDTH)].extend(names);
    let rows = Strategy::ALL.iter().enumerate().map(|(index, &strategy)| {
        let waiting: &str = match &app.search {
            Some(search) if search.strategy == strategy => "Running…",
            Some(_) => "Waiting",
            None => "Not run",
        };
        strategy_row(strategy, comparison.trials.get(index).ok_or(waiting), comparison)
    });

    column![controls::note(about), table([heading].into_iter().chain(rows))].spacing(GAP)
}

fn strategy_row<'a>(
    strategy: Strategy,
    trial: Result<&Trial, &'a str>,
    all: &Comparison,
) -> Row<'a, Message> {
    let name =
        row![text(strategy.name()).font(BOLD).size(12).width(NAME_WIDTH).wrapping(text::Wrapping::None)];
    let cells: Row<'a, Message> = match trial {
        Ok(trial) => name.extend(MEASURES.iter().map(|measure| cell(measure, trial, all))),
        Err(waiting) => name.push(controls::note(waiting).line_height(2.0)),
    };
    cells.align_y(Center)
}

fn cell<'a>(
    &Measure(name, value_in, in_words): &Measure,
    trial: &Trial,
    all: &Comparison,
) -> Element<'a, Message> {
    let Some(value) = value_in(trial) else {
        let limit: &str = match trial {
            Err(SolveError::OutOfTime { .. }) => "Out of time",
            Err(SolveError::OutOfMemory { .. }) => "Out of memory",
            _ => "Failed",
        };
        return controls::coloured(limit, |colours| colours.danger)
            .size(11)
            .line_height(1.1)
            .width(Fill)
            .into();
    };
    // The least has a short bar and the greatest a full one, unless they are too close to tell apart fairly.
    let logs = || all.trials.iter().filter_map(value_in).map(|value| (value as f32).ln_1p());
    let (least, greatest): (f32, f32) = (logs().fold(f32::MAX, f32::min) - 1.0, logs().fold(0.0, f32::max));
    let share: f32 = ((value as f32).ln_1p() - least) / (greatest - least);
    let proven: bool =
        name == "Length" && trial.as_ref().is_ok_and(|(length, stats)| *length == stats.lower_bound);
    let label =
        text(in_words(value) + if proven { " ✓" } else { "" }).size(12).wrapping(text::Wrapping::None);
    let role: Role = if trial.is_ok() { |colours| colours.accent } else { |colours| colours.muted };
    column![label, controls::bar(share, role)].spacing(2).width(Fill).into()
}
