//! Where to look for the mistake when a board cannot be solved.

use std::collections::BTreeSet;

use puzzle_core::{BLANK, Direction, Tile};

use super::Draft;

impl Draft {
    /// The tiles that a person should check: those that the scan doubts, or else the likeliest two if parity is wrong.
    pub fn suspects(&self) -> BTreeSet<Tile> {
        if !self.doubtful.is_empty() || self.puzzle().is_solvable() {
            return self.doubtful.clone();
        }
        // Every pair of pieces is compared, which is quick only up to the size that can be scanned.
        let pair = if self.is_picture() && self.pieces.len() <= puzzle_scan::MAX_SIDE.pow(2) {
            self.most_alike()
        } else {
            self.likeliest_miscopied()
        };
        pair.into_iter().flatten().collect()
    }

    fn most_alike(&self) -> Option<[Tile; 2]> {
        /// Every so many bytes are compared. It is odd, so that all colours get their turn.
        const STRIDE: usize = 37;
        let samples = |tile: Tile| self.pieces[usize::from(tile)].rgba().iter().step_by(STRIDE);
        let difference = |&[a, b]: &[Tile; 2]| -> u64 {
            samples(a).zip(samples(b)).map(|(a, &b)| u64::from(a.abs_diff(b))).sum()
        };
        (1..self.pieces.len() as Tile).flat_map(|b| (1..b).map(move |a| [a, b])).min_by_key(difference)
    }

    /// People take 6 for 9, and write neighbours in the wrong order. Of those, the exchange that brings tiles nearest home.
    fn likeliest_miscopied(&self) -> Option<[Tile; 2]> {
        let (size, tiles) = (self.size(), self.board.tiles());
        let (cells, homes) = (self.board.cells_by_tile(), self.goal.cells_by_tile());
        let showing =
            |word: &str| self.faces.iter().position(|face| face.as_str() == word).map(|tile| tile as Tile);
        let turned = showing("6").zip(showing("9")).map(<[Tile; 2]>::from);
        let neighbours = (0..size.cells()).flat_map(|cell| {
            let next = [Direction::Right, Direction::Down]
                .into_iter()
                .filter_map(move |way| size.neighbour(cell, way));
            next.map(move |other| [tiles[cell], tiles[other]])
        });
        let way = |from: Tile, home: Tile| {
            size.distance(cells[usize::from(from)], homes[usize::from(home)]) as isize
        };
        let pairs = turned.into_iter().chain(neighbours).filter(|pair| !pair.contains(&BLANK));
        pairs.min_by_key(|&[a, b]| way(a, b) + way(b, a) - way(a, a) - way(b, b))
    }
}
