//! The fonts, pictures and icon that are built into the program.

use iced::font::Weight;
use iced::{Font, window};
use puzzle_core::picture::Picture;

use crate::i18n::Key;

macro_rules! asset {
    ($path:literal) => {
        include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", env!("ASSETS"), "/", $path))
    };
}

pub const REGULAR: Font = Font::with_name("Puzzle Sans");
pub const BOLD: Font = Font { weight: Weight::Semibold, ..REGULAR };

/// Text falls back on the last two for Chinese, on a system that has no font for it.
pub const FONTS: [&[u8]; 4] = [
    asset!("fonts/PuzzleSans-Regular.otf"),
    asset!("fonts/PuzzleSans-SemiBold.otf"),
    asset!("fonts/PuzzleHan-Regular.otf"),
    asset!("fonts/PuzzleHan-SemiBold.otf"),
];

/// Each picture's name, as the settings keep it, its label and its file.
pub const PICTURES: [(&str, Key, &[u8]); 4] = [
    ("Dusk", Key::PictureDusk, asset!("pictures/dusk.jpg")),
    ("Balloons", Key::PictureBalloons, asset!("pictures/balloons.jpg")),
    ("Orbit", Key::PictureOrbit, asset!("pictures/orbit.jpg")),
    ("Bloom", Key::PictureBloom, asset!("pictures/bloom.jpg")),
];

/// The fonts, for the window and for anything that draws it without one.
pub fn settings() -> iced::Settings {
    iced::Settings {
        fonts: FONTS.map(Into::into).to_vec(),
        default_font: REGULAR,
        default_text_size: 13.into(),
        ..Default::default()
    }
}

pub fn icon() -> Option<window::Icon> {
    let icon = image::load_from_memory(asset!("icon.png")).ok()?.thumbnail(64, 64).into_rgba8();
    window::icon::from_rgba(icon.to_vec(), icon.width(), icon.height()).ok()
}

pub fn picture(name: &str) -> Option<Picture> {
    let (.., bytes) = PICTURES.iter().find(|(known, ..)| *known == name)?;
    Picture::decode(bytes).ok()
}
