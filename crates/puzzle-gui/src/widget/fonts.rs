//! The fonts that are built into the program.

use iced::Font;
use iced::font::Weight;

pub const REGULAR: Font = Font::with_name("Puzzle Sans");
pub const BOLD: Font = Font { weight: Weight::Semibold, ..REGULAR };

/// Text falls back on the last two for Chinese, on a system that has no font for it.
pub const FONTS: [&[u8]; 4] = [
    asset!("fonts/PuzzleSans-Regular.otf"),
    asset!("fonts/PuzzleSans-SemiBold.otf"),
    asset!("fonts/PuzzleHan-Regular.otf"),
    asset!("fonts/PuzzleHan-SemiBold.otf"),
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
