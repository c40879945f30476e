//! The card beside the board that says a hint in words.

use iced::widget::{column, text};
use iced::{Element, Fill};

use super::Event;
use crate::i18n::{Key, Phrase, phrase};
use crate::model::Model;
use crate::screen::parts::Look;
use crate::widget::controls::{self, GAP};
use crate::widget::fonts::BOLD;

/// `None` while no hint is on show.
pub fn view<'a>(model: &Model, look: Look) -> Option<Element<'a, Event>> {
    let session = &model.session;
    let (heading, words): (Phrase, Phrase) = match session.advice() {
        Some(advice) => (advice.heading(), advice.words()),
        None => {
            let ((tile, way), route) = session.shown_hint().zip(session.route())?;
            let heading = if super::shows_numbers(model) { Key::HintShown } else { Key::HintShownOnPicture };
            let (moves, proof) = (Phrase::moves(route.length()), Phrase::proof(route.is_shortest()));
            (
                Phrase::from(heading).with("tile", tile).with("way", way),
                phrase!(HintToGo, moves = moves, proof = proof),
            )
        }
    };
    let words =
        column![text(look.say(heading)).font(BOLD).size(15), text(look.say(words)).size(14)].spacing(4);
    Some(
        controls::card(words, |colours| colours.tinted(colours.mark))
            .padding([GAP, GAP * 1.5])
            .width(Fill)
            .into(),
    )
}
