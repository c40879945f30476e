//! Solves a board in ten lines.

use puzzle_core::Puzzle;
use puzzle_solvers::{Context, Solver, Strategy};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let puzzle = Puzzle::standard("8 6 7/2 5 4/3 0 1".parse()?);
    let solution = Strategy::Auto.solve(&puzzle, &Context::new())?;
    let letters: String = solution.moves().iter().map(|direction| direction.letter()).collect();
    println!("{letters}: {} moves, proven shortest: {}", solution.length(), solution.is_optimal());
    Ok(())
}
