//! Sorts each line into rows, titles and labels.

use std::collections::VecDeque;

use super::brackets::{self, Brackets};
use super::error::excerpt;
use super::label::{self, Field, Role};
use super::row::Row;
use super::shape::Shapes;
use super::text::{self, CLOSERS, OPENERS, is_prose, tiles};
use super::{ReadError, table};
use crate::Goal;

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
    pub(super) role: Role,
    /// Its rows if a `#` in it is the blank, and begins no comment.
    pub(super) hashed: Vec<Row>,
}

#[derive(Default)]
pub(super) struct Sorter {
    pub(super) shapes: Shapes,
    /// The lines that are sorted, but not yet used.
    pub(super) queue: VecDeque<Line>,
    /// That of the line in hand.
    pub(super) number: usize,
    /// A label that waits for its board.
    role: Role,
    brackets: Brackets,
    has_keys: bool,
    table_header: Vec<Role>,
}

impl Sorter {
    pub(super) fn sort(&mut self, line: &str) {
        // Most lines of a large batch are only small numbers, and need none of what follows.
        let is_small = |word: &str| word.len() < 5 && word.bytes().all(|byte| byte.is_ascii_digit());
        if self.brackets.depth == 0 && (line.split([' ', '/']).all(is_small) || line.split(',').all(is_small))
        {
            return self.push_rows(line, false);
        }
        let line = text::tidy(line);
        let line = text::without_bullet(&line);
        let (text, comment) = text::split_comment(line);
        let bare = text.replace('"', " ");
        self.note_title(comment);
        // R prints `[,1] [,2] …` above a matrix.
        let is_rule = text::is_border(&bare) || bare.trim_start().starts_with("[,1]");
        if !is_rule && (comment.is_empty() || !bare.trim().is_empty()) {
            self.sort_text(text, &bare);
        }
        if comment.starts_with('#') && tiles(line) > 0 && !comment.contains([':', '=']) {
            let hashed =
                Row::split(&line.rsplit([':', '=']).next().unwrap_or("").replace('"', " "), self.number);
            let own = self.queue.pop_back_if(|line| line.number == self.number);
            let gap = Line { kind: Kind::Gap, number: self.number, role: self.role, hashed: Vec::new() };
            self.queue.push_back(Line { hashed, ..own.unwrap_or(gap) });
        }
    }

    /// Ends a bracketed text.
    pub(super) fn close_brackets(&mut self, is_at_key: bool) {
        self.brackets.abandon(is_at_key).into_iter().for_each(|fault| self.push(fault));
    }

    /// A line is of a table, or of keys and values, or else one value. `bare` is it without quotes.
    fn sort_text(&mut self, text: &str, bare: &str) {
        let fields = label::fields(bare);
        let key = fields[0].key;
        let is_record = !key.is_empty()
            && (key.contains(OPENERS) || !key.contains([',', '\t', ';']) || game_size(key).is_some());
        let may_be_table = !is_record && self.brackets.depth == 0;
        let columns =
            if may_be_table { table::boards(text, &self.table_header, self.shapes) } else { Vec::new() };
        for &(role, column) in &columns {
            self.note_role(role);
            self.sort_value(&column.replace('"', " "), true);
        }
        if !columns.is_empty()
            || (!key.is_empty() && fields.iter().filter(|field| self.sort_field(field)).count() > 0)
        {
            return;
        }
        // A colon that was a typo in a row leaves the line a row.
        let is_label =
            key.contains(char::is_alphabetic) || bare.trim_end().ends_with([':', ')', '=']) || is_prose(bare);
        if is_label && !key.is_empty() {
            self.push(Kind::Title(Row::default()))
        } else {
            self.sort_value(bare, false)
        }
    }

    /// Returns whether the value is a board, or the start of one.
    fn sort_field(&mut self, &Field { key, value }: &Field) -> bool {
        self.close_brackets(true);
        self.has_keys = true;
        let (role, words) = (Role::of(key, true), text::words(value).take(2).collect::<Vec<_>>());
        let is_board = begins_board(key, role, value, &words);
        let is_goal_key = key.trim_matches(|c: char| !c.is_alphabetic()).eq_ignore_ascii_case("goal");
        let is_name =
            matches!(words[..], [word] if Goal::from_name(word).is_some() || (is_goal_key && is_prose(word)));
        if is_board || words.is_empty() || (is_name && role == Role::Goal) {
            self.note_role(role);
        }
        let before_digits = value.split(|c: char| c.is_ascii_digit()).next().unwrap_or(value);
        match game_size(key) {
            _ if is_name && role == Role::Goal => self.push(Kind::GoalName(excerpt(words[0]))),
            _ if !is_board => {}
            // That of Simon Tatham's Fifteen, `4x3:1,2,3,4,5,0,7,8,9,6,10,11`, is a header and a list.
            Some(size) if !value.contains(['/', '[']) => {
                self.push_rows(size, false);
                self.push_rows(value.split(CLOSERS).next().unwrap_or(value), true);
            }
            _ if before_digits.contains(OPENERS) => self.sort_value(value, false),
            // The brackets after a plain value close its record, and open the next.
            _ => self.sort_value(value.split(CLOSERS).next().unwrap_or(value), false),
        }
        is_board
    }

    /// A column's value is whole: no other line can hold more of its board.
    fn sort_value(&mut self, text: &str, is_column: bool) {
        if self.brackets.are_abandoned_by(text) {
            self.close_brackets(false);
        }
        // In `4 1 (3)` the bracket is a stray mark in a row. One number before it would be the line's own.
        let opens = text.split_once(OPENERS).is_some_and(|(before, _)| tiles(before) < 2);
        let is_scrap = tiles(text) == 0
            && !text.contains(char::is_numeric)
            && text.contains(|c| !" \t,;|/xX_".contains(c));
        // Hexadecimal rows are rich in letters.
        let is_sound = || text.contains('/') && self.shapes.board(&Row::split(text, 0)).is_ok();
        if let Some(row) = brackets::as_drawn_row(text).filter(|_| self.brackets.depth == 0) {
            self.push_rows(&row, is_column);
        } else if self.brackets.depth > 0 || (opens && !is_prose(text)) {
            for kind in self.brackets.feed(text, self.number, self.has_keys) {
                self.push(match kind {
                    Kind::Row(row) if is_column => Kind::Whole(vec![row]),
                    kind => kind,
                });
            }
        } else if !(is_scrap || is_prose(text)) || is_sound() {
            self.push_rows(text, is_column);
        } else if self.role == Role::Goal && (is_column || Goal::from_name(text.trim()).is_some()) {
            self.push(Kind::GoalName(excerpt(text.trim())));
        } else {
            self.note_title(text);
            table::header(text).into_iter().for_each(|roles| self.table_header = roles);
            self.push(Kind::Title(Row::parse(text, self.number)));
        }
    }

    fn note_title(&mut self, title: &str) {
        let has_value =
            label::split_key(title).is_some_and(|(_, value)| value.contains(char::is_alphanumeric));
        if !title.is_empty() && !has_value && tiles(title) <= 1 {
            self.note_role(Role::of(title, title.trim_end().ends_with(':')));
        }
    }

    /// A vague word does not undo a clear one, as in `Goal:` above `tiles = …`.
    fn note_role(&mut self, role: Role) {
        if role.is_half() || (role != Role::Unknown && !self.role.is_half()) {
            self.role = role;
        }
    }

    fn push_rows(&mut self, text: &str, is_whole: bool) {
        let mut rows = Row::split(text, self.number);
        let is_whole = rows.len() > usize::from(!is_whole);
        self.push(if is_whole { Kind::Whole(rows) } else { rows.pop().map_or(Kind::Gap, Kind::Row) });
    }

    pub(super) fn push(&mut self, kind: Kind) {
        let role = match kind {
            Kind::Gap if matches!(self.queue.back(), Some(Line { kind: Kind::Gap, .. })) => return,
            Kind::Gap | Kind::Title(_) => self.role,
            _ => std::mem::take(&mut self.role),
        };
        self.queue.push_back(Line { kind, number: self.number, role, hashed: Vec::new() });
    }
}

/// Whether the text after a key is tiles, and not the value in `Size: 3` or `Student: 20311234`.
fn begins_board(key: &str, role: Role, value: &str, first_words: &[&str]) -> bool {
    let brackets = value.matches(OPENERS).count();
    match *first_words {
        _ if is_prose(value) || key.trim() == "name" => false,
        [] => brackets > 0,
        [word] if !word.contains('/') => {
            (role != Role::Unknown && text::different_digits(word) >= if role.is_half() { 6 } else { 8 })
                || (matches!(word.len(), 9 | 16) && ('1'..='8').all(|digit| word.contains(digit)))
        }
        _ if role.is_half() || brackets > 1 || text::cells(value) >= 4 => true,
        _ => text::words(value).count() >= 3 && (brackets > 0 || key.contains(char::is_numeric)),
    }
}

/// The `4x3` that a key ends in.
fn game_size(key: &str) -> Option<&str> {
    text::words(key).last().filter(|word| text::sides(word).is_some())
}
