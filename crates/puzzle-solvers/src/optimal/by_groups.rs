//! The tree of single moves, cut by a pattern database.

use puzzle_core::{Direction, Size};

use super::descent::{BATCH, Descent, Trail, Tree};
use super::pass::{Branch, Explorer, Pass};
use super::pruning::State;
use crate::board::{Position, Spot};
use crate::memory::prefetch;
use crate::tables::{FEW_OFFSETS, Groups, MANY_OFFSETS, Part, Step, Views};

const CHILDREN: usize = 4 * BATCH;

/// The explorer with the smallest nodes that hold a database's boards.
pub(super) fn explorer<'a>(groups: &'a Groups, entries: &'a [u8]) -> Box<dyn Explorer + 'a> {
    match (groups.partition.size.cells(), groups.count, groups.partition.serves_mirror()) {
        (..=16, ..=2, true) => ByGroups::<16, FEW_OFFSETS, 2, 2>::explorer(groups, entries),
        (..=16, _, true) => ByGroups::<16, FEW_OFFSETS, 3, 2>::explorer(groups, entries),
        (..=16, _, false) => ByGroups::<16, FEW_OFFSETS, 3, 1>::explorer(groups, entries),
        (_, ..=4, true) => ByGroups::<32, MANY_OFFSETS, 4, 2>::explorer(groups, entries),
        (_, _, true) => ByGroups::<32, MANY_OFFSETS, 5, 2>::explorer(groups, entries),
        (_, _, false) => ByGroups::<32, MANY_OFFSETS, 5, 1>::explorer(groups, entries),
    }
}

/// Boards of up to `CELLS` cells and `GROUPS` groups, by the best of so many `VIEWS`.
struct ByGroups<'a, const CELLS: usize, const OFFSETS: usize, const GROUPS: usize, const VIEWS: usize> {
    size: Size,
    group_count: usize,
    views: &'a Views,
    offsets: &'a [[u32; OFFSETS]; GROUPS],
    entries: &'a [u8],
}

#[derive(Clone, Copy)]
#[repr(align(16))]
struct Node<const CELLS: usize, const GROUPS: usize, const VIEWS: usize> {
    /// The home of each cell's tile. What the blank's cell holds is never read.
    tiles: [u8; CELLS],
    parts: [[Part; GROUPS]; VIEWS],
    trail: Trail,
    state: State,
    /// For each view, half of what depth plus estimate may still rise by.
    slack: [i16; VIEWS],
    moves_left: u16,
    blank: u8,
}

/// A child that has yet to be looked up in each view. Its arrays are by look.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Child {
    /// Of the group whose tile has moved.
    parts: [Part; 2],
    /// Until its entry is read, that group counts for nothing in it.
    slack: [i16; 2],
    groups: [u8; 2],
    /// The entry that is on its way from memory.
    entry: u32,
    parent: u8,
    step: u8,
    tile: u8,
    /// One if the move takes its tile away from home.
    misleads: u8,
}

struct Children {
    all: [Child; CHILDREN],
    /// The places of those that are still within the bound.
    staying: [u8; CHILDREN],
}

impl Default for Children {
    fn default() -> Self {
        Self { all: [Child::default(); _], staying: [0; _] }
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

impl<'a, const CELLS: usize, const OFFSETS: usize, const GROUPS: usize, const VIEWS: usize>
    ByGroups<'a, CELLS, OFFSETS, GROUPS, VIEWS>
{
    fn explorer(groups: &'a Groups, entries: &'a [u8]) -> Box<dyn Explorer + 'a> {
        let (size, group_count) = (groups.partition.size, groups.count);
        Box::new(Descent(Self {
            size,
            group_count,
            views: &groups.views,
            offsets: groups.offsets(),
            entries,
        }))
    }

    fn node(&self, position: &Position, moves_left: usize, state: State) -> Node<CELLS, GROUPS, VIEWS> {
        let mut tiles = [0; CELLS];
        tiles
            .iter_mut()
            .zip(position.homes.values())
            .for_each(|(tile, home)| *tile = home.cell(self.size) as u8);
        let mut parts = [[Part::default(); GROUPS]; VIEWS];
        for (view, parts) in parts.iter_mut().enumerate() {
            for (group, offsets) in self.offsets[..self.group_count].iter().enumerate() {
                let part = self.views.part(view, group, &tiles);
                parts[group] = part.with_excess(Groups::excess(self.entries, Groups::entry(offsets, part)));
            }
        }
        let spare = (moves_left as i16 - position.manhattan() as i16) / 2;
        let slack = parts.map(|parts| spare - parts.iter().map(|part| part.excess()).sum::<i16>());
        let (moves_left, blank) = (moves_left as u16, position.blank.cell(self.size) as u8);
        Node { tiles, parts, trail: Trail::EMPTY, state, slack, moves_left, blank }
    }

    /// Lists the children of a batch, asks for their first entries, and counts them.
    #[inline(never)]
    fn list(&self, parents: &[Node<CELLS, GROUPS, VIEWS>], children: &mut [Child; CHILDREN]) -> usize {
        let (mut origins, mut count) = ([[0; 2]; CHILDREN + 4], 0);
        for (place, node) in (0..).zip(parents) {
            let (ways, number) =
                MEMBERS[usize::from(node.state.open() & self.views.legal[usize::from(node.blank) % 32])];
            let packed = ways + (place << 8 | u64::from(node.blank) << 2) * 0x0001_0001_0001_0001;
            origins[count % CHILDREN..][..4].as_flattened_mut().copy_from_slice(&packed.to_le_bytes());
            count += number;
        }
        for (child, &[number, parent]) in children.iter_mut().zip(&origins[..count]) {
            let (node, step) = (&parents[usize::from(parent)], &self.views.steps[usize::from(number) % 128]);
            let tile = node.tiles[usize::from(step.from) % CELLS] % 32;
            (child.parent, child.step, child.tile) = (parent, number, tile);
            child.misleads = (step.misleads >> tile & 1) as u8;
            self.ask(2 - VIEWS, node, step, child);
        }
        count
    }

    /// Finds a child's entry in one look, and sends for it.
    #[inline(always)]
    fn ask(&self, look: usize, node: &Node<CELLS, GROUPS, VIEWS>, step: &Step, child: &mut Child) {
        let (view, tile) = (usize::from(step.views[look]) % VIEWS, child.tile);
        let group = self.views.group_of(view, tile);
        let before = node.parts[view][group];
        let part = before
            .moved(step.ends[look], if look == 0 { 0 } else { self.views.gain(step, tile, &node.tiles) });
        child.entry = Groups::entry(&self.offsets[group], part);
        prefetch(self.entries, child.entry as usize / 2);
        (child.parts[look], child.groups[look]) = (part, group as u8);
        child.slack[look] = node.slack[view] + before.excess() - i16::from(child.misleads);
    }

    /// Reads the entry that was asked for, and says whether the child stays within the bound.
    #[inline(always)]
    fn read(&self, look: usize, child: &mut Child) -> bool {
        let excess = Groups::excess(self.entries, child.entry);
        child.parts[look] = child.parts[look].with_excess(excess);
        child.slack[look] -= i16::from(excess);
        child.slack[look] >= 0
    }

    /// Looks up so many children in each view, and counts those that stay.
    #[inline(never)]
    fn sift(&self, parents: &[Node<CELLS, GROUPS, VIEWS>], children: &mut Children, count: usize) -> usize {
        let (Children { all, staying }, mut first, mut kept) = (children, [0; CHILDREN], 0);
        let places = if VIEWS == 2 { &mut first } else { &mut *staying };
        for (place, child) in all[..count].iter_mut().enumerate() {
            places[kept % CHILDREN] = place as u8;
            kept += usize::from(self.read(2 - VIEWS, child));
        }
        if VIEWS == 1 {
            return kept;
        }
        let first = &first[..std::mem::take(&mut kept)];
        for &place in first {
            let child = &mut all[usize::from(place) % CHILDREN];
            self.ask(
                1,
                &parents[usize::from(child.parent)],
                &self.views.steps[usize::from(child.step) % 128],
                child,
            );
        }
        for &place in first {
            staying[kept % CHILDREN] = place;
            kept += usize::from(self.read(1, &mut all[usize::from(place) % CHILDREN]));
        }
        kept
    }
}

impl<const CELLS: usize, const OFFSETS: usize, const GROUPS: usize, const VIEWS: usize> Tree
    for ByGroups<'_, CELLS, OFFSETS, GROUPS, VIEWS>
{
    type Node = Node<CELLS, GROUPS, VIEWS>;
    type Scratch = Children;
    const MOVE_BITS: u32 = 2;

    fn estimate(&self, start: &Position) -> usize {
        let manhattan = start.manhattan();
        let slack = self.node(start, manhattan, State::START).slack;
        manhattan + 2 * slack.iter().map(|slack| usize::from(slack.unsigned_abs())).max().unwrap_or(0)
    }

    fn roots(&self, position: &Position, branch: &Branch, moves_left: usize) -> Vec<Self::Node> {
        let root = self.node(position, moves_left, branch.state);
        root.slack.iter().all(|&slack| slack >= 0).then_some(root).into_iter().collect()
    }

    #[inline(never)]
    fn expand(
        &self,
        pass: &Pass<'_>,
        parents: &[Self::Node],
        children: &mut Children,
        stack: &mut Vec<Self::Node>,
    ) {
        parents.iter().for_each(|node| pass.pruner.prefetch(node.state));
        let count = self.list(parents, &mut children.all);
        let count = self.sift(parents, children, count);
        let staying =
            children.staying[..count].iter().map(|&place| &children.all[usize::from(place) % CHILDREN]);
        let first = stack.len();
        stack.extend(staying.clone().map(|child| parents[usize::from(child.parent)]));
        for (node, child) in stack[first..].iter_mut().zip(staying) {
            let step = &self.views.steps[usize::from(child.step) % 128];
            let (views, from, direction) = (step.views, step.from, child.step % 4);
            node.trail = node.trail.then(direction, Self::MOVE_BITS);
            node.state = pass.pruner.after(node.state, usize::from(direction));
            (node.moves_left, node.blank) = (node.moves_left - 1, from);
            node.tiles[usize::from(child.step / 4) % CELLS] = child.tile;
            for (look, view) in
                views.map(|view| usize::from(view) % VIEWS).into_iter().enumerate().skip(2 - VIEWS)
            {
                node.parts[view][usize::from(child.groups[look])] = child.parts[look];
                node.slack[view] = child.slack[look];
            }
        }
    }

    #[inline]
    fn is_goal(node: &Self::Node) -> bool {
        node.moves_left == 0
    }

    fn trail(node: &Self::Node) -> Trail {
        node.trail
    }

    fn decode(&self, code: u8, blank: Spot) -> (Direction, Spot) {
        let direction = Direction::ALL[usize::from(code)];
        (direction, blank.source(direction, self.size).expect("a trail is legal"))
    }
}
