//! What `cargo xtask web --bench` and `--compare` run, both natively and in the module that the page loads.

use std::time::Duration;

use puzzle_core::{Board, Metric, Puzzle, Scrambler, Size};
use puzzle_guide::{Request, Work};
use puzzle_solvers::{Solution, Solver, Strategy};
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;
use web_time::Instant;

use crate::model::context;

fn random_boards(side: usize) -> impl Iterator<Item = Puzzle> {
    let mut scrambler = Scrambler::new(Board::standard(Size::new(side, side).expect("a valid side")), 1);
    std::iter::repeat_with(move || scrambler.shuffle())
}

/// The seconds that it takes to prove 100 random 4×4 boards, starting with no tables.
///
/// # Panics
/// If one is not proven.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
pub fn seconds_for_proofs() -> f64 {
    let (context, started) = (context(), Instant::now());
    for puzzle in random_boards(4).take(100) {
        assert!(Strategy::Optimal.solve(&puzzle, &context).is_ok_and(|solution| solution.is_optimal()));
    }
    started.elapsed().as_secs_f64()
}

/// The beam's nodes a second, over three random boards with a second each.
///
/// # Panics
/// If one is not solved.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
pub fn beam_speed(side: usize) -> f64 {
    let (context, started) = (context().with_time_limit(Duration::from_secs(1)), Instant::now());
    let nodes =
        |puzzle: Puzzle| Strategy::Beam.solve(&puzzle, &context).expect("a second is ample").stats().nodes;
    random_boards(side).take(3).map(nodes).sum::<u64>() as f64 / started.elapsed().as_secs_f64()
}

/// A line for each of some searches that no clock affects, with its nodes and moves.
///
/// # Panics
/// If one fails.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
pub fn repeatable_searches() -> String {
    let proving = context().with_time_limit(None);
    let beaming = proving.clone().with_node_limit(100_000);
    // The reflection does not serve a goal whose blank is off the diagonal.
    let lopsided: Board = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15".parse().expect("a valid board");
    let mut scrambler = Scrambler::new(lopsided, 1);
    let proofs = random_boards(4).take(8).chain(std::iter::repeat_with(|| scrambler.shuffle()).take(4));
    let beams = [5, 7, 10].into_iter().flat_map(|side| random_boards(side).take(1));
    let solutions = proofs
        .map(|puzzle| Strategy::Optimal.solve(&puzzle, &proving))
        .chain(beams.map(|puzzle| Strategy::Beam.solve(&puzzle, &beaming)));
    let line = |solution: Solution| format!("{} nodes: {:?}\n", solution.stats().nodes, solution.moves());
    solutions.map(|solution| line(solution.expect("the limits are ample"))).collect()
}

/// Solves a 4×4 and then a 5×5 in each metric as the worker does, so that its memory can be read afterwards.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
pub fn fill_memory() {
    let context = context();
    for puzzle in [4, 5].into_iter().flat_map(|side| random_boards(side).take(1)) {
        for metric in [Metric::Single, Metric::Multi] {
            let work = Work::Solve { board: puzzle.start().into(), goal: puzzle.goal().into(), metric };
            Request { id: 0, work }.run(&context, drop);
        }
    }
}
