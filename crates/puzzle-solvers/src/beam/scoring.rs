//! What a beam asks of whatever judges its boards.

use puzzle_core::Direction;

use crate::board::Spot;

/// Judges the moves from one board, which it follows as it changes.
pub(crate) trait Scoring {
    /// About how much the score falls in a good move.
    fn move_worth(&self) -> i32;

    /// Whether a score estimates the moves to the aim. The best scores then fall so evenly from layer to layer that
    /// the next few can be foreseen, and near the aim they are sure.
    fn estimates_moves(&self) -> bool {
        false
    }

    /// The moves that the board costs beyond its score. It may be slow to tell, as only some layers ask.
    fn burden(&mut self) -> u16 {
        0
    }

    /// Follows a route, and tells of each legal move that is open at its end.
    fn visit(&mut self, route: Route<'_>, hear: impl FnMut(Outlook));

    /// Takes back some moves, last first, and makes others.
    #[cfg(any(test, feature = "training"))]
    fn travel(&mut self, back: &[Direction], onward: &[Direction]) {
        self.visit(Route { back, onward, open: 0 }, |_| {});
    }
}

/// The way from one board to another.
pub(crate) struct Route<'a> {
    /// To be taken back, last first.
    pub(crate) back: &'a [Direction],
    pub(crate) onward: &'a [Direction],
    /// A bit for each direction that is of interest there.
    pub(crate) open: u8,
}

/// What a move would do. Lower scores are better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outlook {
    pub(crate) direction: Direction,
    /// To the score.
    pub(crate) change: i32,
    /// Counts toward the new board's rank, but is not handed on to its children.
    pub(crate) prospect: i32,
    /// The change to a lower bound on the moves to the scoring's aim, which is zero exactly there.
    pub(crate) farther: i8,
    /// The change to the board's hash.
    pub(crate) key: u64,
}

/// The change to a board's hash when a tile moves on by so many cells. The hash is the sum over the tiles of
/// a random number for each, times its cell.
#[inline(always)]
pub(crate) fn key(home: Spot, cells: i32) -> u64 {
    let mixed = (u64::from(u16::from_le_bytes([home.x, home.y])) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 29).wrapping_mul(0xd6e8_feb8_6659_fd93);
    (mixed ^ mixed >> 32).wrapping_mul(cells as u64)
}
