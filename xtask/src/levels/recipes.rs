//! What each built-in level is made from, easiest first.
//!
//! Players' progress is kept by id, which is a level's place and name: add new ones at the end.

use Start::{Moves, Shuffled};

pub struct Recipe {
    pub name: &'static str,
    pub size: &'static str,
    /// A goal's name, or a board.
    pub goal: &'static str,
    pub start: Start,
    pub seed: u64,
}

#[derive(Clone, Copy)]
pub enum Start {
    /// A board whose shortest solution has exactly this many moves.
    Moves(usize),
    /// Any board that reaches the goal.
    Shuffled,
}

const fn level(
    name: &'static str,
    size: &'static str,
    goal: &'static str,
    start: Start,
    seed: u64,
) -> Recipe {
    Recipe { name, size, goal, start, seed }
}

pub const RECIPES: &[Recipe] = &[
    level("First Steps", "3x3", "standard", Moves(4), 1),
    level("Warming Up", "3x3", "standard", Moves(7), 2),
    level("Round the Block", "3x3", "standard", Moves(10), 3),
    level("Tight Corner", "3x2", "standard", Moves(13), 4),
    level("Finding Your Feet", "3x3", "standard", Moves(16), 5),
    level("Mind the Gap", "3x3", "blank-first", Moves(17), 6),
    level("Garden Snail", "3x3", "snail", Moves(18), 7),
    level("Corridor", "4x2", "standard", Moves(20), 8),
    level("Countdown", "3x3", "8 7 6/5 4 3/2 1 0", Moves(21), 9),
    level("Proper Muddle", "3x3", "standard", Moves(24), 10),
    level("Postcard", "4x3", "standard", Moves(24), 11),
    level("Bookshelf", "3x4", "standard", Moves(27), 12),
    level("Chimney", "2x5", "standard", Moves(29), 13),
    level("Hardest Eight", "3x3", "standard", Moves(31), 14),
    level("Switchback", "4x3", "1 2 3 4/8 7 6 5/9 10 11 0", Moves(32), 15),
    level("Conveyor Belt", "6x2", "snail", Moves(36), 16),
    level("Meet the Fifteen", "4x4", "standard", Moves(20), 17),
    level("Getting Serious", "4x4", "standard", Moves(32), 18),
    level("Pillars", "4x4", "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0", Moves(38), 19),
    level("Panorama", "5x3", "standard", Moves(42), 20),
    level("Whirlpool", "4x4", "snail", Moves(44), 21),
    level("Magic Square", "4x4", "15 1 2 12/4 10 9 7/8 6 5 11/3 13 14 0", Moves(48), 22),
    level("The Classic", "4x4", "standard", Moves(53), 23),
    level("Deep Water", "4x4", "standard", Moves(62), 24),
    level("Room to Move", "5x5", "standard", Moves(34), 25),
    level("Billboard", "6x4", "standard", Shuffled, 26),
    level("Two Dozen", "5x5", "standard", Shuffled, 27),
    level("Nautilus", "5x5", "snail", Shuffled, 28),
    level("City Blocks", "6x6", "standard", Shuffled, 29),
    level("Seven Seas", "7x7", "blank-first", Shuffled, 30),
    level("Chessboard", "8x8", "standard", Shuffled, 31),
    level("Century", "10x10", "standard", Shuffled, 32),
];
