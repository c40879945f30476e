//! Sorts each line into rows and titles, and gives each what its label calls it.

mod brackets;
mod keys;
mod table;

use std::collections::VecDeque;
use std::mem::take;

use self::brackets::Brackets;
use super::grid::Grid;
use super::label::{self, Role};
use super::line::{Kind, Line};
use super::row::{self, Row};
use super::text::{self, CLOSERS, OPENERS, is_prose, tiles};
use super::{ReadError, ReadErrorKind};

#[derive(Default)]
pub(super) struct Lexer {
    /// The lines that are sorted, but not yet used.
    pub(super) page: VecDeque<Line>,
    /// What the next line will have.
    pub(super) role: Role,
    pub(super) is_apart: bool,
    number: usize,
    brackets: Brackets,
    has_keys: bool,
    /// What the last header of a table called its columns.
    columns: Vec<Role>,
    /// The last line as a row with `#` for the blank. It is one if the next row is as wide.
    hashed: Option<Row>,
}

impl Lexer {
    pub(super) fn line(&mut self, line: &str, number: usize) {
        self.number = number;
        // Most lines of a large batch are only small numbers, and need none of what follows.
        let is_small = |word: &str| word.len() < 5 && word.bytes().all(|byte| byte.is_ascii_digit());
        let is_spaced = line.contains(' ') && line.split([' ', '/']).all(is_small);
        if self.brackets.depth == 0 && (is_spaced || line.split(',').all(is_small)) {
            return self.rows(line, false);
        }
        let line = text::tidy(line);
        let line = text::without_bullet(&line);
        let (text, comment) = text::split_comment(line);
        let mut hashed = with_hash(line, comment, number);
        let above = self.page.back().filter(|line| line.is_row()).map(|line| line.row.width());
        let is_needed = |row: &Row| above == Some(row.width()) || (row.width() > 4 && row.is_complete());
        if row::are_even(&hashed) || hashed.last().is_some_and(is_needed) {
            return self.text(line);
        }
        // A comment beside a later row of a grid labels nothing.
        let is_later_row = above.is_some() && !self.is_apart && tiles(text) > 0;
        if !comment.is_empty() && (!is_later_row || Row::parse(text, 0).is_complete()) {
            self.label(role_of_title(comment));
        }
        let bare = text.replace('"', " ");
        if !text::is_border(&bare) && (comment.is_empty() || !bare.trim().is_empty()) {
            self.text(text);
        }
        self.hashed = hashed.pop().filter(|_| hashed.is_empty()).or(self.hashed.take());
    }

    /// Takes a line without its comment.
    fn text(&mut self, text: &str) {
        let (bare, before) = (text.replace('"', " "), self.page.len());
        if !self.table(text, &bare) && !self.keys(&bare) {
            self.value(&bare, false);
        }
        // A line of JSON is all that its writer has to say, so it gets a reply and waits for no goal.
        let is_json = text.trim().starts_with(['{', '[']) && text.trim().ends_with(CLOSERS);
        if is_json && self.brackets.depth == 0 && brackets::as_drawn_row(text).is_none() {
            if self.page.len() == before {
                self.push(Kind::Title, Row::parse(text, self.number));
            }
            let line = &mut self.page[before];
            line.is_request = true;
            line.role = if line.role == Role::Start && text.contains(':') { Role::Board } else { line.role };
        }
    }

    /// Whether a goal has begun.
    pub(super) fn has_goal(&self) -> bool {
        self.role == Role::Goal || self.page.iter().any(|line| line.role == Role::Goal)
    }

    /// Ends a bracketed text, with a fault if a bracket is open. At a key it is only one among rows.
    pub(super) fn close_brackets(&mut self, is_at_key: bool) {
        let brackets = take(&mut self.brackets);
        if brackets.depth > 0 && (!is_at_key || brackets.have_tiles()) {
            self.fault(ReadErrorKind::Brackets.at(brackets.opened_on));
        }
    }

    /// Takes a line, or its part after a key or in a column. If it `is_whole`, no other line has more of its board.
    fn value(&mut self, text: &str, is_whole: bool) {
        if self.brackets.are_abandoned_by(text) {
            self.close_brackets(false);
        }
        // In `4 1 (3)` the bracket is a stray mark in a row. One number before it would be the line's own.
        let opens = text.split_once(OPENERS).is_some_and(|(before, _)| tiles(before) < 2)
            && (!is_prose(text) || text.trim_start().starts_with("[["));
        // Marks alone are a flourish, unless they may be a row of blanks.
        let is_scrap = !text.contains(char::is_numeric)
            && text.contains(|c| !" \t,;|/xX_".contains(c))
            && text.split(',').filter(|word| text::is_blank(word.trim())).count() < 2;
        if let Some(row) = brackets::as_drawn_row(text).filter(|_| self.brackets.depth == 0) {
            self.rows(&row, is_whole);
        } else if self.brackets.depth > 0 || opens {
            for group in self.brackets.feed(text, self.number, self.has_keys) {
                match group {
                    Some(rows) => self.board(rows, is_whole),
                    None => self.fault(ReadErrorKind::Brackets.at(self.number)),
                }
            }
        } else if is_whole || !(is_scrap || is_prose(text)) {
            self.rows(text, is_whole);
        } else {
            self.note_columns(text);
            self.title(text);
        }
    }

    fn rows(&mut self, text: &str, is_whole: bool) {
        let rows = Row::split(text, self.number);
        let is_title = match &rows[..] {
            [] => return self.is_apart = true,
            // It ends the input of a programming contest.
            [row] => row.width() <= 3 && row.words().all(|word| matches!(word, "0" | "-1")),
            // One slash may be a typo in a row.
            [_, _] => text.contains('/') && !Grid::are_board(&rows),
            _ => false,
        };
        if is_title && !is_whole {
            return self.push(Kind::Title, Row::parse(text, self.number));
        }
        self.board(rows, is_whole);
    }

    /// Several rows are all of a board, and one may be a part.
    fn board(&mut self, mut rows: Vec<Row>, is_whole: bool) {
        match rows.len() {
            1 if !is_whole => self.push(Kind::Row, rows.remove(0)),
            _ => self.push(Kind::Whole(rows), Row { line: self.number, ..Row::default() }),
        }
    }

    fn title(&mut self, text: &str) {
        match role_of_title(text) {
            Role::Unknown => self.push(Kind::Title, Row::parse(text, self.number)),
            role => self.label(role),
        }
    }

    fn label(&mut self, role: Role) {
        (self.role, self.is_apart) = (self.role.or(role), self.is_apart || role != Role::Unknown);
    }

    pub(super) fn fault(&mut self, fault: ReadError) {
        self.push(Kind::Fault(fault), Row { line: self.number, ..Row::default() });
    }

    fn push(&mut self, kind: Kind, row: Row) {
        if let Some(hashed) = self.hashed.take().filter(|hashed| hashed.width() == row.width()) {
            match self.page.back_mut().filter(|line| line.row.line == hashed.line) {
                Some(own) => (own.kind, own.row) = (Kind::Row, hashed),
                None => self.push(Kind::Row, hashed),
            }
        }
        let (role, is_apart) = (take(&mut self.role), take(&mut self.is_apart));
        let is_request = matches!(kind, Kind::Title) && row.text.contains('/');
        self.page.push_back(Line { kind, row, role, is_apart, is_request });
    }
}

fn role_of_title(title: &str) -> Role {
    let has_value = label::split_key(title).is_some_and(|(_, value)| value.contains(char::is_alphanumeric));
    let is_plain = !title.is_empty() && !title.trim_start_matches('/').contains(['/', '{']);
    if is_plain && !has_value && tiles(title) <= 1 {
        Role::of(title, title.trim_end().ends_with(':'))
    } else {
        Role::Unknown
    }
}

/// The rows of a line whose comment is only a `#` among tiles, which may be the blank.
fn with_hash(line: &str, comment: &str, number: usize) -> Vec<Row> {
    let may_be_blank = comment.starts_with('#') && tiles(line) > 0 && !comment.contains([':', '=']);
    let value = line.rsplit([':', '=']).next().filter(|_| may_be_blank).unwrap_or_default();
    let rows = Row::split(&value.replace('"', " "), number);
    let has_prose = rows.iter().flat_map(Row::strays).any(|word| word.chars().count() > 1);
    if has_prose { Vec::new() } else { rows }
}
