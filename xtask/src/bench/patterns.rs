//! Proofs for goals that more than one board meets, beside slidy where it knows the goal.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use puzzle_core::{Board, Face, FaceBoard, Pattern, PatternPuzzle, Puzzle};
use puzzle_solvers::{Context, Solver, Strategy};

use super::report::{table, time};
use super::{Bench, race, sets};

const BOARDS: usize = 10;

/// Each with its name, the solver whose default time it should fit, and slidy's label for it.
const GOALS: [(&str, &str, Strategy, Option<&str>); 5] = [
    ("4x4, first row", "1 2 3 4/? ? ? ?/? ? ? ?/? ? ? ?", Strategy::Auto, None),
    ("4x4, first row and column", "1 2 3 4/5 ? ? ?/9 ? ? ?/13 ? ? ?", Strategy::Optimal, None),
    ("5x5, first row", "1 2 3 4 5/? ? ? ? ?/? ? ? ? ?/? ? ? ? ?/? ? ? ? ?", Strategy::Optimal, None),
    ("4x4, coloured by row", "1 1 1 1/2 2 2 2/3 3 3 3/4 4 4 0", Strategy::Optimal, Some("rows")),
    ("4x4, coloured by fringe", "1 1 1 1/1 2 2 2/1 2 3 3/1 2 3 0", Strategy::Optimal, Some("fringe")),
];

/// A table with a line for each goal. Everyone starts from an empty cache, on one thread.
pub fn run(options: &Bench) -> Result<String> {
    let mut lines: Vec<[String; 6]> = Vec::new();
    for (name, goal, solver, label) in GOALS {
        let goal: Pattern = goal.parse()?;
        let count = options.count.map_or(BOARDS, |count| count as usize);
        let puzzles = sets::random(Board::standard(goal.size()), count, options.seed).puzzles;
        let (context, mut lengths, mut times) = (Context::new().with_threads(1), Vec::new(), Vec::new());
        for puzzle in &puzzles {
            let (puzzle, started) = (with_goal(puzzle, &goal)?, Instant::now());
            let solution = solver.solve_pattern(&puzzle, &context).ok();
            times.push(started.elapsed());
            lengths
                .extend(solution.filter(|solution| solution.is_optimal()).map(|solution| solution.length()));
        }
        let (total, mut ratio): (Duration, _) = (times.iter().sum(), "–".to_owned());
        if let Some(label) = label.filter(|_| !options.no_race)
            && let Some((shortest, theirs)) =
                race::slidy(&puzzles, &["--label", label], tempfile::tempdir()?.path())?
        {
            ensure!(lengths == shortest, "slidy and {solver} disagree on a shortest length: {name}");
            ratio = format!("{:.1}", theirs.div_duration_f64(total));
        }
        let (proven, slowest) =
            (format!("{}/{count}", lengths.len()), times.into_iter().max().unwrap_or_default());
        lines.push([name.into(), solver.to_string(), proven, time(total), time(slowest), ratio]);
    }
    Ok(table(["goal", "solver", "proven", "all boards", "slowest", "× slidy's speed"], 2, lines))
}

/// Each tile shows what the goal wants at its home, or else its number.
fn with_goal(puzzle: &Puzzle, goal: &Pattern) -> Result<PatternPuzzle> {
    let cells = goal.size().cells();
    let face = |tile: usize| match &goal.wants()[(tile + cells - 1) % cells] {
        Some(face) => Ok(face.clone()),
        None => tile.to_string().parse(),
    };
    let faces: Vec<Face> =
        puzzle.start().tiles().iter().map(|&tile| face(tile.into())).collect::<Result<_, _>>()?;
    Ok(PatternPuzzle::new(FaceBoard::new(goal.size(), faces)?, goal.clone())?)
}
