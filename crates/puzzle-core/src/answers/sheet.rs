//! CSV under a header row, with commas, semicolons or tabs.

use std::io::{Cursor, SeekFrom};

use csv::{ByteRecord, Position, ReaderBuilder};

use super::row::{FIELDS, Fields, MAX_ROW_BYTES, field_named};
use super::source::{self, Source};
use super::{AnswerError, AnswerRow};

/// Far more than a grid or a list of moves in one cell takes.
const MOST_LINES_OF_A_ROW: usize = 10_000;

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
            let cells = Splitter::new(delimiter).cells(text.as_bytes());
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
        let below = Splitter::new(self.delimiter).cells(below.as_bytes());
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
    lines: Source<'a>,
    splitter: Splitter,
    header: Header,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(lines: Source<'a>, header: Header) -> Self {
        Self { lines, splitter: Splitter::new(header.delimiter), header }
    }

    /// The cells of the row that begins with this line. A quoted cell may go on over more lines, but if it is
    /// never closed, those are given back: they are other people's rows.
    fn cells(&mut self, mut row: Vec<u8>) -> Result<ByteRecord, AnswerError> {
        let (mut whole, mut taken) = (self.splitter.whole_row(&row), Vec::new());
        while whole.is_none() && taken.len() < MOST_LINES_OF_A_ROW && row.len() < MAX_ROW_BYTES {
            let Some(line) = self.lines.next() else { break };
            taken.push(line);
            let Some((_, Ok(line))) = taken.last() else { break };
            row.extend(line);
            match after_lone_quote(line) {
                Some(next) if next == b'\n' || next == self.header.delimiter => {
                    whole = self.splitter.whole_row(&row)
                }
                Some(_) => break,
                None => {}
            }
        }
        whole.ok_or_else(|| {
            self.lines.unread(taken);
            AnswerError::OpenQuote
        })
    }
}

impl Iterator for Sheet<'_> {
    type Item = AnswerRow;

    fn next(&mut self) -> Option<AnswerRow> {
        loop {
            let (line, bytes) = self.lines.find(|&(line, _)| line > self.header.line)?;
            match bytes.and_then(|bytes| self.cells(bytes)) {
                Ok(cells) if cells.iter().all(is_empty) || is_remark(&cells) => {}
                Ok(cells) => return Some(self.header.row(&cells, line)),
                Err(error) => return Some(AnswerRow::unreadable(line, error)),
            }
        }
    }
}

/// Splits one row at a time. A parser is costly to build, so it is rewound for each.
struct Splitter(csv::Reader<Cursor<Vec<u8>>>);

impl Splitter {
    fn new(delimiter: u8) -> Self {
        Self(
            ReaderBuilder::new()
                .delimiter(delimiter)
                .has_headers(false)
                .flexible(true)
                .from_reader(Cursor::default()),
        )
    }

    fn cells(&mut self, row: &[u8]) -> ByteRecord {
        // Rewinding would otherwise read a first row, to keep as the header.
        self.0.set_byte_headers(ByteRecord::new());
        *self.0.get_mut() = Cursor::new(row.to_vec());
        let mut cells = ByteRecord::new();
        let rewound = self.0.seek_raw(SeekFrom::Start(0), Position::new());
        rewound.and_then(|()| self.0.read_byte_record(&mut cells)).map(|_| cells).unwrap_or_default()
    }

    /// The cells of some whole lines, unless they end inside a quote. That would swallow one more line.
    fn whole_row(&mut self, lines: &[u8]) -> Option<ByteRecord> {
        let cells = self.cells(&[lines, b"\n"].concat());
        (cells.is_empty() || self.0.position().byte() <= lines.len() as u64).then_some(cells)
    }
}

/// The byte after the first quote of a line that is not doubled.
fn after_lone_quote(line: &[u8]) -> Option<u8> {
    let mut bytes = line.iter().copied();
    loop {
        bytes.find(|&byte| byte == b'"')?;
        let next = bytes.next();
        if next != Some(b'"') {
            return next;
        }
    }
}

/// Whether the row is a closing line, a rule or a comment. A lone name or number is a row that lacks its board.
fn is_remark(cells: &ByteRecord) -> bool {
    const CLOSINGS: [&str; 7] = ["end", "eof", "the", "total", "done", "结束", "完"];
    let text = source::text(&cells[0]).trim().to_lowercase();
    let is_closing = text.split([' ', ':', '.']).next().is_some_and(|word| CLOSINGS.contains(&word));
    let is_comment = text.starts_with("# ") && text.contains(char::is_alphabetic);
    cells.iter().skip(1).all(is_empty)
        && (is_closing
            || is_comment
            || !text.contains(char::is_alphanumeric)
            || (cells.len() == 1 && ["0", "-1"].contains(&&*text)))
}

fn is_empty(cell: &[u8]) -> bool {
    cell.trim_ascii().is_empty()
}
