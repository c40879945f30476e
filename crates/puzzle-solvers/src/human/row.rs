//! Placing the tiles of the top row, one after another.

use std::ops::Range;

use super::Worksite;
use super::line_end::Corner;
use crate::board::{Grid, Spot};

/// Moves tiles about a worksite of three rows or more, without disturbing those that are placed.
pub(crate) struct RowBuilder<'a> {
    site: &'a mut Worksite,
    /// The first so many tiles of the top row stay where they are.
    locked: usize,
    /// The number of the last route that tried each cell.
    tried_by: Grid<u32>,
    routes: u32,
    route: Vec<Spot>,
}

impl<'a> RowBuilder<'a> {
    pub(crate) fn new(site: &'a mut Worksite) -> Self {
        let tried_by: Grid<u32> = Grid::from_fn(site.position().size(), |_| 0);
        Self { site, locked: 0, tried_by, routes: 0, route: Vec::new() }
    }

    /// Places the tiles of these columns; those before them are in place. The last two go together.
    pub(crate) fn place(&mut self, columns: Range<usize>) {
        let last_two: usize = self.site.position().size().width() - 2;
        for x in columns.start..columns.end.min(last_two) {
            let home = Spot::new(x, 0);
            self.locked = x;
            self.bring(home, |spot| spot == home);
        }
        if columns.end > last_two {
            self.place_last_two(last_two);
        }
    }

    /// The last tile cannot enter once its neighbour is locked, so both are gathered in the corner first.
    fn place_last_two(&mut self, x: usize) {
        let (first, second) = (Spot::new(x, 0), Spot::new(x + 1, 0));
        let corner = Corner::of(self.site.position().size());
        self.locked = x;
        let places = |site: &Worksite| [first, second].map(|home| site.place_of(home));
        if !places(self.site).into_iter().chain([self.site.blank()]).all(|spot| corner.contains(spot)) {
            self.bring(first, |spot| spot == first);
            self.locked = x + 1;
            self.bring(second, |spot| corner.contains(spot));
        }
        let tiles: [Spot; 2] = places(self.site);
        if tiles == [first, second] {
            return;
        }
        if !corner.contains(self.site.blank()) {
            let blank = self.site.blank();
            let entrance = corner.entrances().filter(|spot| !tiles.contains(spot));
            let nearest =
                entrance.min_by_key(|spot| spot.distance(blank)).expect("one tile blocks one entrance");
            self.route_blank(nearest, &tiles);
        }
        corner.finish(tiles, self.site.blank()).into_iter().for_each(|from| self.site.slide_from(from));
    }

    /// Steps the tile of `home` toward it until it has `arrived`.
    fn bring(&mut self, home: Spot, arrived: impl Fn(Spot) -> bool) {
        let mut tile = self.site.place_of(home);
        while !arrived(tile) {
            let blank = self.site.blank();
            let detour = |side: Spot| {
                let behind_tile: bool = blank.distance(tile) + 1 == blank.distance(side)
                    && (blank.x == side.x || blank.y == side.y);
                blank.distance(side) + 2 * usize::from(behind_tile)
            };
            let open_sides = tile.steps_toward(home).filter(|&side| !self.is_locked(side));
            let side = open_sides.min_by_key(|&side| detour(side)).expect("one way home is open");
            self.route_blank(side, &[tile]);
            self.site.slide_from(tile);
            tile = side;
        }
    }

    /// Heads for `target` around locked cells and `kept` tiles, backing out of dead ends.
    fn route_blank(&mut self, target: Spot, kept: &[Spot]) {
        let size = self.site.position().size();
        self.routes += 1;
        kept.iter().for_each(|&spot| self.tried_by[spot] = self.routes);
        self.route.clear();
        let mut here = self.site.blank();
        while here != target {
            self.tried_by[here] = self.routes;
            let is_open = |spot: &Spot| !self.is_locked(*spot) && self.tried_by[*spot] != self.routes;
            let nearer: Option<Spot> = here.steps_toward(target).find(is_open);
            // Of the steps that lead away, one across the way to the target beats one straight back.
            let offset = |spot: &Spot| spot.x.abs_diff(target.x).max(spot.y.abs_diff(target.y));
            let aside = || here.moves(size).map(|(_, spot)| spot).filter(is_open).min_by_key(offset);
            match nearer.or_else(aside) {
                Some(next) => self.route.push(std::mem::replace(&mut here, next)),
                None => here = self.route.pop().expect("the unlocked cells are connected"),
            }
        }
        self.route.push(target);
        self.route[1..].iter().for_each(|&spot| self.site.slide_from(spot));
    }

    #[inline]
    fn is_locked(&self, spot: Spot) -> bool {
        spot.y == 0 && usize::from(spot.x) < self.locked
    }
}
