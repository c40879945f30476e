//! A game that is set aside has a stopped timer and can come back by Undo. So a copy of its board is help.

use puzzle_core::PatternPuzzle;
use puzzle_core::play::Game;

use super::Session;

impl Session {
    /// The board as it stands, for the editor, which has it until it is [returned](Self::return_board).
    pub fn lend_board(&mut self) -> PatternPuzzle {
        self.lent = Some(self.game().puzzle().clone());
        self.game().remaining_pattern()
    }

    pub fn return_board(&mut self) {
        self.lent = None;
    }

    /// Marks each game whose board is in the editor, or is the start of the game in hand. Under a
    /// blindfold, another look at its own start is help too.
    pub(super) fn mark_copied_games(&mut self) {
        let (lent, start) = (self.lent.clone(), self.game().puzzle().start().clone());
        self.mark_as_helped(|game| {
            let is_peek = game.is_blindfolded() && *game.puzzle().start() == start;
            Some(game.puzzle()) == lent.as_ref() || (game.moves() > 0 && *game.board() == start) || is_peek
        });
    }

    /// Marks each earlier try at the puzzle in hand. Its start was always free to be looked at, so this waits
    /// until something is done with it, and a restart by mistake costs nothing.
    pub(super) fn mark_earlier_tries(&mut self) {
        if self.game().has_begun() || self.game().is_assisted() {
            let start = self.game().first_puzzle().start().clone();
            self.mark_as_helped(|game| *game.first_puzzle().start() == start);
        }
    }

    fn mark_as_helped(&mut self, is_seen: impl Fn(&Game) -> bool) {
        let now = self.now();
        let is_at_stake =
            |game: &Game| !(game.is_assisted() || game.is_solved() || game.elapsed(now).is_zero());
        for game in
            self.player.history_mut().set_aside_mut().filter(|game| is_at_stake(game) && is_seen(game))
        {
            game.assist();
            self.is_saved = false;
        }
    }
}
