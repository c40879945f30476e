//! Writes records for programs, as JSON Lines or CSV.

use std::io::{self, Write};

use puzzle_core::Metric;
use puzzle_core::notation::{Notation, printable};
use serde::Serialize;
use serde_json::Value;

use super::moves::Written;
use super::record::{self, Record};
use super::{Output, Sink};
use crate::args::FormatArgs;

pub struct Records<'a> {
    output: &'a Output,
    /// The fields that CSV has, or `None` for JSON.
    columns: Option<Vec<&'static str>>,
}

impl<'a> Records<'a> {
    /// Writes any header. `None` if plain text is wanted.
    pub fn start(output: &'a Output, format: FormatArgs, columns: &[&'static str]) -> Option<Self> {
        Self::in_metric(output, format, columns, Metric::Single)
    }

    /// As [`start`](Self::start), for records with a `length`.
    pub fn in_metric(
        output: &'a Output,
        format: FormatArgs,
        columns: &[&'static str],
        metric: Metric,
    ) -> Option<Self> {
        let mut columns = columns.to_vec();
        if record::named(metric).is_some() {
            columns.insert(columns.iter().take_while(|&&column| column != "length").count(), "metric");
        }
        if format.csv {
            // Without a byte-order mark, Excel reads names in the system's old code page.
            let mark = if output.is_terminal { "" } else { "\u{FEFF}" };
            output.line(format_args!("{mark}{}", columns.join(",")));
        }
        (format.json || format.csv).then(|| Self { output, columns: format.csv.then_some(columns) })
    }

    pub fn write(&self, record: &impl Serialize) {
        match &self.columns {
            Some(columns) => self.output.write(|sink| self.write_row(sink, columns, record, None)),
            None => self.output.json(record),
        }
    }

    /// As [`write`](Self::write), for a record that may hold moves. CSV has them in this notation.
    pub fn write_answer(&self, mut record: Record<'_>, notation: Notation) {
        let Some(columns) = &self.columns else { return self.output.json(&record) };
        let moves = record.take_moves(notation);
        self.output.write(|sink| self.write_row(sink, columns, &record, moves));
    }

    /// `moves` need no quotes, so they are streamed past the CSV writer.
    fn write_row(
        &self,
        sink: &mut Sink,
        columns: &[&str],
        record: &impl Serialize,
        moves: Option<Written<'_>>,
    ) -> io::Result<()> {
        let fields = serde_json::to_value(record)?;
        let cells = |columns: &[&str]| -> io::Result<Vec<u8>> {
            let (cells, mut row) = (columns.iter().map(|&column| cell(&fields[column])), Vec::new());
            let safe = |cell: String| if self.output.is_terminal { printable(&cell) } else { cell };
            csv::Writer::from_writer(&mut row).write_record(cells.map(safe))?;
            Ok(row)
        };
        let Some((moves, place)) = moves.zip(columns.iter().position(|&column| column == "moves")) else {
            return sink.write_all(&cells(columns)?);
        };
        // Each half has the empty cell that the moves go into.
        let before = cells(&columns[..=place])?;
        sink.write_all(&before[..before.len() - 1])?;
        write!(sink, "{moves}")?;
        sink.write_all(&cells(&columns[place..])?)
    }
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) if is_formula(text) => format!("'{text}"),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// Whether a spreadsheet would run the text. Chinese ones take the full-width signs too.
fn is_formula(text: &str) -> bool {
    text.starts_with(['\t', '\r'])
        || text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

impl Output {
    /// Writes one line of JSON.
    pub fn json(&self, value: &impl Serialize) {
        self.write(|sink: &mut Sink| {
            serde_json::to_writer(&mut *sink, value).map_err(io::Error::from)?;
            sink.write_all(b"\n")
        });
    }
}
