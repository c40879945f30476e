//! Undo and redo across games.

use std::mem;

use super::{Game, Instant, Slide};

/// The game being played, and those that it replaced. Undo goes back through its slides, then through them.
#[derive(Clone, Debug)]
pub struct History {
    earlier: Vec<Game>,
    current: Game,
    later: Vec<Game>,
}

/// What an undo or a redo did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// Tiles moved.
    Slid(Slide),
    /// Another game is now the current one, with its timer stopped.
    Switched,
}

impl History {
    /// A history of one game.
    pub fn new(game: Game) -> Self {
        Self { earlier: Vec::new(), current: game, later: Vec::new() }
    }

    /// The game being played.
    pub fn game(&self) -> &Game {
        &self.current
    }

    /// The game being played, to make moves in.
    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.current
    }

    /// The games that undo would bring back, the oldest first.
    pub fn replaced(&self) -> &[Game] {
        &self.earlier
    }

    /// The games that undo or redo would bring back.
    pub fn set_aside_mut(&mut self) -> impl Iterator<Item = &mut Game> {
        self.earlier.iter_mut().chain(&mut self.later)
    }

    /// Begins another game, keeping the current one for undo.
    pub fn replace(&mut self, game: Game, now: Instant) {
        self.current.forget_undone();
        self.later.clear();
        let replaced: Game = self.switch_to(game, now);
        self.earlier.push(replaced);
    }

    /// Whether [`undo`](Self::undo) would do anything.
    pub fn can_undo(&self) -> bool {
        self.current.moves() > 0 || !self.earlier.is_empty()
    }

    /// Whether [`redo`](Self::redo) would do anything.
    pub fn can_redo(&self) -> bool {
        self.current.can_redo() || !self.later.is_empty()
    }

    /// Takes back the last slide or, at the start of a game, brings back the game before it.
    pub fn undo(&mut self, now: Instant) -> Option<Change> {
        self.current.undo(now).map(Change::Slid).or_else(|| {
            let game: Game = self.earlier.pop()?;
            let left: Game = self.switch_to(game, now);
            self.later.push(left);
            Some(Change::Switched)
        })
    }

    /// Reverses an [`undo`](Self::undo).
    pub fn redo(&mut self, now: Instant) -> Option<Change> {
        self.current.redo(now).map(Change::Slid).or_else(|| {
            let game: Game = self.later.pop()?;
            let left: Game = self.switch_to(game, now);
            self.earlier.push(left);
            Some(Change::Switched)
        })
    }

    fn switch_to(&mut self, game: Game, now: Instant) -> Game {
        self.current.pause(now);
        mem::replace(&mut self.current, game)
    }
}
