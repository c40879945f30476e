//! Boards as images.

mod animation;
mod canvas;
mod faces;

use std::io::Cursor;

use anyhow::Result;
use image::{ColorType, ImageFormat};
use puzzle_core::Board;

pub use self::animation::gif;
use self::canvas::{Canvas, Rgb};
pub use self::faces::Faces;

/// The board, encoded.
pub fn png(faces: &Faces, board: &Board) -> Result<Vec<u8>> {
    let canvas: Canvas<Rgb> = faces.board(board);
    let mut bytes = Cursor::new(Vec::new());
    let (width, height): (u32, u32) = (canvas.width.try_into()?, canvas.height().try_into()?);
    image::write_buffer_with_format(
        &mut bytes,
        canvas.pixels.as_flattened(),
        width,
        height,
        ColorType::Rgb8,
        ImageFormat::Png,
    )?;
    Ok(bytes.into_inner())
}
