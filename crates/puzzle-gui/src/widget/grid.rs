//! Where a board's cells lie on the screen. Each edge falls on a physical pixel, so nothing blurs or seams.

use iced::{Point, Rectangle, Size as Extent, Vector};
use puzzle_core::Size;

/// The smallest legible digits, in physical pixels.
const SMALLEST_TYPE: f32 = 5.5;

/// The part of a board that is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    board: Size,
    first: (usize, usize),
    columns: usize,
    rows: usize,
}

impl Region {
    pub fn whole(board: Size) -> Self {
        Self { board, first: (0, 0), columns: board.width(), rows: board.height() }
    }

    /// The cells around one, at most `span` across.
    pub fn around(board: Size, cell: usize, span: usize) -> Self {
        let (columns, rows) = (board.width().min(span), board.height().min(span));
        let (column, row) = board.position(cell);
        let first =
            |centre: usize, span: usize, side: usize| centre.saturating_sub(span / 2).min(side - span);
        let first = (first(column, columns, board.width()), first(row, rows, board.height()));
        Self { board, first, columns, rows }
    }
}

/// A [`Region`] as large as fits some bounds, in their centre.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    region: Region,
    scale: f32,
    /// In physical pixels, as are `side` and `rim`.
    corner: Point,
    side: f32,
    rim: f32,
}

impl Grid {
    pub fn fit(region: Region, bounds: Rectangle, scale: f32) -> Self {
        let room: Rectangle = bounds * scale;
        let (columns, rows): (f32, f32) = (region.columns as f32, region.rows as f32);
        let rim: f32 = ((bounds.width.min(bounds.height) * 0.018).clamp(3.0, 12.0) * scale).round();
        let side: f32 = f32::min((room.width - 2.0 * rim) / columns, (room.height - 2.0 * rim) / rows);
        let side: f32 = side.floor().max(1.0);
        let corner: Point = room.center() - Vector::new(columns, rows) * (side / 2.0);
        Self { region, scale, corner: Point::new(corner.x.round(), corner.y.round()), side, rim }
    }

    /// The side of a cell, in physical pixels.
    pub fn side(&self) -> f32 {
        self.side
    }

    /// The number of cells that are shown.
    pub fn cells(&self) -> usize {
        self.region.columns * self.region.rows
    }

    /// The cells that are shown, unless they are all of the board's.
    pub fn part(&self) -> Option<impl Iterator<Item = usize>> {
        let Region { board, first, columns, rows } = self.region;
        let row =
            move |row: usize| (first.0..first.0 + columns).map(move |column| row * board.width() + column);
        (self.cells() < board.cells()).then(|| (first.1..first.1 + rows).flat_map(row))
    }

    pub fn scale(&self) -> f32 {
        self.scale
    }

    pub fn rim(&self) -> f32 {
        self.rim
    }

    /// The cells and the rim around them, in physical pixels.
    pub fn tray(&self) -> Rectangle {
        let cells = Extent::new(self.region.columns as f32 * self.side, self.region.rows as f32 * self.side);
        Rectangle::new(self.corner, cells).expand(self.rim)
    }

    /// The least room in the layout that this grid fits again. It is a little over, to allow for rounding.
    pub fn room(&self) -> Extent {
        self.logical(self.tray()).size().expand([0.5, 0.5])
    }

    /// A cell in physical pixels, or `None` outside the region.
    pub fn cell(&self, cell: usize) -> Option<Rectangle> {
        let Region { board, first, columns, rows } = self.region;
        let (column, row) = board.position(cell);
        let column: usize = column.checked_sub(first.0).filter(|&column| column < columns)?;
        let row: usize = row.checked_sub(first.1).filter(|&row| row < rows)?;
        let corner: Point = self.corner + Vector::new(column as f32, row as f32) * self.side;
        Some(Rectangle::new(corner, Extent::new(self.side, self.side)))
    }

    /// The cell under a point of the layout.
    pub fn cell_at(&self, point: Point) -> Option<usize> {
        let index = |at: f32, from: f32, count: usize| {
            let index: f32 = (at * self.scale - from) / self.side;
            (0.0..count as f32).contains(&index).then_some(index as usize)
        };
        let Region { board, first, columns, rows } = self.region;
        let (column, row) = (index(point.x, self.corner.x, columns)?, index(point.y, self.corner.y, rows)?);
        Some((first.1 + row) * board.width() + first.0 + column)
    }

    /// Physical pixels in the units of the layout.
    pub fn logical(&self, physical: Rectangle) -> Rectangle {
        physical * self.scale.recip()
    }

    /// The size of the tiles' numbers in physical pixels, or `None` if they would be illegible.
    pub fn type_size(&self) -> Option<f32> {
        // Small tiles give more of their room to the number.
        let (height, width): (f32, f32) = if self.side < 32.0 { (0.52, 1.36) } else { (0.4, 1.15) };
        let digits: u32 = (self.region.board.cells() - 1).ilog10() + 1;
        let size: f32 = self.side * height.min(width / digits as f32);
        (size >= SMALLEST_TYPE).then_some(size)
    }
}
