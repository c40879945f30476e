//! The board of a review on the left; on the right its verdict, its graph and its lists.

use iced::widget::{Column, Row, column, container, row, space, text};
use iced::{Center, Element, Fill};
use puzzle_solvers::Mistake;

use super::retry::Retry;
use super::{Detour, Findings, Message, Review, Work, place_of, places};
use crate::action::Action;
use crate::assets::BOLD;
use crate::i18n::{Key, Phrase, phrase, units};
use crate::screen::boards::{self, Reel};
use crate::screen::{Place, layout};
use crate::session::{Command, Transport};
use crate::shared::Shared;
use crate::widget::board::BoardView;
use crate::widget::chart::{Chart, Look, Trace};
use crate::widget::controls::{self, GAP, Kind, Role};

/// The caption and the buttons under the board.
const UNDER_BOARD: f32 = 120.0;

pub fn page<'a>(review: &'a Review, shared: &'a Shared) -> Element<'a, Message> {
    let findings = match (&review.work, &review.findings) {
        (Work::Failed(cause), _) => {
            let solves = Message::Act(Action::Open(Place::Solves));
            let solves = controls::snug_button(shared.say(Key::PageSolves), Kind::Plain, solves);
            return controls::message(shared.say(cause.clone()), Some(solves));
        }
        (_, None) => return controls::message(shared.say(Key::ReviewWorking), None),
        (_, Some(findings)) => findings,
    };
    layout::board_and_panel(0.38, UNDER_BOARD, move |height| {
        let graph = controls::card(graph(review, findings, shared), |colours| colours.panel).padding(6);
        let panel = column![
            heading(review, findings, shared),
            figures(review, findings, shared),
            graph.height((height * 0.36).round()),
            controls::scrolling(lists(review, findings, shared), iced::padding::right(12))
        ];
        let (board, under) = match &review.detour {
            None => (BoardView::new(review.reel.scene(shared)).into(), under_game(review, findings, shared)),
            Some((mistake, Detour::Better(reel))) => {
                (BoardView::new(reel.scene(shared)).into(), under_better(*mistake, reel, shared))
            }
            Some((mistake, Detour::Retry(retry))) => (
                boards::playable(retry.practice.scene(shared)).map(Message::Command),
                under_retry(*mistake, retry, findings, shared),
            ),
        };
        [board, under.spacing(GAP).into(), panel.spacing(GAP).into()]
    })
}

fn heading<'a>(review: &Review, findings: &Findings, shared: &Shared) -> Row<'a, Message> {
    let game = review.reel.recording();
    let (size, time) = (game.puzzle().size(), units::exact_clock(game.time()));
    let name =
        if review.is_under_way { phrase!(ReviewSoFar) } else { phrase!(ReviewOf, size = size, time = time) };
    let (proof, role): (Key, Role) = match review.work {
        _ if findings.review.is_exact() => (Key::ReviewProven, |colours| colours.accent),
        Work::Running(_) => (Key::ReviewWorking, |colours| colours.muted),
        _ => (Key::ReviewBestKnown, |colours| colours.text),
    };
    row![
        controls::title(shared.say(name)),
        space::horizontal(),
        controls::coloured(shared.say(proof), role).size(12)
    ]
    .align_y(Center)
}

fn figures<'a>(review: &Review, findings: &Findings, shared: &Shared) -> Row<'a, Message> {
    let (distances, length) = (findings.review.distances(), review.length());
    let (par, about) =
        if findings.review.is_exact() { (Key::ReviewShortest, "") } else { (Key::ReviewShortestKnown, "~") };
    let figures = [
        (Key::Moves, units::number(length)),
        (par, units::number(distances[0])),
        (Key::ReviewLost, format!("{about}{}", units::number(length + distances[length] - distances[0]))),
        (Key::ReviewAccuracy, format!("{about}{}%", 100 * findings.best_moves / length)),
    ];
    Row::with_children(
        figures.map(|(name, value)| controls::figure(shared.say(name), value, 20).width(Fill).into()),
    )
}

fn graph<'a>(review: &Review, findings: &Findings, shared: &Shared) -> Column<'a, Message> {
    let (proven_from, is_done) = (findings.review.proven_from(), matches!(review.work, Work::Done));
    let mut traces = vec![
        Trace { first: 0, values: findings.estimated.clone(), look: Look::Dashed },
        Trace { first: proven_from, values: findings.proven.clone(), look: Look::Area },
    ];
    traces.extend(review.detour.as_ref().map(|(mistake, detour)| {
        let values = match detour {
            Detour::Retry(retry) => retry.distances().into(),
            Detour::Better(reel) => {
                let played = place_of(reel.made(), &places(reel.recording().moves(), review.metric));
                (0..=findings.review.distances()[mistake.from] as u64).rev().take(played + 1).collect()
            }
        };
        Trace { first: mistake.from, values, look: Look::Bold }
    }));
    let chart = Chart {
        traces,
        origin: 0,
        unit: 1,
        label: units::roughly,
        bands: findings.mistakes.iter().map(|mistake| mistake.from..mistake.to).collect(),
        pins: review.stops.iter().map(|&(place, _)| place).collect(),
        cursor: Some(review.place()),
        on_pick: Box::new(Message::Seek),
        scale: shared.scale,
    };
    let name = if is_done && proven_from > 0 { Key::ReviewGraphDashed } else { Key::ReviewGraph };
    column![container(controls::note(shared.say(name))).padding([0, 6]), chart]
}

fn lists<'a>(review: &Review, findings: &Findings, shared: &Shared) -> Column<'a, Message> {
    let chosen = review.detour.as_ref().map(|&(mistake, _)| mistake);
    let mistakes = (1_usize..).zip(&findings.mistakes).map(|(number, &mistake)| {
        let span =
            phrase!(MistakeSpan, from = mistake.from + 1, to = mistake.to, count = mistake.to - mistake.from);
        let words = row![
            text(number).font(BOLD).width(10),
            text(shared.say(span)).size(12).wrapping(text::Wrapping::None),
            controls::note(shared.say(phrase!(MistakeCost, count = mistake.lost)))
                .wrapping(text::Wrapping::None)
        ];
        let words =
            container(words.spacing(6).align_y(Center)).padding([0, 8]).center_y(26).width(Fill).clip(true);
        let kind = if chosen == Some(mistake) { Kind::Chosen } else { Kind::Card };
        let chip =
            |name: Key, message: Message| controls::chip(shared.say(name), iced::Shrink, false, message);
        row![
            controls::pressable(words, kind, Some(Message::Seek(mistake.from))),
            chip(Key::BetterWay, Message::Better(mistake)),
            chip(Key::TryAgain, Message::Retry(mistake))
        ]
        .spacing(4)
        .into()
    });
    let none = if findings.review.is_exact() { Key::NoMistakes } else { Key::NoMistakesKnown };
    let mistakes = controls::section(shared.say(Key::Mistakes))
        .extend(mistakes)
        .push(findings.mistakes.is_empty().then(|| controls::note(shared.say(none))));
    let stops = review.stops.iter().map(|&(place, wait)| {
        let name = shared.say(phrase!(StopBefore, number = place + 1, time = wait));
        controls::chip(name, iced::Shrink, false, Message::Seek(place))
    });
    let stops = controls::section(shared.say(Key::Stops)).push(Row::with_children(stops).spacing(4).wrap());
    column![mistakes.spacing(4), (!review.stops.is_empty()).then(|| stops.spacing(4))].spacing(GAP * 1.5)
}

fn caption<'a>(title: Phrase, detail: Phrase, wash: Option<Role>, shared: &Shared) -> Element<'a, Message> {
    let words = column![text(shared.say(title)).font(BOLD).size(14), text(shared.say(detail))].spacing(2);
    let card = controls::card(words, wash.unwrap_or(|colours| colours.panel));
    card.padding([6, 10]).width(Fill).center_y(Fill).clip(true).into()
}

fn transport<'a>(reel: &Reel, shared: &Shared) -> Row<'a, Message> {
    let step = |sign, by: isize, is_enabled: bool| {
        controls::square(
            sign,
            is_enabled.then_some(Message::Command(Command::Transport(Transport::Step(by)))),
        )
    };
    let name = if reel.is_playing() { Key::Pause } else { Key::Replay };
    row![
        step("←", -1, reel.made() > 0),
        controls::button(shared.say(name), Kind::Plain, Some(Message::Command(Command::StartOrPause))),
        step("→", 1, reel.made() < reel.recording().moves().len())
    ]
    .spacing(4)
}

fn back<'a>(mistake: Mistake, shared: &Shared) -> Element<'a, Message> {
    controls::button(shared.say(Key::Back), Kind::Plain, Some(Message::Seek(mistake.from)))
}

fn under_game<'a>(review: &Review, findings: &Findings, shared: &Shared) -> Column<'a, Message> {
    let (place, distances) = (review.place(), findings.review.distances());
    let time = units::exact_clock(review.reel.recording().time_after(review.reel.made()));
    let title = phrase!(ReviewPlace, number = place, count = review.length(), time = time);
    let is_proven = findings.review.proven_from() <= place.saturating_sub(1);
    let detail = match place.checked_sub(1).map(|before| distances[place] < distances[before]) {
        _ if !is_proven => Key::ReviewUnprovenMove,
        None => Key::ReviewAtStart,
        Some(true) => Key::ReviewGoodMove,
        Some(false) => Key::ReviewBadMove,
    };
    let detail = Phrase::from(detail).with("moves", Phrase::moves(distances[place]));
    column![caption(title, detail, None, shared), transport(&review.reel, shared)]
}

fn under_better<'a>(mistake: Mistake, reel: &Reel, shared: &Shared) -> Column<'a, Message> {
    let detail = phrase!(BetterWayNote, number = mistake.from + 1, moves = Phrase::moves(mistake.lost));
    column![
        caption(Key::BetterWay.into(), detail, None, shared),
        transport(reel, shared).push(back(mistake, shared))
    ]
}

fn under_retry<'a>(
    mistake: Mistake,
    retry: &Retry,
    findings: &Findings,
    shared: &Shared,
) -> Column<'a, Message> {
    let lead = retry.lead_over(&findings.review.distances()[mistake.from..]);
    let (title, detail, wash): (Key, Key, Option<Role>) = match lead {
        _ if retry.moves() == 0 => (Key::TryAgain, Key::RetryStart, None),
        None => (Key::TryAgain, Key::ReviewWorking, None),
        Some(1..) => (Key::RetryBetter, Key::RetryAhead, Some(|colours| colours.tinted(colours.accent))),
        Some(0) => (Key::RetrySame, Key::RetryLevel, None),
        Some(_) => (Key::RetryWorse, Key::RetryBehind, Some(|colours| colours.tinted(colours.mark))),
    };
    let detail = Phrase::from(detail).with("moves", Phrase::moves(lead.unwrap_or(0).unsigned_abs()));
    let is_sure = lead.is_none() || retry.moves() == 0 || (retry.is_proven() && findings.review.is_exact());
    let detail = if is_sure { detail } else { phrase!(AsFarAsKnown, verdict = detail) };
    let undo = (retry.moves() > 0).then_some(Message::Command(Command::Undo));
    let buttons = row![controls::button(shared.say(Key::Undo), Kind::Plain, undo), back(mistake, shared)];
    column![caption(title.into(), detail, wash, shared), buttons.spacing(4)]
}
