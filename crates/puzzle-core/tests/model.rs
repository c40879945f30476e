//! Boards, solvability and scrambles, against exhaustive search and published facts.

use std::collections::{HashMap, HashSet};

use puzzle_core::{BLANK, Board, Direction, Goal, Puzzle, Scrambler, Size, VerifyError};

fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn reachable(goal: &Board) -> HashSet<Board> {
    let (mut found, mut open) = (HashSet::from([goal.clone()]), vec![goal.clone()]);
    while let Some(board) = open.pop() {
        let neighbours = Direction::ALL.into_iter().filter_map(|direction| board.after(&[direction]).ok());
        open.extend(neighbours.filter(|next| found.insert(next.clone())));
    }
    found
}

#[test]
fn solvability_matches_exhaustive_search() {
    for (width, height) in [(2, 2), (3, 2), (2, 3), (4, 2), (2, 4)] {
        for seed in 0..3 {
            let goal = Scrambler::new(Goal::Snail.board(size(width, height)), seed).shuffle().start().clone();
            let solvable = reachable(&goal);
            assert_eq!(solvable.len(), (3..=width * height).product::<usize>());
            // These and their twins with two tiles exchanged are all the boards there are.
            for start in &solvable {
                let puzzle = Puzzle::new(start.clone(), goal.clone()).unwrap();
                assert!(puzzle.is_solvable() && puzzle.nearest().is_none());
                assert_eq!(puzzle.solvability().inversions() % 2, 0);
                let twin = Puzzle::new(start.swapped(1, 2).unwrap(), goal.clone()).unwrap();
                assert!(!twin.is_solvable() && !solvable.contains(twin.start()));
                assert_eq!(twin.solvability().inversions() % 2, 1);
                let (nearest, [a, b]) = twin.nearest().unwrap();
                assert!(a != BLANK && a < b && nearest.is_solvable());
                assert!(solvable.contains(&twin.start().swapped(a, b).unwrap()));
            }
        }
    }
}

#[test]
fn the_swap_undoes_a_slip_of_two_tiles() {
    for (side, a, b) in [(4, 14, 15), (3, 1, 8), (256, 2, 65_535)] {
        let verdict =
            Puzzle::standard(Board::standard(size(side, side)).swapped(a, b).unwrap()).solvability();
        assert_eq!(verdict.swap(), Some([a, b]));
        assert!(verdict.to_string().contains(&format!("tiles {a} and {b}")));
    }
    assert_eq!(Puzzle::standard(board("1 2 3/4 6 5/7 8 0")).solvability().inversions(), 1);
}

#[test]
fn named_goals_are_as_published() {
    assert_eq!(Goal::Snail.board(size(3, 3)), board("1 2 3/8 0 4/7 6 5"));
    assert_eq!(Goal::Snail.board(size(4, 4)), board("1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7"));
    assert_eq!(Goal::Snail.board(size(2, 3)), board("1 2/0 3/5 4"));
    assert_eq!(Goal::BlankFirst.board(size(3, 2)), board("0 1 2/3 4 5"));
    for &goal in Goal::ALL {
        assert_eq!(
            (Goal::identify(&goal.board(size(256, 256))), Goal::from_name(goal.name())),
            (Some(goal), Some(goal))
        );
    }
}

#[test]
fn errors_name_their_cause() {
    let refusal = |tiles: &[u16]| Board::new(size(2, 2), tiles).unwrap_err().to_string();
    assert_eq!(refusal(&[1, 1, 3, 0]), "tile 1 is given twice and tile 2 is missing");
    assert_eq!(
        refusal(&[1, 2, 3, 9]),
        "tile 9 is too high for a 2x2 board, whose tiles end at 3; the blank (0) is missing"
    );
    assert_eq!(refusal(&[1, 2, 0]), "a 2x2 board has 4 cells, but 3 are given");
    for text in ["1x5", "257x2", "4x", "", "99999999999999999999999x2"] {
        assert!(text.parse::<Size>().unwrap_err().to_string().contains("2 to 256"), "{text}");
    }
}

#[test]
fn verify_finds_the_first_fault() {
    use Direction::{Down, Left};
    let puzzle = Puzzle::standard(board("1 2/0 3"));
    assert_eq!(puzzle.verify(&[Left]), Ok(()));
    assert_eq!(puzzle.verify(&[Down]), Err(VerifyError::MissedGoal(board("0 2/1 3"))));
    assert_eq!(
        puzzle.verify(&[Left, Left]).unwrap_err().to_string(),
        "move 2 is illegal: no tile can move left into the blank"
    );
}

#[test]
fn shuffles_are_uniform_over_the_solvable_boards() {
    let goal = Board::standard(size(3, 2));
    let (mut scrambler, mut tally) = (Scrambler::new(goal.clone(), 1), HashMap::new());
    for _ in 0..35_900 {
        *tally.entry(scrambler.shuffle().start().clone()).or_insert(0.0) += 1.0;
    }
    assert_eq!(tally.keys().cloned().collect::<HashSet<_>>(), &reachable(&goal) - &HashSet::from([goal]));
    let chi_square: f64 = tally.values().map(|count: &f64| (count - 100.0).powi(2) / 100.0).sum();
    assert!(chi_square < 447.0, "{chi_square} is past the 99.9th percentile for 358 degrees of freedom");
}

#[test]
fn a_walk_ends_away_from_the_goal_when_it_can() {
    for (width, height) in [(2, 2), (3, 2), (3, 3)] {
        let mut scrambler = Scrambler::new(Board::standard(size(width, height)), 1);
        for moves in 0..60 {
            let puzzle = scrambler.walk(moves);
            assert!(puzzle.is_solvable() && puzzle.manhattan() <= moves);
            assert_eq!(puzzle.start() == puzzle.goal(), moves == 0 || (width == 2 && moves % 12 == 0));
        }
    }
}

/// Scripts and saved games rely on these. They must never change.
#[test]
fn seeds_give_the_same_boards_in_every_release() {
    let mut scrambler = Scrambler::new(Board::standard(size(4, 4)), 7);
    assert_eq!(scrambler.shuffle().start().to_string(), "0 13 15 7/10 4 2 6/1 9 8 11/3 5 12 14");
    assert_eq!(scrambler.shuffle().start().to_string(), "7 4 14 13/2 10 11 3/8 0 6 15/5 9 1 12");
    assert_eq!(
        Scrambler::new(Board::standard(size(4, 3)), 7).walk(30).start().to_string(),
        "10 9 1 3/5 2 8 7/11 0 6 4"
    );
}

#[test]
fn inversions_are_counted_along_the_rows() {
    let verdict = Puzzle::standard(board("8 1 2/0 4 3/7 6 5")).solvability();
    assert_eq!(verdict.row_inversions(), [11, 0]);
    assert!(verdict.to_string().contains("has 11 inversions"));
    let even = Puzzle::standard(board("13 2 10 3/1 12 8 4/5 0 9 6/15 14 11 7")).solvability();
    assert!(
        even.is_solvable()
            && even.to_string().contains("41 inversions")
            && even.to_string().contains("1 row")
    );
    let snail = Puzzle::new(board("2 8 3/1 6 4/7 0 5"), board("1 2 3/8 0 4/7 6 5")).unwrap();
    assert_eq!(snail.solvability().row_inversions(), [11, 7]);
}

#[test]
fn named_things_parse_from_their_names() {
    assert_eq!(
        ("Snail".parse(), "left".parse(), "U".parse()),
        (Ok(Goal::Snail), Ok(Direction::Left), Ok(Direction::Up))
    );
    assert_eq!("blank".parse(), Ok(puzzle_core::notation::Notation::Blank));
    assert_eq!(
        "x".parse::<Goal>().unwrap_err().to_string(),
        "\"x\" is not one of standard, blank-first, snail"
    );
}

#[cfg(all(feature = "serde", feature = "answers"))]
#[test]
fn named_things_are_stored_as_their_names() {
    let named = (Goal::BlankFirst, Direction::Up, puzzle_core::notation::Notation::Numbers);
    let json = serde_json::to_string(&named).unwrap();
    assert_eq!(
        (json.as_str(), serde_json::from_str(&json).ok()),
        (r#"["blank-first","up","numbers"]"#, Some(named))
    );
}
