//! Distances that owe nothing to the solvers, and random puzzles.

use std::collections::{HashMap, VecDeque};

use puzzle_core::{Board, Direction, Metric, Puzzle, Scrambler, Size};
use puzzle_solvers::Solution;

pub fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

/// Every board that reaches the goal, with its distance, nearest first.
pub fn distances(goal: &Board) -> Vec<(Puzzle, usize)> {
    distances_in(goal, Metric::Single)
}

/// The boards that are one move away.
pub fn neighbours(board: &Board, metric: Metric) -> Vec<Board> {
    let most_tiles = if metric == Metric::Single { 1 } else { usize::MAX };
    let along = |way| (1..=most_tiles).map_while(move |tiles| board.after(&vec![way; tiles]).ok());
    Direction::ALL.into_iter().flat_map(along).collect()
}

pub fn distances_in(goal: &Board, metric: Metric) -> Vec<(Puzzle, usize)> {
    let mut known = HashMap::from([(goal.clone(), 0)]);
    let (mut queue, mut found) = (VecDeque::from([goal.clone()]), Vec::new());
    while let Some(board) = queue.pop_front() {
        let distance = known[&board];
        for next in neighbours(&board, metric) {
            known.entry(next).or_insert_with_key(|next| {
                queue.push_back(next.clone());
                distance + 1
            });
        }
        found.push((Puzzle::new(board, goal.clone()).unwrap(), distance));
    }
    found
}

/// A goal with its tiles, and its blank, anywhere.
pub fn random_goal(size: Size, seed: u64) -> Board {
    Scrambler::new(Board::standard(size), seed ^ 0xface).shuffle().start().clone()
}

pub fn random_puzzle(size: Size, seed: u64) -> Puzzle {
    Scrambler::new(random_goal(size, seed), seed).shuffle()
}

pub fn standard_puzzle(side: usize, seed: u64) -> Puzzle {
    Scrambler::new(Board::standard(size(side, side)), seed).shuffle()
}

/// A goal for each cell that the blank can be in.
pub fn goals_with_every_blank(size: Size) -> impl Iterator<Item = Board> {
    let standard = Board::standard(size);
    standard.tiles().to_vec().into_iter().map(move |tile| standard.swapped(0, tile).unwrap())
}

#[track_caller]
pub fn assert_sound(puzzle: &Puzzle, solution: &Solution) {
    assert_eq!(puzzle.verify(solution.moves()), Ok(()), "{puzzle:?}");
    let least = if solution.stats().metric == Metric::Single { puzzle.manhattan() } else { 0 };
    assert!((least..=solution.length()).contains(&solution.stats().lower_bound), "{puzzle:?}");
}

#[track_caller]
pub fn assert_shortest(puzzle: &Puzzle, solution: &Solution, distance: usize) {
    assert_sound(puzzle, solution);
    assert_eq!((solution.length(), solution.is_optimal()), (distance, true), "{puzzle:?}");
}
