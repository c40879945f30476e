//! Cells by column and row, which spares the hot loops a division.

use std::ops::{Index, IndexMut};

use puzzle_core::{Direction, Size};

/// A column and a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(align(2))]
pub struct Spot {
    pub x: u8,
    pub y: u8,
}

impl Spot {
    #[inline]
    pub fn new(x: usize, y: usize) -> Self {
        Self { x: x as u8, y: y as u8 }
    }

    pub fn of_cell(size: Size, cell: usize) -> Self {
        let (x, y) = size.position(cell);
        Self::new(x, y)
    }

    pub fn last(size: Size) -> Self {
        Self::new(size.width() - 1, size.height() - 1)
    }

    /// Every spot of a board, row by row.
    pub fn all(size: Size) -> impl Iterator<Item = Self> + Clone {
        (0..size.height()).flat_map(move |y| (0..size.width()).map(move |x| Self::new(x, y)))
    }

    #[inline]
    pub fn cell(self, size: Size) -> usize {
        usize::from(self.y) * size.width() + usize::from(self.x)
    }

    #[inline]
    pub fn distance(self, other: Self) -> usize {
        usize::from(self.x.abs_diff(other.x)) + usize::from(self.y.abs_diff(other.y))
    }

    pub fn transposed(self) -> Self {
        Self { x: self.y, y: self.x }
    }

    /// With the blank here, the spot whose tile the move slides, or `None` if the move is illegal.
    #[inline]
    pub fn source(self, direction: Direction, size: Size) -> Option<Self> {
        const BLANK_STEPS: [(isize, isize); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];
        let (dx, dy) = BLANK_STEPS[direction as usize];
        let (x, y) =
            (usize::from(self.x).wrapping_add_signed(dx), usize::from(self.y).wrapping_add_signed(dy));
        (x < size.width() && y < size.height()).then(|| Self::new(x, y))
    }

    /// With the blank here, each legal move and the spot whose tile it slides.
    #[inline]
    pub fn moves(self, size: Size) -> impl Iterator<Item = (Direction, Self)> {
        Direction::ALL.into_iter().filter_map(move |way| Some((way, self.source(way, size)?)))
    }

    /// With the blank here, the spots whose tiles one slide can take that way, nearest first.
    #[inline]
    pub fn line(self, direction: Direction, size: Size) -> impl Iterator<Item = Self> {
        std::iter::successors(self.source(direction, size), move |spot| spot.source(direction, size))
    }

    /// With the blank here, each slide along an [axis](super::axis) and where it leaves the blank.
    ///
    /// They are in the alphabetical order of the solutions that begin with them.
    pub fn slides(self, size: Size, axis: usize) -> impl DoubleEndedIterator<Item = (Direction, Self)> {
        [2 * axis, 2 * axis + 1].into_iter().flat_map(move |number| {
            let way = Direction::ALL[number];
            let mut slides: Vec<_> = self.line(way, size).map(|end| (way, end)).collect();
            // A slide up or down is followed by a later letter, and one sideways by an earlier.
            if axis == 0 {
                slides.reverse();
            }
            slides
        })
    }

    /// The way that tiles move to take a blank from here to `to`, in the same row or column.
    #[inline]
    pub fn move_to(self, to: Self) -> Direction {
        Direction::ALL[usize::from(to.y == self.y) * 2 + usize::from(to.x < self.x || to.y < self.y)]
    }

    /// The adjacent spots that are nearer to `target`: sideways first, then up or down.
    #[inline]
    pub fn steps_toward(self, target: Self) -> impl Iterator<Item = Self> {
        let toward = |from: u8, to: u8| from + u8::from(from < to) - u8::from(from > to);
        let steps =
            [Self { x: toward(self.x, target.x), ..self }, Self { y: toward(self.y, target.y), ..self }];
        steps.into_iter().filter(move |&step| step != self)
    }
}

/// Columns and rows from one spot to another.
pub type Offset = (i32, i32);

#[inline(always)]
pub fn offset(from: Spot, to: Spot) -> Offset {
    (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y))
}

/// The step that a tile takes.
#[inline(always)]
pub fn step(direction: Direction) -> Offset {
    [(0, -1), (0, 1), (-1, 0), (1, 0)][direction as usize]
}

/// A value for each cell of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_fn(size: Size, value_at: impl FnMut(Spot) -> T) -> Self {
        let mut values: Vec<T> = Vec::with_capacity(size.cells());
        Spot::all(size).map(value_at).for_each(|value| values.push(value));
        Self { size, values }
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    #[inline]
    pub fn swap(&mut self, a: Spot, b: Spot) {
        self.values.swap(a.cell(self.size), b.cell(self.size));
    }
}

impl<T> Index<Spot> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, spot: Spot) -> &T {
        &self.values[spot.cell(self.size)]
    }
}

impl<T> IndexMut<Spot> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.values[spot.cell(self.size)]
    }
}
