//! A game as it was played, and what its times tell.

use std::cmp::Reverse;
use std::time::Duration;

use crate::{BLANK, Board, Direction, Puzzle};

/// A wait is a stop to think if it lasts this long, and so many times the player's usual wait.
const THOUGHT: (Duration, u32) = (Duration::from_secs(1), 3);

/// Legal moves on a puzzle, each with the time on the timer when it was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub(super) puzzle: Puzzle,
    pub(super) moves: Vec<Direction>,
    pub(super) times: Vec<Duration>,
}

/// The parts that a solve is divided into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Division {
    /// Each row, and the last two together.
    Rows,
    /// The outer row and column, then the next, and so on. The last two rows or columns go together.
    Fringes,
}

/// What one part of a solve took.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Split {
    /// Its moves, as places in [`Recording::moves`].
    pub moves: std::ops::Range<usize>,
    /// The time since the part before.
    pub time: Duration,
}

impl Recording {
    /// `None` unless the moves are legal and have a time each, none earlier than the one before.
    pub fn new(puzzle: Puzzle, moves: Vec<Direction>, times: Vec<Duration>) -> Option<Self> {
        let is_sound =
            moves.len() == times.len() && times.is_sorted() && puzzle.start().after(&moves).is_ok();
        is_sound.then_some(Self { puzzle, moves, times })
    }

    /// The start and the goal.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The moves, one for each tile.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// The time of each move.
    pub fn times(&self) -> &[Duration] {
        &self.times
    }

    /// The time of the last move.
    pub fn time(&self) -> Duration {
        self.time_after(self.moves.len())
    }

    /// The time when so many moves had been made, or all of them.
    pub fn time_after(&self, moves: usize) -> Duration {
        self.times[..moves.min(self.times.len())].last().copied().unwrap_or_default()
    }

    /// The board after so many moves, or all of them.
    pub fn board_after(&self, moves: usize) -> Board {
        self.puzzle.start().after(&self.moves[..moves.min(self.moves.len())]).expect("the moves are legal")
    }

    /// Where the player stopped to think: the moves made before each stop and its length, the longest first.
    pub fn stops(&self) -> Vec<(usize, Duration)> {
        let waits = self.times.iter().enumerate().map(|(made, &time)| (made, time - self.time_after(made)));
        // The tiles of one slide move at one time.
        let mut waits: Vec<_> = waits.filter(|(_, wait)| !wait.is_zero()).collect();
        waits.sort_by_key(|&(_, wait)| Reverse(wait));
        let usual = waits.get(waits.len() / 2).map_or(Duration::ZERO, |&(_, wait)| wait);
        waits.retain(|&(_, wait)| wait >= THOUGHT.0.max(usual.saturating_mul(THOUGHT.1)));
        waits
    }

    /// The parts that were finished, in order. A part ends when it and all before it are first home together.
    ///
    /// Parts are counted from the corner that is farthest from the blank's home.
    pub fn splits(&self, division: Division) -> Vec<Split> {
        let (goal, mut board) = (self.puzzle.goal(), self.puzzle.start().clone());
        let parts = parts(goal, division);
        let mut misplaced = vec![0_usize; parts.iter().max().map_or(0, |last| last + 1)];
        let is_wrong =
            |board: &Board, cell: usize| ![BLANK, board.tiles()[cell]].contains(&goal.tiles()[cell]);
        (0..parts.len()).filter(|&cell| is_wrong(&board, cell)).for_each(|cell| misplaced[parts[cell]] += 1);
        let mut splits: Vec<Split> = Vec::new();
        for made in 0..=self.moves.len() {
            while splits.len() < misplaced.len() && misplaced[..=splits.len()].iter().all(|&tiles| tiles == 0)
            {
                let from = splits.last().map_or(0, |split| split.moves.end);
                splits.push(Split { moves: from..made, time: self.time_after(made) - self.time_after(from) });
            }
            let Some(&direction) = self.moves.get(made) else { break };
            let cells = [board.blank(), board.source(direction).expect("the moves are legal")];
            cells.iter().for_each(|&cell| misplaced[parts[cell]] -= usize::from(is_wrong(&board, cell)));
            board.slide(direction).expect("the moves are legal");
            cells.iter().for_each(|&cell| misplaced[parts[cell]] += usize::from(is_wrong(&board, cell)));
        }
        splits
    }
}

/// The part that each cell belongs to.
fn parts(goal: &Board, division: Division) -> Vec<usize> {
    let size = goal.size();
    let (blank_x, blank_y) = size.position(goal.blank());
    let from_far_side =
        |at: usize, blank: usize, side: usize| if 2 * blank + 1 < side { side - 1 - at } else { at };
    let part = |cell: usize| {
        let (x, y) = size.position(cell);
        let row = from_far_side(y, blank_y, size.height()).min(size.height() - 2);
        match division {
            Division::Rows => row,
            Division::Fringes => row.min(from_far_side(x, blank_x, size.width()).min(size.width() - 2)),
        }
    };
    (0..size.cells()).map(part).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Goal, Size};

    /// The game that takes these moves to reach the goal, with these waits before them in tenths of a second.
    fn recording(goal: Board, letters: &str, waits: impl IntoIterator<Item = u64>) -> Recording {
        let moves: Vec<_> = letters.chars().filter_map(Direction::from_letter).collect();
        let back: Vec<_> = moves.iter().rev().map(|direction| direction.opposite()).collect();
        let times = waits.into_iter().take(moves.len()).scan(0, |sum, wait| {
            *sum += wait;
            Some(Duration::from_millis(100 * *sum))
        });
        Recording::new(Puzzle::new(goal.after(&back).unwrap(), goal).unwrap(), moves, times.collect())
            .unwrap()
    }

    fn ends(recording: &Recording, division: Division) -> Vec<(usize, u128)> {
        recording.splits(division).iter().map(|split| (split.moves.end, split.time.as_millis())).collect()
    }

    #[test]
    fn a_split_ends_when_its_part_and_those_before_are_home() {
        // The blank goes down the left side and along the bottom.
        let game = recording(Board::standard(Size::default()), "UUULLL", 1..);
        assert_eq!(ends(&game, Division::Rows), [(1, 100), (2, 200), (6, 1800)]);
        assert_eq!(ends(&game, Division::Fringes), [(4, 1000), (5, 500), (6, 600)]);
        let turned = recording(Goal::BlankFirst.board(Size::default()), "DDDRRR", 1..);
        for division in [Division::Rows, Division::Fringes] {
            assert_eq!(ends(&turned, division), ends(&game, division));
        }
        let narrow = recording(Board::standard(Size::new(5, 2).unwrap()), "ULLLL", 1..);
        assert_eq!(ends(&narrow, Division::Fringes), [(5, 1500)]);
    }

    #[test]
    fn a_stop_is_long_for_this_player() {
        let stops = |waits: [u64; 6]| {
            let stops = recording(Board::standard(Size::default()), "UUULLL", waits).stops();
            stops.iter().map(|(made, wait)| (*made, wait.as_millis())).collect::<Vec<_>>()
        };
        assert_eq!(stops([0, 2, 15, 2, 40, 2]), [(4, 4000), (2, 1500)]);
        assert_eq!(stops([0, 20, 15, 20, 40, 20]), []);
        assert_eq!(stops([0, 1, 1, 9, 0, 0]), []);
    }

    #[test]
    fn an_impossible_recording_is_refused() {
        let Recording { puzzle, moves, times } = recording(Board::standard(Size::default()), "UL", 1..);
        let new = |moves: &[Direction], times: &[Duration]| {
            Recording::new(puzzle.clone(), moves.into(), times.into())
        };
        assert_eq!(new(&moves, &times[1..]), None);
        assert_eq!(new(&moves, &[times[1], times[0]]), None);
        assert_eq!(new(&[Direction::Up; 2], &times), None);
    }
}
