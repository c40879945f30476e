//! The tree of single moves, pruned by a catalogue of additive pattern databases.
//!
//! IDA* only asks whether g + h is within its bound, and g + h changes in steps of two. So a node keeps each
//! partition's *slack*: how many more moves may raise its estimate. It is pruned when any slack goes below zero.
//!
//! The work is written on arrays of [`lanes`], which the compiler turns into the vectors that a processor has.

mod lanes;

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor};

use puzzle_core::{Direction, Size};

use self::lanes::{ByPartition, Lane, Mover, ROOM, Slots, Step};
use crate::board::{Position, Spot};
use crate::ida::batched_dfs::{BATCH, BatchedDfs, PathPrefix, Tree};
use crate::ida::finite_state_pruning::State;
use crate::ida::iteration::{BoundedSearch, Branch, Iteration};
use crate::pdb::additive::ZeroAware;
use crate::pdb::additive::catalogue::Cells;
use crate::pdb::additive::rows::Rows;
use crate::pdb::additive::zero_aware::{AnyRows, read};
use crate::platform::memory::prefetch;
use crate::platform::vectors::Vectors;

const CHILDREN: usize = 4 * BATCH;
/// A slack is stored with this added, so that its top bit says that it is not negative.
const BIAS: u8 = 0x80;
const TOP_BITS: ByPartition = ByPartition::from_le_bytes([BIAS; _]);
const EACH_BYTE: Slots = Slots::from_le_bytes([1; _]);

/// The search with the smallest nodes that hold these tables' boards.
pub(super) fn bounded_search<'a>(
    index: &'a ZeroAware,
    entries: &'a [u8],
    start: &Position,
    vectors: Vectors,
) -> Box<dyn BoundedSearch + 'a> {
    let parts = Parts { index, entries, lanes: Lane::all(index), vectors };
    match (&index.rows, parts.lanes.len()) {
        (AnyRows::Direct(rows), 1) => AdditivePdbTree::<_, 16, 3, 1>::bounded_search(parts, rows, start),
        #[cfg(test)]
        (AnyRows::Direct(rows), lanes) if parts.lanes[0].tables.len() == 4 => match lanes {
            2 => AdditivePdbTree::<_, 16, 4, 2>::bounded_search(parts, rows, start),
            4 => AdditivePdbTree::<_, 16, 4, 4>::bounded_search(parts, rows, start),
            _ => AdditivePdbTree::<_, 16, 4, 8>::bounded_search(parts, rows, start),
        },
        (AnyRows::Direct(rows), _) => AdditivePdbTree::<_, 16, 3, 2>::bounded_search(parts, rows, start),
        (AnyRows::Ranked(rows), 1) => AdditivePdbTree::<_, 32, 5, 1>::bounded_search(parts, rows, start),
        (AnyRows::Ranked(rows), 2) => AdditivePdbTree::<_, 32, 5, 2>::bounded_search(parts, rows, start),
        (AnyRows::Ranked(rows), 4) => AdditivePdbTree::<_, 32, 5, 4>::bounded_search(parts, rows, start),
        (AnyRows::Ranked(rows), _) if parts.lanes[0].tables.len() == 5 => {
            AdditivePdbTree::<_, 32, 5, 8>::bounded_search(parts, rows, start)
        }
        (AnyRows::Ranked(rows), _) => AdditivePdbTree::<_, 32, 4, 8>::bounded_search(parts, rows, start),
    }
}

/// What a tree of any shape is made of.
struct Parts<'a> {
    index: &'a ZeroAware,
    entries: &'a [u8],
    lanes: Vec<Lane>,
    vectors: Vectors,
}

/// Boards of up to `CELLS` cells, and partitions of up to `GROUPS` groups.
struct AdditivePdbTree<'a, R, const CELLS: usize, const GROUPS: usize, const LANES: usize> {
    parts: Parts<'a>,
    rows: &'a R,
    movers: Box<[Mover<GROUPS, LANES>; ROOM]>,
    steps: Box<[Step<LANES>; 4 * ROOM]>,
    /// The legal directions from each cell of the blank, a bit each.
    legal: [u8; ROOM],
    /// Its h-values are slow to find, so every root is reached from it move by move.
    start: Node<CELLS, GROUPS, LANES>,
}

#[derive(Clone, Copy)]
#[repr(C, align(32))]
struct Node<const CELLS: usize, const GROUPS: usize, const LANES: usize> {
    /// Each group's set of cells, and the entry of its order's first row.
    cells: [[Cells; LANES]; GROUPS],
    lines: [[u32; LANES]; GROUPS],
    /// The home of each cell's tile. What the blank's cell holds is never read.
    tiles: [u8; CELLS],
    slack: ByPartition,
    /// Bits 0 and 1 of each h-value less one. So the second is what the next entry says if the h-value falls.
    h_less_one: [Slots; 2],
    prefix: PathPrefix,
    state: State,
    moves_left: u16,
    blank: u8,
}

/// A move from a parent, on its way through the look-ups.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
struct Child<const LANES: usize> {
    /// What the lines gain, of the groups that hold the moving tile.
    gains: [u32; LANES],
    slack: ByPartition,
    /// What the entries say, a bit each.
    bits: u8,
    parent: u8,
    step: u8,
    tile: u8,
}

/// The children of a batch, and their look-ups side by side, so that a plain loop can go through all of those.
#[repr(C, align(32))]
struct Children<const LANES: usize> {
    all: [Child<LANES>; CHILDREN],
    /// At first without their rows.
    entries: [[u32; LANES]; CHILDREN],
    /// The cells of the groups that hold the moving tile.
    sets: [[Cells; LANES]; CHILDREN],
    blanks: [[u8; LANES]; CHILDREN],
}

impl<const LANES: usize> Child<LANES> {
    const NONE: Self = Self { gains: [0; _], slack: 0, bits: 0, parent: 0, step: 0, tile: 0 };
}

impl<const LANES: usize> Default for Children<LANES> {
    fn default() -> Self {
        Self { all: [Child::NONE; _], entries: [[0; _]; _], sets: [[0; _]; _], blanks: [[0; _]; _] }
    }
}

/// For each set of directions: its members from the last to the first, in sixteen bits each, and their number.
const MEMBERS: [(u64, usize); 16] = {
    let mut lists = [(0, 0); 16];
    let mut code = 0;
    while code < 64 {
        let (set, direction) = (code / 4, code as u64 % 4);
        if set >> direction & 1 == 1 {
            lists[set] = (lists[set].0 << 16 | direction, lists[set].1 + 1);
        }
        code += 1;
    }
    lists
};

impl<const CELLS: usize, const GROUPS: usize, const LANES: usize> Node<CELLS, GROUPS, LANES> {
    /// With as many moves left as the highest estimate.
    fn new<R: Rows>(position: &Position, Parts { index, entries, lanes, .. }: &Parts<'_>) -> Self {
        let size = position.size();
        let homes = position.homes.values();
        let mut node = Self {
            cells: [[0; _]; _],
            lines: [[0; _]; _],
            tiles: from_fn(|cell| homes.get(cell).map_or(0, |home| home.cell(size) as u8)),
            slack: 0,
            h_less_one: [0; _],
            prefix: PathPrefix::EMPTY,
            state: State::START,
            moves_left: 0,
            blank: position.blank.cell(size) as u8,
        };
        let mut estimates: [u16; size_of::<ByPartition>()] = [0; _];
        for (lane, Lane { view, tables, users }) in lanes.iter().enumerate() {
            for (group, (&table, users)) in tables.iter().zip(users).enumerate() {
                let placement = view.placement(table.homes, position);
                let h = index.h(entries, table, placement);
                node.cells[group][lane] = placement.cells | R::tag(table.tiles());
                node.lines[group][lane] = table.line(placement.order);
                for (bit, slots) in node.h_less_one.iter_mut().enumerate() {
                    *slots |= Slots::from(h.wrapping_sub(1) >> bit & 1) << (8 * group + lane);
                }
                estimates
                    .iter_mut()
                    .zip(users.to_le_bytes())
                    .for_each(|(sum, is_user)| *sum += u16::from(h * is_user));
            }
        }
        node.moves_left = estimates.into_iter().fold(0, u16::max);
        let slack = |estimate: u16| BIAS + ((node.moves_left - estimate) / 2).min(127) as u8;
        node.slack = ByPartition::from_le_bytes(estimates.map(slack));
        node
    }

    /// What each lane's entry will say if the move lowers its h-value.
    #[inline(always)]
    fn bits_if_fallen(&self, mover: &Mover<GROUPS, LANES>) -> u8 {
        // Each lane has its bit in one byte, and the product sums the bytes.
        ((self.h_less_one[1] & mover.slots).wrapping_mul(EACH_BYTE) >> 56) as u8
    }
}

impl<'a, R: Rows, const CELLS: usize, const GROUPS: usize, const LANES: usize>
    AdditivePdbTree<'a, R, CELLS, GROUPS, LANES>
{
    fn bounded_search(parts: Parts<'a>, rows: &'a R, start: &Position) -> Box<dyn BoundedSearch + 'a> {
        let size = start.size();
        let legal = from_fn(|cell| {
            Spot::of_cell(size, cell % size.cells()).moves(size).map(|(way, _)| 1 << way as u8).sum()
        });
        let (movers, steps) = (Mover::all(&parts.lanes, size), Step::all(&parts.lanes, size));
        Box::new(BatchedDfs(Self { start: Node::new::<R>(start, &parts), parts, rows, movers, steps, legal }))
    }

    fn size(&self) -> Size {
        self.parts.index.catalogue.size
    }

    #[inline(always)]
    fn step(&self, child: &Child<LANES>) -> &Step<LANES> {
        &self.steps[usize::from(child.step) % (4 * ROOM)]
    }

    #[inline(always)]
    fn mover(&self, child: &Child<LANES>) -> &Mover<GROUPS, LANES> {
        &self.movers[usize::from(child.tile) % ROOM]
    }

    /// Makes the child's step in the groups that hold its tile, and gives their lines and their cells.
    #[inline(always)]
    fn place(&self, parent: &Node<CELLS, GROUPS, LANES>, child: &mut Child<LANES>) -> [[u32; LANES]; 2] {
        let (step, tile_at) = (self.step(child), |cell: u8| parent.tiles[usize::from(cell) % CELLS]);
        child.tile = tile_at(step.from);
        let mover = self.mover(child);
        let (mut cells, mut lines, mut gains) = (step.ends, [0; LANES], [0; LANES]);
        for &cell in &step.passed[..CELLS.isqrt() - 1] {
            gains = zip(gains, mover.gains[usize::from(tile_at(cell)) % ROOM], u32::wrapping_add);
        }
        for (group, &mask) in mover.masks.iter().enumerate() {
            cells = zip(cells, zip(parent.cells[group], mask, u32::bitand), u32::bitxor);
            lines = zip(lines, zip(parent.lines[group], mask, u32::bitand), u32::bitor);
        }
        child.gains = zip(gains, step.signs, u32::wrapping_mul);
        [zip(lines, child.gains, u32::wrapping_add), cells]
    }

    /// Finds and reads the entries. What each says takes the place of its blank.
    #[inline(always)]
    fn look_up(&self, entries: &mut [u32], sets: &mut [Cells], blanks: &mut [u8]) {
        let tables = self.parts.entries;
        self.rows.add_to(entries, sets, blanks);
        entries.iter().for_each(|&entry| prefetch(tables, entry as usize / 8));
        blanks.iter_mut().zip(entries).for_each(|(bit, &mut entry)| *bit = read(tables, entry));
    }

    /// Takes what the entries say, and tells whether the child stays within the bound.
    #[inline(always)]
    fn judge(
        &self,
        parent: &Node<CELLS, GROUPS, LANES>,
        child: &mut Child<LANES>,
        bits: [u8; LANES],
    ) -> bool {
        let (mover, mut bytes) = (self.mover(child), [0; 8]);
        bytes[..LANES].copy_from_slice(&bits);
        // The product gathers the lowest bit of each byte.
        child.bits = (u64::from_le_bytes(bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
        let risen = usize::from(child.bits ^ parent.bits_if_fallen(mover));
        let rises = (0..LANES.div_ceil(4)).map(|four| mover.rises[four][(risen >> (4 * four)) % 16]);
        child.slack = rises.fold(parent.slack, ByPartition::wrapping_sub);
        child.slack & TOP_BITS == TOP_BITS
    }

    /// The child's node, but with its parent's prefix, state of the automaton and moves left.
    #[inline(always)]
    fn descend(
        &self,
        parent: &Node<CELLS, GROUPS, LANES>,
        child: &Child<LANES>,
    ) -> Node<CELLS, GROUPS, LANES> {
        let (step, mover) = (self.step(child), self.mover(child));
        let (mut cells, mut lines, mut tiles) = ([[0; _]; _], [[0; _]; _], parent.tiles);
        for (group, &mask) in mover.masks.iter().enumerate() {
            cells[group] = zip(parent.cells[group], zip(step.ends, mask, u32::bitand), u32::bitxor);
            lines[group] = zip(parent.lines[group], zip(child.gains, mask, u32::bitand), u32::wrapping_add);
        }
        for (cell, tile) in (0..).zip(&mut tiles) {
            *tile = if cell == parent.blank { child.tile } else { *tile };
        }
        // An entry is bit 1 of the h-value. Taking one from an even h-value flips that.
        let low = parent.h_less_one[0] ^ mover.slots;
        let high = (Slots::from(child.bits) * EACH_BYTE) ^ low;
        let h_less_one = [low, parent.h_less_one[1] & !mover.slots | high & mover.slots];
        Node { cells, lines, tiles, h_less_one, slack: child.slack, blank: step.from, ..*parent }
    }

    /// Each stage has a short loop of its own, so that the processor waits for many look-ups at once.
    #[inline(always)]
    fn expand_all(
        &self,
        iteration: &Iteration<'_>,
        parents: &[Node<CELLS, GROUPS, LANES>],
        Children { all, entries, sets, blanks }: &mut Children<LANES>,
        stack: &mut Vec<Node<CELLS, GROUPS, LANES>>,
    ) {
        let (mut origins, mut count) = ([[0; 2]; CHILDREN + 4], 0);
        for (place, node) in (0..).zip(parents) {
            iteration.automaton.prefetch(node.state);
            let open = node.state.open() & self.legal[usize::from(node.blank) % ROOM];
            let (ways, number) = MEMBERS[usize::from(open)];
            let packed = ways + (place << 8 | u64::from(node.blank) << 2) * 0x0001_0001_0001_0001;
            origins[count % CHILDREN..][..4].as_flattened_mut().copy_from_slice(&packed.to_le_bytes());
            count += number;
        }
        let children = &mut all[..count];
        let parent_of = |child: &Child<LANES>| &parents[usize::from(child.parent)];
        for (place, (child, &[step, parent])) in children.iter_mut().zip(&origins).enumerate() {
            (child.step, child.parent) = (step, parent);
            [entries[place], sets[place]] = self.place(parent_of(child), child);
            blanks[place] = self.step(child).blanks;
        }
        self.look_up(entries[..count].as_flattened_mut(), sets.as_flattened_mut(), blanks.as_flattened_mut());
        // Whether a child stays is a coin toss, so no branch depends on it.
        let (mut staying, mut kept) = ([0; CHILDREN], 0);
        for (place, child) in children.iter_mut().enumerate() {
            staying[kept % CHILDREN] = place as u8;
            kept += usize::from(self.judge(parent_of(child), child, blanks[place]));
        }
        for child in staying[..kept].iter().map(|&place| &children[usize::from(place)]) {
            let (parent, direction) = (parent_of(child), child.step % 4);
            stack.push(Node {
                prefix: parent.prefix.then(direction, Self::MOVE_BITS),
                state: iteration.automaton.after(parent.state, usize::from(direction)),
                moves_left: parent.moves_left - 1,
                ..self.descend(parent, child)
            });
        }
    }
}

#[inline(always)]
fn zip<const LANES: usize>(
    left: [u32; LANES],
    right: [u32; LANES],
    operation: impl Fn(u32, u32) -> u32,
) -> [u32; LANES] {
    let mut result = left;
    for lane in 0..LANES {
        result[lane] = operation(left[lane], right[lane]);
    }
    result
}

impl<R: Rows, const CELLS: usize, const GROUPS: usize, const LANES: usize> Tree
    for AdditivePdbTree<'_, R, CELLS, GROUPS, LANES>
{
    type Node = Node<CELLS, GROUPS, LANES>;
    type Scratch = Children<LANES>;
    const MOVE_BITS: u32 = 2;

    fn estimate(&self, start: &Position) -> usize {
        Self::Node::new::<R>(start, &self.parts).moves_left.into()
    }

    fn roots(&self, _position: &Position, branch: &Branch, moves_left: usize) -> Vec<Self::Node> {
        let Some(spare) = (branch.length + moves_left).checked_sub(self.start.moves_left.into()) else {
            return Vec::new();
        };
        let (mut root, spare) = (self.start, (spare / 2).min(127) as u8);
        root.slack =
            ByPartition::from_le_bytes(root.slack.to_le_bytes().map(|slack| slack.saturating_add(spare)));
        for &direction in &branch.moves {
            let mut child = Child { step: 4 * root.blank + direction as u8, ..Child::NONE };
            let [mut entries, mut sets] = self.place(&root, &mut child);
            let mut bits = self.step(&child).blanks;
            self.look_up(&mut entries, &mut sets, &mut bits);
            if !self.judge(&root, &mut child, bits) {
                return Vec::new();
            }
            root = self.descend(&root, &child);
        }
        vec![Node { state: branch.state, moves_left: moves_left as u16, ..root }]
    }

    fn expand(
        &self,
        iteration: &Iteration<'_>,
        parents: &[Self::Node],
        children: &mut Children<LANES>,
        stack: &mut Vec<Self::Node>,
    ) {
        self.parts.vectors.run(
            #[inline(always)]
            || self.expand_all(iteration, parents, children, stack),
        );
    }

    #[inline]
    fn is_goal(node: &Self::Node) -> bool {
        node.moves_left == 0
    }

    fn prefix(node: &Self::Node) -> PathPrefix {
        node.prefix
    }

    fn decode(&self, code: u8, blank: Spot) -> (Direction, Spot) {
        let direction = Direction::ALL[usize::from(code)];
        (direction, blank.source(direction, self.size()).expect("a prefix is legal"))
    }
}
