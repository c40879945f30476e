//! Puts a solver of one's own behind the trait, and compares it with the built-in ones.

use std::collections::{BTreeMap, HashSet};

use puzzle_core::{Board, Direction, Puzzle, Scrambler, Size};
use puzzle_solvers::{Context, Search, Solution, SolveError, Solver, Strategy};

/// Always goes on from the board with the fewest misplaced tiles.
struct FewestMisplaced;

impl Solver for FewestMisplaced {
    fn name(&self) -> &str {
        "fewest-misplaced"
    }

    fn search(&self, search: &Search<'_>) -> Result<Solution, SolveError> {
        let (start, goal) = (search.puzzle().start(), search.puzzle().goal());
        let misplaced =
            |board: &Board| board.tiles().iter().zip(goal.tiles()).filter(|(a, b)| a != b).count();
        let mut seen: HashSet<Board> = HashSet::from([start.clone()]);
        let mut open: BTreeMap<(usize, usize), (Board, Vec<Direction>)> = BTreeMap::new();
        let mut memory = search.reserve(0)?;
        let (mut board, mut moves): (Board, Vec<Direction>) = (start.clone(), Vec::new());
        while board != *goal {
            // These two calls are all that limits, cancellation and progress need.
            search.checkpoint(1)?;
            memory.resize(seen.len() * (200 + 4 * goal.tiles().len() + moves.len()))?;
            for direction in Direction::ALL {
                if let Ok(next) = board.after(&[direction])
                    && seen.insert(next.clone())
                {
                    open.insert((misplaced(&next), seen.len()), (next, [&moves[..], &[direction]].concat()));
                }
            }
            (_, (board, moves)) = open.pop_first().expect("a search is only given solvable puzzles");
        }
        search.finish(moves)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let puzzle: Puzzle = Scrambler::new(Board::standard(Size::new(3, 3)?), 7).shuffle();
    let solvers: [&dyn Solver; 4] =
        [&FewestMisplaced, &Strategy::Human, &Strategy::AStar, &Strategy::Optimal];
    for solver in solvers {
        let solution: Solution = solver.solve(&puzzle, &Context::new())?;
        println!("{:16} {:4} moves {:6} nodes", solver.name(), solution.length(), solution.stats().nodes);
    }
    Ok(())
}
