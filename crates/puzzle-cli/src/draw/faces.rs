//! What each tile looks like.

use ab_glyph::FontRef;
use image::{ImageBuffer, Pixel, Rgb, RgbImage, imageops};
use puzzle_core::picture::Picture;
use puzzle_core::{BLANK, Board, Tile};
use tiny_skia::{Color, ColorU8, Pixmap};

use super::paint;

const FONT: &[u8] =
    include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", env!("FONTS"), "/PuzzleSans-SemiBold.otf"));

const TRAY: [u8; 3] = [0x23, 0x29, 0x36];
const INK: [u8; 3] = [0x1B, 0x20, 0x2B];
/// Tiles are tinted by the row that they belong in, so that order shows at a glance.
const ROW_TINTS: [[u8; 3]; 6] = [
    [0xF6, 0xB8, 0xA2],
    [0xF7, 0xDA, 0x94],
    [0xB4, 0xDF, 0xB0],
    [0xA3, 0xD5, 0xEA],
    [0xC5, 0xBC, 0xF0],
    [0xF0, 0xB9, 0xD8],
];

pub type Image<P> = ImageBuffer<P, Vec<u8>>;

/// A square for each tile, in colour or as indices into a palette.
pub struct Faces<P: Pixel<Subpixel = u8> = Rgb<u8>> {
    pub(super) side: usize,
    /// The width of the tray around the tiles.
    pub(super) rim: usize,
    pub(super) tray: P,
    /// By tile number. The blank's is the piece that completes a picture.
    pub(super) tiles: Vec<Image<P>>,
}

impl Faces {
    /// Numbered tiles or, with a picture, its pieces as `goal` arranges them.
    pub fn new(goal: &Board, side: usize, picture: Option<&Picture>, numbers_over_picture: bool) -> Self {
        let font = FontRef::try_from_slice(FONT).expect("the built-in font is sound");
        let digits: usize = (goal.size().cells() - 1).to_string().len();
        let pieces: Option<Vec<Picture>> = picture.map(|picture| picture.cut(goal, side as u32));
        let face = |(tile, home): (usize, usize)| {
            let mut face = Pixmap::new(side as u32, side as u32).expect("a tile has pixels");
            face.fill(colour(TRAY, u8::MAX));
            match &pieces {
                Some(pieces) => paste_piece(&mut face, &pieces[tile]),
                None if tile == 0 => {}
                None => plain_tile(
                    &mut face,
                    &font,
                    tile,
                    digits,
                    ROW_TINTS[goal.size().position(home).1 % ROW_TINTS.len()],
                ),
            }
            if pieces.is_some() && numbers_over_picture && tile > 0 {
                number_in_corner(&mut face, &font, tile, digits);
            }
            let rgb = face.pixels().iter().flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]);
            RgbImage::from_raw(face.width(), face.height(), rgb.collect()).expect("the sizes agree")
        };
        let tiles = goal.cells_by_tile().into_iter().enumerate().map(face).collect();
        Self { side, rim: side / 12, tray: Rgb(TRAY), tiles }
    }
}

impl<P: Pixel<Subpixel = u8>> Faces<P> {
    /// A bare tray, with each tile's top left pixel at its place.
    pub(super) fn tray_with(
        &self,
        width: usize,
        height: usize,
        tiles: impl IntoIterator<Item = (Tile, (usize, usize))>,
    ) -> Image<P> {
        let mut image = Image::from_pixel(width as u32, height as u32, self.tray);
        for (tile, (x, y)) in tiles {
            imageops::replace(&mut image, &self.tiles[usize::from(tile)], x as i64, y as i64);
        }
        image
    }

    pub(super) fn board(&self, board: &Board) -> Image<P> {
        let across = |tiles: usize| tiles * self.side + 2 * self.rim;
        let tiles = board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != BLANK);
        let placed = tiles.map(|(cell, &tile)| (tile, self.corner(board, cell)));
        self.tray_with(across(board.size().width()), across(board.size().height()), placed)
    }

    /// The top left pixel of a cell.
    pub(super) fn corner(&self, board: &Board, cell: usize) -> (usize, usize) {
        let (column, row) = board.size().position(cell);
        (self.rim + column * self.side, self.rim + row * self.side)
    }
}

fn colour([red, green, blue]: [u8; 3], alpha: u8) -> Color {
    Color::from_rgba8(red, green, blue, alpha)
}

fn paste_piece(face: &mut Pixmap, piece: &Picture) {
    for (pixel, &[red, green, blue, _]) in face.pixels_mut().iter_mut().zip(piece.rgba().as_chunks::<4>().0) {
        *pixel = ColorU8::from_rgba(red, green, blue, u8::MAX).premultiply();
    }
}

fn plain_tile(face: &mut Pixmap, font: &FontRef<'_>, tile: usize, digits: usize, tint: [u8; 3]) {
    let side: f32 = face.width() as f32;
    let (gap, scale) = ((side / 32.0).round().max(0.5), side * (1.4 / digits as f32).min(0.56));
    paint::rounded_box(face, [gap, gap, side - gap, side - gap], side / 8.0, colour(tint, u8::MAX));
    paint::number(face, font, tile, scale, (side / 2.0, side / 2.0), colour(INK, u8::MAX));
}

fn number_in_corner(face: &mut Pixmap, font: &FontRef<'_>, tile: usize, digits: usize) {
    let side: f32 = face.width() as f32;
    let height: f32 = (side / 4.0).max(12.0).min(side * 1.2 / digits as f32);
    let (margin, width): (f32, f32) = (side / 20.0, height * (0.5 + 0.5 * tile.to_string().len() as f32));
    paint::rounded_box(
        face,
        [margin, margin, margin + width, margin + height],
        height / 4.0,
        colour(INK, 180),
    );
    paint::number(
        face,
        font,
        tile,
        height * 0.9,
        (margin + width / 2.0, margin + height / 2.0),
        Color::WHITE,
    );
}
