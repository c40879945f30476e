//! The tree of single moves, pruned by an additive pattern database.

use puzzle_core::{Direction, Size};

use crate::board::{Position, Spot};
use crate::ida::batched_dfs::{BATCH, BatchedDfs, PathPrefix, Tree};
use crate::ida::finite_state_pruning::State;
use crate::ida::iteration::{BoundedSearch, Branch, Iteration};
use crate::pdb::additive::{HValues, Partition, Placement, Step, Views};

const CHILDREN: usize = 4 * BATCH;

/// The search with the smallest nodes that hold boards of up to 16 cells.
pub(super) fn small_bounded_search<'a>(
    partition: Partition,
    views: &'a Views,
    lookup: impl HValues + 'a,
    start: &Position,
) -> Box<dyn BoundedSearch + 'a> {
    match (partition.groups().len(), partition.serves_mirror()) {
        (..=2, true) => AdditivePdbTree::<_, 16, 2, 2>::bounded_search(views, lookup, start),
        (_, true) => AdditivePdbTree::<_, 16, 3, 2>::bounded_search(views, lookup, start),
        (_, false) => AdditivePdbTree::<_, 16, 3, 1>::bounded_search(views, lookup, start),
    }
}

/// The same for boards of any size that has tables.
pub(super) fn bounded_search<'a>(
    partition: Partition,
    views: &'a Views,
    lookup: impl HValues + 'a,
    start: &Position,
) -> Box<dyn BoundedSearch + 'a> {
    match (partition.groups().len(), partition.serves_mirror()) {
        (..=4, true) => AdditivePdbTree::<_, 32, 4, 2>::bounded_search(views, lookup, start),
        (_, true) => AdditivePdbTree::<_, 32, 5, 2>::bounded_search(views, lookup, start),
        (_, false) => AdditivePdbTree::<_, 32, 5, 1>::bounded_search(views, lookup, start),
    }
}

/// Boards of up to `CELLS` cells and `GROUPS` groups, by the best of so many `VIEWS`.
struct AdditivePdbTree<'a, L, const CELLS: usize, const GROUPS: usize, const VIEWS: usize> {
    size: Size,
    views: &'a Views,
    lookup: L,
    /// Its h-values may be slow to find, so every root is reached from it move by move.
    start: Node<CELLS, GROUPS, VIEWS>,
}

#[derive(Clone, Copy)]
#[repr(align(16))]
struct Node<const CELLS: usize, const GROUPS: usize, const VIEWS: usize> {
    /// The home of each cell's tile. What the blank's cell holds is never read.
    tiles: [u8; CELLS],
    parts: [[Part; VIEWS]; GROUPS],
    prefix: PathPrefix,
    state: State,
    /// For each view, half of what depth plus estimate may still rise by.
    slack: [i16; VIEWS],
    moves_left: u16,
    blank: u8,
}

/// One group in one view.
#[derive(Clone, Copy, Default)]
struct Part {
    cells: u32,
    order: u16,
    h: u8,
}

/// A child that has yet to be looked up in each view. Its arrays are by look.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Child {
    /// The entry that is on its way from memory, and the h-value before the move.
    entry: u32,
    h: u8,
    slack_losses: [u8; 2],
    parent: u8,
    step: u8,
    tile: u8,
    /// Before the look-ups take their part.
    slack: [i16; 2],
    /// Of the order, in the second look.
    gain: u16,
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

impl<const CELLS: usize, const GROUPS: usize, const VIEWS: usize> Node<CELLS, GROUPS, VIEWS> {
    /// With as many moves left as the best view's estimate.
    fn new<L: HValues>(position: &Position, views: &Views, lookup: &L) -> Self {
        let (size, mut tiles) = (position.size(), [0; CELLS]);
        tiles.iter_mut().zip(position.homes.values()).for_each(|(tile, home)| *tile = home.cell(size) as u8);
        let blank = position.blank.cell(size) as u8;
        let part = |group: usize, view: usize| {
            let placement = views.placement(view, group, &tiles);
            let h = lookup.h(group, placement, views.seen_as(view, blank));
            Part { cells: placement.cells, order: placement.order, h }
        };
        let mut parts = [[Part::default(); VIEWS]; GROUPS];
        for (group, parts) in parts[..views.group_count].iter_mut().enumerate() {
            *parts = std::array::from_fn(|view| part(group, view));
        }
        let h_values = |view: usize| parts.iter().map(|parts| usize::from(parts[view].h)).sum();
        let estimates: [usize; VIEWS] =
            std::array::from_fn(|view| L::estimate(h_values(view), position.manhattan()));
        let best = estimates.into_iter().fold(0, usize::max);
        let slack = estimates.map(|estimate| (best - estimate) as i16 / 2);
        Self {
            tiles,
            parts,
            prefix: PathPrefix::EMPTY,
            state: State::START,
            slack,
            moves_left: best as u16,
            blank,
        }
    }

    /// Becomes its child, but for the prefix, the automaton's state and the moves left.
    #[inline(always)]
    fn become_child<L: HValues>(&mut self, child: &Child, step: &Step) {
        self.blank = step.from;
        self.tiles[usize::from(child.step / 4) % CELLS] = child.tile;
        for look in 2 - VIEWS..2 {
            let slot = usize::from(step.looks[look].slots[usize::from(child.tile) % 32]);
            let part = &mut self.parts.as_flattened_mut()[slot];
            part.cells ^= step.looks[look].ends;
            part.order = part.order.wrapping_add(if look == 0 { 0 } else { child.gain });
            part.h = L::h_after(part.h, child.slack_losses[look]);
            self.slack[slot % VIEWS] = child.slack[look] - i16::from(child.slack_losses[look]);
        }
    }
}

impl<'a, L: HValues + 'a, const CELLS: usize, const GROUPS: usize, const VIEWS: usize>
    AdditivePdbTree<'a, L, CELLS, GROUPS, VIEWS>
{
    fn bounded_search(views: &'a Views, lookup: L, start: &Position) -> Box<dyn BoundedSearch + 'a> {
        let (size, start) = (start.size(), Node::new(start, views, &lookup));
        Box::new(BatchedDfs(Self { size, views, lookup, start }))
    }

    #[inline(always)]
    fn step(&self, child: &Child) -> &'a Step {
        &self.views.steps[usize::from(child.step) % 128]
    }

    /// Makes `child` the one after a step, and asks for its first entry.
    #[inline(always)]
    fn begin(&self, node: &Node<CELLS, GROUPS, VIEWS>, number: u8, child: &mut Child) {
        child.step = number;
        let step = self.step(child);
        child.tile = node.tiles[usize::from(step.from) % CELLS] % 32;
        self.ask(2 - VIEWS, node, child);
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
            child.parent = parent;
            self.begin(&parents[usize::from(parent)], number, child);
        }
        count
    }

    /// Finds a child's entry in one look, and sends for it.
    #[inline(always)]
    fn ask(&self, look: usize, node: &Node<CELLS, GROUPS, VIEWS>, child: &mut Child) {
        let (step, tile) = (self.step(child), child.tile % 32);
        let seen = &step.looks[look];
        let slot = usize::from(seen.slots[usize::from(tile)]);
        let Part { cells, mut order, h } = node.parts.as_flattened()[slot];
        if look == 1 {
            child.gain = self.views.gain(step, tile, &node.tiles);
            order = order.wrapping_add(child.gain);
        }
        child.entry =
            self.lookup.entry(slot / VIEWS, Placement { cells: cells ^ seen.ends, order }, seen.blank);
        self.lookup.prefetch(child.entry);
        child.h = h;
        child.slack[look] = node.slack[slot % VIEWS] + L::slack_gain(h, step.misleads >> tile & 1 == 1);
    }

    /// Reads the entry that was asked for, and says whether the child stays within the bound.
    #[inline(always)]
    fn read(&self, look: usize, child: &mut Child) -> bool {
        child.slack_losses[look] = self.lookup.slack_loss(child.h, child.entry);
        child.slack[look] >= child.slack_losses[look].into()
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
            self.ask(1, &parents[usize::from(child.parent)], child);
        }
        for &place in first {
            staying[kept % CHILDREN] = place;
            kept += usize::from(self.read(1, &mut all[usize::from(place) % CHILDREN]));
        }
        kept
    }
}

impl<'a, L: HValues + 'a, const CELLS: usize, const GROUPS: usize, const VIEWS: usize> Tree
    for AdditivePdbTree<'a, L, CELLS, GROUPS, VIEWS>
{
    type Node = Node<CELLS, GROUPS, VIEWS>;
    type Scratch = Children;
    const MOVE_BITS: u32 = 2;

    fn estimate(&self, start: &Position) -> usize {
        Self::Node::new(start, self.views, &self.lookup).moves_left.into()
    }

    fn roots(&self, _position: &Position, branch: &Branch, moves_left: usize) -> Vec<Self::Node> {
        let (mut root, mut child) = (self.start, Child::default());
        let spare = ((branch.length + moves_left) as i16 - root.moves_left as i16).div_euclid(2);
        root.slack = root.slack.map(|slack| slack + spare);
        for &direction in &branch.moves {
            self.begin(&root, 4 * root.blank + direction as u8, &mut child);
            if VIEWS == 2 {
                self.read(0, &mut child);
                self.ask(1, &root, &mut child);
            }
            self.read(1, &mut child);
            root.become_child::<L>(&child, self.step(&child));
        }
        (root.state, root.moves_left) = (branch.state, moves_left as u16);
        root.slack.iter().all(|&slack| slack >= 0).then_some(root).into_iter().collect()
    }

    #[inline(never)]
    fn expand(
        &self,
        iteration: &Iteration<'_>,
        parents: &[Self::Node],
        children: &mut Children,
        stack: &mut Vec<Self::Node>,
    ) {
        parents.iter().for_each(|node| iteration.automaton.prefetch(node.state));
        let count = self.list(parents, &mut children.all);
        let count = self.sift(parents, children, count);
        let staying =
            children.staying[..count].iter().map(|&place| &children.all[usize::from(place) % CHILDREN]);
        let first = stack.len();
        stack.extend(staying.clone().map(|child| parents[usize::from(child.parent)]));
        for (node, child) in stack[first..].iter_mut().zip(staying) {
            let direction = child.step % 4;
            node.prefix = node.prefix.then(direction, Self::MOVE_BITS);
            node.state = iteration.automaton.after(node.state, usize::from(direction));
            node.moves_left -= 1;
            node.become_child::<L>(child, self.step(child));
        }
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
        (direction, blank.source(direction, self.size).expect("a prefix is legal"))
    }
}
