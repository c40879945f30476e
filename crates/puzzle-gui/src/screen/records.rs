//! The records of each size.

use std::time::Duration;

use iced::widget::{Text, column, row, text};
use iced::{Bottom, Center, Element, Fill, Right};
use puzzle_core::play::Record;

use super::{Form, levels};
use crate::action::Action;
use crate::assets::BOLD;
use crate::i18n::{Key, phrase, units};
use crate::shared::Shared;
use crate::widget::controls::{self, GAP};

const AVERAGES: [usize; 2] = [5, 12];

#[derive(Default)]
pub struct Records;

impl Form for Records {
    fn view(shared: &Shared) -> Element<'_, Action> {
        let cell = |content: Text<'static>| Element::from(content.width(Fill).align_x(Right));
        let names = [phrase!(BestTime), phrase!(FewestMoves)].into_iter();
        let names = names.chain(AVERAGES.map(|count| phrase!(AverageOf, count = count)));
        let heading = row![controls::note(shared.say(Key::Size)).width(Fill)]
            .extend(names.map(|name| cell(controls::note(shared.say(name)))));
        let mut rows = shared
            .records
            .sizes(shared.settings.metric())
            .map(|(size, record)| {
                let games = controls::note(shared.say(phrase!(GamesSolved, count = record.games as usize)));
                row![column![text(units::size(size)).font(BOLD), games].width(Fill)]
                    .extend(figures(&record).map(|figure| cell(text(figure))))
                    .align_y(Center)
            })
            .peekable();
        let sizes = match rows.peek() {
            Some(_) => controls::table([heading.align_y(Bottom)].into_iter().chain(rows)),
            None => controls::table([row![text(shared.say(Key::NoRecords)).width(Fill)]]),
        };
        let page = column![levels::progress(shared), sizes, controls::note(shared.say(Key::RecordsRules))];
        controls::page(page.spacing(GAP * 1.5), 680.0)
    }
}

fn figures(record: &Record) -> impl Iterator<Item = String> {
    let time = |time: Option<Duration>| time.map(units::exact_clock);
    let averages = AVERAGES.map(|count| time(record.average(count)));
    let figures =
        [time(record.best_time), record.fewest_moves.map(units::number)].into_iter().chain(averages);
    figures.map(|figure| figure.unwrap_or_else(|| units::NONE.to_owned()))
}
