//! The card of a speed solver's figures: the latest times, the averages with their bests, and the last splits.

use std::time::Duration;

use iced::widget::{Row, column, container, row, text};
use iced::{Element, Fill, Right};
use puzzle_core::play::{Category, Record};

use super::Event;
use crate::i18n::{Key, Phrase, phrase, units};
use crate::model::Model;
use crate::screen::parts::Look;
use crate::widget::controls::{self, GAP};
use crate::widget::fonts::BOLD;

pub const HEIGHT: f32 = 136.0;
/// The times that fit in a line.
const IN_LINE: usize = 5;

/// `None` unless games like the one in hand have a record.
pub fn view<'a>(model: &Model, look: Look) -> Option<Element<'a, Event>> {
    let category = model.game().category().filter(|it| !matches!(it, Category::Level(_)))?;
    let record = Some(model.records.get(&category, look.metric)).filter(|record| record.games > 0)?;
    let cell = |content: text::Text<'a>| content.width(56).align_x(Right).wrapping(text::Wrapping::None);
    let figures = |name: Phrase, now: Option<Duration>, best: Option<Duration>| {
        let [now, best] =
            [now, best].map(|time| text(time.map_or_else(|| units::NONE.to_owned(), short)).size(12));
        row![controls::note(look.say(name)).width(Fill), cell(now.font(BOLD)), cell(best)].into()
    };
    let averages = Record::AVERAGES.into_iter().zip(record.best_averages);
    let averages =
        averages.map(|(count, best)| figures(phrase!(AverageOf, count = count), record.average(count), best));
    let heading = [Key::TimesNow, Key::TimesBest].map(|name| cell(controls::note(look.say(name))).into());
    let last = model.last_solve.as_ref().filter(|(solve, splits)| {
        (solve.variant, solve.size()) == (model.game().variant(), model.game().first_puzzle().size())
            && splits.len() > 1
    });
    let card = column![
        row![text("").width(Fill).size(12)].extend(heading),
        figures(Key::TimesSingle.into(), record.recent.last().copied(), record.best_time)
    ]
    .extend(averages)
    .push(container(controls::divider(Fill, 1)).padding([3, 0]))
    .push(line(Key::TimesLatest, record.recent.iter().rev().copied(), look))
    .push(last.map(|(_, splits)| line(Key::TimesSplits, splits.iter().map(|split| split.time), look)));
    Some(controls::card(card.spacing(2), |colours| colours.panel).padding([GAP, 10.0]).clip(true).into())
}

fn line<'a>(name: Key, times: impl Iterator<Item = Duration>, look: Look) -> Row<'a, Event> {
    let times: Vec<String> = times.take(IN_LINE).map(short).collect();
    let times = text(times.join("  ")).size(12).wrapping(text::Wrapping::None);
    row![controls::note(look.say(name)).width(42), container(times).width(Fill).clip(true)]
}

/// `7.25`, `1:07.25`.
fn short(time: Duration) -> String {
    match time.as_secs() {
        seconds @ 0..60 => format!("{seconds}.{:02}", time.subsec_millis() / 10),
        _ => units::exact_clock(time),
    }
}
