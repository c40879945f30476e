//! `cargo xtask bench`: every strategy on the same boards, side by side.

mod chart;
mod curve;
mod measure;
mod patterns;
mod race;
mod report;
mod sets;

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context as _, Result, ensure};
use puzzle_core::Size;
use puzzle_solvers::{Context, Strategy, Tables};

use self::curve::Curves;
use self::measure::Row;
use self::sets::BoardSet;
use crate::cargo;

#[derive(clap::Args)]
pub struct Bench {
    /// The solvers to compare [default: all]
    #[arg(long, value_delimiter = ',', value_name = "A,B")]
    solvers: Vec<Strategy>,
    /// The sizes of the random boards
    #[arg(long, value_delimiter = ',', default_value = "3x3,4x4,5x5,7x7,10x10,20x20,50x50,100x100")]
    sizes: Vec<Size>,
    /// Use the boards of this file instead of random ones
    #[arg(long, conflicts_with_all = ["sizes", "seed"])]
    file: Option<PathBuf>,
    /// The goal: standard, blank-first, snail, a board or a file
    #[arg(long, default_value = "standard")]
    goal: String,
    /// Boards of each size [default: from 20 on 3x3 down to 2; all of a file]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: Option<u32>,
    /// The seed of the random boards
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Seconds for each board
    #[arg(long, default_value = "1", value_parser = seconds, value_name = "SECONDS")]
    time_limit: Duration,
    /// Memory for each solver
    #[arg(long, default_value_t = Context::DEFAULT_MEMORY_LIMIT >> 20, value_name = "MIB")]
    memory_limit: usize,
    /// Threads for each board [default: all cores]
    #[arg(long)]
    threads: Option<usize>,
    /// A folder of tables to use [default: none, so the small ones are built within the time limit]
    #[arg(long, value_name = "FOLDER")]
    tables: Option<PathBuf>,
    /// Do not race slidy, even if it is installed
    #[arg(long)]
    no_race: bool,
    /// Chart `auto` at five time limits up to the given one, instead
    #[arg(long, conflicts_with = "solvers")]
    curves: bool,
    /// Prove boards for goals that more than one board meets, instead
    #[arg(long, conflicts_with_all = ["solvers", "sizes", "file", "goal", "curves", "time_limit"])]
    patterns: bool,
    /// Run the Criterion benches of the hot paths instead
    #[arg(long, exclusive = true)]
    micro: bool,
}

fn seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

fn save(files: impl IntoIterator<Item = (&'static str, String)>) -> Result<()> {
    let folder = cargo::target_dir()?.join("bench");
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {folder:?}"))?;
    for (name, text) in files {
        let path = folder.join(name);
        fs::write(&path, text).with_context(|| format!("cannot write {path:?}"))?;
        println!("Wrote {}", path.display());
    }
    Ok(())
}

impl Bench {
    pub fn run(self) -> Result<()> {
        if self.micro {
            let status =
                cargo::command(&["bench", "--package=puzzle-solvers", "--bench=hot_paths"]).status()?;
            ensure!(status.success(), "the benches failed");
            return Ok(());
        }
        if self.patterns {
            let table = patterns::run(&self)?;
            println!("{table}");
            return save([("patterns.md", table)]);
        }
        let sets: Vec<BoardSet> = sets::chosen(&self)?;
        if self.curves {
            let curves = Curves::measure(&sets, self.time_limit, || self.context())?;
            println!("{}", report::markdown(curves.rows()));
            return save([("curves.svg", curves.svg()?)]);
        }
        let rows: Vec<Row> = self.compare(&sets)?;
        let mut markdown: String = format!("{}\n\n{}", self.conditions(), report::markdown(&rows));
        println!("{markdown}");
        if let Some(race) = self.race(&sets)? {
            println!("{race}");
            markdown = format!("{markdown}\n{race}");
        }
        save([
            ("results.md", markdown),
            ("results.csv", report::csv(&rows)?),
            ("chart.svg", chart::svg(&rows)?),
        ])
    }

    fn solvers(&self) -> &[Strategy] {
        if self.solvers.is_empty() { Strategy::ALL } else { &self.solvers }
    }

    /// A fresh one for each row, so that no solver gains from tables that another has built.
    fn context(&self) -> Context {
        let context = Context::new()
            .with_time_limit(self.time_limit)
            .with_memory_limit(self.memory_limit.saturating_mul(1 << 20))
            .with_tables(self.tables.as_ref().map_or_else(Tables::in_memory, Tables::at));
        let threads: usize = self.threads.unwrap_or(context.threads());
        context.with_threads(threads)
    }

    fn conditions(&self) -> String {
        let (seconds, threads) = (self.time_limit.as_secs_f64(), self.context().threads());
        format!(
            "Each board: {seconds} s, {} MiB, threads: {threads}. A solver that solves no board of a size sits out the sizes that contain it.",
            self.memory_limit
        )
    }

    fn compare(&self, sets: &[BoardSet]) -> Result<Vec<Row>> {
        let mut rows: Vec<Row> = Vec::new();
        let mut failures: Vec<(Strategy, Size)> = Vec::new();
        for set in sets {
            let contains =
                |size: Size| size.width() <= set.size.width() && size.height() <= set.size.height();
            let gave_up = |solver: Strategy| {
                self.file.is_none()
                    && failures.iter().any(|&(failed, size)| failed == solver && contains(size))
            };
            let entrants: Vec<Strategy> =
                self.solvers().iter().copied().filter(|&solver| !gave_up(solver)).collect();
            eprintln!("{}: {} boards, {} solvers", set.name, set.puzzles.len(), entrants.len());
            let results: Vec<Row> = measure::rows(set, &entrants, || self.context())?;
            failures.extend(results.iter().filter(|row| row.solved == 0).map(|row| (row.solver, set.size)));
            rows.extend(results);
        }
        Ok(rows)
    }

    /// Slidy's exact solver is raced on 4×4 boards with the standard goal.
    fn race(&self, sets: &[BoardSet]) -> Result<Option<String>> {
        let wanted: bool = !self.no_race && self.solvers().contains(&Strategy::Optimal);
        let Some(set) = sets.iter().find(|set| wanted && race::can_run(set)) else { return Ok(None) };
        if self.file.is_some() {
            race::run(&set.puzzles)
        } else {
            race::run(&sets::random(set.puzzles[0].goal().clone(), race::RANDOM_BOARDS, self.seed).puzzles)
        }
    }
}
