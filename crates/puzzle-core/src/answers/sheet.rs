//! CSV under a header row, with commas, semicolons or tabs.

use std::collections::VecDeque;

use super::row::{FIELDS, Fields, are_labels, field_named};
use super::{AnswerError, AnswerRow, Line, MAX_ROW_BYTES, first_lines};
use crate::notation::csv::{self, Unsplit};

/// Far more than a grid or a list of moves in one cell takes.
const MOST_LINES_OF_A_ROW: usize = 10_000;
/// As many columns as Excel has, and one for a closing separator.
const MOST_CELLS: usize = (1 << 14) + 1;

/// The row that names the columns.
pub(super) struct Header {
    line: usize,
    delimiter: u8,
    width: usize,
    columns: Fields<usize>,
    repeated: Option<&'static str>,
}

impl Header {
    /// The header among the first lines. A title of a grid is none: it names no other field, and has no board below.
    pub(super) fn find(head: &str) -> Option<Self> {
        let lines: Vec<_> = first_lines(head).collect();
        lines.iter().enumerate().find_map(|(place, &(number, line))| {
            let header = Self::read(line, number)?;
            let [Some(board), goal, moves, name, ..] = header.columns else { return None };
            let below = lines
                .get(place + 1)
                .and_then(|(_, line)| csv::split(line, header.delimiter, header.width).ok());
            let has_tiles = |cell: &String| cell.matches(|c: char| c.is_ascii_digit()).count() >= 4;
            let has_board =
                below.is_some_and(|cells| cells.len() == header.width && has_tiles(&cells[board]));
            (goal.or(moves).or(name).is_some() || has_board).then_some(header)
        })
    }

    /// A line of several cells, of which one is `board`.
    pub(super) fn read(text: &str, line: usize) -> Option<Self> {
        b",;\t".iter().find_map(|&delimiter| {
            let cells = csv::split(text, delimiter, MOST_CELLS).ok()?;
            let mut header =
                Self { line, delimiter, width: cells.len(), columns: Fields::default(), repeated: None };
            for (column, cell) in cells.iter().enumerate() {
                if let Some(field) = field_named(cell)
                    && header.columns[field].replace(column).is_some()
                {
                    header.repeated = Some(FIELDS[field]);
                }
            }
            let is_header = header.width > 1 && header.columns[0].is_some();
            (is_header && !are_labels(cells.iter().map(String::as_str))).then_some(header)
        })
    }

    fn row(&self, cells: &[String], line: usize) -> AnswerRow {
        let cell = |column: usize| cells.get(column).cloned().unwrap_or_default();
        let row = AnswerRow::new(line, self.columns.map(|column| column.map(cell)));
        match self.repeated {
            Some(field) => row.spoilt_by(AnswerError::Repeated(field)),
            None if !cells.iter().skip(self.width).all(|cell| is_empty(cell)) => {
                row.spoilt_by(AnswerError::ExtraCells(self.delimiter.into()))
            }
            None => row,
        }
    }
}

pub(super) struct Sheet<L> {
    lines: L,
    /// Lines that were taken for the rest of a row, but are not.
    unread: VecDeque<Line>,
    header: Header,
}

impl<L: Iterator<Item = Line>> Sheet<L> {
    pub(super) fn new(lines: L, header: Header) -> Self {
        Self { lines, unread: VecDeque::new(), header }
    }

    fn line(&mut self) -> Option<Line> {
        self.unread.pop_front().or_else(|| self.lines.next())
    }

    /// The cells of the row that begins with this line. A quoted cell may go on over more lines, but if it is
    /// never closed, those are given back: they are other people's rows.
    fn cells(&mut self, mut row: String) -> Result<Vec<String>, AnswerError> {
        let (mut cells, mut taken) = (csv::split(&row, self.header.delimiter, MOST_CELLS), Vec::new());
        while cells == Err(Unsplit::OpenQuote)
            && taken.len() < MOST_LINES_OF_A_ROW
            && row.len() < MAX_ROW_BYTES
        {
            let Some(line) = self.line() else { break };
            taken.push(line);
            let Some((_, Ok(line))) = taken.last() else { break };
            row.extend(["\n", line]);
            if line.replace("\"\"", "").contains('"') {
                cells = csv::split(&row, self.header.delimiter, MOST_CELLS);
            }
        }
        // A quote that another row opens seems to close the cell, but not at the cell's end.
        let is_quoted = |cell: &String| row.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        match cells {
            Ok(cells) if cells.iter().filter(|cell| cell.contains('\n')).all(is_quoted) => Ok(cells),
            Err(Unsplit::TooWide) if taken.is_empty() => Err(AnswerError::TooWide),
            _ => {
                taken.into_iter().rev().for_each(|line| self.unread.push_front(line));
                Err(AnswerError::OpenQuote)
            }
        }
    }
}

impl<L: Iterator<Item = Line>> Iterator for Sheet<L> {
    type Item = AnswerRow;

    fn next(&mut self) -> Option<AnswerRow> {
        loop {
            let (line, text) = self.line()?;
            match (line > self.header.line).then(|| text.and_then(|text| self.cells(text))) {
                Some(Ok(cells)) if !cells.is_empty() && !is_remark(&cells) => {
                    return Some(self.header.row(&cells, line));
                }
                Some(Err(error)) => return Some(AnswerRow::unreadable(line, error)),
                _ => {}
            }
        }
    }
}

/// Whether the row is a closing line, a rule or a comment. A lone name or number is a row that lacks its board.
fn is_remark(cells: &[String]) -> bool {
    const CLOSINGS: [&str; 7] = ["end", "eof", "the", "total", "done", "结束", "完"];
    let text = cells[0].trim().to_lowercase();
    let is_closing = text.split([' ', ':', '.']).next().is_some_and(|word| CLOSINGS.contains(&word));
    let is_comment = text.starts_with("# ") && text.contains(char::is_alphabetic);
    cells.iter().skip(1).all(|cell| is_empty(cell))
        && (is_closing
            || is_comment
            || !text.contains(char::is_alphanumeric)
            || (cells.len() == 1 && ["0", "-1"].contains(&&*text)))
}

fn is_empty(cell: &str) -> bool {
    cell.trim().is_empty()
}
