//! Depth-first search with a pattern database.
//!
//! Its speed is bound by the wait for table entries. So it descends with a batch of nodes at a time, and
//! asks for the entries of all their children before it reads any.

use std::ops::Range;

use puzzle_core::Direction;

use super::pass::{Branch, Explorer, Halt, Pass, Watch};
use super::pruning::{Pruner, State};
use crate::board::{Position, Spot};
use crate::tables::{Database, Part};

/// Enough to hide the wait for memory. More would only waste nodes past the solution.
const BATCH: usize = 32;

/// The explorer with the smallest nodes that hold a database's boards.
pub(super) fn explorer(database: &Database) -> Box<dyn Explorer + '_> {
    match (database.plan().size.cells(), database.groups().len(), database.plan().serves_mirror()) {
        (..=16, ..=2, true) => Box::new(ByTables::<16, 2, 2>(database)),
        (..=16, _, true) => Box::new(ByTables::<16, 3, 2>(database)),
        (..=16, _, false) => Box::new(ByTables::<16, 3, 1>(database)),
        (_, _, true) => Box::new(ByTables::<32, 5, 2>(database)),
        (_, _, false) => Box::new(ByTables::<32, 5, 1>(database)),
    }
}

/// Explores boards of up to `CELLS` cells and `GROUPS` groups, taking the best of so many `VIEWS`.
struct ByTables<'a, const CELLS: usize, const GROUPS: usize, const VIEWS: usize>(&'a Database);

#[derive(Clone, Copy)]
struct Node<const CELLS: usize, const GROUPS: usize, const VIEWS: usize> {
    /// The home of each cell's tile.
    tiles: [u8; CELLS],
    parts: [[Part; GROUPS]; VIEWS],
    link: Link<VIEWS>,
}

/// A node's place in the search.
#[derive(Clone, Copy)]
struct Link<const VIEWS: usize> {
    /// For each view, half of what depth plus estimate may still rise by.
    slack: [i16; VIEWS],
    state: State,
    /// The parent's place on the stack.
    parent: u16,
    blank: u8,
}

/// A child whose entries are on their way from memory. Its slack and parts still count the old ones.
#[derive(Clone, Copy)]
struct Child<const VIEWS: usize> {
    parts: [Part; VIEWS],
    entries: [usize; VIEWS],
    link: Link<VIEWS>,
}

struct Descent<'a, const CELLS: usize, const GROUPS: usize, const VIEWS: usize> {
    database: &'a Database,
    pruner: &'a Pruner,
    /// For each depth, the children of the batch that is being explored at the depth above.
    stack: Vec<Node<CELLS, GROUPS, VIEWS>>,
    children: Vec<Child<VIEWS>>,
}

impl<const CELLS: usize, const GROUPS: usize, const VIEWS: usize> ByTables<'_, CELLS, GROUPS, VIEWS> {
    /// The node of a position whose moves may be `allowed` in number.
    fn node(&self, position: &Position, allowed: usize, state: State) -> Node<CELLS, GROUPS, VIEWS> {
        let (database, size) = (self.0, position.size());
        let mut tiles: [u8; CELLS] = [0; CELLS];
        tiles.iter_mut().zip(position.homes.values()).for_each(|(tile, home)| *tile = home.cell(size) as u8);
        let part = |view: usize, group: usize| {
            let Some(table) = database.groups().get(group) else { return Part::default() };
            let part: Part = database.views[view].part(group, &tiles);
            Part { excess: database.entries().get(table.entry(part)), ..part }
        };
        let parts: [[Part; GROUPS]; VIEWS] =
            std::array::from_fn(|view| std::array::from_fn(|group| part(view, group)));
        let spare: i16 = (allowed as i16 - position.manhattan() as i16) / 2;
        let slack: [i16; VIEWS] =
            parts.map(|parts| spare - parts.iter().map(|part| part.excess).sum::<i16>());
        Node { tiles, parts, link: Link { slack, state, parent: 0, blank: position.blank.cell(size) as u8 } }
    }
}

impl<const CELLS: usize, const GROUPS: usize, const VIEWS: usize> Explorer
    for ByTables<'_, CELLS, GROUPS, VIEWS>
{
    fn estimate(&self, start: &Position) -> usize {
        let manhattan: usize = start.manhattan();
        let slack: [i16; VIEWS] = self.node(start, manhattan, Pruner::START).link.slack;
        manhattan + 2 * slack.iter().map(|slack| usize::from(slack.unsigned_abs())).max().unwrap_or(0)
    }

    fn explore(
        &self,
        pass: &Pass<'_>,
        branch: &Branch,
        watch: &mut Watch<'_>,
    ) -> Result<Option<Vec<Direction>>, Halt> {
        let (mut position, allowed) = (pass.start.clone(), pass.bound - branch.moves.len());
        position.play(&branch.moves);
        let root = self.node(&position, allowed, branch.state);
        if root.link.slack.iter().any(|&slack| slack < 0) {
            return Ok(None);
        }
        let mut descent =
            Descent { database: self.0, pruner: pass.pruner, stack: vec![root], children: Vec::new() };
        let Some(goal) = descent.descend(0..1, allowed, watch)? else { return Ok(None) };
        let blank_at =
            |place: usize| Spot::of_cell(position.size(), usize::from(descent.stack[place].link.blank));
        let parent_of = |place: usize| usize::from(descent.stack[place].link.parent);
        let way_back = std::iter::successors(Some(goal), |&place| Some(parent_of(place))).take(allowed);
        let mut moves: Vec<Direction> =
            way_back.map(|place| blank_at(parent_of(place)).move_to(blank_at(place))).collect();
        moves.extend(branch.moves.iter().rev());
        moves.reverse();
        Ok(Some(moves))
    }
}

impl<const CELLS: usize, const GROUPS: usize, const VIEWS: usize> Descent<'_, CELLS, GROUPS, VIEWS> {
    /// Explores below the nodes at the top of the stack, and returns the place of the goal if it is met.
    fn descend(
        &mut self,
        level: Range<usize>,
        moves_left: usize,
        watch: &mut Watch<'_>,
    ) -> Result<Option<usize>, Halt> {
        // A node within the bound with no moves left has an estimate of zero.
        if moves_left == 0 {
            return Ok(level.into_iter().next());
        }
        for first in level.clone().step_by(BATCH) {
            let batch: Range<usize> = first..level.end.min(first + BATCH);
            watch.count(batch.len())?;
            self.generate(batch);
            self.admit();
            if let Some(goal) = self.descend(level.end..self.stack.len(), moves_left - 1, watch)? {
                return Ok(Some(goal));
            }
            self.stack.truncate(level.end);
        }
        Ok(None)
    }

    /// Lists the children of a batch, and asks for their entries.
    fn generate(&mut self, batch: Range<usize>) {
        let (Database { views, slides, .. }, groups, table) =
            (self.database, self.database.groups(), self.database.entries());
        self.children.clear();
        for (parent, node) in batch.clone().zip(&self.stack[batch]) {
            for slide in &slides[usize::from(node.link.blank)] {
                let Some(state) = self.pruner.after(node.link.state, slide.direction) else { continue };
                let tile: u8 = node.tiles[usize::from(slide.from) % CELLS];
                let slack: [i16; VIEWS] =
                    node.link.slack.map(|slack| slack - (slide.misleads >> tile & 1) as i16);
                let link = Link { slack, state, parent: parent as u16, blank: slide.from };
                let mut child = Child { parts: [Part::default(); VIEWS], entries: [0; VIEWS], link };
                for (view, seen) in views[..VIEWS].iter().enumerate() {
                    let group: usize = seen.group_of(tile);
                    child.parts[view] =
                        seen.moved(node.parts[view][group], tile, &slide.by_view[view], &node.tiles);
                    child.entries[view] = groups[group].entry(child.parts[view]);
                    table.prefetch(child.entries[view]);
                }
                self.children.push(child);
            }
        }
    }

    /// Reads the children's entries, and stacks those that stay within the bound.
    fn admit(&mut self) {
        let table = self.database.entries();
        let mut kept: usize = 0;
        // Whether a child stays is a coin toss, so they are sifted without a branch.
        for place in 0..self.children.len() {
            let mut child: Child<VIEWS> = self.children[place];
            for view in 0..VIEWS {
                let excess: i16 = table.get(child.entries[view]);
                child.link.slack[view] += std::mem::replace(&mut child.parts[view].excess, excess) - excess;
            }
            self.children[kept] = child;
            kept += usize::from(child.link.slack.iter().fold(0, |signs, slack| signs | slack) >= 0);
        }
        for child in &self.children[..kept] {
            let (parent, place) = (usize::from(child.link.parent), self.stack.len());
            self.stack.extend_from_within(parent..=parent);
            let node = &mut self.stack[place];
            let (from, to) = (usize::from(child.link.blank) % CELLS, usize::from(node.link.blank) % CELLS);
            for view in 0..VIEWS {
                node.parts[view][self.database.views[view].group_of(node.tiles[from])] = child.parts[view];
            }
            node.tiles.swap(from, to);
            node.link = child.link;
        }
    }
}
