//! The built-in font, and those of the system for characters that it lacks.

use ab_glyph::{Font, FontArc, FontRef, FontVec, GlyphId};
use anyhow::{Context, Result};
use fontdb::{Database, Style};

const FONT: &[u8] =
    include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", env!("FONTS"), "/PuzzleSans-SemiBold.otf"));

pub struct Fonts(Vec<FontArc>);

impl Fonts {
    /// Fonts that have all these characters.
    pub fn covering(characters: impl Iterator<Item = char>) -> Result<Self> {
        let (mut fonts, mut system) = (vec![FontArc::try_from_slice(FONT)?], Database::new());
        for character in characters {
            if fonts.iter().any(|font| has(font, character)) {
                continue;
            } else if system.is_empty() {
                system.load_system_fonts();
            }
            let load = |data: &[u8], index: u32| {
                FontRef::try_from_slice_and_index(data, index).ok().filter(|font| has(font, character))?;
                FontVec::try_from_vec_and_index(data.to_vec(), index).ok()
            };
            let mut upright = system.faces().filter(|face| face.style == Style::Normal);
            let font = upright.find_map(|face| system.with_face_data(face.id, load)?);
            fonts.push(font.with_context(|| format!("no installed font can draw {character:?}"))?.into());
        }
        Ok(Self(fonts))
    }

    pub fn glyph(&self, character: char) -> (&FontArc, GlyphId) {
        let font = self.0.iter().find(|font| font.glyph_id(character).0 != 0).unwrap_or(&self.0[0]);
        (font, font.glyph_id(character))
    }
}

fn has(font: &impl Font, character: char) -> bool {
    let glyph = font.glyph_id(character);
    glyph.0 != 0 && (character.is_ascii() || font.outline(glyph).is_some())
}
