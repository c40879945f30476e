//! The part of an image that is searched, at a size that keeps the search quick.

use std::borrow::Cow;

use crate::geometry::{Corners, Homography, Point, Rect, extent};
use crate::{Grid, Image};

/// A larger image is shrunk.
pub const MAX_PIXELS: f32 = 4.3e6;
/// The longer side of a straightened board, at most.
const BOARD_PIXELS: f32 = 720.0;
/// What is kept around a straightened board, as a share of its side, since corners may be a little off.
const MARGIN: f32 = 0.04;

pub struct View<'a> {
    pub image: Cow<'a, Image>,
    /// Where the board is, if its corners are known.
    pub board: Option<Rect>,
    /// From shares of the view's sides to the original's pixels.
    back: Homography,
}

impl<'a> View<'a> {
    pub fn whole(original: &'a Image) -> Self {
        let (image, factor) = original.within(MAX_PIXELS);
        let back = Homography::onto(image.bounds().corners().map(|corner| corner * factor));
        Self { image, board: None, back }
    }

    /// The board within these corners, seen from straight ahead.
    pub fn straightened(original: &Image, corners: Corners) -> Self {
        let (map, side) = (Homography::onto(corners), 1.0 + 2.0 * MARGIN);
        let outer = Rect::around(Point::new(0.5, 0.5), side, side).corners().map(|corner| map.map(corner));
        let (width, height) = extent(corners);
        let zoom = (BOARD_PIXELS / width.max(height)).min(1.5) * side;
        let [width, height] = [width, height].map(|pixels| (pixels * zoom).round().max(1.0));
        let image = original.straightened(outer, width as u32, height as u32);
        let board = Rect::around(image.bounds().centre(), width / side, height / side);
        Self { image: Cow::Owned(image), board: Some(board), back: Homography::onto(outer) }
    }

    /// Whether the tiles may lie here. Corners may be those of a frame around them.
    pub fn admits(&self, tiles: Rect) -> bool {
        self.board.is_none_or(|board| board.distance(tiles) < 0.18 * board.width().min(board.height()))
    }

    /// A grid of the view, as a grid of the original image.
    pub fn in_original(&self, grid: Grid) -> Grid {
        let bounds = self.image.bounds();
        let back = |at: Point| self.back.map(Point::new(at.x / bounds.right, at.y / bounds.bottom));
        Grid { corners: grid.corners.map(back), ..grid }
    }
}
