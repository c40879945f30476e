//! Takes one board after another from the top of a page, with its titles, headers and label.

use super::block::Block;
use super::error::excerpt;
use super::formats::header::Header;
use super::formats::{self, Rows, numbered, side_by_side};
use super::grid::{Grid, Outcome};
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
#[derive(Default)]
pub(super) struct Span {
    /// Each header with its line.
    headers: Vec<(Header, usize)>,
    role: Role,
    start: usize,
    pub(super) end: usize,
    /// Whether its header may be a count of boards. Only what follows tells that from a side.
    may_count: bool,
}

impl Span {
    /// Whether no later line can change it.
    pub(super) fn is_settled(&self, page: &[Line]) -> bool {
        match &page[self.start..self.end] {
            [] => self.end == LOOKAHEAD,
            [Line { kind: Kind::Whole(_), .. }] if !self.may_count => true,
            lines => page.len() - self.end > lines.len().max(3),
        }
    }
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
        let mut span = Span::default();
        while span.start == span.end && span.end < page.len().min(LOOKAHEAD) {
            let rest = &page[span.start..];
            span.role = match span.role.or(rest[0].role) {
                Role::PerhapsGoal if self.last_role == Role::Start => Role::Goal,
                role => role,
            };
            let goal = self.pattern.as_ref().filter(|_| span.role != Role::Goal);
            let claimed = formats::height(rest)
                .or_else(|| faces::block::height(rest, goal, self.are_pairs || span.role.is_half()))
                .or_else(|| Block::with_bad_top(rest))
                .or_else(|| self.stands_alone(rest, &span, is_paused).then_some(1));
            let header = Header::above(rest).filter(|_| span.headers.len() < 3);
            if let Some(height) = claimed {
                span.end += height;
            } else if rest[0].is_row() && header.is_none() {
                span.end += Block::cut(rest).height;
            } else {
                span.headers.extend(header.map(|header| (header, rest[0].row.line)));
                (span.start, span.end) = (span.start + 1, span.end + 1);
            }
        }
        span.may_count = self.count == 0
            && matches!(span.headers[..], [(Header::Number(side @ 2..), _)] if side != span.end - span.start);
        span
    }

    /// Whether the top line is all of a board, good or bad. So is any line between boards a line, and a request.
    fn stands_alone(&self, page: &[Line], span: &Span, is_paused: bool) -> bool {
        let (Line { kind, row, is_apart, is_request, .. }, below) = (&page[0], page.get(1));
        let is_in_list = self.is_in_list && span.start == 0 && !is_apart;
        let is_list =
            |line: &Line| matches!(line.kind, Kind::Whole(_)) || (line.is_row() && line.row.width() >= 8);
        let is_between = is_in_list && below.is_some_and(|line| !line.is_apart && is_list(line));
        match kind {
            Kind::Whole(_) | Kind::Fault(_) => true,
            Kind::Title if row.is_slashed() => true,
            Kind::Title if span.role == Role::Goal && Goal::from_name(row.bare()).is_some() => true,
            Kind::Title if *is_request => is_in_list || (is_paused && below.is_none()),
            Kind::Title => is_between && !row.text.contains([':', '=']),
            Kind::Row => is_between && row.width() == 1,
        }
    }

    /// Whether a writer who has paused may be waiting for the answer to the span.
    pub(super) fn is_awaited(&self, span: &Span, page: &[Line], after_gap: bool) -> bool {
        let lines = &page[span.start..span.end];
        let Some(first) = lines.first() else { return false };
        let is_sized = self.size.is_some_and(|size| size.cells() == first.row.width());
        let is_line = lines.len() == 1
            && (!first.is_row() || first.is_request || is_sized || Block::cut(lines).is_list());
        let is_valid = first.row.is_complete() || Grid::are_board(&Line::rows(lines));
        let is_tall = lines.len() >= first.row.width().max(2);
        // An empty line may be one of those between the rows.
        let is_spaced = lines[1..].iter().any(|line| line.is_apart);
        let is_grid = after_gap && if is_spaced { is_tall && is_valid } else { is_tall || is_valid };
        let is_whole = is_line || (is_grid && !self.are_pairs && !span.role.is_half());
        (is_whole && !span.may_count) || !page[span.end..].iter().all(Line::is_title)
    }

    /// The board in the span: none if that has only titles, and two if a start and a goal stand side by side.
    pub(super) fn read(&mut self, span: &Span, page: &[Line]) -> Vec<Item> {
        let (lines, role) = (&page[span.start..span.end], span.role);
        let (rows, expected) = (Line::rows(lines), self.size);
        let Some(&Row { line, .. }) = rows.first() else { return Vec::new() };
        let item = |grid: Outcome, role: Role| {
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
            let unknown = ReadErrorKind::UnknownGoal(excerpt(name.bare())).at(line);
            let content = Goal::from_name(name.bare()).map(GoalChoice::Named).ok_or(unknown);
            vec![Item { content, grid: None, role, line }]
        } else if let Some([start, goal]) = side_by_side::halves(&rows, role) {
            vec![item(start, Role::Start), item(goal, Role::Goal)]
        } else {
            let size = self.size.or(self.pattern.as_ref().map(Pattern::size));
            let block = Rows { rows: &rows, size, order: self.order, is_line: lines.len() == 1 };
            vec![item(self.grid(block, &span.headers, &page[span.end..]), role)]
        }
    }

    /// Reads a block as its headers say, and holds it to them.
    fn grid(&mut self, mut block: Rows, headers: &[(Header, usize)], below: &[Line]) -> Outcome {
        if let Some(&(Header::Size(width, height), line)) = headers.last() {
            block.size = Some(Size::new(width, height).map_err(|error| ReadErrorKind::Size(error).at(line))?);
        }
        let may_be_numbered = self.is_numbered || self.count == 0 || block.rows[0].has_bullet();
        let is_indexed = headers.iter().any(|&(header, _)| header == Header::Columns)
            || (block.is_line && may_be_numbered && numbered::has_index(block, self.is_numbered, below));
        self.is_numbered |= block.is_line && is_indexed;
        let grid = if is_indexed { block.read_without_index() } else { block.read() }?;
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

    /// What is wrong with the text as a whole, now that it is over.
    pub(super) fn closing_fault(&mut self) -> Option<ReadError> {
        let has_goals = self.are_pairs || !matches!(self.last_role, Role::Unknown | Role::Board);
        match (self.promised.take(), self.count) {
            (_, 0) => Some(ReadErrorKind::NoBoard.at(None)),
            (Some((expected, line)), found) if expected != found && !(has_goals && 2 * expected == found) => {
                Some(ReadErrorKind::WrongCount { expected, found }.at(line))
            }
            _ => None,
        }
    }
}
