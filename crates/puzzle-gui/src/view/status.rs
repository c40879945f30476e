//! The status line, and above it any alert.

use iced::widget::{column, container, row, space, text};
use iced::{Center, Element, Fill};

use crate::app::search::Search;
use crate::app::{App, Message, Mode, Notice, Sheet, State};
use crate::widget::controls::{self, GAP, Kind, Role};
use crate::words;

pub fn view(app: &App) -> Element<'_, Message> {
    let (line, role): (String, Role) = match (&app.search, &app.notice) {
        (Some(search), _) => (searching(search), |colours| colours.text),
        (None, Some(Notice { text, is_trouble: true })) => (text.clone(), |colours| colours.danger),
        (None, Some(Notice { text, .. })) => (text.clone(), |colours| colours.text),
        (None, None) => (prompt(app).to_owned(), |colours| colours.muted),
    };
    let link = |name: &'static str, sheet: Sheet| {
        let shown: bool = app.sheet == Some(sheet);
        controls::snug_button(
            name,
            if shown { Kind::Plain } else { Kind::Quiet },
            Message::Sheet((!shown).then_some(sheet)),
        )
    };
    let line = controls::coloured(line, role).line_height(1.25).width(Fill);
    let status =
        row![space().width(GAP).height(36), line, link("Records", Sheet::Records), link("Keys", Sheet::Keys)];
    let status =
        controls::surface(status.spacing(2).align_y(Center), |colours| colours.panel).padding([2.0, 6.0]);
    column![alert(app), status].into()
}

fn alert(app: &App) -> Option<Element<'_, Message>> {
    let (first, rest) = app.alerts.split_first()?;
    let name: String =
        if rest.is_empty() { "Dismiss".to_owned() } else { format!("Next of {}", app.alerts.len()) };
    let words = container(text(first).size(12).wrapping(text::Wrapping::WordOrGlyph)).width(Fill);
    let alert =
        row![words, controls::snug_button(name, Kind::Raised, Message::Dismiss)].spacing(GAP).align_y(Center);
    Some(controls::surface(alert, |colours| colours.tinted(colours.mark)).padding([6.0, GAP * 2.0]).into())
}

fn searching(search: &Search) -> String {
    let (strategy, stats) = (search.strategy, search.progress.stats);
    match search.progress.building_tables {
        Some(share) => format!("Building the tables for {strategy}: {:.0}%. Esc stops.", share * 100.0),
        None => format!(
            "Searching with {strategy}: {} nodes, bound {}, {}. Esc stops.",
            words::roughly(stats.nodes),
            words::number(stats.lower_bound),
            words::span(stats.elapsed)
        ),
    }
}

fn prompt(app: &App) -> &'static str {
    match (app.state(), app.mode) {
        _ if app.sheet.is_some() => "Esc goes back to the board.",
        (State::Solved, _) => "Solved. N draws a new board.",
        (_, Mode::Automatic) if app.replay.is_some() => {
            "Space pauses and resumes, F1 and F2 set the speed, Esc stops."
        }
        (_, Mode::Automatic) => "Choose a strategy, then Search (F5).",
        (State::Ready, _) => "Click a tile in line with the blank, or use the arrow keys.",
        (State::Paused, _) => "Paused. Space or a move resumes.",
        _ => "Space pauses, H gives a hint, Ctrl+Z takes a move back.",
    }
}
