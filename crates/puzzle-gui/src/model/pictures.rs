//! The pictures that are built into the program.

use puzzle_core::picture::Picture;

use crate::i18n::Key;

/// Each picture's name, as the settings keep it, its label and its file.
pub const BUNDLED: [(&str, Key, &[u8]); 4] = [
    ("Dusk", Key::PictureDusk, asset!("pictures/dusk.jpg")),
    ("Balloons", Key::PictureBalloons, asset!("pictures/balloons.jpg")),
    ("Orbit", Key::PictureOrbit, asset!("pictures/orbit.jpg")),
    ("Bloom", Key::PictureBloom, asset!("pictures/bloom.jpg")),
];

pub fn bundled(name: &str) -> Option<Picture> {
    let (.., bytes) = BUNDLED.iter().find(|(known, ..)| *known == name)?;
    Picture::decode(bytes).ok()
}
