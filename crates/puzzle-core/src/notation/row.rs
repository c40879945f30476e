//! A line's text to rows of cells.

use std::ops::Range;

use super::error::excerpt;
use super::text::{ARROWS, BULLETS, SEPARATORS, is_blank, is_digits, is_mark};
use crate::Size;

/// Marks that bound a cell even when it is empty, the strongest first.
const DELIMITERS: [char; 4] = ['|', ';', ',', '\t'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Value {
    /// A tile, or 0 for the blank.
    Number(u32),
    /// `A` to `F`: a hexadecimal tile, or `B` or `E` for the blank.
    Letter(char),
    Stray,
}

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub(super) value: Value,
    /// The columns of text from which and up to which it stands.
    pub(super) start: u16,
    pub(super) end: u16,
    /// How many cells come before it, the empty ones between delimiters included.
    pub(super) slot: u16,
}

#[derive(Clone, Default)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) cells: Vec<Cell>,
    /// The columns of text, and the slots, to the very end of the line.
    pub(super) length: usize,
    pub(super) slots: usize,
    /// The text of a row of one word, which may be a header or a run of digits.
    pub(super) word: Option<String>,
    /// The first word that is no tile.
    pub(super) stray: Option<String>,
    pub(super) has_bullet: bool,
}

impl Row {
    /// The rows of a line: one, or all of `4 1 3/7 2 5/0 8 6` or `4 1 3; 7 2 5; 0 8 6`.
    pub(super) fn split(text: &str, line: usize) -> Vec<Self> {
        // One row past the tallest board is enough to refuse it.
        let cut = |mark: char| -> Vec<Self> {
            let rows = text.split(mark).map(|part| Self::parse(part, line)).filter(|row| row.width() > 0);
            rows.take(Size::MAX_SIDE + 1).collect()
        };
        // In `n/a` the slash is part of a stray word.
        let is_wordy = |c: char| c.is_alphabetic() && !is_mark(c) && !c.is_ascii_hexdigit();
        if text.match_indices('/').any(|(at, _)| !text[..at].ends_with(is_wordy)) {
            return cut('/');
        }
        // The other marks separate cells too, so they make rows only of equal groups of several words.
        let rows = [';', '|', ','].into_iter().find(|&mark| text.contains(mark)).map_or(Vec::new(), cut);
        let are_even = rows.iter().all(|row| row.word.is_none() && row.width() == rows[0].width().max(2));
        if rows.len() > 1 && are_even { rows } else { cut('\n') }
    }

    pub(super) fn parse(text: &str, line: usize) -> Self {
        let bare = text.trim_matches(SEPARATORS);
        let delimiter =
            [bare, text].iter().find_map(|text| DELIMITERS.into_iter().find(|&mark| text.contains(mark)));
        let is_word =
            !bare.is_empty() && !bare.contains(SEPARATORS) && (delimiter.is_none() || bare.len() > 2);
        let has_bullet = BULLETS.iter().any(|bullet| bare.starts_with(bullet));
        let (length, word) = (text.chars().count(), is_word.then(|| excerpt(bare)));
        let mut row = Self { line, length, word, has_bullet, ..Self::default() };
        let run = bare.strip_prefix("0x").filter(|digits| digits.len() == 16).unwrap_or(bare);
        if (is_word || bare.len() == 9) && is_run(run) {
            let indent = text.len() - text.trim_start_matches(SEPARATORS).len();
            for (at, digit) in (indent..).zip(run.replace(' ', "0").chars()) {
                row.push(digit.encode_utf8(&mut [0; 4]), at);
            }
            return row;
        }
        let (mut at, mut widest) = (0, 0);
        for field in text.split(delimiter.unwrap_or('\n')) {
            let before = row.width();
            for word in field.split(SEPARATORS) {
                // An arrow may stand between a start and a goal that are side by side.
                let is_cell = !word.is_empty() && !ARROWS.contains(&word);
                at += 1 + if is_cell { row.push(word, at) } else { word.chars().count() };
            }
            widest = widest.max(row.width() - before);
            row.slots += usize::from(row.width() == before);
        }
        // Where spaces part the cells, a delimiter is only a border.
        if widest >= row.width().clamp(2, 3) { Self { slots: 0, ..row } } else { row }
    }

    /// Returns the length of the word.
    fn push(&mut self, word: &str, at: usize) -> usize {
        let (value, length) = (value(word), word.chars().count());
        if value == Value::Stray && self.stray.is_none() {
            self.stray = Some(excerpt(word));
        }
        let [start, end, slot] = [at, at + length, self.slots].map(|at| at.try_into().unwrap_or(u16::MAX));
        self.cells.push(Cell { value, start, end, slot });
        self.slots += 1;
        length
    }

    pub(super) fn width(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn numbers(&self) -> impl Iterator<Item = usize> {
        self.cells.iter().filter_map(|cell| cell.value.number())
    }

    /// The number that is all of the row.
    pub(super) fn only_number(&self) -> Option<usize> {
        self.word
            .as_ref()
            .map_or(self.numbers().next().filter(|_| self.width() == 1), |word| value(word).number())
    }

    /// Some of the cells, as a row of their own.
    pub(super) fn part(&self, places: Range<usize>) -> Self {
        let skipped = self.cells[..places.start].last().map_or(0, |cell| cell.slot.saturating_add(1));
        let moved = |cell: &Cell| Cell { slot: cell.slot - skipped, ..*cell };
        let cells: Vec<Cell> = self.cells[places].iter().map(moved).collect();
        let stray = self.stray.clone().filter(|_| cells.iter().any(|cell| cell.value == Value::Stray));
        Self { cells, slots: self.slots.saturating_sub(skipped.into()), word: None, stray, ..*self }
    }
}

impl Value {
    pub(super) fn number(self) -> Option<usize> {
        if let Self::Number(number) = self { Some(number as usize) } else { None }
    }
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
    let is_plain =
        word.split_once('.').is_some_and(|(_, zeros)| zeros.len() != 3 && !word.contains(['e', 'E']));
    let is_float = word.starts_with(|c: char| c.is_ascii_digit()) && (is_plain || word.contains('+'));
    let value = word.parse::<f64>().ok().filter(|&value| is_float && f64::from(value as u32) == value)?;
    Some(value as u32)
}
