//! The facts of one stage of the human method, for a front end to put into words.

use puzzle_core::{Direction, Tile};

/// One manoeuvre of the method, and what it achieves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// What is done.
    pub manoeuvre: Manoeuvre,
    /// The line that is being built, until only the last square is left.
    pub line: Option<Line>,
    /// The tiles to work on: from one to five.
    pub tiles: Vec<Tile>,
    /// The cell in which each of those tiles ends the stage.
    pub cells: Vec<usize>,
    /// While one of a line's last two tiles is worked on, the other.
    pub partner: Option<Tile>,
    /// The tiles that this stage brings home for good. A tile that needs no stage is in no such list.
    pub settled: Vec<Tile>,
    /// The moves. There is at least one.
    pub moves: Vec<Direction>,
}

/// What a [`Stage`] does.
///
/// A line's last tile cannot enter once its neighbour is home. So the last two go in together, by
/// [`Park`](Self::Park), [`Follow`](Self::Follow) and [`Turn`](Self::Turn).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Manoeuvre {
    /// A tile is walked to its place in the line: the blank circles it, and it slides in, step by step.
    Walk,
    /// The line's last tile but one is walked to the very end of the line, where the last belongs.
    Park,
    /// The line's last tile is walked next to the parked one, just outside the line.
    Follow,
    /// The blank goes to the parked tile's home, and the two tiles slide round into place.
    Turn,
    /// The trap: the last tile is in the end square, where no turning brings it into order with its partner.
    /// It is taken two cells away from the line, and the partner is parked afresh.
    Escape,
    /// The three tiles of the last square are turned round, the shorter way.
    LastSquare,
    /// For a goal whose blank is in no corner: the method has built the goal with the blank slid to one, and
    /// now slides it back.
    SlideBack,
}

/// A row from the top, or a column from the left, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    /// Rows are built until two are left, from the side that is away from the blank's home.
    Row(usize),
    /// Those two rows are built a column at a time.
    Column(usize),
}
