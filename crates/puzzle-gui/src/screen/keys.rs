//! The keys, and what each does.

use iced::widget::{row, text};
use iced::{Element, FillPortion};

use crate::i18n::Key;
use crate::screen::parts::Look;
use crate::store::MoveKeys;
use crate::widget::controls;
use crate::widget::fonts::BOLD;

pub fn view<'a, Event: 'a>(own: MoveKeys, look: Look) -> Element<'a, Event> {
    let (space, steps) = (look.say(Key::SpaceBar), look.say(Key::StepKeys));
    let slide = format!("↑ ← ↓ →   {}", [0, 1, 2, 3].map(|place| own.label(place)).join(" "));
    let shortcut = |letter: char| {
        let shift = if own.way(letter.to_ascii_lowercase()).is_some() { "Shift+" } else { "" };
        format!("{shift}{letter}")
    };
    let [hints, games, boards, reviews, studies] =
        [['H', 'G'], ['N', 'R'], ['L', 'E'], ['V', 'S'], ['T', 'X']]
            .map(|pair| pair.map(shortcut).join(", "));
    let lines = [
        (slide.trim_end(), Key::DoesSlide),
        (&space, Key::DoesPause),
        (&hints, Key::DoesHint),
        ("Ctrl+Z, Ctrl+Y", Key::DoesUndo),
        (&games, Key::DoesNew),
        (&boards, Key::DoesLevels),
        (&reviews, Key::DoesReview),
        (&studies, Key::DoesLearn),
        ("F5", Key::DoesSearch),
        ("Esc", Key::DoesEscape),
        ("F1, F2", Key::DoesSpeed),
        (&steps, Key::DoesStep),
        ("PgUp, PgDn", Key::DoesJump),
        ("Home, End", Key::DoesEnds),
        ("Ctrl+C, Ctrl+V", Key::DoesCopy),
        ("Ctrl+O", Key::OpenDialog),
        ("Tab, Enter", Key::DoesTab),
        ("?, Ctrl+Q", Key::DoesKeys),
    ];
    let line = |(keys, does): (&str, Key)| {
        row![
            text(keys.to_owned()).font(BOLD).width(FillPortion(1)),
            text(look.say(does)).width(FillPortion(2))
        ]
    };
    controls::page(controls::table(lines.map(line)), 600.0)
}
