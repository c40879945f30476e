//! How a board looks to the tables, and how a move changes that.

use puzzle_core::{Direction, Size};

use super::index::{order_number, passing_gain};
use super::plan::{Cells, Plan, members};
use crate::board::Spot;

/// Arrays by cell or tile are this long, so that masking an index replaces its bounds check.
const ROOM: usize = 32;
/// A tile passes the rest of a row, and boards with tables are at most five wide.
const MOST_PASSED: usize = 4;

/// Where one group's tiles stand, and the entry for that.
#[derive(Clone, Copy, Default)]
pub(crate) struct Part {
    pub(crate) cells: Cells,
    pub(crate) order: u16,
    pub(crate) excess: i16,
}

/// The board as it stands, or mirrored in its diagonal. Tiles are known by their unmirrored home cell.
#[derive(Debug)]
pub(crate) struct View {
    /// The cell that the tables take each cell for. The map is its own inverse.
    seen_as: Vec<usize>,
    group_of: [u8; ROOM],
    /// Each tile's number within its group.
    rank_of: [u8; ROOM],
    /// What a group's order gains when one tile moves forward past another.
    gains: [[u16; ROOM]; ROOM],
}

/// One move from one cell of the blank.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slide {
    pub(crate) direction: Direction,
    pub(crate) from: u8,
    /// The tiles that this move takes away from home, a bit each.
    pub(crate) misleads: u32,
    pub(crate) by_view: [Passage; 2],
}

/// A move as one view sees it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Passage {
    /// The cell that is left and the cell that is entered.
    ends: Cells,
    /// The cells in between, padded with the tile's own, which gains nothing.
    passed: [u8; MOST_PASSED],
    /// 1 for a move forward, and -1 for one back.
    sign: u16,
}

impl View {
    /// The plain view and the mirrored one, which is the plain one again if the tables serve no mirror.
    pub(super) fn both(plan: Plan) -> [Self; 2] {
        [Self::new(plan, false), Self::new(plan, plan.serves_mirror())]
    }

    fn new(plan: Plan, mirrored: bool) -> Self {
        let turn = |spot: Spot| if mirrored { spot.transposed() } else { spot };
        let seen_as: Vec<usize> = Spot::all(plan.size).map(|spot| turn(spot).cell(plan.size)).collect();
        let mut view =
            Self { seen_as, group_of: [u8::MAX; ROOM], rank_of: [0; ROOM], gains: [[0; ROOM]; ROOM] };
        for (group, homes) in plan.groups().into_iter().enumerate() {
            for (rank, home) in members(homes).enumerate() {
                let tile: usize = view.seen_as[home];
                (view.group_of[tile], view.rank_of[tile]) = (group as u8, rank as u8);
                for (other_rank, other) in members(homes).enumerate().filter(|&(_, other)| other != home) {
                    view.gains[tile][view.seen_as[other]] = passing_gain(rank, other_rank) as u16;
                }
            }
        }
        view
    }

    #[inline]
    pub(crate) fn group_of(&self, tile: u8) -> usize {
        usize::from(self.group_of[usize::from(tile) % ROOM])
    }

    /// Where a group's tiles stand on a board.
    pub(crate) fn part(&self, group: usize, tiles: &[u8]) -> Part {
        let mut order: Vec<u8> = Vec::new();
        let mut cells: Cells = 0;
        for (seen, &cell) in
            self.seen_as.iter().enumerate().filter(|&(_, &cell)| self.group_of(tiles[cell]) == group)
        {
            order.push(self.rank_of[usize::from(tiles[cell])]);
            cells |= 1 << seen;
        }
        Part { cells, order: order_number(&order) as u16, excess: 0 }
    }

    /// The part of `tile`'s group after it has made a passage. The excess is still the old one.
    #[inline]
    pub(crate) fn moved<const CELLS: usize>(
        &self,
        part: Part,
        tile: u8,
        passage: &Passage,
        tiles: &[u8; CELLS],
    ) -> Part {
        let gains: &[u16; ROOM] = &self.gains[usize::from(tile) % ROOM];
        let gain_at = |&cell: &u8| gains[usize::from(tiles[usize::from(cell) % CELLS]) % ROOM];
        let gain: u16 = passage.passed[..CELLS.isqrt() - 1].iter().map(gain_at).fold(0, u16::wrapping_add);
        Part {
            cells: part.cells ^ passage.ends,
            order: part.order.wrapping_add(gain.wrapping_mul(passage.sign)),
            ..part
        }
    }

    fn passage(&self, from: usize, to: usize) -> Passage {
        let (start, end) = (self.seen_as[from], self.seen_as[to]);
        let mut passed: [u8; MOST_PASSED] = [from as u8; MOST_PASSED];
        for (slot, seen) in passed.iter_mut().zip(start.min(end) + 1..start.max(end)) {
            *slot = self.seen_as[seen] as u8;
        }
        Passage { ends: 1 << start | 1 << end, passed, sign: if start < end { 1 } else { u16::MAX } }
    }
}

impl Slide {
    /// The moves from each cell of the blank.
    pub(super) fn all(size: Size, views: &[View; 2]) -> Vec<Vec<Self>> {
        let slide = |blank: Spot, (direction, from): (Direction, Spot)| Self {
            direction,
            from: from.cell(size) as u8,
            misleads: Spot::all(size)
                .map(|home| u32::from(blank.distance(home) > from.distance(home)) << home.cell(size))
                .sum(),
            by_view: views.each_ref().map(|view| view.passage(from.cell(size), blank.cell(size))),
        };
        Spot::all(size).map(|blank| blank.moves(size).map(|step| slide(blank, step)).collect()).collect()
    }
}
