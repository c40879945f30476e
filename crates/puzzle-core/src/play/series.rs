//! A game's [`Variant`], and its way from one board to the next.

use std::time::Duration;

use super::{Game, Instant, Origin, Recording, Variant};
use crate::{Puzzle, Size};

impl Game {
    /// A game of a variant, on the boards of its origin's seed. An origin that has none counts as 0.
    pub fn of_variant(variant: Variant, size: Size, origin: Origin) -> Self {
        Self::on_board(variant.puzzle(size, origin.seed(), 0), origin, Some(variant))
    }

    pub(super) fn on_board(puzzle: Puzzle, origin: Origin, variant: Option<Variant>) -> Self {
        let part = variant.and_then(|variant| variant.part_of(&puzzle));
        let mut game = Self::toward(puzzle, part, origin);
        game.variant = variant;
        game
    }

    /// How it differs from an ordinary game.
    pub fn variant(&self) -> Option<Variant> {
        self.variant
    }

    /// The boards of a series that are already solved, each with its own times.
    pub fn earlier_boards(&self) -> &[Recording] {
        &self.earlier
    }

    /// The puzzle that the game began with.
    pub fn first_puzzle(&self) -> &Puzzle {
        self.earlier.first().map_or(self.puzzle(), Recording::puzzle)
    }

    /// The number of boards in all.
    pub fn boards(&self) -> usize {
        self.variant.map_or(1, |variant| variant.boards(self.first_puzzle().size()))
    }

    /// Whether any move stands, on this board or an earlier one.
    pub fn has_begun(&self) -> bool {
        self.moves() > 0 || !self.earlier.is_empty()
    }

    /// Whether the tiles are to be hidden. Help of any kind lifts the blindfold.
    pub fn is_blindfolded(&self) -> bool {
        self.variant == Some(Variant::Blindfold)
            && !(self.steps.is_empty() || self.is_solved() || self.assisted)
    }

    /// If the board is finished and its series is not, goes on to the next with the timer running.
    /// Says whether it did. Undo does not lead back.
    pub fn next_board(&mut self, now: Instant) -> bool {
        let Some(variant) = self.variant.filter(|_| self.is_finished() && !self.is_on_last_board()) else {
            return false;
        };
        let puzzle = variant.puzzle(self.first_puzzle().size(), self.origin().seed(), self.earlier.len() + 1);
        let (solved, mut next) =
            (self.recording(), Self::on_board(puzzle, self.origin().clone(), Some(variant)));
        (next.earlier, next.timer, next.assisted) =
            (std::mem::take(&mut self.earlier), self.timer, self.assisted);
        next.earlier.push(solved);
        next.start(now);
        *self = next;
        true
    }

    pub(super) fn is_on_last_board(&self) -> bool {
        self.earlier.len() + 1 >= self.boards()
    }

    /// The time on the timer when the board in hand came up.
    pub(super) fn time_before(&self) -> Duration {
        self.earlier.iter().map(Recording::time).fold(Duration::ZERO, Duration::saturating_add)
    }
}

impl Origin {
    fn seed(&self) -> u64 {
        if let Self::Random(seed) | Self::Seeded(seed) = self { *seed } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{HashSet, VecDeque};

    use super::*;
    use crate::play::{Category, Unranked};
    use crate::{Direction, Metric};

    /// Solves the board in hand by breadth-first search, at a move a second.
    fn solve(game: &mut Game, now: &mut Instant) {
        let (mut waiting, mut seen) = (VecDeque::from([(game.clone(), *now)]), HashSet::new());
        while let Some((from, time)) = waiting.pop_front() {
            if from.is_solved() {
                return (*game, *now) = (from, time);
            }
            for direction in Direction::ALL {
                let (mut next, time) = (from.clone(), time + Duration::from_secs(1));
                if next.slide(direction, time).is_some() && seen.insert(next.board().clone()) {
                    waiting.push_back((next, time));
                }
            }
        }
    }

    #[test]
    fn a_series_runs_under_one_clock_survives_a_pause_at_each_board_and_scores_only_at_its_end() {
        for (variant, size, sizes) in
            [(Variant::Relay, "2x3", "2x3 2x2"), (Variant::Marathon(3), "3x2", "3x2 3x2 3x2")]
        {
            let (size, mut now) = (size.parse().unwrap(), Instant::now());
            let mut game = Game::of_variant(variant, size, Origin::Random(7));
            let first = game.puzzle().clone();
            for _ in 1..game.boards() {
                solve(&mut game, &mut now);
                assert_eq!((game.score(), game.log()), (Err(Unranked::Unfinished), None));
                assert!(game.next_board(now) && game.is_running() && game.puzzle() != &first);
                game =
                    Game::resume(game.puzzle().clone(), game.origin().clone(), &game.progress(now)).unwrap();
                game.start(now);
            }
            solve(&mut game, &mut now);
            assert_eq!((game.next_board(now), game.score()), (false, Ok(Category::Variant(variant, size))));
            let boards: Vec<_> = game.earlier_boards().iter().cloned().chain([game.recording()]).collect();
            let played: Vec<_> = boards.iter().map(|board| board.puzzle().size().to_string()).collect();
            // The first move starts the clock.
            let seconds = Duration::from_secs(game.length(Metric::Single) as u64 - 1);
            assert_eq!((played.join(" ").as_str(), game.elapsed(now)), (sizes, seconds));
            assert_eq!(boards.iter().map(Recording::time).sum::<Duration>(), seconds);
            assert_eq!((game.restarted().puzzle(), game.restarted().boards()), (&first, boards.len()));
        }
    }

    #[test]
    fn practice_ends_with_its_part_and_never_begins_there() {
        for (variant, cells) in [(Variant::FirstRow, &[0, 1][..]), (Variant::Fringe, &[0, 1, 2, 4])] {
            let mut ended_short_of_the_goal = 0;
            for seed in 0..100 {
                let mut game = Game::of_variant(variant, Size::new(2, 3).unwrap(), Origin::Random(seed));
                assert!(!game.is_solved());
                solve(&mut game, &mut Instant::now());
                assert!(cells.iter().all(|&cell| usize::from(game.board().tiles()[cell]) == cell + 1));
                ended_short_of_the_goal += usize::from(game.board() != game.puzzle().goal());
            }
            assert!(ended_short_of_the_goal > 0);
        }
    }

    #[test]
    fn the_blindfold_lasts_from_the_first_move_to_the_last_and_undo_does_not_lift_it() {
        let mut now = Instant::now();
        let mut game = Game::of_variant(Variant::Blindfold, Size::new(3, 2).unwrap(), Origin::Random(1));
        assert!(!game.is_blindfolded());
        Direction::ALL.into_iter().find_map(|direction| game.slide(direction, now));
        game.undo(now);
        assert!(game.is_blindfolded());
        solve(&mut game, &mut now);
        assert!(!game.is_blindfolded());
    }
}
