//! A board whose tiles are known by their classes, and the estimates that need no tables.

use std::ops::RangeInclusive;

use puzzle_core::{Metric, PatternPuzzle, Size, TileClass};

use crate::Heuristic;
use crate::board::{Crossings, Grid, Position, Spot, conflicts};

/// What a goal asks of each class of tiles. Class 0 is the blank.
///
/// Its positions hold a class's number, written as a spot, where others hold a home. So boards that differ only in
/// tiles of one class are equal.
pub(crate) struct Classes {
    start: Position,
    classes: Vec<TileClass>,
    wants: Grid<Option<usize>>,
    /// Where each class's part of `ranges` begins.
    offsets: Vec<usize>,
    /// The rows, and then the columns, in which the first, second and later tile of a class along that axis may end.
    ranges: [Vec<RangeInclusive<u8>>; 2],
}

impl Classes {
    pub(crate) fn of(puzzle: &PatternPuzzle) -> Self {
        let (size, classes) = (puzzle.size(), puzzle.classes());
        let (mut class_of, mut wants) = (vec![0; size.cells()], Grid::from_fn(size, |_| None));
        let (mut offsets, mut ranges) = (Vec::new(), [Vec::new(), Vec::new()]);
        for (number, class) in classes.iter().enumerate() {
            class.tiles.iter().for_each(|&tile| class_of[usize::from(tile)] = number);
            class.cells.iter().for_each(|&cell| wants.values_mut()[cell] = Some(number));
            offsets.push(ranges[0].len());
            for (axis, ranges) in ranges.iter_mut().enumerate() {
                ranges.extend(ranges_along(axis, class, size));
            }
        }
        let tiles = puzzle.start().tiles();
        let homes =
            Grid::from_fn(size, |spot| Spot::of_cell(size, class_of[usize::from(tiles[spot.cell(size)])]));
        let start = Position { homes, blank: Spot::of_cell(size, puzzle.start().blank()) };
        Self { start, classes, wants, offsets, ranges }
    }

    pub(crate) fn start(&self) -> &Position {
        &self.start
    }

    pub(super) fn all(&self) -> &[TileClass] {
        &self.classes
    }

    /// The class that is wanted in each cell.
    pub(super) fn wants(&self) -> &[Option<usize>] {
        self.wants.values()
    }

    /// A lower bound on the moves to the goal, which is zero only there.
    pub(super) fn estimate(&self, position: &Position, metric: Metric) -> usize {
        match metric {
            Metric::Single => self.estimate_by(Heuristic::Conflicts, position),
            Metric::Multi => {
                let mut crossings = Crossings::none(position.size());
                self.for_each_journey(position, |axis, from, to| crossings.add_journey(axis, from, to));
                crossings
                    .summed()
                    .fewest_slides()
                    .max(self.estimate_by(Heuristic::Misplaced, position).min(1))
            }
        }
    }

    /// The same in single moves, by one of the textbook's heuristics.
    pub(crate) fn estimate_by(&self, heuristic: Heuristic, position: &Position) -> usize {
        let size = position.size();
        let is_unmet = |(want, class): &(&Option<usize>, &Spot)| {
            want.is_some_and(|want| want != 0 && want != class.cell(size))
        };
        let unmet = self.wants().iter().zip(position.homes.values()).filter(is_unmet).count();
        let blank_steps = self.classes[0]
            .cells
            .first()
            .map_or(0, |&home| Spot::of_cell(size, home).distance(position.blank));
        let mut steps = 0;
        if heuristic != Heuristic::Misplaced {
            self.for_each_journey(position, |_, from, to| steps += usize::from(from.abs_diff(to)));
        }
        if heuristic == Heuristic::Conflicts {
            steps += 2 * conflicts(
                size,
                position.tiles().filter_map(|(spot, class)| Some((spot, self.home(class)?))),
            );
        }
        steps.max(unmet).max(blank_steps)
    }

    /// The one cell of a class that has one tile.
    fn home(&self, class: Spot) -> Option<Spot> {
        let (size, class) = (self.start.size(), &self.classes[class.cell(self.start.size())]);
        class.cells.first().filter(|_| class.tiles.len() == 1).map(|&cell| Spot::of_cell(size, cell))
    }

    /// Tells from which row to which, or column, some tile must go. With one tile a class, that is Manhattan distance.
    fn for_each_journey(&self, position: &Position, mut journey: impl FnMut(usize, u8, u8)) {
        let size = position.size();
        for (axis, lines) in [size, size.transposed()].into_iter().enumerate() {
            let mut next = self.offsets.clone();
            for place in Spot::all(lines) {
                let class = position.homes[if axis == 0 { place } else { place.transposed() }].cell(size);
                let range = &self.ranges[axis][next[class]];
                next[class] += 1;
                if class != 0 {
                    journey(axis, place.y, place.y.clamp(*range.start(), *range.end()));
                }
            }
        }
    }
}

/// Along one axis, tiles of a class need never pass one another: the first of them fills the first cell or an
/// earlier one, and so on. Spare tiles widen each range.
fn ranges_along(axis: usize, class: &TileClass, size: Size) -> impl Iterator<Item = RangeInclusive<u8>> {
    let spots = class.cells.iter().map(|&cell| Spot::of_cell(size, cell));
    let mut lines: Vec<u8> = spots.map(|spot| if axis == 0 { spot.y } else { spot.x }).collect();
    lines.sort_unstable();
    let spare = class.tiles.len() - lines.len();
    (0..class.tiles.len()).map(move |rank| {
        rank.checked_sub(spare).map_or(0, |rank| lines[rank])..=lines.get(rank).copied().unwrap_or(u8::MAX)
    })
}
