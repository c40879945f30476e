//! The best sweep down or up a board, by dynamic programming over its rows.

use std::cmp::Reverse;

use crate::beam::params;
use crate::board::{Position, Spot};

/// Gains are counted in this fraction of a squared step, so that a toll can be fine.
pub(super) const UNIT: i32 = 64;
const WIDEST_BAND: usize = 2 * params::WIDEST_LEEWAY + 1;
const UNREACHED: i32 = i32::MIN / 2;

/// For each cell of a row that a sweep may visit, the most that a sweep to it makes.
type Profits = [i32; WIDEST_BAND];

#[derive(Clone, Copy)]
pub(super) struct Terms {
    /// For each move.
    pub(super) toll: i32,
    /// For the squared distance of the sweep's end from the middle. Tiles near an edge mostly belong
    /// farther in, so without this the blank would drift into a corner for a gain that it must give back.
    pub(super) outward_toll: f32,
    /// The most cells that the sweep strays to either side.
    pub(super) leeway: usize,
}

impl Terms {
    /// The profit when the blank comes to `at` by a step of `heading`, which sends the tile there one back.
    #[inline]
    fn step_profit(self, at: usize, home: u8, heading: i32) -> i32 {
        let gain = 2 * UNIT * (at as i32 - i32::from(home));
        (if heading > 0 { gain } else { -gain }) - UNIT - self.toll
    }

    fn outward(self, at: usize, side: usize) -> i32 {
        (self.outward_toll * (at as f32 - (side - 1) as f32 / 2.0).powi(2)) as i32
    }
}

/// The sweeps that end in one row.
struct Row {
    y: u8,
    /// Those that enter it at their last cell, and those that may first have run along it.
    entering: Profits,
    rightward: Profits,
    leftward: Profits,
}

impl Row {
    const EMPTY: Self = Self { y: 0, entering: [0; _], rightward: [0; _], leftward: [0; _] };

    /// Extends the sweeps that enter, over tiles with these homes from the `first` column on.
    #[inline]
    fn run_along(&mut self, first: usize, homes: &[Spot], terms: Terms) {
        let (mut rightward, mut leftward) = (UNREACHED, UNREACHED);
        // Each way waits for its own last step, so two at once take no longer than one.
        for (right, left) in (0..homes.len()).zip((0..homes.len()).rev()) {
            rightward =
                self.entering[right].max(rightward + terms.step_profit(first + right, homes[right].x, 1));
            leftward = self.entering[left].max(leftward + terms.step_profit(first + left, homes[left].x, -1));
            (self.rightward[right], self.leftward[left]) = (rightward, leftward);
        }
    }
}

pub(super) struct Sweep {
    pub(super) profit: i32,
    /// The first column that a sweep may visit. Cells count from there.
    first: usize,
    /// From the blank's to the last of the sweep.
    rows: Vec<Row>,
    end: usize,
}

impl Sweep {
    /// Downward if the `heading` is 1, and upward if it is -1. `None` if there is no room for a sweep.
    pub(super) fn best(position: &Position, heading: i32, terms: Terms) -> Option<Self> {
        let (width, height, blank) = (position.size().width(), position.size().height(), position.blank);
        let span = width.min(2 * terms.leeway + 1).min(WIDEST_BAND);
        let first = usize::from(blank.x).saturating_sub(terms.leeway).min(width - span);
        let row_count = if heading > 0 { height - usize::from(blank.y) } else { usize::from(blank.y) + 1 };
        let outward: Vec<i32> = (first..first + span).map(|x| terms.outward(x, width)).collect();
        let (mut rows, mut profits) = (Vec::with_capacity(row_count), [UNREACHED; WIDEST_BAND]);
        profits[usize::from(blank.x) - first] = 0;
        let mut best: Option<(i32, Reverse<usize>)> = None;
        for crossed in 0..row_count {
            let y = usize::from(blank.y).wrapping_add_signed(heading as isize * crossed as isize);
            let homes = &position.homes.values()[y * width + first..][..span];
            let row = rows.push_mut(Row::EMPTY);
            row.y = y as u8;
            for ((entering, profit), home) in row.entering.iter_mut().zip(&profits).zip(homes) {
                *entering = profit + if crossed > 0 { terms.step_profit(y, home.y, heading) } else { 0 };
            }
            row.run_along(first, homes, terms);
            let mut most = UNREACHED;
            for (cell, toll) in outward.iter().enumerate() {
                profits[cell] = row.rightward[cell].max(row.leftward[cell]);
                most = most.max(profits[cell] - toll);
            }
            if crossed >= height.div_ceil(params::LEAST_CROSSING).max(params::FEWEST_CROSSED) {
                best = best.max(Some((most - terms.outward(y, height), Reverse(crossed))));
            }
        }
        let (profit, Reverse(crossed)) = best?;
        rows.truncate(crossed + 1);
        let Row { rightward, leftward, .. } = &rows[crossed];
        let end = (0..span).min_by_key(|&cell| outward[cell] - rightward[cell].max(leftward[cell]))?;
        Some(Self { profit, first, rows, end })
    }

    /// The cells that the blank visits.
    pub(super) fn path(&self) -> Vec<Spot> {
        let (mut path, mut cell) = (Vec::new(), self.end);
        for row in self.rows.iter().rev() {
            let (run, back) = if row.rightward[cell] >= row.leftward[cell] {
                (&row.rightward, -1)
            } else {
                (&row.leftward, 1)
            };
            let spot = |cell: usize| Spot { x: (self.first + cell) as u8, y: row.y };
            path.push(spot(cell));
            while run[cell] > row.entering[cell] {
                cell = cell.wrapping_add_signed(back);
                path.push(spot(cell));
            }
        }
        // That is where it stands.
        path.pop();
        path.reverse();
        path
    }
}

#[cfg(test)]
mod tests {
    use puzzle_core::{Board, Scrambler, Size};

    use super::*;

    const TERMS: Terms = Terms { toll: 40, outward_toll: 9.0, leeway: params::WIDEST_LEEWAY };

    fn profit_of(start: &Position, path: &[Spot]) -> i32 {
        let disorder = |position: &Position| -> f64 {
            position.tiles().map(|(spot, home)| super::super::squared_distance(spot, home)).sum()
        };
        let (size, mut end) = (start.size(), start.clone());
        for &from in path {
            assert_eq!(from.distance(end.blank), 1);
            end.slide_from(from);
        }
        UNIT * (disorder(start) - disorder(&end)) as i32
            - TERMS.toll * path.len() as i32
            - TERMS.outward(end.blank.x.into(), size.width())
            - TERMS.outward(end.blank.y.into(), size.height())
    }

    /// Tries every way on that does not cross the path, whose first cell is the blank's.
    fn most_profit(start: &Position, heading: i8, path: &mut Vec<Spot>) -> Option<i32> {
        let here = path[path.len() - 1];
        let mut most = (usize::from(here.y.abs_diff(start.blank.y)) >= params::FEWEST_CROSSED)
            .then(|| profit_of(start, &path[1..]));
        for (_, next) in here.moves(start.size()) {
            if next.y as i8 - here.y as i8 != -heading && !path.contains(&next) {
                path.push(next);
                most = most.max(most_profit(start, heading, path));
                path.pop();
            }
        }
        most
    }

    #[test]
    fn no_sweep_makes_more_than_the_best_one_and_its_path() {
        let mut scrambler = Scrambler::new(Board::standard(Size::new(5, 4).unwrap()), 1);
        for (_, heading) in (0..60).zip([1, -1].into_iter().cycle()) {
            let start = Position::of(&scrambler.shuffle());
            let (sweep, most) = (
                Sweep::best(&start, heading.into(), TERMS),
                most_profit(&start, heading, &mut vec![start.blank]),
            );
            assert_eq!(
                sweep.map(|sweep| [sweep.profit, profit_of(&start, &sweep.path())]),
                most.map(|most| [most; 2])
            );
        }
    }
}
