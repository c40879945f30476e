//! What the main window's keys and other events mean.

use iced::keyboard::{
    self, Key,
    key::{Code, Named, Physical},
};
use iced::{Event, window};
use puzzle_core::Direction;

use super::{Action, Message, Place};
use crate::model::{Command, Seek};
use crate::screen::editor;
use crate::store::MoveKeys;

/// A key that may be one of the player's own for moving.
#[derive(Clone, Copy)]
pub struct Letter {
    /// What is printed on the key.
    letter: Option<char>,
    /// What a US keyboard has in its place.
    place: Option<char>,
    is_shifted: bool,
    is_held: bool,
}

impl Letter {
    /// A move key wins over the shortcut on its letter, which then takes Shift.
    pub fn action(self, move_keys: Option<MoveKeys>) -> Option<Action> {
        let way = |keys: MoveKeys| keys.way(if keys.go_by_place() { self.place? } else { self.letter? });
        let arrow = move_keys.and_then(way).map(|way| Command::Arrow(way).into());
        let step = self
            .place
            .filter(|place| !place.is_alphabetic() && !self.letter.is_some_and(char::is_alphabetic));
        let shortcut = [self.letter, step].into_iter().flatten().find_map(|key| by_letter(key, self.is_held));
        if self.is_shifted { shortcut.or(arrow) } else { arrow.or(shortcut) }
    }
}

pub fn on_event(event: &Event) -> Option<Message> {
    match event {
        Event::Keyboard(keyboard::Event::KeyPressed {
            key,
            modified_key,
            physical_key,
            modifiers,
            repeat,
            ..
        }) => {
            // On a keyboard with no Latin letters, a letter means the key in its usual place.
            let letter = || key.to_latin(*physical_key).map(|letter| letter.to_ascii_lowercase());
            let action = match modified_key.as_ref() {
                Key::Character("?") => Action::Open(Place::Keys),
                _ if modifiers.alt() => return None,
                _ if modifiers.command() && letter() == Some('q') => return Some(Message::Quit),
                _ if modifiers.command() => with_command(letter()?, modifiers.shift())?,
                Key::Named(Named::Space | Named::F5) if *repeat => return None,
                Key::Named(Named::Escape) => return Some(Message::Escape),
                Key::Named(named) => by_name(named)?.into(),
                _ => {
                    let (is_shifted, is_held) = (modifiers.shift(), *repeat);
                    let letter = match modified_key.as_ref() {
                        // Some layouts type these with Shift.
                        Key::Character(sign @ ("," | ".")) => sign.chars().next(),
                        _ => letter(),
                    };
                    let place =
                        if let Physical::Code(code) = physical_key { by_place(*code) } else { letter };
                    return Some(Message::Letter(Letter { letter, place, is_shifted, is_held }));
                }
            };
            Some(Message::Shortcut(action))
        }
        Event::Window(window::Event::FileDropped(path)) => Some(Message::Act(Action::OpenFile(path.clone()))),
        // A window that is minimised may be told that it has no size.
        Event::Window(window::Event::Resized(size)) => (size.width > 0.0).then_some(Message::Resized(*size)),
        Event::Window(window::Event::Rescaled(scale)) => Some(Message::Rescaled(*scale)),
        Event::Window(window::Event::CloseRequested | window::Event::Closed) => Some(Message::Quit),
        _ => None,
    }
}

/// Space lifts the cover, and the editor can still be closed.
pub fn on_covered_editor(event: &Event) -> Option<Message> {
    match event {
        Event::Keyboard(keyboard::Event::KeyPressed { key: Key::Named(Named::Space), .. }) => {
            Some(Message::Act(Command::Uncover.into()))
        }
        Event::Keyboard(keyboard::Event::KeyPressed { key: Key::Named(Named::Escape), .. })
        | Event::Window(_) => editor::on_event(event).map(Message::Editor),
        _ => None,
    }
}

/// The keys that are known by their places.
fn by_place(code: Code) -> Option<char> {
    use Code::{Comma, KeyA, KeyD, KeyI, KeyJ, KeyK, KeyL, KeyS, KeyW, Period};
    let codes = [KeyW, KeyA, KeyS, KeyD, KeyI, KeyJ, KeyK, KeyL, Comma, Period];
    codes.into_iter().zip("wasdijkl,.".chars()).find_map(|(known, key)| (known == code).then_some(key))
}

fn by_name(key: Named) -> Option<Command> {
    Some(match key {
        Named::ArrowUp => Command::Arrow(Direction::Up),
        Named::ArrowDown => Command::Arrow(Direction::Down),
        Named::ArrowLeft => Command::Arrow(Direction::Left),
        Named::ArrowRight => Command::Arrow(Direction::Right),
        Named::Space => Command::StartOrPause,
        Named::F5 => Command::Search,
        Named::F1 => Command::Faster(-1),
        Named::F2 => Command::Faster(1),
        Named::PageUp => Command::Seek(Seek::Jump(-1)),
        Named::PageDown => Command::Seek(Seek::Jump(1)),
        Named::Home => Command::Seek(Seek::To(0)),
        Named::End => Command::Seek(Seek::To(usize::MAX)),
        _ => return None,
    })
}

fn by_letter(letter: char, is_held: bool) -> Option<Action> {
    Some(match letter {
        ',' => Command::Seek(Seek::Step(-1)).into(),
        '.' => Command::Seek(Seek::Step(1)).into(),
        _ if is_held => return None,
        'h' => Command::Hint.into(),
        'g' => Command::Explain.into(),
        'n' => Action::NewGame,
        'r' => Command::Restart.into(),
        'e' => Action::Edit,
        'l' => Action::Open(Place::Levels),
        'v' => Action::Open(Place::Review),
        't' => Action::Open(Place::Learn),
        's' => Action::Open(Place::Solves),
        'x' => Action::Open(Place::Lab),
        _ => return None,
    })
}

fn with_command(letter: char, shift: bool) -> Option<Action> {
    Some(match letter {
        'z' if !shift => Command::Undo.into(),
        'z' | 'y' => Command::Redo.into(),
        'c' => Action::Copy,
        'v' => Action::Paste,
        'o' => Action::Open(Place::Open),
        _ => return None,
    })
}
