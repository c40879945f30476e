//! CSV under a header row, with commas, semicolons or tabs.

use std::io::Read;

use csv::{ByteRecord, ReaderBuilder};

use super::row::{FIELDS, Fields, field_named};
use super::source::{self, Source};
use super::{AnswerError, AnswerRow};

/// The row that names the columns.
pub(super) struct Header {
    line: usize,
    delimiter: u8,
    width: usize,
    columns: Fields<usize>,
    repeated: Option<&'static str>,
}

impl Header {
    /// A line of several cells, of which one is `board`.
    pub(super) fn read(text: &str, line: usize) -> Option<Self> {
        b",;\t".iter().find_map(|&delimiter| {
            let cells = cells(text, delimiter);
            let mut header =
                Self { line, delimiter, width: cells.len(), columns: Fields::default(), repeated: None };
            for (column, cell) in cells.iter().enumerate() {
                if let Some(field) = field_named(&String::from_utf8_lossy(cell))
                    && header.columns[field].replace(column).is_some()
                {
                    header.repeated = Some(FIELDS[field]);
                }
            }
            (header.width > 1 && header.columns[0].is_some()).then_some(header)
        })
    }

    /// Whether it is a header, and not the title of a grid: it names another field, or has a board below.
    pub(super) fn heads(&self, below: &str) -> bool {
        let [board, others @ ..] = self.columns;
        let below = cells(below, self.delimiter);
        let has_tiles = |cell: &[u8]| cell.iter().filter(|byte| byte.is_ascii_digit()).count() >= 4;
        others.iter().any(Option::is_some)
            || (below.len() == self.width && board.is_some_and(|column| has_tiles(&below[column])))
    }

    fn row(&self, cells: &ByteRecord, line: usize) -> AnswerRow {
        let cell = |column: usize| source::text(cells.get(column).unwrap_or_default());
        let row = AnswerRow::new(line, self.columns.map(|column| column.map(cell)));
        match self.repeated {
            Some(field) => row.spoilt_by(AnswerError::Repeated(field)),
            None if !cells.iter().skip(self.width).all(is_empty) => {
                row.spoilt_by(AnswerError::ExtraCells(self.delimiter.into()))
            }
            None => row,
        }
    }
}

pub(super) struct Sheet<'a> {
    /// `None` once it has failed.
    reader: Option<csv::Reader<Source<'a>>>,
    header: Header,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(source: Source<'a>, header: Header) -> Self {
        Self { reader: Some(reader(source, header.delimiter)), header }
    }
}

impl Iterator for Sheet<'_> {
    type Item = AnswerRow;

    fn next(&mut self) -> Option<AnswerRow> {
        let mut cells = ByteRecord::new();
        loop {
            let reader = self.reader.as_mut()?;
            let next_line = reader.position().line() as usize;
            reader.get_mut().begin_row();
            match reader.read_byte_record(&mut cells) {
                Ok(true) => {}
                Ok(false) => return None,
                Err(error) => {
                    return Some(AnswerRow::unreadable(
                        next_line,
                        self.reader.take()?.get_ref().fault(&error),
                    ));
                }
            }
            // Counted back from its end, since the record's own position is before any empty lines.
            let breaks = cells.as_slice().iter().filter(|&&byte| byte == b'\n').count();
            let line = (reader.position().line() as usize).saturating_sub(1 + breaks).max(next_line);
            if line > self.header.line && !cells.iter().all(is_empty) {
                return Some(self.header.row(&cells, line));
            }
        }
    }
}

fn reader<R: Read>(source: R, delimiter: u8) -> csv::Reader<R> {
    ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(source)
}

fn cells(line: &str, delimiter: u8) -> ByteRecord {
    reader(line.as_bytes(), delimiter).into_byte_records().next().and_then(Result::ok).unwrap_or_default()
}

fn is_empty(cell: &[u8]) -> bool {
    cell.trim_ascii().is_empty()
}
