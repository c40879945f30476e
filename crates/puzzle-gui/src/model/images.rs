//! What an image is for, when nobody has said.

use puzzle_core::picture::Picture;
use puzzle_guide::{Image, Role};

/// A step of brightness that is an edge, of 255.
const CONTRAST: u8 = 20;
/// A straight edge is at least this share of the image's shorter side.
const LONG: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A picture to play with.
    Tiles,
    /// For "Solve my puzzle".
    Guide(Role),
}

/// An image with a board in it is to be solved, and a plain picture is to be played with. It is unclear if no board is
/// found in what may be a screenshot: it has straight edges both ways, or it came from the clipboard.
pub fn guess(picture: &Picture, is_pasted: bool) -> Option<Purpose> {
    if puzzle_scan::shows_board(&Image::from(picture)) {
        return Some(Purpose::Guide(Role::Screenshot));
    }
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    let green = |x: usize, y: usize| picture.rgba()[4 * (y * width + x) + 1];
    let is_framed =
        has_straight_edge(width, height, green) && has_straight_edge(height, width, |y, x| green(x, y));
    (!is_pasted && !is_framed).then_some(Purpose::Tiles)
}

/// Whether some long stretch of a row differs from the next row at every pixel.
fn has_straight_edge(width: usize, height: usize, shade: impl Fn(usize, usize) -> u8) -> bool {
    let long = (LONG * width.min(height) as f32) as usize;
    (1..height).any(|y| {
        let mut stretch = 0;
        (0..width).any(|x| {
            stretch = if shade(x, y).abs_diff(shade(x, y - 1)) >= CONTRAST { stretch + 1 } else { 0 };
            stretch > long
        })
    })
}

/// The image on the system's clipboard. It may wait for the program that holds it.
pub fn from_clipboard() -> Option<Picture> {
    let image = arboard::Clipboard::new().ok()?.get_image().ok()?;
    Picture::from_rgba(image.width.try_into().ok()?, image.height.try_into().ok()?, image.bytes.into_owned())
}
