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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::Language;

    #[test]
    fn the_fonts_of_each_weight_have_every_character_of_the_catalogues_and_common_names() {
        let faces = FONTS.map(|font| ttf_parser::Face::parse(font, 0).unwrap());
        let lines = Language::all()
            .flat_map(|language| language.catalogue().lines())
            .filter(|line| !line.starts_with('#'));
        for character in lines.chain(["我的第一关：饕餮·张伟《桌面》"]).flat_map(str::chars) {
            for is_heavy in [false, true] {
                let mut faces = faces.iter().filter(|face| (face.weight().to_number() > 400) == is_heavy);
                assert!(faces.any(|face| face.glyph_index(character).is_some()), "{character:?}");
            }
        }
    }
}
