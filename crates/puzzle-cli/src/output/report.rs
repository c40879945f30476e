//! Prints the answers of a run in the form asked for, and keeps its exit code.

use puzzle_core::notation::Notation;
use puzzle_solvers::Strategy;

use super::Output;
use super::record::Record;
use super::records::Records;
use super::text::Block;
use crate::answer::{Answer, Outcome};
use crate::args::FormatArgs;
use crate::exit::Exit;

pub struct Report<'a> {
    pub output: &'a Output,
    /// `None` for plain text.
    records: Option<Records<'a>>,
    notation: Notation,
    steps: bool,
    exit: Exit,
}

impl<'a> Report<'a> {
    /// `columns` are those of CSV.
    pub fn new(output: &'a Output, format: FormatArgs, columns: &'static [&'static str]) -> Self {
        let records = Records::start(output, format, columns);
        Self { output, records, notation: Notation::default(), steps: false, exit: Exit::Done }
    }

    /// Sets how moves are written, and whether the board after each is too.
    pub fn with_moves(self, notation: Notation, steps: bool) -> Self {
        Self { notation, steps, ..self }
    }

    pub fn is_text(&self) -> bool {
        self.records.is_none()
    }

    pub fn print(&mut self, answer: &Answer) {
        let outcome = &answer.outcome;
        self.exit = self.exit.max(outcome.exit());
        match (&self.records, outcome.puzzle()) {
            (Some(records), _) => records.write_answer(Record::new(answer, self.steps)),
            (None, None) => {
                let name = answer.place.name.as_ref().map(|name| format!(" ({name})")).unwrap_or_default();
                self.output.error(&format!("{}{name}", outcome.message().unwrap_or_default()));
            }
            (None, Some(puzzle)) => self.output.write(|sink| {
                let mut block = Block { output: self.output, sink };
                block.heading(&answer.place, puzzle)?;
                block.outcome(outcome, self.notation)?;
                let steps = outcome.moves().filter(|_| self.steps);
                steps.map_or(Ok(()), |moves| block.steps(puzzle.start(), moves, self.notation))
            }),
        }
        self.output.count(answer.place.index);
    }

    /// Prints one of several answers to a board. As text it is a `row` of a table.
    pub fn print_trial(&mut self, answer: &Answer, solver: Strategy, row: impl FnOnce(&Outcome) -> String) {
        self.exit = self.exit.max(answer.outcome.exit());
        match &self.records {
            Some(records) => records.write_answer(Record::new(answer, false).by(solver)),
            None => self.output.line(row(&answer.outcome)),
        }
    }

    /// The gravest exit of the answers so far.
    pub fn exit(&self) -> Exit {
        self.exit
    }
}
