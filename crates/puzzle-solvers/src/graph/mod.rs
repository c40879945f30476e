//! One graph search that remembers every board. The order of its frontier makes it A*, BFS or DFS.

mod adjacency;
mod arena;
mod frontier;
mod weighted;

use puzzle_core::Direction;

use self::arena::{Arena, Node, NodeId};
use self::frontier::Frontier;
pub use self::weighted::{InvalidWeights, WeightedAStar};
use crate::board::{Position, Spot};
use crate::search::Pacer;
use crate::{Search, Solution, SolveError, Solver};

/// Which board is expanded next.
#[derive(Clone, Copy)]
enum Order {
    /// The shallowest: a queue.
    Breadth,
    /// The newest: a stack.
    Depth,
    /// The one with the least depth plus estimate.
    Best,
    Weighted(WeightedAStar),
}

impl Order {
    /// The frontier yields the lowest rank first, and the newest among equals.
    fn rank(self, node: &Node) -> u64 {
        match self {
            Self::Breadth => u64::from(node.depth),
            Self::Depth => 0,
            Self::Best => u64::from(node.depth) + u64::from(node.estimate),
            Self::Weighted(weights) => weights.rank(node.depth, node.estimate, node.broken),
        }
    }

    /// What it proves that the turn has come to `node`, which is not the goal.
    fn lower_bound(self, node: &Node) -> usize {
        match self {
            Self::Breadth => node.depth as usize + 1,
            Self::Best => self.rank(node) as usize,
            Self::Depth | Self::Weighted(_) => 0,
        }
    }
}

pub(crate) fn astar(search: &Search<'_>) -> Result<Solution, SolveError> {
    run(search, Order::Best)
}

pub(crate) fn weighted_astar(search: &Search<'_>) -> Result<Solution, SolveError> {
    WeightedAStar::default().search(search)
}

pub(crate) fn bfs(search: &Search<'_>) -> Result<Solution, SolveError> {
    run(search, Order::Breadth)
}

pub(crate) fn dfs(search: &Search<'_>) -> Result<Solution, SolveError> {
    run(search, Order::Depth)
}

fn run(search: &Search<'_>, order: Order) -> Result<Solution, SolveError> {
    let position = Position::of(search.puzzle());
    let arena = Arena::new(search, position.size())?;
    let moves: Vec<Direction> =
        Graph { order, arena, frontier: Frontier::default(), position }.explore(search)?;
    search.finish(moves)
}

struct Graph<'a> {
    order: Order,
    arena: Arena<'a>,
    frontier: Frontier,
    /// The board of the node that is being expanded.
    position: Position,
}

impl Graph<'_> {
    fn explore(mut self, search: &Search<'_>) -> Result<Vec<Direction>, SolveError> {
        let estimate: usize = self.position.estimate();
        if estimate == 0 {
            return Ok(Vec::new());
        }
        search.prove(estimate);
        let broken = adjacency::broken(&self.position) as u32;
        let root = Node { estimate: estimate as u32, broken, blank: self.position.blank, ..Node::default() };
        let mut id: NodeId = self.arena.add_root(&self.position, root)?;
        let mut pacer = Pacer::new(search, 1 + 8192 / self.position.size().cells());
        let mut proven: usize = estimate;
        loop {
            if let Some(node) = self.arena.open(id, &mut self.position) {
                if self.order.lower_bound(&node) > proven {
                    proven = self.order.lower_bound(&node);
                    search.prove(proven);
                }
                pacer.count(1)?;
                if let Some(last) = self.expand(id, &node)? {
                    return Ok(self.arena.path_to(id).into_iter().chain([last]).collect());
                }
            }
            id = self.frontier.pop().expect("a solvable board leads to its goal");
        }
    }

    /// Adds the children of a node, unless one is the goal: then it returns the move to that.
    ///
    /// Stopping so early is exact too, since a board one move from the goal has an estimate of one.
    fn expand(&mut self, id: NodeId, node: &Node) -> Result<Option<Direction>, SolveError> {
        for (direction, from) in node.blank.moves(self.position.size()) {
            if node.depth > 0 && from == self.arena.node(node.parent).blank {
                continue;
            }
            let child: Node = self.child(id, node, from);
            if child.estimate == 0 {
                return Ok(Some(direction));
            }
            let reopen: bool = matches!(self.order, Order::Best);
            if let Some(child_id) = self.arena.add_child(node.blank, child, reopen)? {
                self.frontier.push(self.order.rank(&child), child_id);
            }
        }
        Ok(None)
    }

    fn child(&self, id: NodeId, node: &Node, from: Spot) -> Node {
        let broken: i32 = match self.order {
            Order::Weighted(_) => adjacency::change(&self.position, from),
            _ => 0,
        };
        Node {
            parent: id,
            depth: node.depth + 1,
            estimate: node.estimate.wrapping_add_signed(self.position.estimate_change(from)),
            broken: node.broken.wrapping_add_signed(broken),
            blank: from,
            expanded: false,
        }
    }
}
