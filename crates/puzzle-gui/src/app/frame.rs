//! What is always in sight: the places along the top, and the status line with any alert along the bottom.

use iced::widget::{Row, column, container, responsive, row, space, text};
use iced::{Center, Element, Fill};

use super::{Action, Place};
use crate::i18n::{Key, Language, Phrase, phrase};
use crate::model::images::Purpose;
use crate::model::{Notice, Tone};
use crate::widget::controls::{self, CONTROL, GAP, Kind, Role};

const TABS: [Place; 6] =
    [Place::Guide, Place::Levels, Place::Learn, Place::Solves, Place::Lab, Place::Options];
const LESSER_TABS: [Place; 3] = [Place::Pictures, Place::Solver, Place::Keys];
/// In a narrower window the tabs stand closer.
const ROOMY: f32 = 740.0;
/// Room for two lines, so that nothing moves when a message is long.
const STATUS_HEIGHT: f32 = 38.0;

pub fn places<'a>(open: Option<Place>, language: Language) -> Element<'a, Action> {
    let current = open.map(|place| match place {
        Place::Compare => Place::Lab,
        Place::Records | Place::Review => Place::Solves,
        other => other,
    });
    let is_playing = matches!(open, None | Some(Place::NewGame | Place::Open));
    let tabs = responsive(move |room| {
        let padding = if room.width < ROOMY { 6 } else { 11 };
        let tab = |place: Place| {
            controls::tab(language.say(place.name()), padding, current == Some(place), Action::Open(place))
        };
        Row::new()
            .push(controls::tab(language.say(Key::PagePlay), padding, is_playing, Action::Close))
            .extend(TABS.map(tab))
            .push(space::horizontal())
            .extend(LESSER_TABS.map(tab))
            .spacing(2)
            .into()
    });
    let bar = controls::surface(tabs.height(CONTROL), |colours| colours.panel).padding([6.0, GAP]);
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

/// Asks what an image is for.
pub fn question<'a>(language: Language) -> Element<'a, Action> {
    let answer = |name: Key, kind: Kind, purpose: Option<Purpose>| {
        controls::snug_button(language.say(name), kind, Action::UseImage(purpose))
    };
    let question = row![
        text(language.say(Key::ImageQuestion)).width(Fill),
        answer(Key::ImageToSolve, Kind::Primary, Some(Purpose::Guide(puzzle_guide::Role::Screenshot))),
        answer(Key::ImageToPlay, Kind::Raised, Some(Purpose::Tiles)),
        answer(Key::Cancel, Kind::Quiet, None),
    ];
    let question =
        controls::surface(question.spacing(GAP).align_y(Center), |colours| colours.tinted(colours.mark));
    question.padding([6.0, GAP * 2.0 + 3.0]).into()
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
