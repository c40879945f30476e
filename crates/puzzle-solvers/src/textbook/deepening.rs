//! Depth-first passes under a rising bound, which remember one path: iterative deepening and plain IDA*.

use puzzle_core::Direction;

use super::engine::{Engine, Observer, Visit};
use super::heuristic::Estimator;
use crate::SolveError;
use crate::board::{Position, Spot};

pub(super) struct Deepening {
    estimator: Estimator,
    /// Without it, the estimate only tells the goal.
    is_informed: bool,
    root: Waiting,
    /// The board of the node that was expanded last.
    position: Position,
    /// Where the blank stood in each of that node's ancestors.
    trail: Vec<Spot>,
    stack: Vec<Waiting>,
    bound: u32,
    /// The least cost that this pass has cut off.
    next_bound: u32,
    generated: u64,
    last_id: u64,
}

#[derive(Clone, Copy)]
struct Waiting {
    visit: Visit,
    blank: Spot,
}

impl Deepening {
    pub(super) fn new(position: Position, estimator: Estimator, is_informed: bool) -> Self {
        let visit = Visit { id: 0, parent: 0, depth: 0, estimate: estimator.of(&position) };
        let root = Waiting { visit, blank: position.blank };
        Self {
            estimator,
            is_informed,
            root,
            position,
            trail: Vec::new(),
            stack: vec![root],
            bound: cost(visit, is_informed),
            next_bound: u32::MAX,
            generated: 0,
            last_id: 0,
        }
    }

    fn fresh_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    fn begin_pass(&mut self) {
        self.bound = std::mem::replace(&mut self.next_bound, u32::MAX);
        self.root.visit.id = self.fresh_id();
        self.stack.push(self.root);
    }

    fn moves_to(&self, last: Spot) -> Vec<Direction> {
        let blanks = [&self.trail[..], &[self.position.blank, last]].concat();
        blanks.windows(2).map(|pair| pair[0].move_to(pair[1])).collect()
    }
}

impl Engine for Deepening {
    #[inline]
    fn expand(&mut self, observer: &mut impl Observer) -> Result<Option<Vec<Direction>>, SolveError> {
        let node = self.stack.pop().expect("a new pass begins when the last one ends");
        go_to(node, &mut self.position, &mut self.trail);
        observer.expanding(node.visit, &self.position);
        for (_, from) in node.blank.moves(self.position.size()) {
            if self.trail.last() == Some(&from) {
                continue;
            }
            let estimate = self.estimator.after(&self.position, node.visit.estimate, from);
            let child =
                Visit { id: self.fresh_id(), parent: node.visit.id, depth: node.visit.depth + 1, estimate };
            self.generated += 1;
            observer.adding(child, from);
            match cost(child, self.is_informed) {
                _ if estimate == 0 => return Ok(Some(self.moves_to(from))),
                cost if cost <= self.bound => self.stack.push(Waiting { visit: child, blank: from }),
                cost => self.next_bound = self.next_bound.min(cost),
            }
        }
        if self.stack.is_empty() {
            self.begin_pass();
        }
        Ok(None)
    }

    fn generated(&self) -> u64 {
        self.generated
    }

    fn lower_bound(&self) -> usize {
        self.bound as usize
    }

    fn open_count(&self) -> usize {
        self.stack.len()
    }

    fn show_open(&self, most: usize, mut show: impl FnMut(Visit, &Position)) {
        let (mut position, mut trail) = (self.position.clone(), self.trail.clone());
        for &node in self.stack.iter().rev().take(most) {
            go_to(node, &mut position, &mut trail);
            show(node.visit, &position);
        }
    }
}

/// The fewest moves of a solution through a node that is not the goal.
#[inline]
fn cost(node: Visit, is_informed: bool) -> u32 {
    node.depth + if is_informed { node.estimate } else { 1 }
}

/// Backs up to the parent of a node, which is on the trail, and makes its move.
#[inline]
fn go_to(node: Waiting, position: &mut Position, trail: &mut Vec<Spot>) {
    let parent_depth = (node.visit.depth as usize).saturating_sub(1);
    trail.drain(parent_depth..).rev().for_each(|blank| position.slide_from(blank));
    if node.visit.depth > 0 {
        trail.push(position.blank);
        position.slide_from(node.blank);
    }
}
