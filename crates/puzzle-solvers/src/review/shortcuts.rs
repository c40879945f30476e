//! Shortcuts, and cutting a replacement into the most local ones.

use std::collections::HashMap;
use std::ops::Range;

use puzzle_core::Direction;

use super::slide::{Slide, moves_of};
use crate::board::{Position, tile_hash};

/// Fewer moves that lead from one place of a game to a later one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortcut {
    /// The first of the game's moves that it replaces, counted from 0 in the review's metric.
    pub from: usize,
    /// The first that it no longer replaces.
    pub to: usize,
    /// What to play instead. It is empty if the game came back to the same board.
    pub moves: Vec<Direction>,
}

/// Cuts each replacement wherever it meets a board of the stretch that it replaces.
pub(super) struct Splitter<'a> {
    given: &'a [Slide],
    /// The board after the first `played` moves.
    position: Position,
    played: usize,
    shortcuts: Vec<Shortcut>,
}

impl<'a> Splitter<'a> {
    pub(super) fn new(given: &'a [Slide], start: Position) -> Self {
        Self { given, position: start, played: 0, shortcuts: Vec::new() }
    }

    /// Stretches come in order.
    pub(super) fn replace(&mut self, stretch: Range<usize>, replacement: &[Slide]) {
        if stretch.is_empty() {
            return;
        }
        self.position.play(&moves_of(&self.given[self.played..stretch.start]));
        self.played = stretch.end;
        let places = self.boards_of(replacement);
        let (mut from, mut used, mut board) = (stretch.start, 0, 0);
        for to in stretch.start + 1..=stretch.end {
            board ^= self.slide(self.given[to - 1]);
            let met = if to == stretch.end { Some(&replacement.len()) } else { places.get(&board) };
            let Some(&met) = met.filter(|&&met| met >= used) else { continue };
            let (old, new) = (&self.given[from..to], &replacement[used..met]);
            // Other moves of the same number are no shortcut, so they stay with a part that saves.
            let stands_alone = |old: &[Slide], new: &[Slide]| new.len() < old.len() || new == old;
            if stands_alone(old, new) && stands_alone(&self.given[to..stretch.end], &replacement[met..]) {
                self.shortcuts.extend((new != old).then(|| Shortcut { from, to, moves: moves_of(new) }));
                (from, used) = (to, met);
            }
        }
    }

    pub(super) fn finish(self) -> Vec<Shortcut> {
        self.shortcuts
    }

    /// After how many of the moves each board is first met, by its hash.
    fn boards_of(&mut self, moves: &[Slide]) -> HashMap<u128, usize> {
        let (mut places, mut board) = (HashMap::from([(0, 0)]), 0);
        for (place, &slide) in (1..).zip(moves) {
            board ^= self.slide(slide);
            places.entry(board).or_insert(place);
        }
        moves.iter().rev().for_each(|slide| self.position.play(&moves_of(&[slide.opposite()])));
        places
    }

    /// Makes a move, and returns how it changes the board's hash.
    fn slide(&mut self, slide: Slide) -> u128 {
        slide.moves().fold(0, |change, direction| {
            let to = self.position.blank;
            self.position.play(&[direction]);
            let (from, tile) = (self.position.blank, self.position.homes[to]);
            change ^ tile_hash(tile, from) ^ tile_hash(tile, to)
        })
    }
}
