//! Where a board ends, when the finished picture is a screenshot.
//!
//! What lies around the board is the same in both images, so it matches as well as a row of tiles that are home.
//! Only the edges in the finished picture tell the two apart.

use super::matching::Match;
use super::thumbnails::median;
use crate::MAX_SIDE;
use crate::geometry::Point;
use crate::grid::Block;
use crate::seams::Seams;

/// The share of a cell's side that is an edge, if there is a seam or a border there.
const EDGE: f32 = 0.5;

pub struct Extent {
    /// In the cells of the match, which it may exceed.
    pub block: Block,
    pub is_clear: bool,
}

/// The edges along the sides of the picture's cells. Axis 0 counts columns, and axis 1 rows.
struct Sides<'a> {
    seams: &'a Seams,
    found: &'a Match,
    /// The cell of the missing piece, whose sides say nothing.
    missing: [i32; 2],
}

/// Starts from the tiles that have moved, and takes in each row or column beside them that is part of the board.
pub fn find(found: &Match, seams: &Seams) -> Extent {
    let (assignment, size) = (&found.assignment, found.alignment.tiles.grid.size);
    let place = |cell: usize| <[usize; 2]>::from(size.position(cell)).map(|at| at as i32);
    let moved = (0..size.cells()).filter(|&cell| cell == assignment.blank || !assignment.is_home(cell));
    let moved: Vec<[i32; 2]> = moved.chain([assignment.homes[assignment.blank]]).map(place).collect();
    let span = |axis: usize| {
        let lines = || moved.iter().map(|cell| cell[axis]);
        lines().min().unwrap_or(0)..lines().max().unwrap_or(0) + 1
    };
    let sides = Sides { seams, found, missing: place(assignment.homes[assignment.blank]) };
    let mut block = [span(0), span(1)];
    loop {
        let ends = [(0, -1), (0, 1), (1, -1), (1, 1)];
        let verdicts = ends.map(|(axis, outward)| sides.goes_on(&block, axis, outward));
        let Some(end) = verdicts.iter().position(|&verdict| verdict == Some(true)) else {
            return Extent { block, is_clear: verdicts.iter().all(Option::is_some) };
        };
        let (axis, outward) = ends[end];
        *if outward < 0 { &mut block[axis].start } else { &mut block[axis].end } += outward;
        if block[axis].len() > MAX_SIDE {
            return Extent { block, is_clear: false };
        }
    }
}

impl Sides<'_> {
    /// Whether the strip of cells at one end of the block is part of the board, or `None` if that is unclear.
    fn goes_on(&self, block: &Block, axis: usize, outward: i32) -> Option<bool> {
        let (along, across) = (&block[axis], block[1 - axis].clone());
        let near = if outward < 0 { along.start } else { along.end };
        let strip = near.min(near + outward);
        let is_edge = |line: i32| mean(across.clone().filter_map(|cell| self.edge(axis, line, cell))) > EDGE;
        let (is_parted, is_closed) = (is_edge(near), is_edge(near + outward));
        let crossing = |line: i32| self.edge(1 - axis, line, strip);
        if let Some(usual) = self.seam(block) {
            let share = mean((across.start..=across.end).filter_map(crossing)) / usual;
            return match (share, is_closed) {
                (0.7.., true) => Some(true),
                (..0.55, _) | (..0.8, false) => Some(false),
                _ => None,
            };
        }
        let is_flanked = mean([across.start, across.end].into_iter().filter_map(crossing)) > EDGE;
        match (is_parted, is_flanked) {
            (false, true) => Some(true),
            (true, _) if !(is_flanked && is_closed) => Some(false),
            _ => None,
        }
    }

    /// How clear the seams within the block usually are, if the game draws any.
    fn seam(&self, block: &Block) -> Option<f32> {
        let inner = |axis: usize| {
            let sides =
                move |line: i32| block[1 - axis].clone().filter_map(move |cell| self.edge(axis, line, cell));
            block[axis].clone().skip(1).flat_map(sides)
        };
        Some(median(inner(0).chain(inner(1)))).filter(|&usual| usual > EDGE)
    }

    /// How much of a line is an edge beside one cell.
    fn edge(&self, axis: usize, line: i32, cell: i32) -> Option<f32> {
        if cell == self.missing[1 - axis] && (0..=1).contains(&(line - self.missing[axis])) {
            return None;
        }
        let pieces = self.found.alignment.pieces;
        let at = |cell: i32| {
            let (line, cell) = (line as f32, cell as f32);
            pieces.grid.place(if axis == 0 { Point::new(line, cell) } else { Point::new(cell, line) })
        };
        // Anywhere between two windows.
        let reach =
            (at(cell + 1) - at(cell)).length() * (1.0 - pieces.share.x.min(pieces.share.y)).max(0.1) / 2.0;
        Some(self.seams.edge_near(at(cell), at(cell + 1), reach))
    }
}

/// Of no edges it is 1: a side that only the missing piece lies on is taken for the border.
fn mean(edges: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = edges.fold((0.0, 0), |(sum, count), edge| (sum + edge, count + 1));
    if count == 0 { 1.0 } else { sum / count as f32 }
}
