//! Sorts each line into rows, titles and labels.

use std::collections::VecDeque;

use super::brackets::{self, Brackets};
use super::error::excerpt;
use super::label::{self, Field, Role};
use super::row::Row;
use super::shape::Shapes;
use super::table::Table;
use super::text::{self, CLOSERS, Census, OPENERS};
use super::{ReadError, ReadErrorKind};
use crate::{Goal, Size};

pub(super) enum Kind {
    /// One or more empty rows.
    Gap,
    /// Prose. Only its neighbours can show that it is a row after all.
    Title(Row),
    /// A row of a grid, a header or a flat list: its neighbours decide which.
    Row(Row),
    /// All the rows of one board.
    Whole(Vec<Row>),
    /// The word after `goal:`.
    GoalName(String),
    Fault(ReadError),
}

pub(super) struct Line {
    pub(super) kind: Kind,
    pub(super) number: usize,
    /// What the last label called it.
    pub(super) role: Option<Role>,
}

#[derive(Default)]
pub(super) struct Sorter {
    pub(super) shapes: Shapes,
    /// The lines that are sorted, but not yet used.
    pub(super) queue: VecDeque<Line>,
    /// A label that waits for its board.
    pub(super) role: Option<Role>,
    /// That of the line in hand.
    pub(super) number: usize,
    brackets: Brackets,
    table: Table,
}

impl Sorter {
    pub(super) fn sort(&mut self, line: &str) {
        // Most lines of a large batch are only small numbers, and need none of what follows.
        let is_only = |marks: &[u8]| {
            line.as_bytes()
                .split(|byte| marks.contains(byte))
                .all(|word| word.len() < 5 && word.iter().all(u8::is_ascii_digit))
        };
        if !self.brackets.are_open() && (is_only(b" /") || is_only(b",")) {
            return self.push_rows(line, false);
        }
        let line = text::tidy(line);
        let (line, comment) = text::split_comment(&line);
        comment.inspect(|comment| self.note_title(comment));
        let bare = line.replace('"', " ");
        // R prints `[,1] [,2] …` above a matrix.
        let is_rule = text::is_border(&bare) || bare.trim_start().starts_with("[,1]");
        if is_rule || (comment.is_some() && bare.trim().is_empty()) {
            return;
        }
        let fields = label::fields(&bare);
        let key = fields[0].key;
        let is_record = key.is_some_and(|key| {
            key.contains(OPENERS) || !key.contains([',', '\t', ';']) || game_size(key).is_some()
        });
        if !is_record && !self.brackets.are_open() && self.sort_columns(line) {
            return;
        }
        if key.is_some() && fields.iter().filter(|field| self.sort_field(field)).count() > 0 {
            return;
        }
        // A colon that was a typo in a row leaves the line a row.
        let is_label = |key: &str| {
            key.contains(char::is_alphabetic)
                || bare.trim_end().ends_with([':', ')', '='])
                || Census::of(&bare).is_prose()
        };
        if key.is_some_and(is_label) {
            self.push(Kind::Title(Row::default()))
        } else {
            self.sort_value(&bare, false)
        }
    }

    /// Ends the text.
    pub(super) fn finish(&mut self) {
        self.brackets.abandon().into_iter().for_each(|fault| self.push(fault));
    }

    /// Returns whether the line is of a table.
    fn sort_columns(&mut self, line: &str) -> bool {
        let columns = self.table.boards(line, self.shapes);
        for &(role, column) in &columns {
            self.note_role(role);
            self.sort_value(&column.replace('"', " "), true);
        }
        !columns.is_empty()
    }

    /// Returns whether the value is a board, or the start of one.
    fn sort_field(&mut self, field: &Field) -> bool {
        self.brackets.meet_key().into_iter().for_each(|fault| self.push(fault));
        let (key, value) = (field.key.unwrap_or_default(), field.value);
        let role = Role::of(key, true);
        let is_goal = |word: &str| {
            let is_goal_key = key.trim_matches(|c: char| !c.is_alphabetic()).eq_ignore_ascii_case("goal");
            role == Some(Role::Goal)
                && (Goal::from_name(word).is_some() || (is_goal_key && Census::of(word).is_prose()))
        };
        let is_board = begins_board(key, role, value);
        match text::words(value).take(2).collect::<Vec<_>>()[..] {
            _ if is_board => self.note_role(role),
            [] => self.note_role(role),
            [word] if is_goal(word) => {
                self.note_role(role);
                self.push(Kind::GoalName(excerpt(word)));
            }
            _ => {}
        }
        // The brackets after a plain value close its record, and open the next.
        let is_bracketed =
            value.split(|c: char| c.is_ascii_digit()).next().is_some_and(|start| start.contains(OPENERS));
        match game_size(key) {
            _ if !is_board => {}
            Some(size) if !value.contains(['/', '[']) => self.sort_game_id(size, value),
            _ if is_bracketed => self.sort_value(value, false),
            _ => self.sort_value(value.split(CLOSERS).next().unwrap_or(value), false),
        }
        is_board
    }

    /// That of Simon Tatham's Fifteen: `4x3:1,2,3,4,5,0,7,8,9,6,10,11`.
    fn sort_game_id(&mut self, size: &str, tiles: &str) {
        let size = size.parse::<Size>().map_err(|error| ReadErrorKind::Size(error).at(self.number));
        let row = Row::parse(tiles, self.number);
        match size.and_then(|size| Shapes { size: Some(size), ..Shapes::default() }.board(&[&row])) {
            Ok(board) => self.push_rows(&board.to_string(), true),
            Err(error) => self.push(Kind::Fault(error)),
        }
    }

    /// A column's value is whole: no other line can hold more of its board.
    fn sort_value(&mut self, text: &str, is_column: bool) {
        if self.brackets.are_abandoned_by(text) {
            self.finish();
        }
        let census = Census::of(text);
        // In `4 1 (3)` the bracket is a stray mark in a row. One number before it would be the line's own.
        let opens = text.split_once(OPENERS).is_some_and(|(before, _)| Census::of(before).tiles < 2);
        let is_scrap = census.tiles == 0
            && !text.contains(|c: char| c.is_ascii_digit())
            && text.contains(|c| !" \t,;|/xX_".contains(c));
        if let Some(row) = brackets::as_drawn_row(text).filter(|_| !self.brackets.are_open()) {
            self.push_rows(&row, is_column);
        } else if self.brackets.are_open() || (opens && !census.is_prose()) {
            for kind in self.brackets.feed(text, self.number) {
                self.push(match kind {
                    Kind::Row(row) if is_column => Kind::Whole(vec![row]),
                    kind => kind,
                });
            }
        } else if census.is_prose() || is_scrap {
            self.sort_title(text, is_column);
        } else {
            self.push_rows(text, is_column);
        }
    }

    fn sort_title(&mut self, text: &str, is_column: bool) {
        if self.role == Some(Role::Goal) && (is_column || Goal::from_name(text.trim()).is_some()) {
            return self.push(Kind::GoalName(excerpt(text.trim())));
        }
        // Hexadecimal rows are rich in letters.
        if text.contains('/') && self.shapes.board_of(&Row::split(text, self.number)).is_ok() {
            return self.push_rows(text, true);
        }
        self.note_title(text);
        self.table.note_title(text);
        self.push(Kind::Title(Row::parse(text, self.number)));
    }

    fn note_title(&mut self, title: &str) {
        let has_value =
            label::split_key(title).is_some_and(|(_, value)| value.contains(char::is_alphanumeric));
        let is_label = !has_value && Census::of(title).tiles <= 1;
        self.note_role(Role::of(title, title.trim_end().ends_with(':')).filter(|_| is_label));
    }

    /// A vague word does not undo a clear one, as in `Goal:` above `tiles = …`.
    fn note_role(&mut self, role: Option<Role>) {
        if role.is_some_and(|role| role.is_half() || !self.role.is_some_and(Role::is_half)) {
            self.role = role;
        }
    }

    fn push_rows(&mut self, text: &str, is_whole: bool) {
        let mut rows = Row::split(text, self.number);
        self.push(if rows.len() > usize::from(!is_whole) {
            Kind::Whole(rows)
        } else {
            rows.pop().map_or(Kind::Gap, Kind::Row)
        });
    }

    pub(super) fn push(&mut self, kind: Kind) {
        let role = match kind {
            Kind::Gap if matches!(self.queue.back(), Some(Line { kind: Kind::Gap, .. })) => return,
            Kind::Gap | Kind::Title(_) => self.role,
            _ => self.role.take(),
        };
        self.queue.push_back(Line { kind, number: self.number, role });
    }
}

/// Whether the text after a key is tiles, and not the value in `Size: 3` or `Student: 20311234`.
fn begins_board(key: &str, role: Option<Role>, value: &str) -> bool {
    let (census, is_half) = (Census::of(value), role.is_some_and(Role::is_half));
    let brackets = value.matches(OPENERS).count();
    match text::words(value).take(2).collect::<Vec<_>>()[..] {
        _ if census.is_prose() || key.trim() == "name" => false,
        [] => brackets > 0,
        [word] if !word.contains('/') => {
            (role.is_some() && text::different_digits(word) >= 8)
                || (is_half && text::different_digits(word) >= 6)
                || (matches!(word.len(), 9 | 16) && ('1'..='8').all(|digit| word.contains(digit)))
        }
        _ if is_half || brackets > 1 => true,
        _ => census.tiles >= 4 || (census.cells() >= 3 && (brackets > 0 || key.contains(char::is_numeric))),
    }
}

/// The `4x3` that a key ends in.
fn game_size(key: &str) -> Option<&str> {
    let is_size = |word: &&str| {
        word.split_once(['x', 'X']).is_some_and(|(a, b)| text::is_digits(a) && text::is_digits(b))
    };
    text::words(key).last().filter(is_size)
}
