//! Running solvers on a set, and summing up.

use std::time::Duration;

use anyhow::Result;
use puzzle_core::Puzzle;
use puzzle_solvers::{Context, Solver, Stats, Strategy};

use super::sets::BoardSet;

/// One solver on one set. Lengths are over the boards that it solved; costs are over all.
pub struct Row {
    pub set: String,
    pub solver: Strategy,
    pub boards: usize,
    pub solved: usize,
    pub proven: usize,
    pub mean_length: Option<f64>,
    /// Against the shortest solution that any solver of this run found for each board.
    pub over_best: Option<f64>,
    pub over_manhattan: Option<f64>,
    pub mean_nodes: u64,
    pub peak_bytes: usize,
    pub median_time: Duration,
    pub worst_time: Duration,
}

/// One solver on one board.
struct Run {
    length: Option<usize>,
    stats: Stats,
}

pub fn rows(set: &BoardSet, solvers: &[Strategy], new_context: impl Fn() -> Context) -> Result<Vec<Row>> {
    let run_all = |&solver: &Strategy| {
        let context: Context = new_context();
        set.puzzles.iter().map(|puzzle| run(solver, puzzle, &context)).collect::<Result<Vec<Run>>>()
    };
    let runs: Vec<Vec<Run>> = solvers.iter().map(run_all).collect::<Result<_>>()?;
    let shortest = |board: usize| runs.iter().filter_map(|runs| runs[board].length).min().unwrap_or(0);
    let best: Vec<usize> = (0..set.puzzles.len()).map(shortest).collect();
    Ok(solvers.iter().zip(&runs).map(|(&solver, runs)| summary(set, solver, runs, &best)).collect())
}

fn run(solver: Strategy, puzzle: &Puzzle, context: &Context) -> Result<Run> {
    match solver.solve(puzzle, context) {
        Ok(solution) => Ok(Run { length: Some(solution.length()), stats: solution.stats() }),
        Err(error) => Ok(Run { length: None, stats: error.stats().ok_or(error)? }),
    }
}

fn summary(set: &BoardSet, solver: Strategy, runs: &[Run], best: &[usize]) -> Row {
    let solved: Vec<usize> = (0..runs.len()).filter(|&board| runs[board].length.is_some()).collect();
    let moves: usize = runs.iter().filter_map(|run| run.length).sum();
    let moves_over = |total: usize| (total > 0).then(|| moves as f64 / total as f64);
    let mut times: Vec<Duration> = runs.iter().map(|run| run.stats.elapsed).collect();
    times.sort();
    Row {
        set: set.name.clone(),
        solver,
        boards: runs.len(),
        solved: solved.len(),
        proven: runs.iter().filter(|run| run.length == Some(run.stats.lower_bound)).count(),
        mean_length: moves_over(solved.len()),
        over_best: moves_over(solved.iter().map(|&board| best[board]).sum()),
        over_manhattan: moves_over(solved.iter().map(|&board| set.puzzles[board].manhattan()).sum()),
        mean_nodes: runs.iter().map(|run| run.stats.nodes).sum::<u64>() / runs.len() as u64,
        peak_bytes: runs.iter().map(|run| run.stats.peak_bytes).max().unwrap_or(0),
        median_time: (times[(times.len() - 1) / 2] + times[times.len() / 2]) / 2,
        worst_time: times[times.len() - 1],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bench::{chart, report};

    #[test]
    fn a_run_is_summed_up_and_its_name_stays_text() {
        let puzzles =
            ["8 6 7/2 5 4/3 0 1", "1 2 3/4 5 6/7 0 8"].map(|board| Puzzle::standard(board.parse().unwrap()));
        let set =
            BoardSet { name: "3x3 in <a>|\"b\",c".into(), size: puzzles[0].size(), puzzles: puzzles.into() };
        let rows = rows(&set, &[Strategy::Optimal, Strategy::Bfs], || {
            Context::new().with_threads(1).with_memory_limit(1 << 20)
        })
        .unwrap();
        let lengths = |row: &Row| (row.solved, row.proven, row.mean_length, row.over_best);
        assert_eq!(lengths(&rows[0]), (2, 2, Some(16.0), Some(1.0)));
        assert_eq!(lengths(&rows[1]), (1, 1, Some(1.0), Some(1.0)));
        assert!(report::markdown(&rows).contains(r#"\<a\>\|"b",c"#));
        assert!(report::csv(&rows).unwrap().contains(r#""3x3 in <a>|""b"",c",bfs,2,1,1,"#));
        assert!(chart::svg(&rows).unwrap().contains("&lt;a&gt;"));
    }
}
