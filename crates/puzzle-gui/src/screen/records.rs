//! The records of each size and variant.

use std::time::Duration;

use iced::widget::{Text, column, row, text};
use iced::{Bottom, Center, Element, Fill, Right};
use puzzle_core::files::Levels;
use puzzle_core::play::Record;

use crate::i18n::{Key, phrase, units};
use crate::model::variants;
use crate::screen::parts::{Look, levels};
use crate::store::Records;
use crate::widget::controls::{self, GAP};
use crate::widget::fonts::BOLD;

const NAME_WIDTH: f32 = 160.0;

pub fn view<'a, Event: 'a>(records: &Records, levels: &Levels, look: Look) -> Element<'a, Event> {
    let cell = |content: Text<'static>| Element::from(content.width(Fill).align_x(Right));
    let names = [phrase!(BestTime), phrase!(FewestMoves)].into_iter();
    let names = names.chain(Record::AVERAGES.map(|count| phrase!(AverageOf, count = count)));
    let heading = row![controls::note(look.say(Key::Size)).width(NAME_WIDTH)]
        .extend(names.map(|name| cell(controls::note(look.say(name)))));
    let mut rows = records
        .sizes(look.metric)
        .map(|(variant, size, record)| {
            let games = controls::note(look.say(phrase!(GamesSolved, count = record.games as usize)));
            let name = variant.map_or_else(
                || units::size(size),
                |it| look.say(phrase!(VariantOfSize, name = variants::name(it), size = size)),
            );
            row![column![text(name).font(BOLD), games].width(NAME_WIDTH)]
                .extend(figures(&record).map(|figure| cell(text(figure))))
                .align_y(Center)
        })
        .peekable();
    let sizes = match rows.peek() {
        Some(_) => controls::table([heading.align_y(Bottom)].into_iter().chain(rows)),
        None => controls::table([row![text(look.say(Key::NoRecords)).width(Fill)]]),
    };
    let page =
        column![levels::progress(levels, records, look), sizes, controls::note(look.say(Key::RecordsRules))];
    controls::page(page.spacing(GAP * 1.5), 680.0)
}

fn figures(record: &Record) -> impl Iterator<Item = String> {
    let time = |time: Option<Duration>| time.map(units::exact_clock);
    let averages = Record::AVERAGES.map(|count| time(record.average(count)));
    let figures =
        [time(record.best_time), record.fewest_moves.map(units::number)].into_iter().chain(averages);
    figures.map(|figure| figure.unwrap_or_else(|| units::NONE.to_owned()))
}
