//! Guesses at where the board and the picture are in their images, ranked by a quick comparison.

use std::collections::BTreeMap;

use puzzle_core::Size;

use super::alignment::{Alignment, Comparison, Images};
use super::thumbnails::{Thumbnails, Windows};
use crate::geometry::{Point, Rect, ratio};
use crate::seams::{Seams, Tiling};
use crate::{Grid, Image};

/// The share of a tile that is compared. Its rim may be bevelled, or a little out of place.
const COMPARED: f32 = 0.88;
/// The side of a thumbnail.
const SIDE: usize = 4;
/// A guess with a greater misfit is dropped.
const HOPELESS: f32 = 0.8;
/// How many of a picture's rectangles are tried.
const MOST_FRAMES: usize = 12;

/// The image of a finished picture, which may be a screenshot.
pub struct Finished {
    bounds: Rect,
    /// Whether it is the board's own image, with the picture beside the board.
    is_beside_board: bool,
    pub seams: Seams,
    frames: Vec<Rect>,
    /// The grids of each size that has been asked for.
    tilings: BTreeMap<Size, Vec<Tiling>>,
}

impl Finished {
    pub fn new(image: &Image, screen: &Image) -> Self {
        let seams = Seams::of(image);
        Self {
            bounds: image.bounds(),
            is_beside_board: image == screen,
            frames: seams.rectangles(),
            seams,
            tilings: BTreeMap::new(),
        }
    }

    /// Whether these pieces take up the image, so that nothing lies around them.
    pub fn is_filled_by(&self, pieces: Grid, screen: Rect) -> bool {
        let ([from, _, to, _], (across, _)) = (pieces.corners, pieces.pitch());
        let taken = Rect { left: from.x, top: from.y, right: to.x, bottom: to.y };
        let fills = |place: Rect| place.distance(taken) < 0.3 * across;
        let is_like_screen = ratio(self.bounds.shape(), screen.shape()) < 1.005;
        !is_like_screen && (fills(self.bounds) || fills(self.bounds.cropped(taken.shape())))
    }

    /// Where the pieces of this board may be.
    fn tilings(&mut self, board: &Tiling, screen: Rect) -> Vec<Tiling> {
        let (whole, shape) = (self.bounds, board.bounds.shape());
        let is_free = |place: &Rect| !self.is_beside_board || place.overlap(board.bounds) == 0.0;
        let frames = self.frames.iter().copied().filter(|frame| ratio(frame.shape(), shape) < 1.08);
        let places = distinct(
            [whole, whole.cropped(shape)].into_iter().chain(frames).filter(is_free),
            2 + MOST_FRAMES,
        );
        let mut tilings: Vec<Tiling> =
            places.into_iter().map(|place| Tiling::plain(place, board.size)).collect();
        if board.clarity > 0.0 {
            let found =
                self.tilings.entry(board.size).or_insert_with(|| self.seams.tilings(Some(board.size)));
            tilings.extend(found.iter().take(3));
        }
        // A screenshot of the same game has the picture where the board is.
        if ratio(whole.shape(), screen.shape()) < 1.005 {
            tilings.push(Tiling { bounds: board.bounds.scaled(whole.height() / screen.height()), ..*board });
        }
        tilings.retain(|tiling| is_free(&tiling.bounds));
        tilings
    }
}

/// The first so many rectangles that are not nearly the same as an earlier one.
pub fn distinct(rectangles: impl Iterator<Item = Rect>, most: usize) -> Vec<Rect> {
    let mut kept: Vec<Rect> = Vec::new();
    for rectangle in rectangles {
        if kept.len() < most && kept.iter().all(|other| other.distance(rectangle) > 0.015 * rectangle.width())
        {
            kept.push(rectangle);
        }
    }
    kept
}

/// The best alignment of each of these boards that may match, best first.
pub fn rank(images: Images<'_>, boards: &[Tiling], screen: Rect, finished: &mut Finished) -> Vec<Alignment> {
    let mut ranked = Vec::new();
    for board in boards {
        let windows = Windows { grid: board.grid(), share: board.fill * COMPARED };
        let tiles = images.board.thumbnails(windows, SIDE);
        let mut guesses = Vec::new();
        for picture in finished.tilings(board, screen) {
            // The gaps between the tiles either push the pieces apart, or hide a part of each.
            let hidden = Point::new(board.fill.x.min(picture.fill.x), board.fill.y.min(picture.fill.y));
            for fill in
                [picture.fill].into_iter().chain(((picture.fill - hidden).length() > 0.03).then_some(hidden))
            {
                let alignment =
                    Alignment::new(windows, Windows { grid: picture.grid(), share: fill * COMPARED });
                guesses.push(in_best_colours(alignment, &tiles, images));
            }
        }
        guesses.sort_by(|a, b| a.0.total_cmp(&b.0));
        // Of two boards that match, the larger is the whole and the smaller a part of it, or a preview.
        let prominence = board.bounds.area().powf(0.25);
        let hopeful = guesses.into_iter().take(2).filter(|&(misfit, _)| misfit < HOPELESS);
        ranked.extend(hopeful.map(|(misfit, alignment)| ((misfit + 0.1) / prominence, alignment)));
    }
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    ranked.into_iter().map(|(_, alignment)| alignment).collect()
}

/// The misfit in the picture's own colours or, if that is much less, in the board's.
fn in_best_colours(alignment: Alignment, tiles: &Thumbnails, images: Images<'_>) -> (f32, Alignment) {
    let pieces = images.picture.thumbnails(alignment.pieces, SIDE);
    let tinted = alignment.with_colours_of(tiles, &pieces);
    let [plain, changed] = [alignment, tinted].map(|alignment| {
        misfit(&Comparison { tiles: tiles.clone(), pieces: alignment.tinted(pieces.clone()) })
    });
    if 1.15 * changed < plain { (1.15 * changed, tinted) } else { (plain, alignment) }
}

/// The distance from each tile to its nearest piece and back, over the distance to the third nearest.
/// As in Lowe's ratio test, chance gives much the same figure for any number of pieces.
fn misfit(comparison: &Comparison) -> f32 {
    let distances = comparison.distances(&comparison.weights(&[]));
    let cells = distances.len();
    let (mut by_tile, mut by_piece) = (vec![[f32::MAX; 3]; cells], vec![[f32::MAX; 3]; cells]);
    let admit = |[first, second, third]: [f32; 3], new: f32| {
        [first.min(new), new.max(first).min(second), new.max(second).min(third)]
    };
    for (row, nearest_pieces) in distances.iter().zip(&mut by_tile) {
        for (&distance, nearest_tiles) in row.iter().zip(&mut by_piece) {
            (*nearest_pieces, *nearest_tiles) =
                (admit(*nearest_pieces, distance), admit(*nearest_tiles, distance));
        }
    }
    // The blank and the missing piece are left out.
    for nearest in [&mut by_tile, &mut by_piece] {
        nearest.sort_by(|a, b| a[0].total_cmp(&b[0]));
        nearest.pop();
    }
    let sum = |rank: usize| by_tile.iter().chain(&by_piece).map(|nearest| nearest[rank] + 0.5).sum::<f32>();
    sum(0) / sum(2)
}
