//! The keys, and what each does.

use iced::widget::{row, text};
use iced::{Element, FillPortion};

use super::Form;
use crate::action::Action;
use crate::assets::BOLD;
use crate::i18n::Key;
use crate::move_keys::MoveKeys;
use crate::shared::Shared;
use crate::widget::controls;

#[derive(Default)]
pub struct Keys;

impl Form for Keys {
    fn view(shared: &Shared) -> Element<'_, Action> {
        let (space, steps) = (shared.say(Key::SpaceBar), shared.say(Key::StepKeys));
        let own = shared.settings.move_keys.unwrap_or(MoveKeys::NONE);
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
                text(shared.say(does)).width(FillPortion(2))
            ]
        };
        controls::page(controls::table(lines.map(line)), 600.0)
    }
}
