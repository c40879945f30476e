//! Boards as images.

mod animation;
mod canvas;
mod faces;
mod file;

use std::io::Write;

use anyhow::Result;
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use puzzle_core::Board;

pub use self::animation::gif;
pub use self::faces::Faces;
pub use self::file::replace;

/// Writes the board.
pub fn png(sink: &mut dyn Write, faces: &Faces, board: &Board) -> Result<()> {
    let canvas = faces.board(board);
    let (width, height) = (canvas.width.try_into()?, canvas.height().try_into()?);
    Ok(PngEncoder::new(sink).write_image(
        canvas.pixels.as_flattened(),
        width,
        height,
        ExtendedColorType::Rgb8,
    )?)
}
