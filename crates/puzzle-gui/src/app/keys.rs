//! What the main window's keys and other events mean.

use iced::keyboard::{self, Key, key::Named};
use iced::{Event, window};
use puzzle_core::Direction;

use super::{Message, Sheet, automatic, boards, files, manual, search};

/// Each key and what it does, for the player to read.
pub const HELP: [(&str, &str); 16] = [
    ("← ↑ ↓ →", "Slide a tile into the blank"),
    ("Space", "Start, pause or resume"),
    ("H", "Hint"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("N, R", "New board, restart this one"),
    ("L, E", "Levels, edit the board"),
    ("F5", "Search for a solution"),
    ("Esc", "Stop the search or playback"),
    ("F1, F2", "Slower, faster"),
    ("Comma, full stop", "Step back, step forward"),
    ("PgUp, PgDn", "Jump back, jump forward"),
    ("Home, End", "Go to the first step, the last"),
    ("Ctrl+C, Ctrl+V", "Copy the board, paste one"),
    ("Ctrl+O", "Open a board file or a picture"),
    ("Tab, Enter", "Go to the next control, press it"),
    ("?", "Show these keys"),
];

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
            match modified_key.as_ref() {
                Key::Character("?") => Some(Message::Sheet(Some(Sheet::Keys))),
                _ if modifiers.alt() => None,
                _ if modifiers.command() => with_command(letter()?, modifiers.shift()),
                Key::Named(Named::Space | Named::F5) if *repeat => None,
                Key::Named(named) => by_name(named),
                _ => by_letter(letter()?, *repeat),
            }
        }
        Event::Window(window::Event::FileDropped(path)) => {
            Some(Message::Files(files::Message::Open(path.clone())))
        }
        Event::Window(window::Event::Rescaled(scale)) => Some(Message::Rescaled(*scale)),
        Event::Window(window::Event::CloseRequested | window::Event::Closed) => Some(Message::Quit),
        _ => None,
    }
}

fn by_name(key: Named) -> Option<Message> {
    use automatic::Message::{Jump, Seek, Speed};
    let arrow = |direction: Direction| Message::Manual(manual::Message::Arrow(direction));
    Some(match key {
        Named::ArrowUp => arrow(Direction::Up),
        Named::ArrowDown => arrow(Direction::Down),
        Named::ArrowLeft => arrow(Direction::Left),
        Named::ArrowRight => arrow(Direction::Right),
        Named::Space => Message::StartOrPause,
        Named::Escape => Message::Escape,
        Named::F5 => Message::Search(search::Message::Solve),
        Named::F1 => Message::Automatic(Speed(-1)),
        Named::F2 => Message::Automatic(Speed(1)),
        Named::PageUp => Message::Automatic(Jump(-1)),
        Named::PageDown => Message::Automatic(Jump(1)),
        Named::Home => Message::Automatic(Seek(0)),
        Named::End => Message::Automatic(Seek(usize::MAX)),
        _ => return None,
    })
}

fn by_letter(letter: char, held: bool) -> Option<Message> {
    Some(match letter {
        ',' => Message::Automatic(automatic::Message::Step(-1)),
        '.' => Message::Automatic(automatic::Message::Step(1)),
        _ if held => return None,
        'h' => Message::Manual(manual::Message::Hint),
        'n' => Message::Boards(boards::Message::Generate),
        'r' => Message::Boards(boards::Message::Restart),
        'e' => Message::Boards(boards::Message::Edit),
        'l' => Message::Boards(boards::Message::Source(boards::Source::Levels)),
        _ => return None,
    })
}

fn with_command(letter: char, shift: bool) -> Option<Message> {
    Some(match letter {
        'z' if !shift => Message::Manual(manual::Message::Undo),
        'z' | 'y' => Message::Manual(manual::Message::Redo),
        'c' => Message::Boards(boards::Message::Copy),
        'v' => Message::Boards(boards::Message::Paste),
        'o' => Message::Files(files::Message::Browse),
        'q' => Message::Quit,
        _ => return None,
    })
}
