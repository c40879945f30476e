//! What each tile looks like.

use std::collections::HashMap;

use anyhow::Result;
use image::{ImageBuffer, Pixel, Rgb, RgbImage, imageops};
use puzzle_core::picture::Picture;
use puzzle_core::{AnyPuzzle, BLANK, Board, Face, Pattern, Tile};
use tiny_skia::{Color, ColorU8, Pixmap};

use super::fonts::Fonts;
use super::paint;

const TRAY: [u8; 3] = [0x23, 0x29, 0x36];
const INK: [u8; 3] = [0x1B, 0x20, 0x2B];
/// For a tile that the goal does not ask for, and for a free cell of the goal.
const FREE: [u8; 3] = [0x9A, 0xA1, 0xAE];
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
    /// A small picture of a goal that has faces or free cells, to stand under the board.
    pub(super) goal: Option<Image<P>>,
}

impl Faces {
    /// Tiles that show their faces or, with a picture, its pieces as the goal arranges them. Tiles that are alike
    /// take their pieces from where they `end`, if that meets the goal.
    pub fn new(
        puzzle: &AnyPuzzle,
        end: &Board,
        side: usize,
        picture: Option<&Picture>,
        labels_picture: bool,
    ) -> Result<Self> {
        let (pattern, solved) = match puzzle {
            AnyPuzzle::Plain(plain) => (&Pattern::from(plain.goal()), plain.goal().clone()),
            AnyPuzzle::Pattern(faced) if faced.is_met_by(end) => (faced.goal(), end.clone()),
            AnyPuzzle::Pattern(faced) => (faced.goal(), faced.to_one_board().goal().clone()),
        };
        let size = puzzle.size();
        let faces: Vec<Face> = (0..size.cells()).map(|tile| puzzle.face(tile as Tile)).collect();
        let wanted =
            pattern.wants().iter().enumerate().rev().filter_map(|(cell, want)| Some((want.as_ref()?, cell)));
        let painter = Painter {
            fonts: Fonts::covering(faces.iter().flat_map(|face| face.as_str().chars()))?,
            longest: faces
                .iter()
                .map(|face| face.as_str().matches(char::is_numeric).count())
                .fold(1, usize::max) as f32,
            tints: wanted
                .map(|(face, cell)| (face, ROW_TINTS[size.position(cell).1 % ROW_TINTS.len()]))
                .collect(),
        };
        let pieces: Option<Vec<Picture>> = picture.map(|picture| picture.cut(&solved, side as u32));
        let tile = |(tile, face): (usize, &Face)| match &pieces {
            Some(pieces) => painter.piece(&pieces[tile], Some(face).filter(|_| labels_picture && tile > 0)),
            None => painter.tile(Some(face), side),
        };
        let tiles = faces.iter().enumerate().map(tile).collect();
        let goal = puzzle.plain().is_none().then(|| painter.goal(pattern, (side / 3).max(side.min(16))));
        Ok(Self { side, rim: side / 12, tray: Rgb(TRAY), tiles, goal })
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
        let (width, height) = (across(board.size().width()), across(board.size().height()));
        let Some(goal) = &self.goal else { return self.tray_with(width, height, placed) };
        let mut image = self.tray_with(width, height + goal.height() as usize + 3 * self.rim, placed);
        imageops::replace(
            &mut image,
            goal,
            (width as i64 - i64::from(goal.width())) / 2,
            (height + self.rim) as i64,
        );
        image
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

struct Painter<'a> {
    fonts: Fonts,
    /// The digits of the longest number. Numbers share one size, and a word shrinks to fit.
    longest: f32,
    tints: HashMap<&'a Face, [u8; 3]>,
}

impl Painter<'_> {
    /// Without a face, it is a free cell.
    fn tile(&self, face: Option<&Face>, side: usize) -> RgbImage {
        let (mut square, side) = (tray(side as u32), side as f32);
        if !face.is_some_and(Face::is_blank) {
            let tint = face.and_then(|face| self.tints.get(face)).unwrap_or(&FREE);
            let (gap, scale) = ((side / 32.0).round().max(0.5), side * (1.4 / self.longest).min(0.56));
            paint::rounded_box(
                &mut square,
                [gap, gap, side - gap, side - gap],
                side / 8.0,
                colour(*tint, u8::MAX),
            );
            let (word, centre) = (face.map_or("?", Face::as_str), (side / 2.0, side / 2.0));
            paint::word(&mut square, &self.fonts, word, (scale, 0.84 * side), centre, colour(INK, u8::MAX));
        }
        opaque(&square)
    }

    /// A piece of a picture, with a face in its corner.
    fn piece(&self, piece: &Picture, face: Option<&Face>) -> RgbImage {
        let (mut square, side) = (tray(piece.width()), piece.width() as f32);
        for (pixel, &[red, green, blue, _]) in
            square.pixels_mut().iter_mut().zip(piece.rgba().as_chunks::<4>().0)
        {
            *pixel = ColorU8::from_rgba(red, green, blue, u8::MAX).premultiply();
        }
        if let Some(word) = face.map(Face::as_str) {
            let height =
                (side / 4.0).max(12.0).min(side * 1.2 / self.longest.max(word.chars().count() as f32));
            let (margin, width) = (side / 20.0, height * (0.5 + 0.5 * word.chars().count() as f32));
            paint::rounded_box(
                &mut square,
                [margin, margin, margin + width, margin + height],
                height / 4.0,
                colour(INK, 180),
            );
            let centre = (margin + width / 2.0, margin + height / 2.0);
            paint::word(&mut square, &self.fonts, word, (height * 0.9, width * 0.9), centre, Color::WHITE);
        }
        opaque(&square)
    }

    fn goal(&self, pattern: &Pattern, side: usize) -> RgbImage {
        let size = pattern.size();
        let mut image = RgbImage::new((size.width() * side) as u32, (size.height() * side) as u32);
        for (cell, want) in pattern.wants().iter().enumerate() {
            let (column, row) = size.position(cell);
            imageops::replace(
                &mut image,
                &self.tile(want.as_ref(), side),
                (column * side) as i64,
                (row * side) as i64,
            );
        }
        image
    }
}

fn tray(side: u32) -> Pixmap {
    let mut square = Pixmap::new(side, side).expect("a tile has pixels");
    square.fill(colour(TRAY, u8::MAX));
    square
}

fn opaque(square: &Pixmap) -> RgbImage {
    let rgb = square.pixels().iter().flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]);
    RgbImage::from_raw(square.width(), square.height(), rgb.collect()).expect("the sizes agree")
}
