//! Where a board's cells are.

use std::ops::Range;

use puzzle_core::Size;

use crate::Image;
use crate::geometry::{Homography, Point, Rect, extent, is_convex};

/// The longer side of a cell's image, at most.
const CELL_PIXELS: f32 = 160.0;

/// Columns and rows, which may lie outside a grid.
pub type Block = [Range<i32>; 2];

/// Where a board's cells are in an image.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Grid {
    /// The columns and rows.
    pub size: Size,
    /// The outer corners, clockwise from the top left.
    pub corners: [Point; 4],
}

impl Grid {
    /// The corners of one cell, clockwise from the top left. Cells are numbered from 0, row by row.
    pub fn cell(&self, cell: usize) -> [Point; 4] {
        let (column, row) = self.size.position(cell);
        let centre = Point::new(column as f32 + 0.5, row as f32 + 0.5);
        Rect::around(centre, 1.0, 1.0).corners().map(|corner| self.place(corner))
    }

    /// Each cell of `image`, straightened. All have one size, of at most 160 pixels each way.
    pub fn cut(&self, image: &Image) -> Vec<Image> {
        let (across, down) = self.pitch();
        let zoom = (CELL_PIXELS / across.max(down)).min(1.0);
        let [width, height] = [across, down].map(|side| ((side * zoom).round() as u32).max(1));
        (0..self.size.cells()).map(|cell| image.straightened(self.cell(cell), width, height)).collect()
    }

    /// The cell of `image` that looks most like the blank. It is a guess, for a person to correct.
    pub fn likely_blank(&self, image: &Image) -> usize {
        crate::pieces::likely_blank(&self.cut(image))
    }

    /// The grid of these columns and rows, or `None` if no board has their size.
    pub(crate) fn part(&self, [columns, rows]: &Block) -> Option<Self> {
        let [left, top, right, bottom] =
            [columns.start, rows.start, columns.end, rows.end].map(|line| line as f32);
        let corners = Rect { left, top, right, bottom }.corners().map(|corner| self.place(corner));
        Some(Self { size: Size::new(columns.len(), rows.len()).ok()?, corners })
            .filter(|_| is_convex(corners))
    }

    /// The point that lies so many columns and rows from the top left corner.
    pub(crate) fn place(&self, cells: Point) -> Point {
        let share = Point::new(cells.x / self.size.width() as f32, cells.y / self.size.height() as f32);
        Homography::onto(self.corners).map(share)
    }

    /// The mean width and height of a cell.
    pub(crate) fn pitch(&self) -> (f32, f32) {
        let (width, height) = extent(self.corners);
        (width / self.size.width() as f32, height / self.size.height() as f32)
    }
}
