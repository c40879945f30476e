//! Mirroring a puzzle, so that one method or table serves all its mirror images.

use puzzle_core::{Direction, Size};

use super::{Grid, Position, Spot};

/// Flips, and then perhaps an exchange of rows and columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry {
    flip_x: bool,
    flip_y: bool,
    transpose: bool,
}

impl Symmetry {
    pub const TRANSPOSE: Self = Self { flip_x: false, flip_y: false, transpose: true };
    pub const FLIP_X: Self = Self { flip_x: true, flip_y: false, transpose: false };

    /// The flips that bring the blank's home into the bottom right quarter.
    pub fn blank_last(position: &Position) -> Self {
        let (home, last) = (position.blank_home(), Spot::last(position.size()));
        Self { flip_x: home.x < last.x - home.x, flip_y: home.y < last.y - home.y, transpose: false }
    }

    /// Takes all mirror images of a size and a blank's home to the same one, which is no wider than tall.
    pub fn canonical(position: &Position) -> Self {
        let (flips, size) = (Self::blank_last(position), position.size());
        let home = flips.spot(position.blank_home(), size);
        Self { transpose: (size.width(), home.x) > (size.height(), home.y), ..flips }
    }

    /// This, followed by `next`.
    pub fn then(self, next: Self) -> Self {
        let (x, y) = if self.transpose { (next.flip_y, next.flip_x) } else { (next.flip_x, next.flip_y) };
        Self { flip_x: self.flip_x ^ x, flip_y: self.flip_y ^ y, transpose: self.transpose ^ next.transpose }
    }

    pub fn apply(self, position: &Position) -> Position {
        let size = position.size();
        let mut homes = Grid::from_fn(if self.transpose { size.transposed() } else { size }, |spot| spot);
        Spot::all(size).for_each(|spot| homes[self.spot(spot, size)] = self.spot(position.homes[spot], size));
        Position { homes, blank: self.spot(position.blank, size) }
    }

    /// The move on the original board that a move on the mirrored one stands for.
    #[inline]
    pub fn restore(self, direction: Direction) -> Direction {
        // The directions are declared as two pairs of opposites, the vertical pair first.
        let index: usize = direction as usize ^ (usize::from(self.transpose) << 1);
        Direction::ALL[index ^ usize::from(if index < 2 { self.flip_y } else { self.flip_x })]
    }

    /// Where a spot of a board of this size lands.
    pub fn spot(self, spot: Spot, size: Size) -> Spot {
        let last = Spot::last(size);
        let x: u8 = if self.flip_x { last.x - spot.x } else { spot.x };
        let y: u8 = if self.flip_y { last.y - spot.y } else { spot.y };
        if self.transpose { Spot { x, y }.transposed() } else { Spot { x, y } }
    }
}
