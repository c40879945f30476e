//! Explained hints: the next stage of the method that the lessons teach.

use puzzle_core::{Direction, Puzzle, Tile};
use puzzle_solvers::{Line, Manoeuvre, Stage, Stages};

use crate::i18n::{Key, Phrase, phrase};

pub struct Advice(Stage);

impl Advice {
    /// `None` for a board that is solved or cannot be.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        Stages::new(puzzle).ok()?.next().map(Self)
    }

    pub fn next_move(&self) -> Direction {
        self.0.moves[0]
    }

    /// If a line's last tile is in the trap, that tile and its partner.
    pub fn trapped(&self) -> Option<(Tile, Tile)> {
        (self.0.manoeuvre == Manoeuvre::Escape).then_some((self.0.tiles[0], self.0.partner?))
    }

    /// The part of the board that is being solved.
    pub fn heading(&self) -> Phrase {
        match self.0.line {
            Some(Line::Row(row)) => phrase!(AdviceInRow, number = row + 1),
            Some(Line::Column(column)) => phrase!(AdviceInColumn, number = column + 1),
            None => phrase!(AdviceAtEnd),
        }
    }

    /// Which tiles to work on, where they go, and why.
    pub fn words(&self) -> Phrase {
        let Stage { manoeuvre, line, tiles, partner, .. } = &self.0;
        let (tile, other) = (tiles[0], partner.or(tiles.get(1).copied()).unwrap_or(tiles[0]));
        let key = match (manoeuvre, line) {
            (Manoeuvre::Park, Some(Line::Column(_))) => Key::AdviceParkColumn,
            (Manoeuvre::Park, _) => Key::AdvicePark,
            (Manoeuvre::Follow, _) => Key::AdviceFollow,
            (Manoeuvre::Turn, _) => Key::AdviceTurn,
            (Manoeuvre::Escape, _) => Key::AdviceEscape,
            (Manoeuvre::LastSquare, _) => Key::AdviceLastSquare,
            (Manoeuvre::SlideBack, _) => Key::AdviceSlideBack,
            _ => Key::AdviceWalk,
        };
        Phrase::from(key).with("tile", tile).with("other", other)
    }

    /// The tiles to work on, each after the cell that it goes to.
    pub fn targets(&self) -> impl Iterator<Item = (usize, Tile)> {
        self.0.cells.iter().copied().zip(self.0.tiles.iter().copied())
    }
}

#[cfg(test)]
mod tests {
    use puzzle_core::play::{Lesson, Standing};
    use puzzle_core::{Board, Goal, Scrambler, Size};
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{Rng, SeedableRng};

    use super::*;

    fn advice(board: &Board, puzzle: &Puzzle) -> Option<Advice> {
        Advice::of(&Puzzle::new(board.clone(), puzzle.goal().clone()).unwrap())
    }

    #[test]
    fn a_player_who_follows_it_and_strays_now_and_then_always_finishes() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(12);
        let mut below = |bound: usize| rng.next_u64() as usize % bound;
        for seed in 0..3000 {
            let size = Size::new(2 + below(4), 2 + below(4)).unwrap();
            let own_goal = Scrambler::new(Board::standard(size), !seed).shuffle().start().clone();
            let goal = Goal::ALL.get(below(5)).map_or(own_goal, |goal| goal.board(size));
            let puzzle = Scrambler::new(goal, seed).shuffle();
            let (mut board, mut moves) = (puzzle.start().clone(), 0);
            while let Some(advice) = advice(&board, &puzzle) {
                board.slide(advice.next_move()).unwrap();
                if below(25) == 0 {
                    (0..=below(4)).for_each(|_| _ = board.slide(Direction::ALL[below(4)]));
                }
                moves += 1;
                assert!(moves < 5000, "{puzzle:?}");
            }
            assert_eq!(&board, puzzle.goal());
        }
    }

    #[test]
    fn it_passes_each_lesson_by_what_has_been_taught_and_disturbs_no_placed_tile() {
        for &lesson in Lesson::ALL.iter().filter(|lesson| ![Lesson::Blank, Lesson::Parity].contains(lesson)) {
            for exercise in (0..200).map(|seed| lesson.exercise(seed)) {
                let (mut board, mut used) = (exercise.puzzle().start().clone(), Vec::new());
                while exercise.check(&board) == Standing::Unfinished {
                    let advice = advice(&board, exercise.puzzle()).unwrap();
                    board.slide(advice.next_move()).unwrap();
                    used.push(advice.0.manoeuvre);
                }
                assert_eq!(exercise.check(&board), Standing::Done, "{exercise:?}");
                match lesson {
                    Lesson::Walk | Lesson::RowStart => assert!(used.iter().all(|&it| it == Manoeuvre::Walk)),
                    Lesson::RowEnd => assert!(!used.contains(&Manoeuvre::Escape), "{exercise:?}"),
                    Lesson::Trap => assert_eq!(used[0], Manoeuvre::Escape, "{exercise:?}"),
                    _ => {}
                }
            }
        }
    }
}
