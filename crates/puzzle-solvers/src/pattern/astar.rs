//! A* (Hart, Nilsson and Raphael, 1968) over classes of tiles.
//!
//! Among tiles that are alike, very many paths lead to one board, so it pays to remember boards as IDA* does not.

use puzzle_core::{Direction, Metric};

use super::Classes;
use super::tables::{LEVELS, PatternTables};
use crate::board::Position;
use crate::search::NodeCounter;
use crate::textbook::{Arena, Frontier, Node, Shared};
use crate::{Search, SolveError};

/// Expanding a node takes as long as building so many entries.
const ENTRIES_PER_NODE: usize = 24;

/// Begins again with larger tables whenever the search has cost as much as they would.
pub(super) fn shortest(search: &Search<'_>, classes: &Classes) -> Result<Vec<Direction>, SolveError> {
    let levels = LEVELS.map(|entries| PatternTables::plan(classes, search.metric(), entries));
    let in_memory = levels.iter().rposition(|plan| plan.is_in_memory(search));
    let (mut tables, mut next) = (PatternTables::default(), in_memory.unwrap_or(0));
    loop {
        if let Some(plan) = levels.get(next) {
            let budget = if plan.is_in_memory(search) { 0 } else { plan.entries() / ENTRIES_PER_NODE };
            if let Some(moves) = explore(search, classes, &tables, budget as u64)? {
                return Ok(moves);
            }
            match plan.fetch(search) {
                Ok(fetched) => (tables, next) = (fetched, next + 1),
                Err(SolveError::OutOfMemory { .. }) => next = levels.len(),
                Err(error) => return Err(error),
            }
        } else if let Some(moves) = explore(search, classes, &tables, u64::MAX)? {
            return Ok(moves);
        }
    }
}

/// A shortest solution, or `None` after `budget` nodes.
fn explore(
    search: &Search<'_>,
    classes: &Classes,
    tables: &PatternTables,
    budget: u64,
) -> Result<Option<Vec<Direction>>, SolveError> {
    let (metric, mut position) = (search.metric(), classes.start().clone());
    let size = position.size();
    let estimate =
        |position: &Position| tables.estimate(position).max(classes.estimate(position, metric)) as u64;
    let (mut arena, mut frontier) = (Arena::new(Shared::of(search)?, size), Frontier::default());
    let root = Node { blank: position.blank, ..Node::default() };
    frontier.push(estimate(&position), arena.add_root(&position, root)?);
    let mut node_counter = NodeCounter::new(search, 1 + 8192 / size.cells());
    let longest_move = if metric == Metric::Single { 1 } else { usize::MAX };
    let mut proven = 0;
    while node_counter.total() < budget {
        let (rank, id) = frontier.pop().expect("a solvable board leads to its goal");
        let Some(node) = arena.open(id, &mut position) else { continue };
        if rank > proven {
            proven = rank;
            search.prove_in_metric(rank as usize);
        }
        if let Some(moves) = search.is_settled().then(|| search.best_moves()).flatten() {
            return Ok(Some(moves));
        }
        node_counter.count(1)?;
        let came_from = (node.depth > 0).then(|| node.blank.move_to(arena.node(node.parent).blank));
        for way in Direction::ALL.into_iter().filter(|&way| came_from != Some(way)) {
            for from in node.blank.line(way, size).take(longest_move) {
                position.slide_from(from);
                let child = Node { parent: id, depth: node.depth + 1, blank: from, ..Node::default() };
                let Some(child_id) = arena.add_child(node.blank, child, true)? else { continue };
                match estimate(&position) {
                    // The parent's estimate was one, so no other node can do better.
                    0 => return Ok(Some(arena.path_to(child_id))),
                    estimate => frontier.push(u64::from(child.depth) + estimate, child_id),
                }
            }
            for back in position.blank.line(way.opposite(), size).take(position.blank.distance(node.blank)) {
                position.slide_from(back);
            }
        }
    }
    Ok(None)
}
