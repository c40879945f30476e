//! The shape of a board, and the geometry of its cells.

use std::fmt;
use std::str::FromStr;

use crate::Direction;

/// The columns and rows of a board. Cells are numbered from 0, row by row.
///
/// ```
/// let size: puzzle_core::Size = "4x3".parse()?;
/// assert_eq!((size.width(), size.height(), size.cells()), (4, 3, 12));
/// # Ok::<(), puzzle_core::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size {
    width: u16,
    height: u16,
}

/// Why there is no such [`Size`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// A side is too short or too long.
    #[error(
        "each side must be from {} to {}, but the size is {width}x{height}",
        Size::MIN_SIDE,
        Size::MAX_SIDE
    )]
    OutOfRange {
        /// The columns asked for.
        width: usize,
        /// The rows asked for.
        height: usize,
    },
    /// The text is not of the form `WxH`.
    #[error("{0:?} is not a size: write columns, then rows, such as 4x3, each from {min} to {max}", min = Size::MIN_SIDE, max = Size::MAX_SIDE)]
    Malformed(String),
}

impl Size {
    /// The fewest columns or rows.
    pub const MIN_SIDE: usize = 2;
    /// The most columns or rows.
    pub const MAX_SIDE: usize = 256;

    /// A size of `width` columns and `height` rows.
    ///
    /// # Errors
    /// If a side is outside [`MIN_SIDE`](Self::MIN_SIDE) to [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let sides = Self::MIN_SIDE..=Self::MAX_SIDE;
        if sides.contains(&width) && sides.contains(&height) {
            Ok(Self { width: width as u16, height: height as u16 })
        } else {
            Err(SizeError::OutOfRange { width, height })
        }
    }

    /// The square of so many cells, if there is one.
    pub(crate) fn square(cells: usize) -> Option<Self> {
        Self::new(cells.isqrt(), cells.isqrt()).ok().filter(|size| size.cells() == cells)
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of cells, the blank's included.
    pub const fn cells(self) -> usize {
        self.width() * self.height()
    }

    /// The size with columns and rows exchanged.
    #[must_use]
    pub const fn transposed(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    /// The column and row of a cell.
    #[inline]
    pub const fn position(self, cell: usize) -> (usize, usize) {
        (cell % self.width(), cell / self.width())
    }

    /// The number of steps between two cells.
    #[inline]
    pub const fn distance(self, a: usize, b: usize) -> usize {
        let ((ax, ay), (bx, by)) = (self.position(a), self.position(b));
        ax.abs_diff(bx) + ay.abs_diff(by)
    }

    /// The cell one step from `cell`, or `None` off the board.
    #[inline]
    pub fn neighbour(self, cell: usize, direction: Direction) -> Option<usize> {
        let width = self.width();
        match direction {
            _ if cell >= self.cells() => None,
            Direction::Up => cell.checked_sub(width),
            Direction::Down => Some(cell + width).filter(|&below| below < self.cells()),
            Direction::Left => (!cell.is_multiple_of(width)).then(|| cell - 1),
            Direction::Right => (cell % width + 1 < width).then(|| cell + 1),
        }
    }
}

/// The classic 4×4.
impl Default for Size {
    fn default() -> Self {
        Self { width: 4, height: 4 }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}x{}", self.width, self.height))
    }
}

/// Reads `4x3`, `4X3`, `4×3`, or `4` for a square.
impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (width.trim().parse(), height.trim().parse()) {
            (Ok(width), Ok(height)) => Self::new(width, height),
            _ => Err(SizeError::Malformed(text.chars().take(40).collect())),
        }
    }
}
