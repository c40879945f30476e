//! A line's text to rows of cells.

use std::ops::Range;

use super::text::{ARROWS, BULLETS, SEPARATORS, has_rows, is_blank, is_digits, is_mark, is_prose};
use crate::Size;

/// Marks that bound a cell even when it is empty.
pub(super) const DELIMITERS: [char; 4] = ['|', ';', ',', '\t'];

/// The largest board as a list, with a number before it, and one cell more to refuse.
const MAX_CELLS: usize = Size::MAX_SIDE * Size::MAX_SIDE + 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Value {
    /// A tile, or 0 for the blank.
    Number(u32),
    /// `A` to `F`: a hexadecimal tile, or `B` or `E` for the blank.
    Letter(char),
    Stray,
}

#[derive(Clone, Debug)]
pub(super) struct Cell {
    pub(super) value: Value,
    /// Where its word is in the text of the row.
    pub(super) span: Range<u32>,
}

impl Cell {
    pub(super) fn number(&self) -> Option<usize> {
        if let Value::Number(number) = self.value { Some(number as usize) } else { None }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) text: String,
    pub(super) cells: Vec<Cell>,
    /// Whether it is one word, which may be a header or a run of digits.
    pub(super) is_word: bool,
}

impl Row {
    /// The rows of a line: one, or all of `4 1 3/7 2 5/0 8 6` or `4 1 3; 7 2 5; 0 8 6`.
    pub(super) fn split(text: &str, line: usize) -> Vec<Self> {
        // One row past the tallest board is enough to refuse it.
        let cut = |mark: char| -> Vec<Self> {
            let rows = text.split(mark).map(|part| Self::parse(part, line)).filter(|row| row.width() > 0);
            rows.take(Size::MAX_SIDE + 1).collect()
        };
        if text.contains('/') && text.split(SEPARATORS).any(has_rows) {
            return cut('/');
        }
        // The other marks separate cells too, so they make rows only of equal groups of several words.
        let mark = [';', '|', ','].into_iter().find(|&mark| text.contains(mark));
        let has_groups = |&mark: &char| text.trim().contains(|c| c != mark && SEPARATORS.contains(&c));
        let rows = mark.filter(has_groups).map_or(Vec::new(), cut);
        if are_even(&rows) && !rows.iter().any(|row| row.is_word) { rows } else { cut('\n') }
    }

    pub(super) fn parse(text: &str, line: usize) -> Self {
        let text = text.trim().strip_prefix("0x").filter(|digits| digits.len() == 16).unwrap_or(text);
        let bare = text.trim_matches(SEPARATORS);
        let is_word =
            !bare.is_empty() && !bare.contains(SEPARATORS) && (bare.len() > 2 || !text.contains(DELIMITERS));
        // An arrow may stand between a start and a goal that are side by side.
        let words = text.split(SEPARATORS).filter(|word| !word.is_empty() && !ARROWS.contains(word));
        let row = Self { line, text: text.to_owned(), cells: cells(text, words), is_word };
        if (is_word || bare.len() == 9) && is_run(bare) { row.spelt() } else { row }
    }

    /// The row with a cell for each character.
    pub(super) fn spelt(&self) -> Self {
        Self { cells: cells(&self.text, self.bare().split_inclusive(|_| true)), ..self.clone() }
    }

    /// Whether the line is a board with `/` between its rows: of tiles, or of equal rows of words with a blank.
    pub(super) fn is_slashed(&self) -> bool {
        let rows = if self.text.contains('/') { Self::split(&self.text, 0) } else { Vec::new() };
        let is_run = |row: &Self| row.is_word && row.bare().len() == rows[0].bare().len();
        let are_runs = rows.iter().all(is_run) && self.text.contains(['0', '?', '_']);
        let are_faces = || rows.iter().any(Self::has_blank) || rows[0].words().all(|word| word.len() == 1);
        rows.len() > 1 && (!is_prose(&self.text) || are_runs || (are_even(&rows) && are_faces()))
    }

    /// Puts a blank, for which nothing is written, before this cell.
    pub(super) fn insert_blank(&mut self, place: usize) {
        self.cells.insert(place, Cell { value: Value::Number(0), span: 0..0 });
    }

    /// The first so many cells, and the others.
    pub(super) fn split_at(&self, count: usize) -> (Self, Self) {
        let end = self.cells.iter().take(count).next_back().map_or(0, |last| last.span.end);
        let (left, right) = self.text.split_at(end as usize);
        (
            Self::parse(left, self.line),
            Self::parse(right.strip_prefix(SEPARATORS).unwrap_or(right), self.line),
        )
    }

    pub(super) fn width(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn word(&self, cell: &Cell) -> &str {
        &self.text[cell.span.start as usize..cell.span.end as usize]
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| self.word(cell))
    }

    /// The text without the separators around it.
    pub(super) fn bare(&self) -> &str {
        self.text.trim_matches(SEPARATORS)
    }

    /// The words that are no tiles.
    pub(super) fn strays(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().filter(|cell| cell.value == Value::Stray).map(|cell| self.word(cell))
    }

    pub(super) fn numbers(&self) -> impl Iterator<Item = usize> {
        self.cells.iter().filter_map(Cell::number)
    }

    /// The numbers, and the letters as hexadecimal ones.
    pub(super) fn tiles(&self) -> impl Iterator<Item = usize> {
        self.cells.iter().filter_map(|cell| match cell.value {
            Value::Letter(letter) => letter.to_digit(16).map(|digit| digit as usize),
            _ => cell.number(),
        })
    }

    pub(super) fn delimiters(&self) -> usize {
        self.text.matches(DELIMITERS).count()
    }

    /// Whether the two may be rows of one table, in which the blank is an empty cell.
    pub(super) fn lines_up_with(&self, other: &Self) -> bool {
        self.width().abs_diff(other.width()) <= 1 && self.delimiters() == other.delimiters().max(1)
    }

    pub(super) fn has_blank(&self) -> bool {
        self.numbers().any(|number| number == 0)
    }

    pub(super) fn has_bullet(&self) -> bool {
        BULLETS.iter().any(|bullet| self.bare().starts_with(bullet))
    }

    /// Whether it is `0 1 2 …` or `1 2 3 …`, as above the columns of a data frame.
    pub(super) fn counts(&self) -> bool {
        let counts_from = |first: usize| self.numbers().eq((first..).take(self.width()));
        self.width() > 1 && !self.is_word && !self.has_bullet() && (counts_from(0) || counts_from(1))
    }

    /// Whether it holds each tile of some board once.
    pub(super) fn is_complete(&self) -> bool {
        let mut tiles: Vec<_> = self.tiles().collect();
        tiles.sort_unstable();
        tiles.len() == self.width().max(4) && tiles[0] <= 1 && tiles.is_sorted_by(|a, b| a + 1 == *b)
    }
}

/// The words are parts of `text`.
fn cells<'a>(text: &'a str, words: impl Iterator<Item = &'a str>) -> Vec<Cell> {
    let mut cells = Vec::with_capacity((text.len() / 2 + 1).min(Size::MAX_SIDE));
    for word in words.take(MAX_CELLS) {
        let start = (word.as_ptr().addr() - text.as_ptr().addr()) as u32;
        cells.push(Cell { value: value(word.trim_matches(' ')), span: start..start + word.len() as u32 });
    }
    cells
}

/// Whether there are several rows, all of the same several cells.
pub(super) fn are_even(rows: &[Row]) -> bool {
    rows.len() > 1 && rows.iter().all(|row| row.width() == rows[0].width().max(2))
}

/// Whether each row is a list of a board's tiles. If two rows were of one board, half would be too high for that.
pub(super) fn are_lists(rows: &[Row]) -> bool {
    let too_high = |row: &Row| row.numbers().filter(|&number| number > row.width()).count();
    matches!(rows, [a, b, ..] if a.width() >= 4 && 4 * (too_high(a) + too_high(b)) < a.width() + b.width())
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
    match word.as_bytes() {
        _ if is_digits(word) => word.parse().map_or(Value::Stray, Value::Number),
        _ if is_blank(word) || word == "-1.0" => Value::Number(0),
        &[letter] if letter.is_ascii_hexdigit() => Value::Letter(letter.into()),
        _ => whole_float(word).map_or(Value::Stray, Value::Number),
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
