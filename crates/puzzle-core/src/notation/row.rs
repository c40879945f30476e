//! The cells of one row, and the board that cells make.

use super::error::{ReadError, ReadErrorKind, excerpt};
use super::text::{is_blank_mark, is_digits, is_null};
use crate::{BLANK, Board, BoardError, Size, Tile};

/// Marks that bound a cell even when it is empty, the strongest first.
const DELIMITERS: [char; 4] = ['|', ';', ',', '\t'];

/// A digit a cell serves boards of up to ten cells.
const MAX_DIGIT_RUN: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    /// A tile, or 0 for the blank.
    Number(u32),
    /// Nothing between two delimiters: padding, or the blank.
    Empty,
    Stray,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) cells: Vec<Cell>,
    /// The text of a row of one word, which may be a header or a run of digits.
    pub(super) word: Option<String>,
    /// The first word that is no tile.
    pub(super) stray: Option<String>,
}

impl Row {
    pub(super) fn parse(text: &str, line: usize) -> Self {
        let mut row = Self { line, ..Self::default() };
        let mut first_words = words(text);
        match (first_words.next(), first_words.next(), first_words.next()) {
            (Some(word), None, _) if !text.contains(DELIMITERS) || word.len() > 2 => {
                row.word = Some(excerpt(word));
                row.push_digits(word);
            }
            // A numbered line, such as `1 413725086`.
            (Some(number), Some(run), None) if run.len() == 9 && is_digit_run(run) => {
                row.push(number);
                row.push_digits(run);
            }
            _ => row.push_fields(text),
        }
        row
    }

    fn push_fields(&mut self, text: &str) {
        let Some(delimiter) = DELIMITERS.into_iter().find(|&delimiter| text.contains(delimiter)) else {
            return words(text).for_each(|word| self.push(word));
        };
        for field in text.split(delimiter) {
            let before: usize = self.cells.len();
            words(field).for_each(|word| self.push(word));
            if self.cells.len() == before {
                self.cells.push(Cell::Empty);
            }
        }
    }

    fn push_digits(&mut self, word: &str) {
        if is_digit_run(word) {
            self.cells.extend(word.chars().map(|digit| Cell::Number(digit.to_digit(10).unwrap_or(0))));
        } else {
            self.push(word);
        }
    }

    fn push(&mut self, word: &str) {
        let cell: Cell = number(word).map_or(Cell::Stray, Cell::Number);
        if cell == Cell::Stray && self.stray.is_none() {
            self.stray = Some(excerpt(word));
        }
        self.cells.push(cell);
    }

    pub(super) fn numbers(&self) -> impl Iterator<Item = u32> {
        numbers(&self.cells)
    }

    /// The cells that hold something.
    pub(super) fn width(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell != Cell::Empty).count()
    }

    /// The row without its first number.
    pub(super) fn without_first(&self) -> Self {
        let first: usize = self.cells.iter().position(|&cell| cell != Cell::Empty).map_or(0, |at| at + 1);
        Self { line: self.line, cells: self.cells[first..].to_vec(), word: None, stray: self.stray.clone() }
    }

    pub(super) fn check_words(&self) -> Result<(), ReadError> {
        match &self.stray {
            None => Ok(()),
            Some(word) if is_digits(word) => Err(ReadErrorKind::HugeNumber(word.clone()).at(self.line)),
            Some(word) => Err(ReadErrorKind::StrayWord(word.clone()).at(self.line)),
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\t', ',', ';', '|']).filter(|word| !word.is_empty())
}

fn is_digit_run(word: &str) -> bool {
    word.len() <= MAX_DIGIT_RUN && word.chars().all(|c| c.is_ascii_digit() || is_blank_mark(c))
}

fn number(word: &str) -> Option<u32> {
    if is_digits(word) {
        word.parse().ok()
    } else if word.chars().all(is_blank_mark) || is_null(word) {
        Some(0)
    } else {
        whole_float(word)
    }
}

/// A whole number as numeric libraries print it: `4.`, `4.0` or `4.00e+00`. But `4.000` may be 4,000.
fn whole_float(word: &str) -> Option<u32> {
    let is_plain: bool = word
        .split_once('.')
        .is_some_and(|(_, zeros)| zeros.len() != 3 && zeros.bytes().all(|byte| byte == b'0'));
    let is_float: bool = word.starts_with(|c: char| c.is_ascii_digit()) && (is_plain || word.contains('+'));
    word.parse::<f64>()
        .ok()
        .filter(|&value| is_float && f64::from(value as u32) == value)
        .map(|value| value as u32)
}

pub(super) fn numbers(cells: &[Cell]) -> impl Iterator<Item = u32> {
    cells.iter().filter_map(|&cell| if let Cell::Number(number) = cell { Some(number) } else { None })
}

/// The numbers of `cells` with 0 for the empty one, if exactly one is empty.
pub(super) fn with_empty_as_blank(cells: &[Cell]) -> Option<Vec<u32>> {
    let filled = cells.iter().map(|&cell| if let Cell::Number(number) = cell { number } else { 0 });
    (cells.iter().filter(|&&cell| cell == Cell::Empty).count() == 1).then(|| filled.collect())
}

/// The board of these numbers. `line_of` gives the line of a cell, to place a fault.
pub(super) fn board(
    size: Size,
    numbers: &[u32],
    line_of: impl Fn(usize) -> usize,
) -> Result<Board, ReadError> {
    let blank: u32 = if numbers.contains(&0) { 0 } else { size.cells() as u32 };
    let tile = |(cell, &number): (usize, &u32)| match Tile::try_from(number) {
        _ if number == blank => Ok(BLANK),
        Ok(tile) => Ok(tile),
        Err(_) => Err(ReadErrorKind::HugeNumber(number.to_string()).at(line_of(cell))),
    };
    let tiles: Vec<Tile> = numbers.iter().enumerate().map(tile).collect::<Result<_, ReadError>>()?;
    Board::new(size, tiles).map_err(|error| {
        let culprit: Option<u32> = match error {
            BoardError::Repeated { tile: BLANK, .. } => Some(blank),
            BoardError::Repeated { tile, .. } | BoardError::TooHigh { tile, .. } => Some(tile.into()),
            BoardError::WrongCount { .. } => None,
        };
        let cell: usize = numbers.iter().rposition(|&number| Some(number) == culprit).unwrap_or(0);
        ReadErrorKind::from(error).at(line_of(cell))
    })
}
