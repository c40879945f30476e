//! One search that is taken a step at a time, and what there is to show of it.

use std::collections::VecDeque;
use std::sync::Arc;

use puzzle_core::{Board, Puzzle};
use puzzle_solvers::{SearchNode, SolveError, Stepper, Textbook};

use super::tree::Tree;

/// More of a list than this never fits.
const SHOWN: usize = 24;

pub struct Experiment {
    search: Textbook,
    goal: Board,
    memory_limit: usize,
    stepper: Stepper,
    tree: Tree,
    /// The latest of the closed list, the newest first.
    closed: VecDeque<SearchNode>,
    is_out_of_memory: bool,
}

#[derive(Clone)]
pub struct Snapshot {
    pub goal: Board,
    pub tree: Arc<Tree>,
    pub open: Vec<SearchNode>,
    pub open_count: usize,
    pub closed: Vec<SearchNode>,
    /// `None` for a search that keeps no closed list.
    pub closed_count: Option<usize>,
    pub expanded: u64,
    pub generated: u64,
    pub bound: Option<usize>,
    pub end: Option<End>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// A solution of this length.
    Found(usize),
    NoneWithinLimit,
    OutOfMemory,
}

impl Experiment {
    pub fn new(
        search: Textbook,
        depth_limit: Option<usize>,
        puzzle: &Puzzle,
        memory_limit: usize,
    ) -> Result<Self, SolveError> {
        let stepper = Stepper::new(search, puzzle, memory_limit)?;
        let stepper = match depth_limit {
            Some(limit) => stepper.with_depth_limit(limit),
            None => stepper,
        };
        let root = stepper.open(1).pop().expect("a search begins with its start");
        Ok(Self {
            search,
            goal: puzzle.goal().clone(),
            memory_limit,
            stepper,
            tree: Tree::of(root),
            closed: VecDeque::new(),
            is_out_of_memory: false,
        })
    }

    /// Says whether there was a step to take.
    pub fn step(&mut self) -> bool {
        match self.stepper.step() {
            Ok(Some(expansion)) => {
                // A closed node that is a child again has been reopened.
                self.closed.retain(|closed| expansion.children.iter().all(|child| child.id != closed.id));
                self.closed.truncate(SHOWN - 1);
                self.closed.push_front(expansion.node.clone());
                self.tree.grow(expansion);
            }
            ended => {
                self.is_out_of_memory = ended.is_err();
                return false;
            }
        }
        let node_of = |board: &Board| {
            let puzzle = Puzzle::new(board.clone(), self.goal.clone()).ok()?;
            Stepper::new(self.search, &puzzle, self.memory_limit).ok()?.open(1).pop()
        };
        self.stepper.solution().into_iter().for_each(|moves| self.tree.mark_path(moves, node_of));
        true
    }

    pub fn snapshot(&mut self) -> Snapshot {
        self.tree.lay_out();
        let stepper = &self.stepper;
        let end = match stepper.solution() {
            Some(moves) => Some(End::Found(moves.len())),
            None if self.is_out_of_memory => Some(End::OutOfMemory),
            None => (stepper.open_count() == 0).then_some(End::NoneWithinLimit),
        };
        Snapshot {
            goal: self.goal.clone(),
            tree: Arc::new(self.tree.clone()),
            open: if self.is_out_of_memory { Vec::new() } else { stepper.open(SHOWN) },
            closed: self.closed.iter().filter(|_| stepper.closed_count().is_some()).cloned().collect(),
            closed_count: stepper.closed_count(),
            open_count: stepper.open_count(),
            expanded: stepper.expanded(),
            generated: stepper.generated(),
            bound: stepper.bound(),
            end,
        }
    }
}

#[cfg(test)]
mod tests {
    use puzzle_core::{Scrambler, Size};
    use puzzle_solvers::{Context, Solver, Strategy};

    use super::super::SEARCHES;
    use super::super::tree::MOST_NODES;
    use super::*;

    #[test]
    fn every_search_ends_as_its_solver_does_with_a_sound_tree_and_its_path_marked() {
        let mut scrambler = Scrambler::new(Board::standard(Size::new(3, 3).unwrap()), 3);
        for (strategy, moves) in
            SEARCHES.iter().flat_map(|&(strategy, _)| [1, 6, 16].map(|moves| (strategy, moves)))
        {
            let (search, puzzle) = (Textbook::new(strategy).unwrap(), scrambler.walk(moves));
            let mut experiment = Experiment::new(search, None, &puzzle, 1 << 26).unwrap();
            while experiment.step() {}
            let Snapshot { tree, expanded, end, .. } = experiment.snapshot();
            let solution = search.solve(&puzzle, &Context::new()).unwrap();
            assert_eq!((expanded, end), (solution.stats().nodes, Some(End::Found(solution.length()))));
            assert_eq!(tree.is_cut, tree.nodes.len() >= MOST_NODES);
            let marked = tree.nodes.iter().filter(|node| node.is_on_path).count();
            assert!(strategy == Strategy::Dfs || marked == solution.length() + 1, "{search:?}");
            let mut spots: Vec<_> = tree.nodes.iter().map(|node| (node.level, node.across)).collect();
            spots.sort_by(|one, other| one.partial_cmp(other).unwrap());
            assert!(spots.is_sorted_by(|one, next| one.0 < next.0 || one.1 + 1.0 <= next.1), "nodes overlap");
        }
    }

    #[test]
    fn a_depth_limit_finds_a_solution_exactly_when_one_is_within_it() {
        let mut scrambler = Scrambler::new(Board::standard(Size::new(3, 3).unwrap()), 5);
        for puzzle in (3..15).map(|moves| scrambler.walk(moves)) {
            let shortest = Strategy::Bfs.solve(&puzzle, &Context::new()).unwrap().length();
            for limit in shortest - 2..shortest + 4 {
                let search = Textbook::new(Strategy::Dfs).unwrap();
                let mut experiment = Experiment::new(search, Some(limit), &puzzle, 1 << 26).unwrap();
                while experiment.step() {}
                let Snapshot { end, tree, open_count, closed_count, .. } = experiment.snapshot();
                match end.unwrap() {
                    End::Found(length) => assert!((shortest..=limit).contains(&length)),
                    end => {
                        assert_eq!((end, open_count, limit < shortest), (End::NoneWithinLimit, 0, true));
                        assert!(tree.is_cut || closed_count == Some(tree.nodes.len()));
                    }
                }
            }
        }
    }

    #[test]
    fn only_a_deep_and_narrow_tree_is_folded_and_no_two_of_its_nodes_share_a_spot() {
        let puzzle = Puzzle::standard("8 6 7/2 5 4/3 0 1".parse().unwrap());
        for (strategy, is_folded) in [(Strategy::Dfs, true), (Strategy::Bfs, false)] {
            let mut experiment =
                Experiment::new(Textbook::new(strategy).unwrap(), None, &puzzle, 1 << 26).unwrap();
            (0..500).for_each(|_| _ = experiment.step());
            let tree = experiment.snapshot().tree;
            let spots: std::collections::HashSet<_> =
                tree.nodes.iter().map(|node| (node.level, node.lane)).collect();
            assert_eq!((tree.is_folded(), spots.len()), (is_folded, tree.nodes.len()));
        }
    }
}
