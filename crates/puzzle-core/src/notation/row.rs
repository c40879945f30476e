//! The cells of one row.

use std::ops::Range;

use super::error::excerpt;
use super::text::{self, SEPARATORS, is_blank, is_digits, is_mark};
use crate::Size;

/// Marks that bound a cell even when it is empty, the strongest first.
const DELIMITERS: [char; 4] = ['|', ';', ',', '\t'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Value {
    /// A tile, or 0 for the blank.
    Number(u32),
    /// `A` to `F`: a hexadecimal tile, or `B` or `E` for the blank.
    Letter(char),
    /// Nothing between two delimiters: padding, or the blank.
    Empty,
    Stray,
}

/// A value, and the columns of text from which and up to which it stands.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    pub(super) value: Value,
    pub(super) start: u16,
    pub(super) end: u16,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) cells: Vec<Cell>,
    /// How many of the cells are not empty.
    pub(super) width: usize,
    /// The columns of text, trailing spaces included.
    pub(super) length: u16,
    /// The text of a row of one word, which may be a header or a run of digits.
    pub(super) word: Option<String>,
    /// The first word that is no tile.
    pub(super) stray: Option<String>,
}

impl Row {
    /// The rows of a line: one, or all of `4 1 3/7 2 5/0 8 6` or `4 1 3; 7 2 5; 0 8 6`.
    pub(super) fn split(text: &str, line: usize) -> Vec<Self> {
        // One row past the tallest board is enough to refuse it.
        let cut = |mark: char| -> Vec<Self> {
            let rows = text.split(mark).map(|part| Self::parse(part, line)).filter(|row| row.width > 0);
            rows.take(Size::MAX_SIDE + 1).collect()
        };
        // In `n/a` the slash is part of a stray word.
        let is_in_word = |at: usize| {
            text[..at].ends_with(|c: char| c.is_alphabetic() && !is_mark(c) && !c.is_ascii_hexdigit())
        };
        if text.match_indices('/').any(|(at, _)| !is_in_word(at)) {
            return cut('/');
        }
        // The other marks separate cells too, so they make rows only of equal groups of several words.
        let whole = Self::parse(text, line);
        let mark = [';', '|', ','].into_iter().find(|&mark| text.contains(mark));
        let rows = mark.filter(|&mark| whole.width >= 2 * text.matches(mark).count()).map_or(Vec::new(), cut);
        if rows.len() > 1 && rows.iter().all(|row| row.word.is_none() && row.width == rows[0].width.max(2)) {
            return rows;
        }
        Vec::from_iter((whole.width > 0).then_some(whole))
    }

    pub(super) fn parse(text: &str, line: usize) -> Self {
        let mut row = Self { line, length: column(text.chars().count()), ..Self::default() };
        let bare = text.trim_matches(SEPARATORS);
        let delimiter =
            [bare, text].iter().find_map(|text| DELIMITERS.into_iter().find(|&mark| text.contains(mark)));
        let is_one_word =
            !bare.is_empty() && !bare.contains(SEPARATORS) && (delimiter.is_none() || bare.len() > 2);
        row.word = is_one_word.then(|| excerpt(bare));
        let run = bare.strip_prefix("0x").filter(|digits| digits.len() == 16).unwrap_or(bare);
        if (is_one_word || bare.len() == 9) && is_run(run) {
            let indent = text.len() - text.trim_start_matches(SEPARATORS).len();
            for (at, digit) in (indent..).zip(run.chars()) {
                row.push(if digit == ' ' { '0' } else { digit }.encode_utf8(&mut [0; 4]), at);
            }
            return row;
        }
        let (mut at, mut widest) = (0, 0);
        for field in text.split(delimiter.unwrap_or('\n')) {
            let before = row.width;
            for word in field.split(SEPARATORS) {
                at += 1 + if word.is_empty() { 0 } else { row.push(word, at) };
            }
            widest = widest.max(row.width - before);
            if row.width == before {
                row.cells.push(Cell { value: Value::Empty, start: 0, end: 0 });
            }
        }
        // Where spaces part the cells, a delimiter is only a border.
        let are_borders = widest >= row.width.clamp(2, 3);
        row.cells.retain(|cell| !are_borders || cell.value != Value::Empty);
        row
    }

    /// Returns the length of the word.
    fn push(&mut self, word: &str, at: usize) -> usize {
        let (value, length) = (value(word), word.chars().count());
        if value == Value::Stray && self.stray.is_none() {
            self.stray = Some(excerpt(word));
        }
        self.cells.push(Cell { value, start: column(at), end: column(at + length) });
        self.width += 1;
        length
    }

    /// The cells that hold something.
    pub(super) fn filled(&self) -> impl Iterator<Item = &Cell> {
        self.cells.iter().filter(|cell| cell.value != Value::Empty)
    }

    pub(super) fn numbers(&self) -> impl Iterator<Item = u32> {
        self.cells.iter().filter_map(|cell| cell.value.number())
    }

    /// Whether it has so many words, or is one word of so many letters.
    pub(super) fn could_have_width(&self, width: usize) -> bool {
        self.width == width || self.word.as_ref().is_some_and(|word| word.len() == width)
    }

    /// The number that the row begins with, unless that is a digit of a run.
    pub(super) fn first_number(&self) -> Option<u32> {
        self.filled().next().filter(|_| self.word.is_none())?.value.number()
    }

    /// The number that is all of the row.
    pub(super) fn only_number(&self) -> Option<u32> {
        match &self.word {
            Some(word) => value(word).number(),
            None => self.first_number().filter(|_| self.width == 1),
        }
    }

    /// Some of the cells that hold something.
    pub(super) fn part(&self, places: Range<usize>) -> Self {
        let cells = self.filled().skip(places.start).take(places.len()).copied().collect();
        Self { cells, width: places.len(), word: None, stray: self.stray.clone(), ..*self }
    }

    /// The row without its first cell, which is a line's number or a table's index.
    pub(super) fn without_first(&self) -> Self {
        let first = self.cells.iter().position(|cell| cell.value != Value::Empty).map_or(0, |at| at + 1);
        let cells = self.cells[first..].to_vec();
        let stray = self.stray.clone().filter(|_| cells.iter().any(|cell| cell.value == Value::Stray));
        Self { cells, width: self.width.saturating_sub(1), word: None, stray, ..*self }
    }
}

impl Value {
    pub(super) fn number(self) -> Option<u32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

fn column(at: usize) -> u16 {
    at.try_into().unwrap_or(u16::MAX)
}

/// Whether each character is a cell: up to ten digits, or sixteen hexadecimal ones, with one blank at most.
fn is_run(word: &str) -> bool {
    let most = if word.contains(|c: char| c.is_ascii_alphabetic() && !is_mark(c)) { 16 } else { 10 };
    let blanks = word.matches(|c: char| c == ' ' || (is_mark(c) && !matches!(c, 'x' | 'X' | '_'))).count();
    word.chars().count() <= most
        && word.chars().all(|c| c.is_ascii_hexdigit() || is_mark(c) || c == ' ')
        && (blanks == 0 || (blanks == 1 && !word.contains('0') && word.len() > 2))
}

fn value(word: &str) -> Value {
    let hexadecimal = || u32::from_str_radix(word.strip_prefix("0x")?, 16).ok().filter(|&tile| tile < 16);
    match word.as_bytes() {
        _ if is_digits(word) => word.parse().map_or(Value::Stray, Value::Number),
        _ if is_blank(word) || word == "-1.0" => Value::Number(0),
        &[letter] if letter.is_ascii_hexdigit() => Value::Letter(letter.into()),
        _ => whole_float(word).or_else(hexadecimal).map_or(Value::Stray, Value::Number),
    }
}

/// A whole number as numeric libraries print it: `4.`, `4.0` or `4.00e+00`. But `4.000` may be 4,000.
fn whole_float(word: &str) -> Option<u32> {
    let is_zeros = |zeros: &str| zeros.len() != 3 && zeros.bytes().all(|byte| byte == b'0');
    let is_plain =
        word.split_once('.').is_some_and(|(whole, zeros)| text::is_digits(whole) && is_zeros(zeros));
    let is_float = is_plain || (word.starts_with(|c: char| c.is_ascii_digit()) && word.contains('+'));
    let value = word.parse::<f64>().ok().filter(|&value| is_float && f64::from(value as u32) == value)?;
    Some(value as u32)
}
