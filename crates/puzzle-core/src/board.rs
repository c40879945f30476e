//! An arrangement of tiles, and how it moves.

use std::fmt;

use crate::{Direction, Size};

/// The number on a tile, or [`BLANK`].
pub type Tile = u16;

/// What stands in the empty cell.
pub const BLANK: Tile = 0;

/// A rectangle that holds the blank and each tile exactly once.
///
/// ```
/// use puzzle_core::{Board, Direction, Size};
///
/// let mut board = Board::standard(Size::new(3, 2)?);
/// assert_eq!(board.slide(Direction::Down)?, 3);
/// assert_eq!(board.to_string(), "1 2 0/4 5 3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    tiles: Box<[Tile]>,
    blank: usize,
}

/// Why some tiles do not form a [`Board`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// There are too few or too many.
    #[error("a {size} board has {} cells, but {found} are given", size.cells())]
    WrongCount {
        /// The size asked for.
        size: Size,
        /// The number of tiles given.
        found: usize,
    },
    /// A number is too high for the size.
    #[error("tile {tile} is too high for a {size} board, whose tiles end at {}; {} is missing", size.cells() - 1, Named(*missing))]
    TooHigh {
        /// The size asked for.
        size: Size,
        /// The first such tile.
        tile: Tile,
        /// The lowest tile that is absent.
        missing: Tile,
    },
    /// A tile is there twice.
    #[error("{} is given twice and {} is missing", Named(*tile), Named(*missing))]
    Repeated {
        /// The first such tile.
        tile: Tile,
        /// The lowest tile that is absent.
        missing: Tile,
    },
}

struct Named(Tile);

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            BLANK => f.write_str("the blank (0)"),
            tile => write!(f, "tile {tile}"),
        }
    }
}

/// No tile can travel that way: the blank is at the edge that it would come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no tile can move {direction} into the blank")]
#[non_exhaustive]
pub struct IllegalMove {
    /// The move that was tried.
    pub direction: Direction,
}

/// One of a list of moves is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {} is illegal: no tile can move {direction} into the blank", index + 1)]
#[non_exhaustive]
pub struct ReplayError {
    /// How many moves were played before it.
    pub index: usize,
    /// The move that was tried.
    pub direction: Direction,
}

impl Board {
    /// A board of the given tiles, row by row.
    ///
    /// # Errors
    /// Unless `tiles` holds each number below `size.cells()` once.
    pub fn new(size: Size, tiles: impl Into<Vec<Tile>>) -> Result<Self, BoardError> {
        let tiles: Vec<Tile> = tiles.into();
        if tiles.len() != size.cells() {
            return Err(BoardError::WrongCount { size, found: tiles.len() });
        }
        let mut seen: Vec<bool> = vec![false; tiles.len()];
        let mut surplus: Option<Tile> = None;
        for &tile in &tiles {
            match seen.get_mut(usize::from(tile)) {
                Some(seen @ false) => *seen = true,
                _ => surplus = surplus.or(Some(tile)),
            }
        }
        let missing: Option<Tile> = seen.iter().position(|&seen| !seen).map(|tile| tile as Tile);
        match surplus.zip(missing) {
            None => Ok(Self::from_permutation(size, tiles)),
            Some((tile, missing)) if usize::from(tile) < size.cells() => {
                Err(BoardError::Repeated { tile, missing })
            }
            Some((tile, missing)) => Err(BoardError::TooHigh { size, tile, missing }),
        }
    }

    pub(crate) fn from_permutation(size: Size, tiles: Vec<Tile>) -> Self {
        let blank = tiles.iter().position(|&tile| tile == BLANK).expect("a permutation holds the blank");
        Self { size, tiles: tiles.into(), blank }
    }

    /// The tiles in order, with the blank last.
    pub fn standard(size: Size) -> Self {
        Self::from_permutation(size, (1..size.cells()).map(|tile| tile as Tile).chain([BLANK]).collect())
    }

    /// The columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tile in each cell, row by row.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Tile]> {
        self.tiles.chunks_exact(self.size.width())
    }

    /// The cell of the blank.
    pub fn blank(&self) -> usize {
        self.blank
    }

    /// The cell of each tile, indexed by the tile's number: the inverse of [`tiles`](Self::tiles).
    pub fn cells_by_tile(&self) -> Vec<usize> {
        let mut cells: Vec<usize> = vec![0; self.tiles.len()];
        for (cell, &tile) in self.tiles.iter().enumerate() {
            cells[usize::from(tile)] = cell;
        }
        cells
    }

    /// The cell whose tile this move would slide, or `None` if the move is illegal.
    #[inline]
    pub fn source(&self, direction: Direction) -> Option<usize> {
        self.size.neighbour(self.blank, direction.opposite())
    }

    /// Slides a tile into the blank, and returns that tile.
    ///
    /// # Errors
    /// If no tile can travel that way. The board is then unchanged.
    #[inline]
    pub fn slide(&mut self, direction: Direction) -> Result<Tile, IllegalMove> {
        let source = self.source(direction).ok_or(IllegalMove { direction })?;
        let tile = self.tiles[source];
        self.tiles.swap(source, self.blank);
        self.blank = source;
        Ok(tile)
    }

    /// The board that the moves lead to.
    ///
    /// # Errors
    /// At the first illegal move.
    pub fn after(&self, moves: &[Direction]) -> Result<Self, ReplayError> {
        let mut board = self.clone();
        for (index, &direction) in moves.iter().enumerate() {
            board.slide(direction).map_err(|_| ReplayError { index, direction })?;
        }
        Ok(board)
    }

    /// The board with two tiles (or a tile and the blank) exchanged, or `None` if it lacks either.
    pub fn swapped(&self, a: Tile, b: Tile) -> Option<Self> {
        let cell_of = |wanted: Tile| self.tiles.iter().position(|&tile| tile == wanted);
        let mut tiles: Vec<Tile> = self.tiles.to_vec();
        tiles.swap(cell_of(a)?, cell_of(b)?);
        Some(Self::from_permutation(self.size, tiles))
    }
}

/// Writes one line, such as `4 1 3/7 2 5/0 8 6`. The alternate form, `{:#}`, writes an aligned grid.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row_break, digits): (&str, usize) =
            if f.alternate() { ("\n", (self.tiles.len() - 1).ilog10() as usize + 1) } else { ("/", 0) };
        for (cell, tile) in self.tiles.iter().enumerate() {
            if cell > 0 {
                f.write_str(if cell.is_multiple_of(self.size.width()) { row_break } else { " " })?;
            }
            write!(f, "{tile:digits$}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
