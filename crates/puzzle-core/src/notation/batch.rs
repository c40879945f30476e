//! Takes one board after another from the top of a page, with its titles, headers and label.

use super::block::Block;
use super::formats::header::Header;
use super::formats::{self, Rows, numbered};
use super::grid::Grid;
use super::label::Role;
use super::line::{Kind, Line};
use super::row::Row;
use super::{GoalChoice, Order, ReadError, ReadErrorKind, faces};
use crate::{Goal, Pattern, Size};

/// Enough lines for the tallest board and what stands above it.
pub(super) const LOOKAHEAD: usize = 2 * Size::MAX_SIDE;

/// A board, the name of a goal, or a fault in the place of either.
#[derive(Clone, Debug)]
pub(super) struct Item {
    pub(super) content: Result<GoalChoice, ReadError>,
    /// Its words, which may be faces even if they are no board.
    pub(super) grid: Option<Grid>,
    pub(super) role: Role,
    pub(super) line: usize,
}

/// Where the next board is on a page.
pub(super) struct Span {
    /// Each header with its line.
    headers: Vec<(Header, usize)>,
    role: Role,
    start: usize,
    pub(super) end: usize,
    /// Whether it is likely to be whole, if its writer has paused.
    is_closed: bool,
}

/// What the options and the boards so far say about the next.
#[derive(Debug, Default)]
pub(super) struct Batch {
    pub(super) size: Option<Size>,
    pub(super) order: Order,
    pub(super) are_pairs: bool,
    /// The goal of the boards to come, if it has faces or free cells.
    pub(super) pattern: Option<Pattern>,
    /// How many boards have come, good or bad.
    pub(super) count: usize,
    /// The count above the batch, and its line.
    pub(super) promised: Option<(usize, usize)>,
    /// Whether the last board's line had a number or a bullet.
    is_numbered: bool,
    /// Whether the last board was one line with nothing above it.
    is_in_list: bool,
    last_role: Role,
}

impl Batch {
    /// The next board, as far as the page shows it.
    pub(super) fn find(&self, page: &[Line], is_paused: bool) -> Span {
        let mut span = Span { headers: Vec::new(), role: Role::Unknown, start: 0, end: 0, is_closed: false };
        for (at, line) in page.iter().enumerate().take(LOOKAHEAD) {
            let rest = &page[at..];
            span.role = match span.role.or(line.role) {
                Role::PerhapsGoal if self.last_role == Role::Start => Role::Goal,
                role => role,
            };
            let (role, is_pair) = (span.role, matches!(span.role, Role::Both(_)));
            let (goal, is_labelled) =
                (self.pattern.as_ref().filter(|_| role != Role::Goal), self.are_pairs || role.is_half());
            let claimed = formats::height(rest).or_else(|| faces::block::height(rest, goal, is_labelled));
            let height = if let Some(height) = claimed.or_else(|| Block::with_bad_top(rest, is_pair)) {
                height
            } else if self.stands_alone(rest, role, at == 0, is_paused) {
                span.is_closed = true;
                1
            } else if let Some(header) = Header::above(rest).filter(|_| span.headers.len() < 3) {
                span.headers.push((header, line.row.line));
                0
            } else if line.is_row() {
                let block = Block::cut(rest, is_pair);
                let is_sized = self.size.is_some_and(|size| size.cells() == line.row.width());
                span.is_closed = is_paused && (block.is_list() || is_sized || line.row.is_bracketed);
                block.height
            } else {
                0
            };
            (span.start, span.end) = (at + usize::from(height == 0), at + height.max(1));
            if height > 0 {
                break;
            }
        }
        span
    }

    /// Whether the top line is all of a board, good or bad. So is any line between boards a line, and words with `/`
    /// or in brackets, whose writer may wait for a reply.
    fn stands_alone(&self, page: &[Line], role: Role, is_top: bool, is_paused: bool) -> bool {
        let (Line { kind, row, is_apart, .. }, below) = (&page[0], page.get(1));
        let is_in_list = self.is_in_list && is_top && !is_apart;
        let is_list =
            |line: &Line| matches!(line.kind, Kind::Whole(_)) || (line.is_row() && line.row.width() >= 8);
        let is_between = is_in_list
            && below.is_some_and(|line| !line.is_apart && line.row.line > row.line && is_list(line));
        let is_request = row.bare().contains('/') || row.bare().starts_with(['{', '[']);
        match kind {
            Kind::Whole(_) | Kind::Fault(_) => true,
            Kind::Title
                if row.is_slashed() || (role == Role::Goal && Goal::from_name(row.bare()).is_some()) =>
            {
                true
            }
            Kind::Title if is_request => is_in_list || (is_paused && below.is_none()),
            Kind::Title => is_between && !row.text.contains([':', '=']),
            Kind::Row => is_between && row.width() == 1,
        }
    }

    /// Whether no later line should change the span. A writer who has paused may be waiting for its answer.
    pub(super) fn is_settled(&self, span: &Span, page: &[Line], is_paused: bool, after_gap: bool) -> bool {
        let (lines, rest) = (&page[span.start..span.end], &page[span.end..]);
        let Some(first) = lines.first() else { return span.end == LOOKAHEAD };
        // Only what follows tells a count of boards from a side.
        let may_count = self.count == 0
            && matches!(span.headers[..], [(Header::Number(side @ 2..), _)] if side != lines.len());
        let is_valid = || first.row.is_complete() || Grid::are_board(&Line::rows(lines));
        let is_tall = lines.len() >= first.row.width().max(2);
        // An empty line may be one of those between the rows.
        let is_spaced = lines[1..].iter().any(|line| line.is_apart);
        let is_over = || if is_spaced { is_tall && is_valid() } else { is_tall || is_valid() };
        let is_waited_for = span.is_closed
            || (is_paused && after_gap && is_over() && !self.are_pairs && !span.role.is_half());
        (matches!(first.kind, Kind::Whole(_)) && !may_count)
            || rest.len() > lines.len().max(3)
            || (is_paused && (rest.iter().any(|line| !line.is_title()) || (is_waited_for && !may_count)))
    }

    /// The board in the span: none if that has only titles, and two if a start and a goal stand side by side.
    pub(super) fn read(&mut self, span: &Span, page: &[Line]) -> Vec<Item> {
        let (lines, role) = (&page[span.start..span.end], span.role);
        let Some(first) = lines.first() else { return Vec::new() };
        let (rows, line, expected) = (Line::rows(lines), first.row.line, self.size);
        let item = |grid: Result<Grid, ReadError>, role: Role| {
            let grid = grid.and_then(|grid| match expected.filter(|&expected| expected != grid.size) {
                Some(expected) => Err(ReadErrorKind::WrongSize { expected, found: grid.size }.at(line)),
                None => Ok(grid),
            });
            let content = grid.as_ref().map_err(Clone::clone).and_then(Grid::board).map(GoalChoice::Board);
            Item { content, grid: grid.ok(), role, line }
        };
        (self.is_in_list, self.last_role) = (span.end == 1, role);
        if let Some(fault) = lines.iter().find_map(Line::fault) {
            vec![item(Err(fault.clone()), role)]
        } else if let (Role::Goal, [name]) = (role, &rows[..])
            && name.width() == 1
            && !name.bare().contains(char::is_numeric)
        {
            let unknown = ReadErrorKind::UnknownGoal(super::error::excerpt(name.bare())).at(line);
            let content = Goal::from_name(name.bare()).map(GoalChoice::Named).ok_or(unknown);
            vec![Item { content, grid: None, role, line }]
        } else if let Some([start, goal]) = formats::side_by_side::halves(&rows, role) {
            vec![item(start, Role::Start), item(goal, Role::Goal)]
        } else {
            vec![item(self.grid(&rows, lines.len() == 1, &span.headers, &page[span.end..]), role)]
        }
    }

    fn grid(
        &mut self,
        rows: &[Row],
        is_line: bool,
        headers: &[(Header, usize)],
        below: &[Line],
    ) -> Result<Grid, ReadError> {
        let is_indexed = headers.iter().any(|&(header, _)| header == Header::Columns);
        let size = self.size.or(self.pattern.as_ref().map(Pattern::size));
        let mut block = Rows { rows, size, order: self.order, is_line, is_indexed };
        for &(header, line) in headers {
            block.size = header.size().map_err(|error| error.at(line))?.or(block.size);
        }
        if is_line && (self.is_numbered || self.count == 0 || rows[0].has_bullet()) {
            block.is_indexed |= numbered::has_index(&block, self.is_numbered, below);
            self.is_numbered |= block.is_indexed;
        }
        let grid = block.read()?;
        for (place, &(header, line)) in headers.iter().enumerate() {
            let (objection, has_more) = (header.objection(grid.size), !below.iter().all(Line::is_title));
            let may_count =
                self.count == 0 && place == 0 && (headers.len() > 1 || (objection.is_some() && has_more));
            match header {
                // It is the board's own number, or a count of the boards.
                Header::Number(number) if number == self.count + 1 => {}
                Header::Number(count) if may_count => self.promised = Some((count, line)),
                _ => objection.map_or(Ok(()), |objection| Err(objection.at(line)))?,
            }
        }
        Ok(grid)
    }
}
