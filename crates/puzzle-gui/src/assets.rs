//! The fonts, pictures and icon that are built into the program.

use iced::font::Weight;
use iced::{Font, window};
use puzzle_core::picture::Picture;

macro_rules! asset {
    ($path:literal) => {
        include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", env!("ASSETS"), "/", $path))
    };
}

pub const REGULAR: Font = Font::with_name("Puzzle Sans");
pub const BOLD: Font = Font { weight: Weight::Semibold, ..REGULAR };

pub const FONTS: [&[u8]; 2] =
    [asset!("fonts/PuzzleSans-Regular.otf"), asset!("fonts/PuzzleSans-SemiBold.otf")];

/// Each picture's name, as the settings keep it, and its file.
pub const PICTURES: [(&str, &[u8]); 4] = [
    ("Dusk", asset!("pictures/dusk.jpg")),
    ("Balloons", asset!("pictures/balloons.jpg")),
    ("Orbit", asset!("pictures/orbit.jpg")),
    ("Bloom", asset!("pictures/bloom.jpg")),
];

pub fn icon() -> Option<window::Icon> {
    let icon = image::load_from_memory(asset!("icon.png")).ok()?.thumbnail(64, 64).into_rgba8();
    window::icon::from_rgba(icon.to_vec(), icon.width(), icon.height()).ok()
}

pub fn picture(name: &str) -> Option<Picture> {
    let (_, bytes) = PICTURES.iter().find(|(known, _)| *known == name)?;
    Picture::decode(bytes).ok()
}
