//! One graph search that remembers every board. The order of its frontier makes it A*, greedy, BFS or DFS.

use puzzle_core::Direction;

use super::arena::{Arena, Node, NodeId};
use super::engine::{Allowance, Engine, Observer, Visit};
use super::frontier::Frontier;
use super::heuristic::Estimator;
use super::{WeightedAStar, adjacency};
use crate::SolveError;
use crate::board::{Position, Spot};

/// Which board is expanded next.
#[derive(Clone, Copy)]
pub(super) enum Order {
    /// The shallowest: a queue.
    Breadth,
    /// The newest: a stack.
    Depth,
    /// The same, but a node at this depth has no successors.
    LimitedDepth(u32),
    /// The one with the least depth plus estimate.
    Best,
    Weighted(WeightedAStar),
}

impl Order {
    /// The frontier yields the lowest rank first, and the newest among equals.
    #[inline]
    fn rank(self, node: &Node) -> u64 {
        match self {
            Self::Breadth => u64::from(node.depth),
            Self::Depth | Self::LimitedDepth(_) => 0,
            Self::Best => u64::from(node.depth) + u64::from(node.estimate),
            Self::Weighted(weights) => weights.rank(node.depth, node.estimate, node.broken),
        }
    }

    /// What it proves that the turn has come to `node`, which is not the goal.
    #[inline]
    fn lower_bound(self, node: &Node) -> usize {
        match self {
            Self::Breadth => node.depth as usize + 1,
            Self::Depth | Self::LimitedDepth(_) => 0,
            Self::Best => self.rank(node) as usize,
            Self::Weighted(weights) => {
                weights.admissible_scale().map_or(0, |scale| self.rank(node).div_ceil(scale) as usize)
            }
        }
    }

    /// Whether a shorter way to a known board replaces the old one, as a proof or a depth limit needs.
    fn reopens(self) -> bool {
        match self {
            Self::Breadth | Self::Depth => false,
            Self::Best | Self::LimitedDepth(_) => true,
            Self::Weighted(weights) => weights.admissible_scale().is_some(),
        }
    }
}

pub(super) struct BestFirst<A> {
    order: Order,
    estimator: Estimator,
    arena: Arena<A>,
    frontier: Frontier,
    /// The board of the node that is being expanded.
    position: Position,
    generated: u64,
    lower_bound: usize,
}

impl<A: Allowance> BestFirst<A> {
    pub(super) fn new(
        position: Position,
        order: Order,
        estimator: Estimator,
        memory: A,
    ) -> Result<Self, SolveError> {
        let (estimate, broken) = (estimator.of(&position), adjacency::broken(&position) as u32);
        let root = Node { estimate, broken, blank: position.blank, ..Node::default() };
        let (mut arena, mut frontier) = (Arena::new(memory, position.size()), Frontier::default());
        frontier.push(order.rank(&root), arena.add_root(&position, root)?);
        Ok(Self { order, estimator, arena, frontier, position, generated: 0, lower_bound: 0 })
    }

    /// Only a depth-first search takes a limit.
    pub(super) fn limit_depth(&mut self, limit: u32) {
        if let Order::Depth | Order::LimitedDepth(_) = self.order {
            self.order = Order::LimitedDepth(limit);
        }
    }

    pub(super) fn closed_count(&self) -> usize {
        self.arena.closed()
    }

    #[inline]
    fn open_next(&mut self) -> (NodeId, Node) {
        loop {
            let (_, id) = self.frontier.pop().expect("a solvable board leads to its goal");
            if let Some(node) = self.arena.open(id, &mut self.position) {
                return (id, node);
            }
        }
    }

    #[inline]
    fn child(&self, id: NodeId, node: &Node, from: Spot) -> Node {
        let broken = match self.order {
            Order::Weighted(weights) if weights.weighs_adjacencies() => {
                adjacency::change(&self.position, from)
            }
            _ => 0,
        };
        Node {
            parent: id,
            depth: node.depth + 1,
            estimate: self.estimator.after(&self.position, node.estimate, from),
            broken: node.broken.wrapping_add_signed(broken),
            blank: from,
            expanded: false,
        }
    }
}

impl<A: Allowance> Engine for BestFirst<A> {
    #[inline]
    fn expand(&mut self, observer: &mut impl Observer) -> Result<Option<Vec<Direction>>, SolveError> {
        let (id, node) = self.open_next();
        self.lower_bound = self.lower_bound.max(self.order.lower_bound(&node));
        observer.expanding(visit(id.into(), &node), &self.position);
        if matches!(self.order, Order::LimitedDepth(limit) if node.depth >= limit) {
            return Ok(None);
        }
        let reopen = self.order.reopens();
        for (direction, from) in node.blank.moves(self.position.size()) {
            if node.depth > 0 && from == self.arena.node(node.parent).blank {
                continue;
            }
            let child = self.child(id, &node, from);
            self.generated += 1;
            if child.estimate == 0 {
                observer.adding(visit(self.arena.count() as u64, &child), from);
                return Ok(Some(self.arena.path_to(id).into_iter().chain([direction]).collect()));
            }
            if let Some(child_id) = self.arena.add_child(node.blank, child, reopen)? {
                observer.adding(visit(child_id.into(), &child), from);
                self.frontier.push(self.order.rank(&child), child_id);
            }
        }
        Ok(None)
    }

    fn generated(&self) -> u64 {
        self.generated
    }

    fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    fn open_count(&self) -> usize {
        self.arena.count() - self.arena.closed()
    }

    fn show_open(&self, most: usize, mut show: impl FnMut(Visit, &Position)) {
        // A node that was reached again by a shorter way has left an entry behind, at its old rank.
        let is_current = |&(rank, id): &(u64, NodeId)| rank == self.order.rank(self.arena.node(id));
        let mut position = self.position.clone();
        for (_, id) in self.frontier.iter().filter(is_current).take(most) {
            self.arena.unpack(id, &mut position);
            show(visit(id.into(), self.arena.node(id)), &position);
        }
    }
}

fn visit(id: u64, node: &Node) -> Visit {
    Visit { id, parent: node.parent.into(), depth: node.depth, estimate: node.estimate }
}
