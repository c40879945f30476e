//! The list under its figures and chart, beside the chosen solve.

use std::time::Duration;

use iced::widget::{Column, Row, column, container, mouse_area, responsive, row, space, text};
use iced::{Center, Element, Fill, Right};
use puzzle_core::Size;
use puzzle_core::files::Levels;
use puzzle_core::play::Division;

use super::selection::{AVERAGES, Filter, GameKind, Selection, TREND};
use super::{Event, LIST, Listing, Message, ROW_HEIGHT, Shown, Solves};
use crate::i18n::{Key, Phrase, clipped, phrase, units};
use crate::model::{Command, variants};
use crate::screen::parts::{Look, pace};
use crate::store::{Logged, Records, Source};
use crate::widget::board::BoardView;
use crate::widget::chart::{Chart, Stroke, Trace};
use crate::widget::controls::{self, GAP, Kind, Role};
use crate::widget::fonts::BOLD;
use crate::widget::scrolled::Scrolled;

const DATE: &str = "%Y-%m-%d %H:%M";

pub fn view<'a>(solves: &'a Solves, levels: &'a Levels, look: Look) -> Element<'a, Message> {
    let records = move || {
        controls::snug_button(look.say(Key::PageRecords), Kind::Plain, Message::Event(Event::Records))
    };
    let listing = match (&solves.listing, &solves.problem) {
        (Some(listing), _) if !listing.solves.is_empty() => listing,
        (None, None) => return controls::message(look.say(Key::SolvesReading), None),
        _ => return controls::message(look.say(Key::SolvesNone), Some(records())),
    };
    responsive(move |window| {
        let (margin, selection) = ((window.height * 0.03).clamp(12.0, 24.0).round(), &solves.selection);
        let chart = controls::card(chart(solves, look), |colours| colours.panel).padding(6);
        let left = column![
            filters(&selection.filter, listing, levels, look).push(records()).spacing(4),
            figures(selection, look),
            chart.height((window.height * 0.29).round()),
            list(solves, window.height, levels, look)
        ];
        let width = (window.width * 0.3).clamp(200.0, 340.0).round();
        let side = width.min(window.height * 0.36).round();
        let detail = solves.shown.as_ref().map(|shown| detail(solves, shown, side, levels, look));
        let page = row![left.spacing(GAP).width(Fill), column![detail].width(width)].spacing(margin);
        container(container(page).max_width(1180)).center_x(Fill).padding(margin).into()
    })
    .into()
}

fn kind_name(kind: &GameKind, levels: &Levels, look: Look) -> String {
    let source = match kind {
        GameKind::Ordinary(source) => source,
        &GameKind::Variant(variant) => return look.say(variants::name(variant)),
    };
    match source {
        Source::Random => look.say(Key::SourceRandom),
        Source::Daily => look.say(Key::Daily),
        Source::Seeded => look.say(Key::SourceSeeded),
        Source::Custom => look.say(Key::SourceCustom),
        Source::Level(id) => {
            let level = levels.all().iter().find(|level| level.id() == id);
            level.map_or_else(|| clipped(id, 40), |level| look.language.level_name(level))
        }
    }
}

fn filters<'a>(filter: &'a Filter, listing: &'a Listing, levels: &Levels, look: Look) -> Row<'a, Message> {
    let sizes = listing.sizes.iter().map(|&size| (units::size(size), Some(size)));
    let kinds = listing.kinds.iter().map(|kind| (kind_name(kind, levels, look), Some(kind.clone())));
    row![
        controls::menu([(look.say(Key::AllSizes), None)].into_iter().chain(sizes), &filter.size, |size| {
            // A level has one size, so the two would seldom agree.
            Message::Filter(Filter { size, kind: filter.kind.clone().filter(|kind| !kind.is_level()) })
        }),
        controls::menu([(look.say(Key::AllBoards), None)].into_iter().chain(kinds), &filter.kind, |kind| {
            // A size that the kind was never played in would list nothing.
            let is_played = |&size: &Size| {
                listing.solves.iter().any(|it| Filter { size: Some(size), kind: kind.clone() }.admits(it))
            };
            Message::Filter(Filter { size: filter.size.filter(is_played), kind })
        }),
    ]
}

fn figures<'a>(selection: &Selection, look: Look) -> Row<'a, Message> {
    let names =
        [phrase!(BestTime)].into_iter().chain(AVERAGES.map(|count| phrase!(AverageOf, count = count)));
    let figures = names.zip([selection.best].into_iter().chain(selection.averages)).map(|(name, time)| {
        let time = time.map_or_else(|| units::NONE.to_owned(), units::exact_clock);
        controls::figure(look.say(name), time, 18).width(Fill).into()
    });
    Row::with_children(figures)
}

fn chart<'a>(solves: &'a Solves, look: Look) -> Column<'a, Message> {
    let Selection { charted, uncharted, times, trend, counts_only_random, .. } = &solves.selection;
    if charted.is_empty() {
        return column![container(controls::note(look.say(Key::SolvesNoTimes))).center(Fill)];
    }
    let line =
        (!trend.is_empty()).then(|| Trace { first: TREND - 1, values: trend.clone(), stroke: Stroke::Bold });
    let name = if *counts_only_random { phrase!(SolvesChartRandom) } else { phrase!(SolvesChart) };
    let name = if line.is_some() { phrase!(SolvesChartTrend, times = name, count = TREND) } else { name };
    let chart = Chart {
        traces: [Trace { first: 0, values: times.clone(), stroke: Stroke::Dots }]
            .into_iter()
            .chain(line)
            .collect(),
        origin: uncharted + 1,
        // Marks at every 50 or 100 seconds would read badly as minutes.
        unit: match times.iter().max() {
            Some(180_000..) => 60_000,
            Some(45_000..) => 30_000,
            _ => 1000,
        },
        label: |millis| units::clock(Duration::from_millis(millis)),
        bands: Vec::new(),
        pins: Vec::new(),
        cursor: charted.iter().position(|&row| row == solves.chosen),
        on_pick: Box::new(|place| Message::Reveal(charted[place.min(charted.len() - 1)])),
        scale: look.scale,
    };
    column![container(controls::note(look.say(name))).padding([0, 6]), chart]
}

/// Only the rows that may be in sight are made.
fn list<'a>(solves: &Solves, tallest: f32, levels: &Levels, look: Look) -> Element<'a, Message> {
    let (count, in_sight) = (solves.selection.rows.len(), (tallest * 0.7 / ROW_HEIGHT) as usize + 2);
    let first = ((solves.scrolled / ROW_HEIGHT) as usize).min(count.saturating_sub(in_sight));
    let end = count.min(first + in_sight);
    let rows = (first..end).filter_map(|row| {
        let entry = entry(solves.row(row)?, &solves.records, levels, look);
        let line = if row == solves.chosen {
            controls::surface(entry, |it| it.tinted(it.accent))
        } else {
            container(entry)
        };
        let line = line.center_y(ROW_HEIGHT).padding([0, 8]);
        Some(
            mouse_area(line)
                .on_press(Message::Choose(row))
                .interaction(iced::mouse::Interaction::Pointer)
                .into(),
        )
    });
    let gap = |rows: usize| space().height(rows as f32 * ROW_HEIGHT);
    let rows = column![gap(first), Column::with_children(rows), gap(count - end)];
    let rows =
        controls::scrollable(Element::new(Scrolled { content: rows.into() }), iced::padding::right(12))
            .id(LIST);
    let name = |name: Phrase| controls::note(look.say(name));
    let heading = columns(
        [
            phrase!(GamesSolved, count = count),
            phrase!(Board),
            phrase!(Time),
            phrase!(Moves),
            phrase!(MovesPerSecond),
        ]
        .map(name),
    );
    let list = column![
        container(heading).padding(iced::padding::left(8).right(20).bottom(2)),
        rows.on_scroll(|view| Message::Scrolled(view.absolute_offset().y))
    ];
    controls::card(list, |colours| colours.panel).padding(iced::padding::all(6).right(0)).into()
}

fn columns<'a>([date, board, time, moves, pace]: [text::Text<'a>; 5]) -> Row<'a, Message> {
    let board = container(board.wrapping(text::Wrapping::None)).width(Fill).clip(true);
    row![date.width(118), board, time, moves.width(40).align_x(Right), pace.width(52).align_x(Right)]
        .spacing(6)
}

fn entry<'a>(solve: &Logged, records: &Records, levels: &Levels, look: Look) -> Row<'a, Message> {
    let name = kind_name(&GameKind::of(&solve.source, solve.variant), levels, look);
    let aside =
        if records.is_struck(solve) { Some(Key::Struck) } else { solve.is_helped.then_some(Key::Helped) };
    let ink: Role = if aside.is_some() { |colours| colours.muted } else { |colours| colours.text };
    let cells = [
        solve.date.format(DATE).to_string(),
        format!("{} · {}", units::size(solve.size), aside.map_or(name, |aside| look.say(aside))),
        units::exact_clock(solve.time),
        units::roughly(solve.length as u64),
        pace(solve.length, solve.time),
    ];
    columns(cells.map(|cell| controls::coloured(cell, ink).size(12)))
}

fn detail<'a>(
    solves: &Solves,
    shown: &'a Shown,
    side: f32,
    levels: &Levels,
    look: Look,
) -> Column<'a, Message> {
    let Shown { solve, board, player, splits } = shown;
    let (game, is_series) = (&solve.boards[*board], solve.boards.len() > 1);
    let name = kind_name(&GameKind::of(&solve.source, solve.variant), levels, look);
    let name = text(name).font(BOLD).wrapping(text::Wrapping::None);
    let clock = [game.time_after(player.position()), game.time()].map(units::exact_clock).join(" / ");
    let button =
        |name: Key, kind: Kind, message: Option<Message>| controls::button(look.say(name), kind, message);
    let replay = if player.is_playing() { Key::Pause } else { Key::Replay };
    let is_struck = solves.row(solves.chosen).is_some_and(|logged| solves.records.is_struck(logged));
    let lines = splits.iter().enumerate().map(|(place, split)| {
        let moves = controls::note(look.say(look.length(split.moves))).width(72).align_x(Right);
        let line = row![
            text(look.say(split.name.clone())).size(12).width(Fill),
            text(units::exact_clock(split.time)).size(12),
            moves
        ];
        match is_series {
            true => controls::pressable(
                line.padding([3, 6]),
                if place == *board { Kind::Chosen } else { Kind::Card },
                Some(Message::Board(place)),
            ),
            false => line.into(),
        }
    });
    let divisions = [(Key::ColoursRows, Division::Rows), (Key::ColoursFringe, Division::Fringes)];
    let divisions = divisions.map(|(name, it)| (look.say(name), it));
    column![
        row![container(name).width(Fill).clip(true), text(clock)],
        container(BoardView::new(look.scene_of(player))).height(side),
        controls::slider(player.position(), game.moves().len(), Message::Seek),
        row![
            button(replay, Kind::Plain, Some(Message::Command(Command::StartOrPause))),
            button(
                Key::PageReview,
                Kind::Primary,
                (!solve.is_practice()).then_some(Message::Event(Event::Review))
            )
        ]
        .spacing(4),
        row![
            button(Key::Copy, Kind::Quiet, Some(Message::Event(Event::Copy))),
            button(if is_struck { Key::Unstrike } else { Key::Strike }, Kind::Quiet, Some(Message::Strike))
        ],
        (!is_series && !splits.is_empty()).then(|| controls::segments(
            divisions,
            solves.division,
            Message::Divide
        )),
        controls::scrolling(Column::with_children(lines).spacing(3), iced::padding::left(4).right(12))
    ]
    .spacing(4)
    .align_x(Center)
}
