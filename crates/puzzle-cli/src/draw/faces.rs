//! What each tile looks like.

use ab_glyph::{Font, FontRef, Glyph, ScaleFont, point};
use puzzle_core::picture::Picture;
use puzzle_core::{BLANK, Board};

use super::canvas::{Canvas, Rgb};

const FONT: &[u8] =
    include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", env!("FONTS"), "/PuzzleSans-SemiBold.otf"));

const TRAY: Rgb = [0x23, 0x29, 0x36];
const INK: Rgb = [0x1B, 0x20, 0x2B];
const WHITE: Rgb = [0xFF; 3];
/// Tiles are tinted by the row that they belong in, so that order shows at a glance.
const ROW_TINTS: [Rgb; 6] = [
    [0xF6, 0xB8, 0xA2],
    [0xF7, 0xDA, 0x94],
    [0xB4, 0xDF, 0xB0],
    [0xA3, 0xD5, 0xEA],
    [0xC5, 0xBC, 0xF0],
    [0xF0, 0xB9, 0xD8],
];

/// A square for each tile, in colour or as indices into a palette.
pub struct Faces<P = Rgb> {
    pub(super) side: usize,
    /// The width of the tray around the tiles.
    pub(super) rim: usize,
    pub(super) tray: P,
    /// By tile number. The blank's is the piece that completes a picture.
    pub(super) tiles: Vec<Canvas<P>>,
}

impl Faces {
    /// Numbered tiles or, with a picture, its pieces as `goal` arranges them.
    pub fn new(goal: &Board, side: usize, picture: Option<&Picture>, numbers_over_picture: bool) -> Self {
        let font = FontRef::try_from_slice(FONT).expect("the built-in font is sound");
        let digits: usize = (goal.size().cells() - 1).to_string().len();
        let mut tiles: Vec<Canvas<Rgb>> = match picture {
            Some(picture) => picture.cut(goal, side as u32).iter().map(piece).collect(),
            None => plain_tiles(goal, side),
        };
        for (tile, face) in tiles.iter_mut().enumerate().skip(1) {
            match picture {
                None => number_in_centre(face, &font, tile, digits),
                Some(_) if numbers_over_picture => number_in_corner(face, &font, tile, digits),
                Some(_) => {}
            }
        }
        Self { side, rim: side / 12, tray: TRAY, tiles }
    }
}

impl<P: Copy> Faces<P> {
    pub(super) fn board(&self, board: &Board) -> Canvas<P> {
        let across = |tiles: usize| tiles * self.side + 2 * self.rim;
        let mut canvas =
            Canvas::filled(across(board.size().width()), across(board.size().height()), self.tray);
        for (cell, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != BLANK) {
            canvas.paste(&self.tiles[usize::from(tile)], self.corner(board, cell));
        }
        canvas
    }

    /// The top left pixel of a cell.
    pub(super) fn corner(&self, board: &Board, cell: usize) -> (usize, usize) {
        let (column, row) = board.size().position(cell);
        (self.rim + column * self.side, self.rim + row * self.side)
    }
}

fn piece(picture: &Picture) -> Canvas<Rgb> {
    let pixels = picture.rgba().as_chunks::<4>().0.iter().map(|&[red, green, blue, _]| [red, green, blue]);
    Canvas { width: picture.width() as usize, pixels: pixels.collect() }
}

fn plain_tiles(goal: &Board, side: usize) -> Vec<Canvas<Rgb>> {
    let empty: Canvas<Rgb> = Canvas::filled(side, side, TRAY);
    let gap: f32 = (side as f32 / 32.0).round().max(0.5);
    let tinted: [Canvas<Rgb>; 6] = ROW_TINTS.map(|tint| {
        let mut face: Canvas<Rgb> = empty.clone();
        face.rounded_box([gap, gap, side as f32 - gap, side as f32 - gap], side as f32 / 9.0, tint, 1.0);
        face
    });
    let face = |home: usize| tinted[goal.size().position(home).1 % tinted.len()].clone();
    [empty].into_iter().chain(goal.cells_by_tile().into_iter().skip(1).map(face)).collect()
}

fn number_in_centre(face: &mut Canvas<Rgb>, font: &FontRef<'_>, tile: usize, digits: usize) {
    let side: f32 = face.width as f32;
    write_number(face, font, tile, side * (1.4 / digits as f32).min(0.56), (side / 2.0, side / 2.0), INK);
}

fn number_in_corner(face: &mut Canvas<Rgb>, font: &FontRef<'_>, tile: usize, digits: usize) {
    let side: f32 = face.width as f32;
    let height: f32 = (side / 4.0).max(12.0).min(side * 1.2 / digits as f32);
    let (margin, width): (f32, f32) = (side / 20.0, height * (0.5 + 0.5 * tile.to_string().len() as f32));
    face.rounded_box([margin, margin, margin + width, margin + height], height / 4.0, INK, 0.7);
    write_number(face, font, tile, height * 0.9, (margin + width / 2.0, margin + height / 2.0), WHITE);
}

fn write_number(
    face: &mut Canvas<Rgb>,
    font: &FontRef<'_>,
    number: usize,
    scale: f32,
    (x, y): (f32, f32),
    colour: Rgb,
) {
    /// The height of a digit, as a share of the font's scale.
    const DIGIT_HEIGHT: f32 = 0.6;
    let font = font.as_scaled(scale);
    let glyphs: Vec<Glyph> = number.to_string().chars().map(|digit| font.scaled_glyph(digit)).collect();
    let mut pen: f32 = x - glyphs.iter().map(|glyph| font.h_advance(glyph.id)).sum::<f32>() / 2.0;
    for glyph in glyphs {
        let position = point(pen, (y + scale * DIGIT_HEIGHT / 2.0).round());
        pen += font.h_advance(glyph.id);
        if let Some(outline) = font.outline_glyph(Glyph { position, ..glyph }) {
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, coverage| {
                face.blend(
                    ((corner.x + x as f32) as usize, (corner.y + y as f32) as usize),
                    colour,
                    coverage,
                );
            });
        }
    }
}
