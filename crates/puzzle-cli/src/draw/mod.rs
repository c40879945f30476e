//! Boards as images.

mod animation;
mod faces;
mod file;
mod fonts;
mod paint;

use std::io::Write;

use anyhow::Result;
use image::codecs::png::PngEncoder;
use puzzle_core::Board;

pub use self::animation::gif;
pub use self::faces::Faces;
pub use self::file::replace;

/// Writes the board.
pub fn png(sink: &mut dyn Write, faces: &Faces, board: &Board) -> Result<()> {
    Ok(faces.board(board).write_with_encoder(PngEncoder::new(sink))?)
}
