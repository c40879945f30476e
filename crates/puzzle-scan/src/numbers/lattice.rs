//! Finds numbers of one size that stand in rows and columns. It needs no lines between the tiles.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use puzzle_core::Size;

use crate::geometry::{Homography, Point, Rect, is_convex, ratio};
use crate::least_squares::LeastSquares;
use crate::{Grid, MAX_SIDE};

/// How far a number may stand from where its neighbours put it, as a share of a cell.
pub const TOLERANCE: f32 = 0.27;
/// How much two numbers of a board may differ in height. Old-style figures need all of it.
pub const HEIGHTS: f32 = 1.6;
/// The tangent of the steepest slant of a row or a column.
const SLANT: f32 = 0.45;
/// A number that lies on so many lattices starts no other.
const ENOUGH: u8 = 3;

/// A column and a row.
type Node = [i32; 2];

/// The bounds of the number at each node that has one.
#[derive(PartialEq)]
pub struct Lattice(BTreeMap<Node, Rect>);

pub fn find(numbers: &[Rect]) -> Vec<Lattice> {
    let (mut lattices, mut uses) = (Vec::new(), vec![0_u8; numbers.len()]);
    for seed in 0..numbers.len() {
        let Some(steps) = steps(numbers, numbers[seed]).filter(|_| uses[seed] < ENOUGH) else { continue };
        let members = grow(numbers, seed, steps);
        members.values().for_each(|&member| uses[member] = uses[member].saturating_add(1));
        let origin = [0, 1].map(|axis| members.keys().map(|node| node[axis]).min().unwrap_or(0));
        let placed =
            |(node, &member): (&Node, &usize)| ([node[0] - origin[0], node[1] - origin[1]], numbers[member]);
        let lattice = Lattice(members.iter().map(placed).collect());
        if lattice.0.len() >= 3 && !lattices.contains(&lattice) {
            lattices.push(lattice);
        }
    }
    lattices
}

/// The steps to the next column and the next row, going by the seed's nearest neighbours.
fn steps(numbers: &[Rect], seed: Rect) -> Option<[Point; 2]> {
    let offsets = numbers
        .iter()
        .filter(|other| ratio(other.height(), seed.height()) < HEIGHTS && other.overlap(seed) == 0.0)
        .map(|other| other.centre() - seed.centre())
        .filter(|offset| (1.15..14.0).contains(&(offset.length() / seed.height())));
    let nearest = |axis: Point| {
        let along = |offset: Point| offset.x * axis.x + offset.y * axis.y;
        let aligned =
            offsets.clone().filter(|&offset| offset.cross(axis).abs() < SLANT * along(offset).abs());
        aligned.min_by(|a, b| a.length().total_cmp(&b.length())).map(|offset| offset * along(offset).signum())
    };
    let (across, down) = (nearest(Point::new(1.0, 0.0))?, nearest(Point::new(0.0, 1.0))?);
    (ratio(across.length(), down.length()) < 1.9).then_some([across, down])
}

/// Spreads from the seed to its neighbours. The steps adapt on the way, which follows perspective.
fn grow(numbers: &[Rect], seed: usize, steps: [Point; 2]) -> BTreeMap<Node, usize> {
    let mut members: BTreeMap<Node, usize> = BTreeMap::from([([0, 0], seed)]);
    let mut queue = std::collections::VecDeque::from([([0, 0], steps)]);
    while let Some((from, steps)) = queue.pop_front() {
        let here = numbers[members[&from]].centre();
        for (axis, sign) in [(0, 1), (0, -1), (1, 1), (1, -1)] {
            let mut node: Node = from;
            node[axis] += sign;
            if members.contains_key(&node) || node[axis].unsigned_abs() as usize > MAX_SIDE {
                continue;
            }
            let expected = here + steps[axis] * sign as f32;
            let error = |number: usize| (numbers[number].centre() - expected).length();
            let reach = TOLERANCE * steps[axis].length();
            let fits = |&number: &usize| {
                error(number) < reach && ratio(numbers[number].height(), numbers[seed].height()) < HEIGHTS
            };
            let found = (0..numbers.len()).filter(fits).min_by(|&a, &b| error(a).total_cmp(&error(b)));
            if let Some(found) = found.filter(|found| members.values().all(|member| member != found)) {
                let mut steps = steps;
                steps[axis] = steps[axis] + (numbers[found].centre() - expected) * (0.3 * sign as f32);
                members.insert(node, found);
                queue.push_back((node, steps));
            }
        }
    }
    members
}

impl Lattice {
    /// The median height of the numbers.
    pub fn height(&self) -> f32 {
        let mut heights: Vec<f32> = self.0.values().map(|bounds| bounds.height()).collect();
        heights.sort_by(f32::total_cmp);
        heights[heights.len() / 2]
    }

    /// The grids that the lattice may be. A stray number, such as a count of moves, may have joined it.
    pub fn grids(&self) -> Vec<Grid> {
        let rows = self.spans(1);
        let windows = self
            .spans(0)
            .into_iter()
            .flat_map(|across| rows.iter().map(move |down| [across.clone(), down.clone()]));
        windows.filter_map(|window| self.grid(&window)).collect()
    }

    /// The stretches of columns or rows that leave out only ends that are not full.
    fn spans(&self, axis: usize) -> Vec<RangeInclusive<i32>> {
        let count = |line: i32| self.0.keys().filter(|node| node[axis] == line).count();
        let lines = 0..=self.0.keys().map(|node| node[axis]).max().unwrap_or(0);
        let fullest = lines.clone().map(count).max().unwrap_or(0);
        let mut busy = lines.filter(|&line| 3 * count(line) >= fullest);
        let (Some(first), Some(last)) = (busy.next(), busy.next_back()) else { return Vec::new() };
        let choices = |end: i32, inward: i32| {
            [end, end + inward].into_iter().take(1 + usize::from(count(end) < fullest))
        };
        choices(first, 1).flat_map(|first| choices(last, -1).map(move |last| first..=last)).collect()
    }

    fn grid(&self, [columns, rows]: &[RangeInclusive<i32>; 2]) -> Option<Grid> {
        let size = Size::new(columns.clone().count(), rows.clone().count()).ok()?;
        let middle = |span: &RangeInclusive<i32>| (span.start() + span.end()) as f32 / 2.0;
        let inside =
            self.0.iter().filter(|([column, row], _)| columns.contains(column) && rows.contains(row));
        let pairs: Vec<(Point, Point)> = inside
            .map(|(&[column, row], bounds)| {
                (Point::new(column as f32 - middle(columns), row as f32 - middle(rows)), bounds.centre())
            })
            .collect();
        if size.width().max(size.height()) > MAX_SIDE || 2 * pairs.len() <= size.cells() {
            return None;
        }
        let map = fit(&pairs)?;
        let outline = Rect::around(Point::default(), size.width() as f32, size.height() as f32);
        let corners = outline.corners().map(|corner| map.map(corner));
        is_convex(corners).then_some(Grid { size, corners })
    }
}

/// The map from nodes to pixels. It is upright unless perspective fits far better.
fn fit(pairs: &[(Point, Point)]) -> Option<Homography> {
    let with = |restrained: &[usize], weight: f32| {
        let mut equations = LeastSquares::new();
        for &(Point { x, y }, to) in pairs {
            equations.add([x, y, 1.0, 0.0, 0.0, 0.0, -x * to.x, -y * to.x], to.x, 1.0);
            equations.add([0.0, 0.0, 0.0, x, y, 1.0, -x * to.y, -y * to.y], to.y, 1.0);
        }
        restrained.iter().for_each(|&unknown| equations.restrain(unknown, weight));
        equations.solve().map(Homography)
    };
    let error = |map: &Homography| {
        pairs.iter().map(|&(from, to)| (map.map(from) - to).length()).sum::<f32>() / pairs.len() as f32
    };
    let upright = with(&[1, 3, 6, 7], 1e16)?;
    let pitch = upright.0[0];
    let slanted = with(&[6, 7], pitch * pitch)?;
    Some(if error(&upright) < 1.5 * error(&slanted) + 0.02 * pitch { upright } else { slanted })
}
