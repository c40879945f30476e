//! A solver's means over a batch.

use std::time::Duration;

use puzzle_core::Metric;
use serde::Serialize;

use super::records::Records;
use super::table::Column::{Left, Right};
use super::{Output, record, units};
use crate::answer::Outcome;
use crate::args::FormatArgs;
use crate::method::Method;

#[rustfmt::skip]
const COLUMNS: &[&str] = &[
    "solver", "heuristic", "boards", "solved", "length", "nodes", "expanded", "generated", "branching_factor",
    "seconds",
];

/// The means are over the boards that were solved.
pub struct Summary {
    method: Method,
    metric: Metric,
    boards: u64,
    length: Mean,
    nodes: Mean,
    generated: Mean,
    branching_factor: Mean,
    seconds: Mean,
}

#[derive(Clone, Copy, Default)]
struct Mean {
    sum: f64,
    count: u64,
}

#[derive(Serialize)]
struct SummaryRecord {
    solver: &'static str,
    heuristic: Option<&'static str>,
    boards: u64,
    solved: u64,
    length: Option<f64>,
    nodes: Option<f64>,
    expanded: Option<f64>,
    generated: Option<f64>,
    branching_factor: Option<f64>,
    seconds: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    metric: Option<Metric>,
}

impl Mean {
    fn add(&mut self, value: f64) {
        *self = Self { sum: self.sum + value, count: self.count + 1 };
    }

    /// To six places.
    fn get(self) -> Option<f64> {
        (self.count > 0).then(|| (self.sum / self.count as f64 * 1e6).round() / 1e6)
    }
}

impl Summary {
    pub fn new(method: Method, metric: Metric) -> Self {
        let [length, nodes, generated, branching_factor, seconds] = [Mean::default(); _];
        Self { method, metric, boards: 0, length, nodes, generated, branching_factor, seconds }
    }

    pub fn add(&mut self, outcome: &Outcome) {
        self.boards += 1;
        let Outcome::Solved { solution, .. } = outcome else { return };
        let stats = solution.stats();
        self.length.add(solution.length() as f64);
        self.nodes.add(stats.nodes as f64);
        self.seconds.add(stats.elapsed.as_secs_f64());
        if let Some(generated) = stats.generated {
            self.generated.add(generated as f64);
            if solution.length() > 0 {
                self.branching_factor.add(branching_factor(generated as f64, solution.moves().len()));
            }
        }
    }

    pub fn print_all(summaries: &[Self], metric: Metric, output: &Output, format: FormatArgs) {
        if let Some(records) = Records::in_metric(output, format, COLUMNS, metric) {
            return summaries.iter().for_each(|summary| records.write(&summary.record()));
        }
        let columns = [
            Left("Solver", 14),
            Left("Heuristic", 0),
            Right("Solved", 0),
            Right("Length", 0),
            Right("Expanded", 0),
            Right("Generated", 0),
            Right("b*", 0),
            Right("Time", 0),
        ];
        output.line(output.table(&columns, summaries.iter().map(Self::row)));
    }

    fn record(&self) -> SummaryRecord {
        SummaryRecord {
            solver: self.method.strategy.name(),
            heuristic: self.method.heuristic().map(|heuristic| heuristic.name()),
            boards: self.boards,
            solved: self.length.count,
            length: self.length.get(),
            nodes: self.nodes.get(),
            expanded: self.method.textbook.and(self.nodes.get()),
            generated: self.generated.get(),
            branching_factor: self.branching_factor.get(),
            seconds: self.seconds.get(),
            metric: record::named(self.metric),
        }
    }

    fn row(&self) -> Vec<String> {
        let record = self.record();
        let count = |mean: f64| {
            if mean < 1000.0 { format!("{mean:.1}") } else { units::grouped(mean.round() as u64) }
        };
        let cells = [
            Some(record.solver.to_owned()),
            record.heuristic.map(str::to_owned),
            Some(format!("{}/{}", record.solved, record.boards)),
            record.length.map(count),
            record.nodes.map(count),
            record.generated.map(count),
            record.branching_factor.map(|factor| format!("{factor:.2}")),
            record.seconds.map(|seconds| units::span(Duration::from_secs_f64(seconds))),
        ];
        cells.map(|cell| cell.unwrap_or_else(|| "-".to_owned())).into()
    }
}

/// The b for which a uniform tree of this depth has as many nodes below its root: b + b² + … + b^depth.
fn branching_factor(generated: f64, depth: usize) -> f64 {
    let nodes = |b: f64| b * (b.powf(depth as f64) - 1.0) / (b - 1.0);
    let (mut low, mut high) = (1.0, generated);
    while high - low > 1e-9 * high {
        let middle = f64::midpoint(low, high);
        *(if nodes(middle) < generated { &mut low } else { &mut high }) = middle;
    }
    low
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_uniform_tree_has_its_own_branching_factor() {
        for (generated, depth, factor) in
            [(14.0, 3, 2.0), (120.0, 4, 3.0), (50_000.0, 50_000, 1.0), (4.0, 1, 4.0)]
        {
            assert!(
                (branching_factor(generated, depth) - factor).abs() < 1e-6,
                "{generated} at depth {depth}"
            );
        }
    }
}
