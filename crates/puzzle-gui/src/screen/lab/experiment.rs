//! One search that is taken a step at a time, and what there is to show of it.

use std::sync::Arc;

use puzzle_core::{Board, Puzzle};
use puzzle_solvers::{SearchNode, SolveError, Stepper, Textbook};

use super::tree::Tree;

/// More of the open list than this never fits.
const OPEN_SHOWN: usize = 24;

pub struct Experiment {
    search: Textbook,
    goal: Board,
    memory_limit: usize,
    stepper: Stepper,
    tree: Tree,
    failure: Option<SolveError>,
}

#[derive(Clone)]
pub struct Snapshot {
    pub tree: Arc<Tree>,
    pub open: Vec<SearchNode>,
    pub open_count: usize,
    pub expanded: u64,
    pub generated: u64,
    pub bound: Option<usize>,
    /// The length of the solution, or why there is none.
    pub end: Option<Result<usize, SolveError>>,
}

impl Experiment {
    pub fn new(search: Textbook, puzzle: &Puzzle, memory_limit: usize) -> Result<Self, SolveError> {
        let stepper = Stepper::new(search, puzzle, memory_limit)?;
        let root = stepper.open(1).pop().expect("a search begins with its start");
        Ok(Self {
            search,
            goal: puzzle.goal().clone(),
            memory_limit,
            stepper,
            tree: Tree::of(root),
            failure: None,
        })
    }

    /// Says whether there was a step to take.
    pub fn step(&mut self) -> bool {
        match self.stepper.step() {
            Ok(Some(expansion)) => self.tree.grow(expansion),
            ended => {
                self.failure = ended.err();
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
        Snapshot {
            tree: Arc::new(self.tree.clone()),
            open: if self.failure.is_none() { stepper.open(OPEN_SHOWN) } else { Vec::new() },
            open_count: stepper.open_count(),
            expanded: stepper.expanded(),
            generated: stepper.generated(),
            bound: stepper.bound(),
            end: stepper.solution().map(|moves| Ok(moves.len())).or(self.failure.clone().map(Err)),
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
            let mut experiment = Experiment::new(search, &puzzle, 1 << 26).unwrap();
            while experiment.step() {}
            let Snapshot { tree, expanded, end, .. } = experiment.snapshot();
            let solution = search.solve(&puzzle, &Context::new()).unwrap();
            assert_eq!((expanded, end), (solution.stats().nodes, Some(Ok(solution.length()))));
            assert_eq!(tree.is_cut, tree.nodes.len() >= MOST_NODES);
            let marked = tree.nodes.iter().filter(|node| node.is_on_path).count();
            assert!(strategy == Strategy::Dfs || marked == solution.length() + 1, "{search:?}");
            let mut spots: Vec<_> = tree.nodes.iter().map(|node| (node.level, node.across)).collect();
            spots.sort_by(|one, other| one.partial_cmp(other).unwrap());
            assert!(spots.is_sorted_by(|one, next| one.0 < next.0 || one.1 + 1.0 <= next.1), "nodes overlap");
        }
    }
}
