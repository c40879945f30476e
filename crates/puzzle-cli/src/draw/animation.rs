//! Moves as an animated GIF: the whole board once, then only the two cells that each move changes.

use std::collections::HashMap;
use std::io::Write;

use anyhow::Result;
use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use image::{GrayImage, Luma, RgbImage};
use puzzle_core::{AnyPuzzle, BLANK, Board, Direction, Tile};

use super::faces::Faces;

// A GIF counts time in hundredths of a second, and viewers slow down any frame shorter than two.
const SHORTEST_FRAME: u16 = 2;
const FIRST_FRAME: u16 = 80;
const LAST_FRAME: u16 = 200;

const FRAMES_PER_SLIDE: usize = 6;
/// Longer animations jump from board to board, to stay small.
const MAX_SLIDING_MOVES: usize = 500;

struct Film<'a> {
    encoder: Encoder<&'a mut dyn Write>,
    faces: Faces<Luma<u8>>,
}

/// Writes the moves played from the puzzle's start. Each takes `milliseconds`. `on_move` is told how many are
/// drawn, and may stop the work.
pub fn gif(
    sink: &mut dyn Write,
    faces: &Faces,
    puzzle: &AnyPuzzle,
    moves: &[Direction],
    milliseconds: u16,
    on_move: impl Fn(usize) -> Result<()>,
) -> Result<()> {
    let (palette, faces) = indexed(faces);
    let mut board: Board = puzzle.start().clone();
    let first: GrayImage = faces.board(&board);
    let encoder =
        Encoder::new(sink, first.width().try_into()?, first.height().try_into()?, palette.as_flattened())?;
    let mut film = Film { encoder, faces };
    film.encoder.set_repeat(Repeat::Infinite)?;
    film.add(&first, (0, 0), FIRST_FRAME)?;

    let time: u16 = milliseconds / 10;
    let frames: usize = if moves.len() > MAX_SLIDING_MOVES {
        1
    } else {
        FRAMES_PER_SLIDE.min((time / SHORTEST_FRAME).into())
    };
    for (drawn, &direction) in moves.iter().enumerate() {
        on_move(drawn)?;
        let to: (usize, usize) = film.faces.corner(&board, board.blank());
        let tile: Tile = board.slide(direction)?;
        film.slide(tile, film.faces.corner(&board, board.blank()), to, frames, time)?;
    }

    let side: usize = film.faces.side;
    let last: GrayImage =
        film.faces.tray_with(side, side, puzzle.verify(moves).is_ok().then_some((BLANK, (0, 0))));
    film.add(&last, film.faces.corner(&board, board.blank()), LAST_FRAME)?;
    film.encoder.into_inner()?;
    Ok(())
}

impl Film<'_> {
    /// The tile travels quickly, and then rests for what is left of `time`.
    fn slide(
        &mut self,
        tile: Tile,
        from: (usize, usize),
        to: (usize, usize),
        frames: usize,
        time: u16,
    ) -> Result<()> {
        let corner: (usize, usize) = (from.0.min(to.0), from.1.min(to.1));
        let side: usize = self.faces.side;
        for frame in 1..=frames {
            let eased: f32 = 1.0 - (1.0 - frame as f32 / frames as f32).powi(2);
            let between =
                |from: usize, to: usize| (from as f32 + (to as f32 - from as f32) * eased).round() as usize;
            let place = (between(from.0, to.0) - corner.0, between(from.1, to.1) - corner.1);
            let cells = self.faces.tray_with(
                side + from.0.abs_diff(to.0),
                side + from.1.abs_diff(to.1),
                [(tile, place)],
            );
            let rest: u16 = time - SHORTEST_FRAME * (frames as u16 - 1);
            self.add(&cells, corner, if frame == frames { rest } else { SHORTEST_FRAME })?;
        }
        Ok(())
    }

    fn add(&mut self, image: &GrayImage, (left, top): (usize, usize), delay: u16) -> Result<()> {
        Ok(self.encoder.write_frame(&Frame {
            delay,
            dispose: DisposalMethod::Keep,
            left: left.try_into()?,
            top: top.try_into()?,
            width: image.width().try_into()?,
            height: image.height().try_into()?,
            buffer: image.as_raw().into(),
            ..Frame::default()
        })?)
    }
}

/// One palette for all frames, so that no tile flickers as it moves. The tray's colour is its first.
fn indexed(faces: &Faces) -> (Vec<[u8; 3]>, Faces<Luma<u8>>) {
    const SAMPLES: usize = 200_000;
    let opaque = |[red, green, blue]: [u8; 3]| [red, green, blue, u8::MAX];
    let stride: usize = (faces.tiles.len() * faces.side * faces.side / SAMPLES) | 1;
    let pixels = faces.tiles.iter().chain(&faces.goal).flat_map(|face| face.pixels().map(|pixel| pixel.0));
    let samples: Vec<u8> = pixels.step_by(stride).cycle().take(SAMPLES).flat_map(opaque).collect();
    let quantiser = NeuQuant::new(1, 255, &samples);
    let mut known: HashMap<[u8; 3], u8> = HashMap::from([(faces.tray.0, 0)]);
    let mut index = |colour: [u8; 3]| {
        *known.entry(colour).or_insert_with(|| 1 + quantiser.index_of(&opaque(colour)) as u8)
    };
    let mut indices = |image: &RgbImage| {
        GrayImage::from_fn(image.width(), image.height(), |x, y| Luma([index(image[(x, y)].0)]))
    };
    let (tiles, goal) =
        (faces.tiles.iter().map(&mut indices).collect(), faces.goal.as_ref().map(&mut indices));
    let palette = [&[faces.tray.0], quantiser.color_map_rgb().as_chunks::<3>().0].concat();
    (palette, Faces { side: faces.side, rim: faces.rim, tray: Luma([0]), tiles, goal })
}
