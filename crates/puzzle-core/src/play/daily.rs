//! The board of the day, and the run of days on which it was solved.

use std::collections::BTreeSet;

use super::{Game, Origin};
use crate::{Board, Scrambler, Size};

impl Game {
    /// The 4×4 that everyone gets on a day, counted from 1 January 1970. The day is its seed.
    pub fn daily(day: u32) -> Self {
        Self::new(Scrambler::new(Board::standard(Size::default()), day.into()).shuffle(), Origin::Daily(day))
    }
}

/// How many days in a row are among those `solved`, up to today. A streak lives until a whole day is missed.
pub fn streak(solved: &BTreeSet<u32>, today: u32) -> usize {
    let unfinished_today = usize::from(!solved.contains(&today));
    (0..=today).rev().skip(unfinished_today).take_while(|day| solved.contains(day)).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let solved = BTreeSet::from([0, 1, 5, 6, 7]);
        assert_eq!([0, 2, 3, 5, 7, 8, 9].map(|today| streak(&solved, today)), [1, 2, 0, 1, 3, 3, 0]);
        assert_eq!(streak(&BTreeSet::new(), 0), 0);
    }

    #[test]
    fn a_day_has_its_own_board_in_every_release() {
        assert_eq!(Game::daily(20_812).board().to_string(), "9 8 3 7/11 12 13 5/2 6 1 4/10 0 14 15");
        assert_ne!(Game::daily(20_813).board(), Game::daily(20_812).board());
    }
}
