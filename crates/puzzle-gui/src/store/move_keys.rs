//! The player's own keys for the four moves, besides the arrows.

use puzzle_core::Direction;
use serde::{Deserialize, Serialize};

/// A key for each of [`WAYS`](Self::WAYS), or a space for none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveKeys([char; 4]);

impl MoveKeys {
    pub const WAYS: [Direction; 4] = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
    pub const NONE: Self = Self([' '; 4]);
    pub const WASD: Self = Self(['w', 'a', 's', 'd']);
    pub const IJKL: Self = Self(['i', 'j', 'k', 'l']);

    /// The ready-made sets are shapes under the fingers, so they go by the keys' places on any layout.
    pub fn go_by_place(self) -> bool {
        self == Self::WASD || self == Self::IJKL
    }

    pub fn way(self, key: char) -> Option<Direction> {
        Some(Self::WAYS[self.0.iter().position(|&own| own == key)?])
    }

    /// The key of a place in [`WAYS`](Self::WAYS), as it is printed on a keyboard.
    pub fn label(self, place: usize) -> String {
        self.0[place].to_ascii_uppercase().to_string().trim().to_owned()
    }

    /// With the key that was typed into a place's field, which now holds `text`. No key serves two ways.
    pub fn with_typed(mut self, place: usize, text: &str) -> Self {
        let mut typed = text.chars().map(|key| key.to_ascii_lowercase());
        match typed.rfind(|&key| key != self.0[place]) {
            Some(key) if key.is_ascii_graphic() => {
                self.0 = self.0.map(|own| if own == key { ' ' } else { own });
                self.0[place] = key;
            }
            None if text.is_empty() => self.0[place] = ' ',
            _ => {}
        }
        self
    }
}
