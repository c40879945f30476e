//! Walking one tile: the blank goes up to it, circles it the shorter way, and lets it slide in.

use puzzle_core::Size;

use crate::board::Spot;

/// The cells around a tile, clockwise from the top left.
const RING: [(i8, i8); 8] = [(-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)];
/// The place in [`RING`] of each cell of the three rows around a tile.
const PLACES: [[usize; 3]; 3] = [[0, 1, 2], [7, 0, 3], [6, 5, 4]];

/// The cells that the blank may enter.
#[derive(Clone, Copy)]
pub(super) struct Yard {
    pub(super) size: Size,
    /// The first so many tiles of the top row stay where they are.
    pub(super) locked: usize,
    /// So does this one, which is in the top row too.
    pub(super) held: Option<Spot>,
}

/// The next few cells of the blank's way. Asked again from any of them, the way goes on the same.
#[derive(Default)]
pub(super) struct Leg {
    spots: [Spot; RING.len()],
    length: usize,
}

impl Leg {
    pub(super) fn spots(&self) -> &[Spot] {
        &self.spots[..self.length]
    }

    #[inline]
    fn push(&mut self, spot: Spot) {
        self.spots[self.length] = spot;
        self.length += 1;
    }
}

impl Yard {
    /// The way that brings the `tile` a step nearer to `destination`, or the start of that way.
    #[inline]
    pub(super) fn pull(self, tile: Spot, destination: Spot, blank: Spot) -> Leg {
        let mut leg =
            self.approach(tile, tile.steps_toward(destination).filter(|&side| self.is_open(side)), blank);
        if place_in_ring(tile, blank).is_some() {
            leg.push(tile);
        }
        leg
    }

    /// The way to the nearest of some `targets` that touch the `tile`, or the start of that way.
    #[inline]
    pub(super) fn approach(self, tile: Spot, targets: impl Iterator<Item = Spot>, blank: Spot) -> Leg {
        let mut leg = Leg::default();
        let Some(start) = place_in_ring(tile, blank) else {
            let target = targets.min_by_key(|target| target.distance(blank)).expect("a side is open");
            let mut here = blank;
            while leg.length < leg.spots.len() && place_in_ring(tile, here).is_none() {
                here = here.steps_toward(target).find(|&step| self.is_open(step)).expect("a step is open");
                leg.push(here);
            }
            return leg;
        };
        // Twice over, so that an arc is a run of bits wherever it starts.
        let open = self.open_ring(tile) * 0x101;
        let is_clear = |from: usize, length: usize| (open >> from).trailing_ones() as usize > length;
        let (mut length, mut turn) = (RING.len(), 0);
        for end in targets.filter_map(|target| place_in_ring(tile, target)) {
            let (clockwise, against) = ((end + 8 - start) % 8, (start + 8 - end) % 8);
            if clockwise < length && is_clear(start, clockwise) {
                (length, turn) = (clockwise, 1);
            }
            if against < length && is_clear(end, against) {
                (length, turn) = (against, 7);
            }
        }
        assert!(length < RING.len(), "outside the trap, one way round a tile is open");
        for step in 1..=length {
            let (dx, dy) = RING[(start + step * turn) % 8];
            leg.push(Spot { x: tile.x.wrapping_add_signed(dx), y: tile.y.wrapping_add_signed(dy) });
        }
        leg
    }

    /// A bit for each cell of the ring.
    #[inline]
    fn open_ring(self, tile: Spot) -> u32 {
        let last = Spot::last(self.size);
        if (1..last.x).contains(&tile.x) && (2..last.y).contains(&tile.y) {
            return 0xFF;
        }
        let is_open = |(dx, dy): (i8, i8)| {
            let spot = tile.x.checked_add_signed(dx).zip(tile.y.checked_add_signed(dy));
            spot.is_some_and(|(x, y)| x <= last.x && y <= last.y && self.is_open(Spot { x, y }))
        };
        (0..).zip(RING).map(|(place, offset)| u32::from(is_open(offset)) << place).sum()
    }

    #[inline]
    fn is_open(self, spot: Spot) -> bool {
        spot.y > 0 || (usize::from(spot.x) >= self.locked && Some(spot) != self.held)
    }
}

#[inline]
fn place_in_ring(tile: Spot, spot: Spot) -> Option<usize> {
    let offset = |to: u8, from: u8| (usize::from(to) + 1).wrapping_sub(from.into());
    PLACES.get(offset(spot.y, tile.y))?.get(offset(spot.x, tile.x)).copied()
}
