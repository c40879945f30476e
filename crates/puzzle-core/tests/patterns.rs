//! Faces and patterns, against exhaustive search.

use std::collections::HashSet;

use puzzle_core::{Board, Direction, Face, FaceBoard, Pattern, PatternError, PatternPuzzle, Puzzle, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

fn puzzle(start: &str, goal: &str) -> Result<PatternPuzzle, PatternError> {
    PatternPuzzle::new(start.parse()?, goal.parse()?)
}

fn reachable(start: &Board) -> HashSet<Board> {
    let (mut seen, mut waiting) = (HashSet::from([start.clone()]), vec![start.clone()]);
    while let Some(board) = waiting.pop() {
        let neighbours = Direction::ALL.into_iter().filter_map(|way| board.after(&[way]).ok());
        waiting.extend(neighbours.filter(|neighbour| seen.insert(neighbour.clone())));
    }
    seen
}

fn random_puzzle(size: Size, rng: &mut Xoshiro256PlusPlus) -> PatternPuzzle {
    let (kinds, free) = (rng.random_range(1..40), rng.random_range(0.0..0.7));
    let mut faces: Vec<Face> = (1..size.cells()).map(|_| rng.random_range(1..=kinds).into()).collect();
    faces.push(Face::BLANK);
    faces.shuffle(rng);
    let start = FaceBoard::new(size, faces.clone()).unwrap();
    faces.shuffle(rng);
    let goal = Pattern::new(size, faces.into_iter().map(|face| (!rng.random_bool(free)).then_some(face)));
    PatternPuzzle::new(start, goal.unwrap()).unwrap()
}

#[test]
fn verdicts_and_lists_of_boards_agree_with_exhaustive_search() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut unsolvable = 0;
    for (width, height) in [(2, 2), (3, 2), (2, 3)].repeat(100) {
        let puzzle = random_puzzle(Size::new(width, height).unwrap(), &mut rng);
        let mut truth = reachable(puzzle.start());
        truth.retain(|board| puzzle.is_met_by(board));
        let listed: Vec<_> = puzzle.to_each_board().filter(Puzzle::is_solvable).collect();
        assert_eq!(listed.len(), truth.len(), "{puzzle:?}");
        assert!(listed.iter().all(|one| truth.contains(one.goal())), "{puzzle:?}");
        assert_eq!(puzzle.verdict().is_solvable(), !truth.is_empty(), "{puzzle:?}");
        assert_eq!(puzzle.as_puzzle().is_some(), puzzle.to_each_board().count() == 1, "{puzzle:?}");
        unsolvable += usize::from(truth.is_empty());
    }
    assert!(unsolvable > 20, "only {unsolvable} were unsolvable");
}

#[test]
fn numbers_keep_their_tiles_and_text_comes_back_as_written() {
    let (start, goal) = ("12 2 3 4/5 6 7 8/9 10 11 1/13 14 15 0", "1 2 ? ?/? ? ? ?/? ? ? ?/? ? ? ?");
    assert_eq!(puzzle(start, goal).unwrap().start().to_string(), start);
    let words = puzzle("# 华 容/道 0 sky", "华 容 道/? ? ?").unwrap();
    assert_eq!(words.faces_on(words.start()).to_string(), "# 华 容/道 0 sky");
    assert_eq!(words.goal().to_string(), "华 容 道/? ? ?");
}

#[test]
fn the_goal_is_first_met_where_a_replay_says() {
    use Direction::{Down, Left, Right, Up};
    let puzzle = puzzle("0 C T/A A C", "C A T/? ? ?").unwrap();
    assert_eq!(puzzle.first_met(&[Left, Up, Right, Down]), Some(2));
    assert_eq!(puzzle.first_met(&[Left, Up]), Some(2));
    assert_eq!((puzzle.first_met(&[Left]), puzzle.first_met(&[Right])), (None, None));
}

#[test]
fn refusals_name_their_cause() {
    for (start, goal, cause) in [
        ("A A/C 0", "A C/C 0", "the goal wants C in 2 cells, but the board has it in 1 cell"),
        ("1 2/3 0", "9 ?/? ?", "the goal wants 9 in 1 cell, but the board has it in none"),
        ("1 2/0 0", "1 ?/? ?", "2 blanks"),
        ("1 2/3 0", "0 0/? ?", "2 blanks"),
        ("1 2/3 4", "1 ?/? ?", "no blank"),
        ("1 2/3 0", "1 ? ?/? ? ?", "the board is 2x2 but the goal is 3x2"),
        ("1 2/3 0 4", "1 ?/? ?", "3 cells are given where 2 are needed"),
        ("wonderful 2/3 0", "? ?/? ?", "too long"),
    ] {
        let message = puzzle(start, goal).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
