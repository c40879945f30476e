//! A line as the lexer sorts it. A *page* is the lines that are not yet used.

use std::borrow::Cow;

use super::ReadError;
use super::label::Role;
use super::row::Row;

pub(super) enum Kind {
    /// Words, or a closing `0`. Only its neighbours can show that it is a row after all.
    Title,
    /// A row of a grid, a header or a flat list: its neighbours decide which.
    Row,
    /// All the rows of one board, or the name of a goal.
    Whole(Vec<Row>),
    Fault(ReadError),
}

pub(super) struct Line {
    pub(super) kind: Kind,
    /// It has cells only in a title or a row.
    pub(super) row: Row,
    /// What the label before it calls it.
    pub(super) role: Role,
    /// Whether an empty line or a label stands above it.
    pub(super) is_apart: bool,
    /// Whether it has `/` or is JSON, so that its writer may wait for a reply.
    pub(super) is_request: bool,
}

impl Line {
    pub(super) fn is_row(&self) -> bool {
        matches!(self.kind, Kind::Row)
    }

    pub(super) fn is_title(&self) -> bool {
        matches!(self.kind, Kind::Title)
    }

    pub(super) fn fault(&self) -> Option<&ReadError> {
        if let Kind::Fault(fault) = &self.kind { Some(fault) } else { None }
    }

    /// The rows at the top of a page, down to an empty line or one of another kind.
    pub(super) fn paragraph(page: &[Self]) -> impl Iterator<Item = &Row> {
        let lines =
            page.iter().enumerate().take_while(|(at, line)| line.is_row() && (*at == 0 || !line.is_apart));
        lines.map(|(_, line)| &line.row)
    }

    /// The rows of a block.
    pub(super) fn rows(block: &[Self]) -> Cow<'_, [Row]> {
        match block {
            [Self { kind: Kind::Whole(rows), .. }] => rows.into(),
            [line] if line.row.is_slashed() => Row::split(&line.row.text, line.row.line).into(),
            [line] => std::slice::from_ref(&line.row).into(),
            _ => block.iter().map(|line| line.row.clone()).collect(),
        }
    }
}
