//! The human method as its stages tell it.

use puzzle_core::{Board, Direction, Goal, Puzzle, Scrambler};
use puzzle_solvers::{Context, Line, Manoeuvre, Solver, Stage, Stages, Strategy};

use crate::truth::*;

fn stages(board: &Board, goal: &Board) -> Stages {
    Stages::new(&Puzzle::new(board.clone(), goal.clone()).unwrap()).unwrap()
}

fn puzzles() -> impl Iterator<Item = Puzzle> {
    let shapes = [(2, 2), (2, 5), (5, 2), (3, 3), (4, 4), (3, 6), (6, 3), (7, 7), (15, 3)];
    let goals = shapes.into_iter().flat_map(|(width, height)| goals_with_every_blank(size(width, height)));
    (0..).zip(goals).flat_map(|(seed, goal)| {
        let mut scrambler = Scrambler::new(goal, seed);
        [scrambler.shuffle(), scrambler.walk(1), scrambler.walk(6)]
    })
}

#[test]
fn the_stages_are_the_solution_and_do_what_they_say() {
    let context = Context::new();
    for puzzle in puzzles() {
        let (mut board, mut moves, mut settled) = (puzzle.start().clone(), Vec::new(), Vec::new());
        let homes = puzzle.goal().cells_by_tile();
        for stage in Stages::new(&puzzle).unwrap() {
            board = board.after(&stage.moves).unwrap();
            let cells = board.cells_by_tile();
            let cells_of =
                |tiles: &[u16]| tiles.iter().map(|&tile| cells[usize::from(tile)]).collect::<Vec<_>>();
            assert!(!stage.moves.is_empty() && (1..=5).contains(&stage.tiles.len()), "{puzzle:?}");
            assert_eq!(cells_of(&stage.tiles), stage.cells, "{puzzle:?}: {stage:?}");
            settled.extend(stage.settled);
            assert!(
                settled.iter().all(|&tile| cells[usize::from(tile)] == homes[usize::from(tile)]),
                "{puzzle:?}"
            );
            moves.extend(stage.moves);
        }
        assert_eq!(moves, Strategy::Human.solve(&puzzle, &context).unwrap().moves(), "{puzzle:?}");
    }
}

/// So a player who follows hints, from wherever they have strayed to, is never led in a circle.
#[test]
fn asked_again_after_any_move_the_method_goes_on_the_same() {
    let small =
        [(2, 3), (3, 2), (4, 2)].into_iter().flat_map(|(w, h)| distances(&Board::standard(size(w, h))));
    let small = small.chain(distances(&Goal::Snail.board(size(3, 3))).into_iter().take(3000));
    for puzzle in small.step_by(5).map(|(puzzle, _)| puzzle).chain(puzzles()) {
        let mut board = puzzle.start().clone();
        for direction in Stages::new(&puzzle).unwrap().flat_map(|stage| stage.moves) {
            assert_eq!(
                stages(&board, puzzle.goal()).next().unwrap().moves[0],
                direction,
                "{board} in {puzzle:?}"
            );
            board.slide(direction).unwrap();
        }
        assert_eq!((&board, stages(&board, puzzle.goal()).count()), (puzzle.goal(), 0));
    }
}

#[test]
fn the_trap_is_left_as_people_teach_it() {
    use Manoeuvre::{Escape, Follow, Park, Turn};
    let trapped = Puzzle::standard("1 3 2/4 0 6/7 8 5".parse().unwrap());
    let row: Vec<Stage> =
        Stages::new(&trapped).unwrap().take_while(|stage| stage.line == Some(Line::Row(0))).collect();
    let facts: Vec<_> =
        row.iter().map(|stage| (stage.manoeuvre, &stage.tiles[..], &stage.cells[..])).collect();
    assert_eq!(
        facts,
        [(Escape, &[3][..], &[7][..]), (Park, &[2], &[2]), (Follow, &[3], &[5]), (Turn, &[2, 3], &[1, 2])]
    );
    assert_eq!((row[0].partner, &row[3].settled[..]), (Some(2), &[2, 3][..]));
    assert!(row[3].moves.ends_with(&[Direction::Left, Direction::Up]));
}
