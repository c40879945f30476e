//! Shortcuts, and cutting a replacement into the most local ones.

use std::collections::HashMap;
use std::ops::Range;

use puzzle_core::Direction;

use crate::board::{Position, Spot};

/// Fewer moves that lead from one place of a game to a later one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortcut {
    /// The first of the game's moves that it replaces, counted from 0.
    pub from: usize,
    /// The first that it no longer replaces.
    pub to: usize,
    /// What to play instead. It is empty if the game came back to the same board.
    pub moves: Vec<Direction>,
}

/// Cuts each replacement wherever it meets a board of the stretch that it replaces.
pub(super) struct Splitter<'a> {
    given: &'a [Direction],
    /// The board after the first `played` moves.
    position: Position,
    played: usize,
    shortcuts: Vec<Shortcut>,
}

impl<'a> Splitter<'a> {
    pub(super) fn new(given: &'a [Direction], start: Position) -> Self {
        Self { given, position: start, played: 0, shortcuts: Vec::new() }
    }

    /// Stretches come in order.
    pub(super) fn replace(&mut self, stretch: Range<usize>, replacement: &[Direction]) {
        if stretch.is_empty() {
            return;
        }
        self.position.play(&self.given[self.played..stretch.start]);
        self.played = stretch.end;
        let places = self.boards_of(replacement);
        let (mut from, mut used, mut board) = (stretch.start, 0, 0);
        for to in stretch.start + 1..=stretch.end {
            board ^= self.slide(self.given[to - 1]);
            let met = if to == stretch.end { Some(&replacement.len()) } else { places.get(&board) };
            let Some(&met) = met.filter(|&&met| met >= used) else { continue };
            let (old, new) = (&self.given[from..to], &replacement[used..met]);
            // Other moves of the same number are no shortcut, so they stay with a part that saves.
            let stands_alone = |old: &[Direction], new: &[Direction]| new.len() < old.len() || new == old;
            if stands_alone(old, new) && stands_alone(&self.given[to..stretch.end], &replacement[met..]) {
                self.shortcuts.extend((new != old).then(|| Shortcut { from, to, moves: new.to_vec() }));
                (from, used) = (to, met);
            }
        }
    }

    pub(super) fn finish(self) -> Vec<Shortcut> {
        self.shortcuts
    }

    /// After how many of the moves each board is first met, by its hash.
    fn boards_of(&mut self, moves: &[Direction]) -> HashMap<u128, usize> {
        let (mut places, mut board) = (HashMap::from([(0, 0)]), 0);
        for (place, &direction) in (1..).zip(moves) {
            board ^= self.slide(direction);
            places.entry(board).or_insert(place);
        }
        moves.iter().rev().for_each(|direction| self.position.play(&[direction.opposite()]));
        places
    }

    /// Makes a move, and returns how it changes the board's hash.
    fn slide(&mut self, direction: Direction) -> u128 {
        let to = self.position.blank;
        self.position.play(&[direction]);
        let (from, tile) = (self.position.blank, self.position.homes[to]);
        hash(tile, from) ^ hash(tile, to)
    }
}

/// Wide enough that no two boards of any game will share a hash.
fn hash(tile: Spot, spot: Spot) -> u128 {
    const ODD: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
    let key = u128::from(u32::from_le_bytes([tile.x, tile.y, spot.x, spot.y])) + 1;
    (0..3).fold(key, |mixed, _| (mixed ^ mixed >> 64).wrapping_mul(ODD))
}
