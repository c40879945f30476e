//! The part of a search's tree that is drawn, and where each node lies.

use std::cmp::Reverse;
use std::collections::HashMap;

use puzzle_core::{Board, Direction};
use puzzle_solvers::{Expansion, SearchNode};

/// A picture of more would be slow to draw, and say no more.
pub const MOST_NODES: usize = 3000;
/// The path is drawn on beyond those nodes, up to this depth. Only a depth-first search goes deeper.
const DEEPEST_PATH: usize = 300;
/// A tree of more levels than the first, with fewer nodes to a level than the second, is a path with twigs.
const TRUNK: (usize, usize) = (48, 5);

#[derive(Clone, Default)]
pub struct Tree {
    /// The root is first.
    pub nodes: Vec<Node>,
    /// The node of the latest expansion that is drawn or, at the end, the last of the path.
    pub current: usize,
    pub is_cut: bool,
    /// In leaves, and in levels.
    pub breadth: usize,
    pub height: usize,
    places: HashMap<u64, usize>,
}

#[derive(Clone)]
pub struct Node {
    pub found: SearchNode,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub is_expanded: bool,
    pub is_on_path: bool,
    /// From the left in leaves, and from the top in levels.
    pub across: f32,
    pub level: usize,
    /// Its place beside the trunk, where the deepest branch is 0 and the others take turns to either side.
    pub lane: isize,
}

impl Tree {
    pub fn of(root: SearchNode) -> Self {
        let mut tree = Self { breadth: 1, height: 1, ..Self::default() };
        tree.add(root, None);
        tree
    }

    pub fn grow(&mut self, Expansion { node, children, .. }: Expansion) {
        // Each pass of a deepening search has a tree of its own.
        if node.parent.is_none() {
            *self = Self::of(node.clone());
        }
        let Some(&parent) = self.places.get(&node.id) else { return };
        (self.current, self.nodes[parent].is_expanded) = (parent, true);
        children.into_iter().for_each(|child| self.add(child, Some(parent)));
    }

    fn add(&mut self, found: SearchNode, parent: Option<usize>) {
        let place = match self.places.get(&found.id) {
            // It was reached again by a shorter way.
            Some(&place) => {
                if let Some(former) = self.nodes[place].parent {
                    self.nodes[former].children.retain(|&child| child != place);
                }
                let node = &mut self.nodes[place];
                (node.found, node.parent, node.is_expanded) = (found, parent, false);
                place
            }
            None if self.nodes.len() == MOST_NODES => return self.is_cut = true,
            None => {
                self.places.insert(found.id, self.nodes.len());
                self.push(found, parent)
            }
        };
        parent.into_iter().for_each(|parent| self.nodes[parent].children.push(place));
    }

    fn push(&mut self, found: SearchNode, parent: Option<usize>) -> usize {
        let (children, across, level) = (Vec::new(), 0.0, 0);
        self.nodes.push(Node {
            found,
            parent,
            children,
            is_expanded: false,
            is_on_path: false,
            across,
            level,
            lane: 0,
        });
        self.nodes.len() - 1
    }

    /// Marks a solution. `node_of` gives the node of a board that was not drawn, as if it were the root.
    pub fn mark_path(&mut self, moves: &[Direction], node_of: impl Fn(&Board) -> Option<SearchNode>) {
        let mut board = self.nodes[0].found.board.clone();
        (self.current, self.nodes[0].is_on_path) = (0, true);
        for (g, &direction) in (1..).zip(moves) {
            board.slide(direction).expect("the solution was replayed");
            let parent = self.current;
            let drawn =
                self.nodes[parent].children.iter().copied().find(|&it| self.nodes[it].found.board == board);
            let next = drawn.or_else(|| {
                let mut found = (g <= DEEPEST_PATH).then(|| node_of(&board))??;
                found.g = g;
                let place = self.push(found, Some(parent));
                self.nodes[parent].children.push(place);
                Some(place)
            });
            let Some(next) = next else { return };
            self.nodes[parent].is_expanded = true;
            (self.current, self.nodes[next].is_on_path) = (next, true);
        }
    }

    /// Puts the leaves side by side, and each parent over the middle of its children.
    pub fn lay_out(&mut self) {
        let (mut waiting, mut order) = (vec![(0, 0)], Vec::new());
        (self.breadth, self.height) = (0, 0);
        while let Some((place, level)) = waiting.pop() {
            let node = &mut self.nodes[place];
            (node.across, node.level) = (self.breadth as f32, level);
            self.breadth += usize::from(node.children.is_empty());
            self.height = self.height.max(level + 1);
            waiting.extend(node.children.iter().rev().map(|&child| (child, level + 1)));
            order.push(place);
        }
        for &place in order.iter().rev() {
            let children = &self.nodes[place].children;
            if let Some((&first, &last)) = children.first().zip(children.last()) {
                self.nodes[place].across = self.nodes[first].across.midpoint(self.nodes[last].across);
            }
        }
        self.assign_lanes(&order);
    }

    /// Whether the whole view folds the tree into columns. Drawn level under level, it would be a comb.
    pub fn is_folded(&self) -> bool {
        self.height > TRUNK.0 && self.nodes.len() < TRUNK.1 * self.height
    }

    /// `order` has each parent before its children.
    fn assign_lanes(&mut self, order: &[usize]) {
        let mut deepest: Vec<usize> = self.nodes.iter().map(|node| node.level).collect();
        for &place in order.iter().rev() {
            self.nodes[place].parent.into_iter().for_each(|it| deepest[it] = deepest[it].max(deepest[place]));
        }
        let (mut order, mut taken) = (order.to_vec(), vec![0; self.height]);
        order.sort_by_key(|&place| Reverse((deepest[place], self.nodes[place].is_expanded)));
        for place in order {
            let node = &mut self.nodes[place];
            let turn: isize = taken[node.level];
            node.lane = if turn % 2 == 0 { -turn / 2 } else { (turn + 1) / 2 };
            taken[node.level] += 1;
        }
    }

    /// The node that lies this way from another.
    pub fn neighbour(&self, place: usize, direction: Direction) -> Option<usize> {
        let node = self.nodes.get(place)?;
        let side = match direction {
            Direction::Up => return node.parent,
            Direction::Down => return node.children.first().copied(),
            Direction::Left => -1.0,
            Direction::Right => 1.0,
        };
        let gap = |other: usize| (self.nodes[other].across - node.across) * side;
        let beside =
            (0..self.nodes.len()).filter(|&other| self.nodes[other].level == node.level && gap(other) > 0.0);
        beside.min_by(|&one, &other| gap(one).total_cmp(&gap(other)))
    }
}
