//! What the player does with a board, by a key, a button or the pointer.

use puzzle_core::Direction;
use puzzle_core::play::Run;

#[derive(Clone, Copy, Debug)]
pub enum Command {
    Arrow(Direction),
    /// Slides a run, which a drag may have carried part of the way.
    Slide(Run),
    /// Lets a run that was dragged too little spring back.
    Release(Run),
    Undo,
    Redo,
    Restart,
    Uncover,
    /// The timer or, where moves are being watched, their playback.
    StartOrPause,
    Hint,
    /// A hint by the method of the lessons, which follows the moves until it is stopped.
    Explain,
    Search,
    /// Searches, and plays what it finds.
    Solve,
    Stop,
    Seek(Seek),
    Faster(i8),
}

/// A way through moves that are being watched.
#[derive(Clone, Copy, Debug)]
pub enum Seek {
    Step(isize),
    /// By tenths of the whole.
    Jump(isize),
    To(usize),
}

impl Command {
    /// What it does where moves are being watched. There, ← and → step.
    pub fn as_seek(self) -> Option<Seek> {
        match self {
            Self::Seek(seek) => Some(seek),
            Self::Arrow(Direction::Left) => Some(Seek::Step(-1)),
            Self::Arrow(Direction::Right) => Some(Seek::Step(1)),
            _ => None,
        }
    }
}

impl Seek {
    /// Where it leads from a position among so many moves.
    pub fn target(self, from: usize, length: usize) -> usize {
        let target = match self {
            Self::Step(by) => from.saturating_add_signed(by),
            Self::Jump(by) => from.saturating_add_signed(by * length.div_ceil(10) as isize),
            Self::To(position) => position,
        };
        target.min(length)
    }
}
