//! A start and a goal in one grid.

use puzzle_core::{Direction, Puzzle, Size};

use super::linear_conflicts::{conflict_change, conflicts};
use super::{Grid, Spot};

/// The home of whatever stands in each cell. It is solved when every cell names itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub homes: Grid<Spot>,
    pub blank: Spot,
}

impl Position {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (size, homes) = (puzzle.size(), puzzle.homes());
        Self {
            homes: Grid::from_fn(size, |spot| Spot::of_cell(size, homes[spot.cell(size)])),
            blank: Spot::of_cell(size, puzzle.start().blank()),
        }
    }

    pub fn solved(size: Size, blank: Spot) -> Self {
        Self { homes: Grid::from_fn(size, |spot| spot), blank }
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.homes.size()
    }

    pub fn blank_home(&self) -> Spot {
        self.homes[self.blank]
    }

    /// Where each tile stands, and its home.
    pub fn tiles(&self) -> impl Iterator<Item = (Spot, Spot)> {
        Spot::all(self.size()).filter(|&spot| spot != self.blank).map(|spot| (spot, self.homes[spot]))
    }

    pub fn manhattan(&self) -> usize {
        self.tiles().map(|(spot, home)| spot.distance(home)).sum()
    }

    /// Manhattan distance plus two for each linear conflict. No solution is shorter.
    pub fn estimate(&self) -> usize {
        self.manhattan() + 2 * conflicts(self.size(), self.tiles())
    }

    /// How the [`estimate`](Self::estimate) changes when the tile at `from` slides: by 1 or -1.
    #[inline]
    pub fn estimate_change(&self, from: Spot) -> i32 {
        let away: bool = self.blank.distance(self.homes[from]) > from.distance(self.homes[from]);
        2 * (i32::from(away) + conflict_change(self.homes.values(), self.size(), from, self.blank)) - 1
    }

    /// Slides the tile at `from`, which is next to the blank.
    #[inline]
    pub fn slide_from(&mut self, from: Spot) {
        self.homes.swap(from, self.blank);
        self.blank = from;
    }

    /// Plays moves that are known to be legal.
    pub fn play(&mut self, moves: &[Direction]) {
        for &direction in moves {
            self.slide_from(
                self.blank.source(direction, self.size()).expect("a solver's own moves are legal"),
            );
        }
    }

    /// The way back, from the goal to the start. Its grid tells where each tile of this position stands.
    pub fn inverse(&self) -> Self {
        let mut homes: Grid<Spot> = self.homes.clone();
        Spot::all(self.size()).for_each(|spot| homes[self.homes[spot]] = spot);
        Self { homes, blank: self.blank_home() }
    }
}

/// The moves that take these back.
pub fn undone(moves: Vec<Direction>) -> Vec<Direction> {
    moves.into_iter().rev().map(Direction::opposite).collect()
}
