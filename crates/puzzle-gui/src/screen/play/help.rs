//! The card beside the board that says a hint, or a solution's next move, in words.

use iced::widget::{Column, column, text};
use iced::{Element, Fill};
use puzzle_guide::Push;

use super::Event;
use crate::i18n::{Key, Phrase, phrase};
use crate::model::Model;
use crate::screen::parts::Look;
use crate::widget::controls::{self, GAP, Kind};
use crate::widget::fonts::BOLD;

/// `None` while neither is on show.
pub fn view<'a>(model: &Model, look: Look) -> Option<Element<'a, Event>> {
    let session = &model.session;
    if let Some((watch, _)) = session.watched().filter(|(_, plan)| plan.remaining() > 0) {
        let words = session.pushes().next().map_or(Key::FollowPlaying.into(), Push::instruction);
        let follow = controls::button(
            look.say(Key::Follow),
            Kind::Raised,
            watch.swap.is_none().then_some(Event::Follow),
        );
        return Some(card(column![text(look.say(words)).font(BOLD).size(14).height(38), follow].spacing(4)));
    }
    let (heading, words): (Phrase, Phrase) = match session.advice() {
        Some(advice) => (advice.heading(), advice.words()),
        None => {
            let ((tile, way), route) = session.shown_hint().zip(session.route())?;
            let heading = if super::shows_numbers(model) { Key::HintShown } else { Key::HintShownOnPicture };
            let (moves, proof) = (Phrase::moves(route.length()), Phrase::proof(route.is_shortest()));
            (
                Phrase::from(heading).with("tile", model.game().face(tile).as_str()).with("way", way),
                phrase!(HintToGo, moves = moves, proof = proof),
            )
        }
    };
    let words =
        column![text(look.say(heading)).font(BOLD).size(15), text(look.say(words)).size(14)].spacing(4);
    Some(card(words))
}

fn card(content: Column<'_, Event>) -> Element<'_, Event> {
    controls::card(content, |colours| colours.tinted(colours.mark))
        .padding([GAP, GAP * 1.5])
        .width(Fill)
        .into()
}
