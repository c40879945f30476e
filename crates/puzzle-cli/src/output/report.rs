//! Prints the answers of a run in the form asked for, and keeps its exit code.

use puzzle_core::Metric;
use puzzle_core::notation::Notation;

use super::Output;
use super::explanation::Explanation;
use super::record::Record;
use super::records::Records;
use super::text::Block;
use super::trace::Trace;
use crate::answer::{Answer, Outcome};
use crate::args::FormatArgs;
use crate::exit::{self, Exit};
use crate::method::Method;

pub struct Report<'a> {
    pub output: &'a Output,
    /// `None` for plain text.
    records: Option<Records<'a>>,
    detail: Detail,
    metric: Metric,
    exit: Exit,
}

/// How moves are written, and what is printed besides an answer.
#[derive(Clone, Copy, Default)]
pub struct Detail {
    pub notation: Notation,
    /// The board after each move.
    pub steps: bool,
    /// The stages of the human method.
    pub stages: bool,
    /// So many of a search's first expansions.
    pub trace: Option<usize>,
}

impl<'a> Report<'a> {
    /// `columns` are those of CSV.
    pub fn new(output: &'a Output, format: FormatArgs, columns: &'static [&'static str]) -> Self {
        Self::in_metric(Metric::Single, output, format, columns)
    }

    pub fn in_metric(
        metric: Metric,
        output: &'a Output,
        format: FormatArgs,
        columns: &[&'static str],
    ) -> Self {
        let records = Records::in_metric(output, format, columns, metric);
        Self { output, records, metric, detail: Detail::default(), exit: Exit::Done }
    }

    pub fn with_detail(self, detail: Detail) -> Self {
        Self { detail, ..self }
    }

    pub fn is_text(&self) -> bool {
        self.records.is_none()
    }

    pub fn print(&mut self, answer: &Answer) {
        let outcome = &answer.outcome;
        self.note(outcome);
        let Detail { notation, steps, stages, trace } = self.detail;
        let stages = stages.then(|| Explanation::of(outcome)).flatten();
        let trace = trace.and_then(|most| Trace::of(outcome, most));
        match (&self.records, outcome.puzzle()) {
            (Some(records), _) => {
                let mut record = Record::new(answer, self.metric, steps);
                (record.stages, record.trace) = (stages, trace);
                records.write_answer(record, notation);
            }
            (None, None) => {
                let name = answer
                    .place
                    .name
                    .as_ref()
                    .or(answer.place.id.as_ref())
                    .map(|name| format!(" ({name})"))
                    .unwrap_or_default();
                self.output.error(&format!("{}{name}", outcome.message().unwrap_or_default()));
            }
            (None, Some(puzzle)) => self.output.write(|sink| {
                let mut block = Block { output: self.output, sink };
                block.heading(&answer.place, puzzle)?;
                block.outcome(outcome, notation, self.metric)?;
                stages.map_or(Ok(()), |stages| stages.print(&mut block, notation))?;
                trace.map_or(Ok(()), |trace| trace.print(&mut block))?;
                let steps = outcome.moves().filter(|_| steps);
                steps.map_or(Ok(()), |moves| block.steps(puzzle, moves, notation))
            }),
        }
        self.output.count(answer.place.index);
    }

    /// Prints one of several answers to a board. As text it is a `row` of a table.
    pub fn print_trial(&mut self, answer: &Answer, solver: Method, row: impl FnOnce(&Outcome) -> String) {
        self.note(&answer.outcome);
        match &self.records {
            Some(records) => {
                records.write_answer(Record::new(answer, self.metric, false).by(solver), Notation::Tile)
            }
            None => self.output.line(row(&answer.outcome)),
        }
    }

    fn note(&mut self, outcome: &Outcome) {
        self.exit = self.exit.max(outcome.exit());
        exit::note(self.exit);
    }

    /// The gravest exit of the answers so far.
    pub fn exit(&self) -> Exit {
        self.exit
    }
}
