//! Shortens a game until no stretch that fits a window can be shortened, in time linear in its length.

use std::ops::ControlFlow;

use puzzle_core::{Board, Direction, Metric};

use super::Shortcut;
use super::shortcuts::Splitter;
use super::slide::Slide;
use crate::board::{Crossings, Position, Spot};
use crate::search::NodeCounter;
use crate::{Search, SolveError};

/// Takes one move at a time onto a list that cannot be shortened. If the list's end then can, that end is
/// taken off and its replacement is fed in again. It can be stopped and run again.
pub(super) struct Shortener<'a> {
    given: &'a [Slide],
    metric: Metric,
    window: usize,
    first_blank: Spot,
    kept: Vec<Kept>,
    /// The moves of replacements that are still to be taken, the next one last.
    pending: Vec<Slide>,
    /// How many of the given moves have been taken.
    taken: usize,
    /// Every tile at home, and the blank where the kept moves leave it. Only what a stretch changes matters,
    /// so this stands for the board at the start of any, and no check costs more on a larger board.
    scratch: Position,
}

#[derive(Clone, Copy)]
struct Kept {
    slide: Slide,
    /// Where the blank was before it.
    blank: Spot,
    /// Its place among the given moves, if it is one.
    given: Option<u32>,
}

impl<'a> Shortener<'a> {
    pub(super) fn new(start: &Board, given: &'a [Slide], metric: Metric, window: usize) -> Self {
        let blank = Spot::of_cell(start.size(), start.blank());
        let scratch = Position::solved(start.size(), blank);
        Self {
            given,
            metric,
            window,
            first_blank: blank,
            kept: Vec::new(),
            pending: Vec::new(),
            taken: 0,
            scratch,
        }
    }

    pub(super) fn run(&mut self, search: &Search<'_>) -> Result<(), SolveError> {
        let mut node_counter = NodeCounter::new(search, 16_384);
        loop {
            self.shorten_end(&mut node_counter)?;
            let (slide, given) = match (self.pending.pop(), self.given.get(self.taken)) {
                (Some(slide), _) => (slide, None),
                (None, Some(&slide)) => (slide, Some(self.taken as u32)),
                (None, None) => return Ok(()),
            };
            self.taken += usize::from(given.is_some());
            let blank = self.scratch.blank;
            self.kept.push(Kept { slide, blank, given });
            self.scratch.blank = slide
                .moves()
                .try_fold(blank, |blank, way| blank.source(way, self.scratch.size()))
                .expect("the game was replayed");
        }
    }

    /// What has been replaced so far: whatever lies between the given moves that remain.
    pub(super) fn shortcuts(&self) -> Vec<Shortcut> {
        let mut splitter =
            Splitter::new(self.given, Position { blank: self.first_blank, ..self.scratch.clone() });
        let kept = self.kept.iter().map(|kept| (kept.slide, kept.given));
        let (mut from, mut replacement) = (0, Vec::new());
        for (slide, given) in kept.chain(self.pending.iter().rev().map(|&slide| (slide, None))) {
            match given {
                Some(at) => {
                    splitter.replace(from..at as usize, &std::mem::take(&mut replacement));
                    from = at as usize + 1;
                }
                None => replacement.push(slide),
            }
        }
        splitter.replace(from..self.taken, &replacement);
        splitter.finish()
    }

    /// Replaces the shortest end of the list that fewer moves can, if there is one.
    fn shorten_end(&mut self, node_counter: &mut NodeCounter<'_>) -> Result<(), SolveError> {
        let longest = self.kept.len().min(self.window);
        // A shortcut of any end is one of the longest too, so one search settles most moves.
        if longest < 2
            || (self.shortcut(2, node_counter)?.is_none() && self.shortcut(longest, node_counter)?.is_none())
        {
            return Ok(());
        }
        for length in 2..=longest {
            if let Some(reversed) = self.shortcut(length, node_counter)? {
                let start = self.kept.len() - length;
                self.scratch.blank = self.kept[start].blank;
                self.kept.truncate(start);
                self.pending.extend(reversed);
                break;
            }
        }
        Ok(())
    }

    /// Fewer moves that do what the last `length` do, the last one first.
    fn shortcut(
        &mut self,
        length: usize,
        node_counter: &mut NodeCounter<'_>,
    ) -> Result<Option<Vec<Slide>>, SolveError> {
        let way_back = match self.metric {
            Metric::Single => self.fewer_moves_back(length, node_counter)?,
            Metric::Multi => self.fewer_slides_back(length, node_counter)?,
        };
        Ok(way_back.map(|moves| Slide::all(&moves, self.metric).into_iter().map(Slide::opposite).collect()))
    }

    fn fewer_slides_back(
        &mut self,
        length: usize,
        node_counter: &mut NodeCounter<'_>,
    ) -> Result<Option<Vec<Direction>>, SolveError> {
        let (stretch, end) = (&self.kept[self.kept.len() - length..], self.scratch.blank);
        let (mut crossings, position, mut blanks) =
            (Crossings::none(self.scratch.size()), &mut self.scratch, Vec::new());
        position.blank = stretch[0].blank;
        for direction in stretch.iter().flat_map(|kept| kept.slide.moves()) {
            blanks.push(position.blank);
            crossings.slide(
                position,
                position.blank.source(direction, position.size()).expect("the game was replayed"),
            );
        }
        let found = crossings.search(position, length - 1, None, |moves| {
            match node_counter.count(1).map(|()| moves) {
                Ok(None) => ControlFlow::Continue(()),
                ended => ControlFlow::Break(ended),
            }
        });
        blanks.into_iter().rev().for_each(|blank| position.slide_from(blank));
        position.blank = end;
        found.break_value().unwrap_or(Ok(None))
    }

    /// Without its last move the stretch is shortest. So a shortcut saves exactly two, and ends in another move.
    fn fewer_moves_back(
        &mut self,
        length: usize,
        node_counter: &mut NodeCounter<'_>,
    ) -> Result<Option<Vec<Direction>>, SolveError> {
        let (stretch, end) = (&self.kept[self.kept.len() - length..], self.scratch.blank);
        let position = &mut self.scratch;
        position.blank = stretch[0].blank;
        let mut manhattan = 0;
        for from in stretch[1..].iter().map(|kept| kept.blank).chain([end]) {
            manhattan = manhattan_after(position, from, manhattan);
            position.slide_from(from);
        }
        let found = if manhattan < length {
            way_home(position, manhattan, length - 2, stretch[length - 1].blank, node_counter)
        } else {
            node_counter.count(1).map(|()| None)
        };
        stretch.iter().rev().for_each(|kept| position.slide_from(kept.blank));
        position.blank = end;
        Ok(found?.map(|moves| moves.into_iter().rev().collect()))
    }
}

/// A way to put every tile home in at most `allowed` moves, the last one first, that does not begin with the
/// tile at `barred`. It leaves the position as it was.
fn way_home(
    position: &mut Position,
    manhattan: usize,
    allowed: usize,
    barred: Spot,
    node_counter: &mut NodeCounter<'_>,
) -> Result<Option<Vec<Direction>>, SolveError> {
    node_counter.count(1)?;
    if manhattan == 0 {
        return Ok(Some(Vec::new()));
    }
    let blank = position.blank;
    for (direction, from) in blank.moves(position.size()) {
        let manhattan = manhattan_after(position, from, manhattan);
        if from == barred || manhattan >= allowed {
            continue;
        }
        position.slide_from(from);
        let found = way_home(position, manhattan, allowed - 1, blank, node_counter);
        position.slide_from(blank);
        if let Some(mut moves) = found? {
            moves.push(direction);
            return Ok(Some(moves));
        }
    }
    Ok(None)
}

#[inline]
fn manhattan_after(position: &Position, from: Spot, manhattan: usize) -> usize {
    let home = position.homes[from];
    manhattan + position.blank.distance(home) - from.distance(home)
}
