//! The board of a review on the left; on the right its verdict, its graph and its lists.

use iced::widget::{Column, Row, column, container, row, space, text};
use iced::{Center, Element, Fill};
use puzzle_solvers::Mistake;

use super::retry::Retry;
use super::{Detour, Findings, Message, Review, Work, place_of, places};
use crate::i18n::{Key, Phrase, phrase, units};
use crate::model::{Command, Player, Seek};
use crate::screen::parts::{Look, boards, layout};
use crate::widget::board::BoardView;
use crate::widget::chart::{Chart, Stroke, Trace};
use crate::widget::controls::{self, GAP, Kind, Role};
use crate::widget::fonts::BOLD;

/// The caption and the buttons under the board.
const UNDER_BOARD: f32 = 120.0;

pub fn view<'a>(review: &'a Review, look: Look) -> Element<'a, Message> {
    let findings = match (&review.work, &review.findings) {
        (Work::Failed(cause), _) => {
            let solves = controls::snug_button(look.say(Key::PageSolves), Kind::Plain, Message::ChooseGame);
            return controls::message(look.say(cause.clone()), Some(solves));
        }
        (_, None) => return controls::message(look.say(Key::ReviewWorking), None),
        (_, Some(findings)) => findings,
    };
    layout::board_and_panel(0.38, UNDER_BOARD, move |height| {
        let graph = controls::card(graph(review, findings, look), |colours| colours.panel).padding(6);
        let panel = column![
            heading(review, findings, look),
            figures(review, findings, look),
            graph.height((height * 0.36).round()),
            controls::scrolling(lists(review, findings, look), iced::padding::right(12))
        ];
        let (board, under) = match &review.detour {
            None => {
                (BoardView::new(look.scene_of(&review.player)).into(), under_game(review, findings, look))
            }
            Some((mistake, Detour::Better(player))) => {
                (BoardView::new(look.scene_of(player)).into(), under_better(*mistake, player, look))
            }
            Some((mistake, Detour::Retry(retry))) => (
                boards::playable(look.scene_of(&retry.player)).map(Message::Command),
                under_retry(*mistake, retry, findings, look),
            ),
        };
        [board, under.spacing(GAP).into(), panel.spacing(GAP).into()]
    })
}

fn heading<'a>(review: &Review, findings: &Findings, look: Look) -> Row<'a, Message> {
    let game = &review.recording;
    let (size, time) = (game.puzzle().size(), units::exact_clock(game.time()));
    let name =
        if review.is_under_way { phrase!(ReviewSoFar) } else { phrase!(ReviewOf, size = size, time = time) };
    let (proof, role): (Key, Role) = match review.work {
        _ if findings.review.is_exact() => (Key::ReviewProven, |colours| colours.accent),
        Work::Running(_) => (Key::ReviewWorking, |colours| colours.muted),
        _ => (Key::ReviewBestKnown, |colours| colours.text),
    };
    row![
        controls::title(look.say(name)),
        space::horizontal(),
        controls::coloured(look.say(proof), role).size(12)
    ]
    .align_y(Center)
}

fn figures<'a>(review: &Review, findings: &Findings, look: Look) -> Row<'a, Message> {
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
        figures.map(|(name, value)| controls::figure(look.say(name), value, 20).width(Fill).into()),
    )
}

fn graph<'a>(review: &Review, findings: &Findings, look: Look) -> Column<'a, Message> {
    let (proven_from, is_done) = (findings.review.proven_from(), matches!(review.work, Work::Done));
    let mut traces = vec![
        Trace { first: 0, values: findings.estimated.clone(), stroke: Stroke::Dashed },
        Trace { first: proven_from, values: findings.proven.clone(), stroke: Stroke::Area },
    ];
    traces.extend(review.detour.as_ref().map(|(mistake, detour)| {
        let values = match detour {
            Detour::Retry(retry) => retry.distances().into(),
            Detour::Better(player) => {
                let played = place_of(player.position(), &places(player.moves(), review.metric));
                (0..=findings.review.distances()[mistake.from] as u64).rev().take(played + 1).collect()
            }
        };
        Trace { first: mistake.from, values, stroke: Stroke::Bold }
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
        scale: look.scale,
    };
    let name = if is_done && proven_from > 0 { Key::ReviewGraphDashed } else { Key::ReviewGraph };
    column![container(controls::note(look.say(name))).padding([0, 6]), chart]
}

fn lists<'a>(review: &Review, findings: &Findings, look: Look) -> Column<'a, Message> {
    let chosen = review.detour.as_ref().map(|&(mistake, _)| mistake);
    let mistakes = (1_usize..).zip(&findings.mistakes).map(|(number, &mistake)| {
        let span =
            phrase!(MistakeSpan, from = mistake.from + 1, to = mistake.to, count = mistake.to - mistake.from);
        let words = row![
            text(number).font(BOLD).width(10),
            text(look.say(span)).size(12).wrapping(text::Wrapping::None),
            controls::note(look.say(phrase!(MistakeCost, count = mistake.lost)))
                .wrapping(text::Wrapping::None)
        ];
        let words =
            container(words.spacing(6).align_y(Center)).padding([0, 8]).center_y(26).width(Fill).clip(true);
        let kind = if chosen == Some(mistake) { Kind::Chosen } else { Kind::Card };
        let chip = |name: Key, message: Message| controls::chip(look.say(name), iced::Shrink, false, message);
        row![
            controls::pressable(words, kind, Some(Message::Seek(mistake.from))),
            chip(Key::BetterWay, Message::Better(mistake)),
            chip(Key::TryAgain, Message::Retry(mistake))
        ]
        .spacing(4)
        .into()
    });
    let none = if findings.review.is_exact() { Key::NoMistakes } else { Key::NoMistakesKnown };
    let mistakes = controls::section(look.say(Key::Mistakes))
        .extend(mistakes)
        .push(findings.mistakes.is_empty().then(|| controls::note(look.say(none))));
    let stops = review.stops.iter().map(|&(place, wait)| {
        let name = look.say(phrase!(StopBefore, number = place + 1, time = wait));
        controls::chip(name, iced::Shrink, false, Message::Seek(place))
    });
    let stops = controls::section(look.say(Key::Stops)).push(Row::with_children(stops).spacing(4).wrap());
    column![mistakes.spacing(4), (!review.stops.is_empty()).then(|| stops.spacing(4))].spacing(GAP * 1.5)
}

fn caption<'a>(title: Phrase, detail: Phrase, wash: Option<Role>, look: Look) -> Element<'a, Message> {
    let words = column![text(look.say(title)).font(BOLD).size(14), text(look.say(detail))].spacing(2);
    let card = controls::card(words, wash.unwrap_or(|colours| colours.panel));
    card.padding([6, 10]).width(Fill).center_y(Fill).clip(true).into()
}

fn transport<'a>(player: &Player, look: Look) -> Row<'a, Message> {
    let step = |sign, by: isize, is_enabled: bool| {
        controls::square(sign, is_enabled.then_some(Message::Command(Command::Seek(Seek::Step(by)))))
    };
    let name = if player.is_playing() { Key::Pause } else { Key::Replay };
    row![
        step("←", -1, player.position() > 0),
        controls::button(look.say(name), Kind::Plain, Some(Message::Command(Command::StartOrPause))),
        step("→", 1, player.position() < player.moves().len())
    ]
    .spacing(4)
}

fn back<'a>(mistake: Mistake, look: Look) -> Element<'a, Message> {
    controls::button(look.say(Key::Back), Kind::Plain, Some(Message::Seek(mistake.from)))
}

fn under_game<'a>(review: &Review, findings: &Findings, look: Look) -> Column<'a, Message> {
    let (place, distances) = (review.place(), findings.review.distances());
    let time = units::exact_clock(review.recording.time_after(review.player.position()));
    let title = phrase!(ReviewPlace, number = place, count = review.length(), time = time);
    let is_proven = findings.review.proven_from() <= place.saturating_sub(1);
    let detail = match place.checked_sub(1).map(|before| distances[place] < distances[before]) {
        _ if !is_proven => Key::ReviewUnprovenMove,
        None => Key::ReviewAtStart,
        Some(true) => Key::ReviewGoodMove,
        Some(false) => Key::ReviewBadMove,
    };
    let detail = Phrase::from(detail).with("moves", Phrase::moves(distances[place]));
    column![caption(title, detail, None, look), transport(&review.player, look)]
}

fn under_better<'a>(mistake: Mistake, player: &Player, look: Look) -> Column<'a, Message> {
    let detail = phrase!(BetterWayNote, number = mistake.from + 1, moves = Phrase::moves(mistake.lost));
    column![
        caption(Key::BetterWay.into(), detail, None, look),
        transport(player, look).push(back(mistake, look))
    ]
}

fn under_retry<'a>(mistake: Mistake, retry: &Retry, findings: &Findings, look: Look) -> Column<'a, Message> {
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
    let buttons = row![controls::button(look.say(Key::Undo), Kind::Plain, undo), back(mistake, look)];
    column![caption(title.into(), detail, wash, look), buttons.spacing(4)]
}
