//! The pictures on the tiles: those that are built in, and files.

use std::path::Path;
use std::sync::Arc;

use puzzle_core::picture::Picture;

use super::reading;
use crate::i18n::{Key, Phrase};
use crate::store::PictureSource;

/// Each picture's name, as the settings keep it, its label and its file.
pub const BUNDLED: [(&str, Key, &[u8]); 4] = [
    ("Dusk", Key::PictureDusk, asset!("pictures/dusk.jpg")),
    ("Balloons", Key::PictureBalloons, asset!("pictures/balloons.jpg")),
    ("Orbit", Key::PictureOrbit, asset!("pictures/orbit.jpg")),
    ("Bloom", Key::PictureBloom, asset!("pictures/bloom.jpg")),
];

pub fn load(source: &PictureSource, data_dir: &Path) -> Result<Arc<Picture>, Phrase> {
    match source {
        PictureSource::File(path) => reading::picture(&data_dir.join(path)),
        PictureSource::Bundled(name) => {
            let (.., bytes) = BUNDLED.iter().find(|(known, ..)| known == name).ok_or(Key::NotFound)?;
            Ok(Arc::new(Picture::decode(bytes)?))
        }
    }
}

/// The pixels across a piece that is kept apart from its picture.
pub fn piece_side(board: puzzle_core::Size) -> u32 {
    (800 / board.width().max(board.height())).min(200) as u32
}
