//! What is always in sight: the places along the top, and the status line with any alert along the bottom.

use iced::widget::{Row, column, container, row, space, text};
use iced::{Center, Element, Fill};

use super::{Action, Place};
use crate::i18n::{Key, Language, Phrase, phrase};
use crate::model::{Notice, Tone};
use crate::widget::controls::{self, GAP, Kind, Role};

const TABS: [Place; 5] = [Place::Levels, Place::Learn, Place::Solves, Place::Lab, Place::Options];
const LESSER_TABS: [Place; 3] = [Place::Pictures, Place::Solver, Place::Keys];
/// Room for two lines, so that nothing moves when a message is long.
const STATUS_HEIGHT: f32 = 38.0;

pub fn places<'a>(open: Option<Place>, language: Language) -> Element<'a, Action> {
    let current = open.map(|place| match place {
        Place::Compare => Place::Lab,
        Place::Records | Place::Review => Place::Solves,
        other => other,
    });
    let tab =
        |place: Place| controls::tab(language.say(place.name()), current == Some(place), Action::Open(place));
    let is_playing = matches!(open, None | Some(Place::NewGame | Place::Open));
    let tabs = Row::new()
        .push(controls::tab(language.say(Key::PagePlay), is_playing, Action::Close))
        .extend(TABS.map(tab))
        .push(space::horizontal())
        .extend(LESSER_TABS.map(tab));
    let bar = controls::surface(tabs.spacing(2), |colours| colours.panel).padding([6.0, GAP]);
    column![bar, controls::divider(Fill, 1)].into()
}

pub fn status<'a, Message: 'a>(notice: Notice, language: Language) -> Element<'a, Message> {
    let role: Role = match notice.tone {
        Tone::Prompt => |colours| colours.muted,
        Tone::News => |colours| colours.text,
        Tone::Trouble => |colours| colours.danger,
    };
    let line = controls::coloured(language.say(notice.phrase), role).line_height(1.25).width(Fill);
    let line =
        row![space().height(STATUS_HEIGHT), line.wrapping(text::Wrapping::WordOrGlyph)].align_y(Center);
    let bar = controls::surface(line, |colours| colours.panel).padding([0.0, GAP * 2.0 + 3.0]);
    column![controls::divider(Fill, 1), bar].into()
}

/// The first of the problems that stay on show until they are dismissed.
pub fn alert<'a, Message: Clone + 'a>(
    alerts: &[Phrase],
    dismiss: Message,
    language: Language,
) -> Option<Element<'a, Message>> {
    let words = text(language.say(alerts.first()?.clone())).size(12).wrapping(text::Wrapping::WordOrGlyph);
    let name =
        if alerts.len() == 1 { phrase!(AlertDismiss) } else { phrase!(AlertNext, count = alerts.len()) };
    let alert =
        row![container(words).width(Fill), controls::snug_button(language.say(name), Kind::Raised, dismiss)];
    let alert = controls::surface(alert.spacing(GAP).align_y(Center), |colours| colours.tinted(colours.mark));
    Some(alert.padding([6.0, GAP * 2.0 + 3.0]).into())
}
