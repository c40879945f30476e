//! What to do with the first lines of a page, and whether a pause is the time to do it.

use super::{Block, Page, is_closing};
use crate::Size;
use crate::notation::label::Role;
use crate::notation::row::Row;
use crate::notation::sort::{Kind, Line};

pub(in crate::notation) enum Step {
    Take(Block),
    /// Puts a goal and a start in the place of so many lines, in which they stand side by side.
    Part(usize, [Line; 2]),
    Skip,
}

impl Page<'_> {
    /// `last_title` is the first word of the last title.
    pub(in crate::notation) fn step(self, last_title: &Option<String>) -> Option<Step> {
        let is_in_list =
            || self.batch.is_in_list && matches!(self.kind(1), Some(Kind::Row(_) | Kind::Whole(_)));
        let is_last = || self.batch.count > 0 && self.kind(self.skip_prose(1)).is_none();
        let is_new = |word: &String| word.contains(char::is_alphabetic) && Some(word) != last_title.as_ref();
        let block = match (self.kind(0)?, self.lines[0].role) {
            (Kind::Row(row), _) if is_closing(row) && is_last() => None,
            (_, Role::Both(is_goal_left)) if let Some(step) = self.halves(is_goal_left) => return Some(step),
            // Between boards a line, words are a bad board, unless they are a label or like the last title.
            (Kind::Title(title), Role::Unknown)
                if title.stray.as_ref().is_some_and(is_new) && is_in_list() =>
            {
                self.block(0).or_else(|| Some(self.one_line(0, false)))
            }
            _ => self.block(0),
        };
        Some(block.map_or(Step::Skip, Step::Take))
    }

    fn halves(self, is_goal_left: bool) -> Option<Step> {
        let rows: Vec<&Row> = (0..=Size::MAX_SIDE).map_while(|at| self.row(at)).collect();
        let half = |is_right: bool, role: Role| {
            let edge = |row: &Row, halves: usize| (usize::from(is_right) + halves) * row.width() / 2;
            let rows: Vec<Row> = rows.iter().map(|row| row.part(edge(row, 0)..edge(row, 1))).collect();
            (rows.len() > 1 && self.shapes.board(&rows).is_ok()).then(|| Line {
                number: rows[0].line,
                kind: Kind::Whole(rows),
                role,
                hashed: Vec::new(),
            })
        };
        Some(Step::Part(rows.len(), [half(!is_goal_left, Role::Goal)?, half(is_goal_left, Role::Start)?]))
    }

    /// Whether the lines hold a valid board whose writer, now pausing, must be waiting for an answer.
    pub(in crate::notation) fn is_settled(self) -> bool {
        let mut at = 0;
        while let Some(Block { board, lines, .. }) = (at..self.lines.len()).find_map(|at| self.block(at)) {
            let rows = self.rows(lines.clone()).len();
            let is_closed = matches!(self.kind(lines.end), Some(Kind::Gap | Kind::Title(_)));
            // A short list may be the first row of a grid, and a gap may be one of those between its rows.
            let is_over = |size: Size| {
                matches!(self.kind(lines.start), Some(Kind::Whole(_)))
                    || (rows == 1 && size.cells() >= 9)
                    || (is_closed && (rows == lines.len() || size.height() >= size.width()))
            };
            let is_labelled = self.lines[at..=lines.start].iter().any(|line| line.role.is_half());
            if !is_labelled && board.is_ok_and(|board| is_over(board.size())) {
                return true;
            }
            at = lines.end;
        }
        false
    }
}
