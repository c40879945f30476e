//! The card that sums up a finished game.

use iced::widget::{column, row, text};
use iced::{Center, Element, Fill};
use puzzle_core::play::{Game, Unranked};

use super::Event;
use crate::i18n::{Key, Phrase, phrase, units};
use crate::model::calendar;
use crate::model::session::{Finish, Par};
use crate::screen::parts::{Look, pace};
use crate::store::Records;
use crate::widget::controls::{self, GAP, Kind};

pub fn view<'a>(finish: &Finish, game: &Game, records: &Records, look: Look) -> Element<'a, Event> {
    let pace = pace(finish.moves, finish.time);
    let (par_name, par) = match finish.par {
        Some(Par { moves, is_shortest: true }) => (Key::ParShortest, units::number(moves)),
        Some(Par { moves, .. }) => (Key::ParFound, units::number(moves)),
        None if game.boards() > 1 => (Key::Boards, units::number(game.boards())),
        None => (Key::Par, "…".to_owned()),
    };
    let figure = |name: Key, value: String| controls::figure(look.say(name), value, 16).width(Fill);
    let card = column![
        row![
            controls::title(look.say(Key::Finish)).width(Fill),
            game.pattern().is_none().then(|| controls::snug_button(
                look.say(Key::ReviewThis),
                Kind::Raised,
                Event::Review
            ))
        ]
        .align_y(Center),
        row![figure(Key::MovesPerSecond, pace), figure(par_name, par)],
        text(look.say(verdict(finish, records, look))).size(12),
    ];
    controls::card(card.spacing(4), |colours| colours.tinted(colours.accent)).padding([GAP, GAP * 1.5]).into()
}

fn verdict(finish: &Finish, records: &Records, look: Look) -> Phrase {
    let earlier = match &finish.earlier {
        Ok(earlier) => &earlier[&look.metric],
        Err(Unranked::DailyBoard) => {
            return phrase!(Streak, count = records.streak(calendar::today()));
        }
        &Err(reason) => return phrase!(NoRecord, reason = reason),
    };
    let has_fewest_moves = earlier.fewest_moves.is_none_or(|fewest| finish.moves < fewest);
    match (earlier.best_time.filter(|&best| best <= finish.time), has_fewest_moves) {
        (None, true) => phrase!(BestBoth),
        (None, false) => phrase!(BestTimeSet),
        (Some(_), true) => phrase!(FewestMovesSet),
        (Some(best), false) => phrase!(BestTimeStands, time = units::exact_clock(best)),
    }
}
