//! The lessons that lead to a whole 4×4, and their exercises.

use std::ops::Range;

use crate::{BLANK, Board, Direction, Puzzle, Scrambler, Size, Tile};

/// The tiles in the order in which the method places them: two rows, two columns, and the last square.
const ORDER: [Tile; 15] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 13, 10, 14, 11, 12, 15];

/// One step of learning to solve row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lesson {
    /// Moving the blank to a cell.
    Blank,
    /// Walking one tile home.
    Walk,
    /// Placing a row's next tile beside the first.
    RowStart,
    /// A row's last two tiles, which go in together.
    RowEnd,
    /// Those two tiles, when they are in each other's way.
    Trap,
    /// A whole row, below a finished one.
    SecondRow,
    /// The last two rows, by columns.
    Columns,
    /// The last three tiles.
    LastSquare,
    /// Telling whether a board can be solved.
    Parity,
    /// A whole board.
    Whole,
}

/// A board on which to practise a [`Lesson`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    lesson: Lesson,
    puzzle: Puzzle,
    blank_target: Option<usize>,
}

/// How an [`Exercise`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// There is more to do.
    Unfinished,
    /// This tile was home at the start and should have stayed there.
    Disturbed(Tile),
    /// It is done.
    Done,
}

impl Lesson {
    /// Every lesson, in the order in which to take them.
    pub const ALL: &'static [Self] = &[
        Self::Blank,
        Self::Walk,
        Self::RowStart,
        Self::RowEnd,
        Self::Trap,
        Self::SecondRow,
        Self::Columns,
        Self::LastSquare,
        Self::Parity,
        Self::Whole,
    ];

    /// A name to store it by.
    pub fn id(self) -> &'static str {
        self.syllabus().0
    }

    /// How many exercises, done without help, pass it.
    pub fn exercises(self) -> usize {
        self.syllabus().2
    }

    /// The tiles that are home at the start, and must be at the end.
    pub fn placed(self) -> &'static [Tile] {
        &ORDER[..self.syllabus().1.start]
    }

    /// The tiles to bring home.
    pub fn tiles(self) -> &'static [Tile] {
        &ORDER[self.syllabus().1]
    }

    /// Its id, its part of [`ORDER`], and its number of exercises.
    fn syllabus(self) -> (&'static str, Range<usize>, usize) {
        match self {
            Self::Blank => ("blank", 0..0, 3),
            Self::Walk => ("walk", 0..1, 3),
            Self::RowStart => ("row-start", 1..2, 2),
            Self::RowEnd => ("row-end", 2..4, 3),
            Self::Trap => ("trap", 2..4, 2),
            Self::SecondRow => ("second-row", 4..8, 2),
            Self::Columns => ("columns", 8..12, 2),
            Self::LastSquare => ("last-square", 12..15, 2),
            Self::Parity => ("parity", 12..15, 4),
            Self::Whole => ("whole", 0..15, 1),
        }
    }

    /// The exercise of this seed. Only those of [`Parity`](Self::Parity) may be unsolvable.
    pub fn exercise(self, seed: u64) -> Exercise {
        let goal = Board::standard(Size::default());
        let mut scrambler = Scrambler::new(goal.clone(), seed);
        loop {
            let mut start = scrambler.shuffle().start().clone();
            let drawn_cell = usize::from(scrambler.shuffle().start().tiles()[0]);
            for (tile, cell) in self.fixed_cells(drawn_cell.is_multiple_of(2)) {
                start = start.swapped(tile, start.tiles()[cell]).expect("both are on the board");
            }
            let blank_target = (self == Self::Blank).then_some(drawn_cell);
            let exercise = Exercise { lesson: self, puzzle: Puzzle::standard(start), blank_target };
            if exercise.is_instructive() {
                return exercise;
            }
        }
    }

    /// The tiles whose cells are not left to chance.
    fn fixed_cells(self, heads: bool) -> impl Iterator<Item = (Tile, usize)> {
        // The trap has two looks: the tiles exchanged, or the last one shut out below its home.
        let trap = if heads { [(3, 3), (4, 2)] } else { [(3, 2), (4, 7)] };
        let placed = self.placed().iter().map(|&tile| (tile, home(tile)));
        placed.chain(trap.into_iter().filter(move |_| self == Self::Trap))
    }
}

impl Exercise {
    /// The lesson that it is of.
    pub fn lesson(&self) -> Lesson {
        self.lesson
    }

    /// Its start, and the standard goal.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The cell to bring the blank to, if that is the task.
    pub fn blank_target(&self) -> Option<usize> {
        self.blank_target
    }

    /// A move that brings the blank nearer to [that cell](Self::blank_target).
    pub fn blank_step(&self, board: &Board) -> Option<Direction> {
        let target = self.blank_target?;
        let distance = |cell: usize| board.size().distance(cell, target);
        let is_nearer =
            |&way: &Direction| board.source(way).is_some_and(|to| distance(to) < distance(board.blank()));
        Direction::ALL.into_iter().find(is_nearer)
    }

    /// Checks a board that moves have led to.
    pub fn check(&self, board: &Board) -> Standing {
        let astray =
            |tiles: &[Tile]| tiles.iter().copied().find(|&tile| board.tiles().get(home(tile)) != Some(&tile));
        match (astray(self.lesson.placed()), astray(self.lesson.tiles())) {
            (Some(tile), _) => Standing::Disturbed(tile),
            (None, None) if self.blank_target.is_none_or(|cell| cell == board.blank()) => Standing::Done,
            _ => Standing::Unfinished,
        }
    }

    /// Whether it needs what its lesson teaches, and nothing that a later one does.
    fn is_instructive(&self) -> bool {
        let (start, cells) = (self.puzzle.start(), self.puzzle.start().cells_by_tile());
        let away = |tile: Tile| start.size().distance(cells[usize::from(tile)], home(tile));
        let suits = match self.lesson {
            Lesson::Blank => {
                self.blank_target.is_some_and(|cell| start.size().distance(cell, start.blank()) > 2)
            }
            Lesson::Walk | Lesson::RowStart => away(self.lesson.tiles()[0]) > 2,
            // With the 4 in the bottom row's left half, parking the 3 cannot drag it into the trap.
            Lesson::RowEnd => (4..12).contains(&cells[3]) && (12..14).contains(&cells[4]),
            Lesson::Trap => start.tiles()[3] != BLANK,
            Lesson::Parity => start.blank() == start.size().cells() - 1,
            _ => self.lesson.tiles().iter().all(|&tile| away(tile) > 0),
        };
        suits
            && self.check(start) == Standing::Unfinished
            && (self.lesson == Lesson::Parity || self.puzzle.is_solvable())
    }
}

fn home(tile: Tile) -> usize {
    usize::from(tile) - 1
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn exercises_are_fresh_and_unfinished_and_only_the_quiz_may_be_unsolvable() {
        for &lesson in Lesson::ALL {
            let exercises: Vec<_> = (0..60).map(|seed| lesson.exercise(seed)).collect();
            let boards: HashSet<_> = exercises.iter().map(|exercise| exercise.puzzle().start()).collect();
            assert!(boards.len() >= if lesson.placed().len() < 12 { 50 } else { 4 }, "{lesson:?}");
            assert!(exercises.iter().all(|it| it.check(it.puzzle().start()) == Standing::Unfinished));
            let solvable = exercises.iter().filter(|exercise| exercise.puzzle().is_solvable()).count();
            assert!(if lesson == Lesson::Parity { (15..45).contains(&solvable) } else { solvable == 60 });
        }
    }

    #[test]
    fn a_check_wants_the_lessons_tiles_home_and_the_earlier_ones_kept() {
        let check = |board: &str| Lesson::RowEnd.exercise(1).check(&board.parse().unwrap());
        assert_eq!(check("1 2 3 4/15 14 13 12/11 10 9 8/7 6 5 0"), Standing::Done);
        assert_eq!(check("1 2 4 3/15 14 13 12/11 10 9 8/7 6 5 0"), Standing::Unfinished);
        assert_eq!(check("1 0 3 4/15 2 13 12/11 10 9 8/7 6 5 14"), Standing::Disturbed(2));
    }

    #[test]
    fn steps_lead_the_blank_to_its_target() {
        let exercise = Lesson::Blank.exercise(5);
        let mut board = exercise.puzzle().start().clone();
        while let Some(direction) = exercise.blank_step(&board) {
            assert_eq!(exercise.check(&board), Standing::Unfinished);
            board.slide(direction).unwrap();
        }
        assert_eq!(exercise.check(&board), Standing::Done);
    }
}
