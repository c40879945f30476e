//! The goals that have a name.

use std::fmt;

use crate::{BLANK, Board, Direction, Size, Tile};

/// A well-known goal, which exists at every size. Any other [`Board`] can be a goal too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// The tiles in order, then the blank.
    #[default]
    Standard,
    /// The blank, then the tiles in order.
    BlankFirst,
    /// The tiles in a clockwise spiral from the top left, then the blank.
    Snail,
}

impl Goal {
    /// Every named goal.
    pub const ALL: &'static [Self] = &[Self::Standard, Self::BlankFirst, Self::Snail];

    /// `standard`, `blank-first` or `snail`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::BlankFirst => "blank-first",
            Self::Snail => "snail",
        }
    }

    /// The goal of that [name](Self::name), in either case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|goal| goal.name().eq_ignore_ascii_case(name))
    }

    /// The named goal that `board` is, if any.
    pub fn identify(board: &Board) -> Option<Self> {
        Self::ALL.iter().copied().find(|goal| goal.board(board.size()) == *board)
    }

    /// This goal at the given size.
    pub fn board(self, size: Size) -> Board {
        match self {
            Self::Standard => Board::standard(size),
            Self::BlankFirst => Board::from_permutation(size, (0..size.cells()).map(|n| n as Tile).collect()),
            Self::Snail => snail(size),
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

fn snail(size: Size) -> Board {
    const CLOCKWISE: [Direction; 4] = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
    let mut tiles: Vec<Tile> = vec![BLANK; size.cells()];
    let (mut cell, mut heading): (usize, usize) = (0, 0);
    for tile in 1..size.cells() {
        tiles[cell] = tile as Tile;
        let free = |heading: usize| {
            let next = size.neighbour(cell, CLOCKWISE[heading % 4])?;
            (tiles[next] == BLANK).then_some((next, heading))
        };
        (cell, heading) = free(heading).or_else(|| free(heading + 1)).expect("the spiral covers every cell");
    }
    Board::from_permutation(size, tiles)
}
