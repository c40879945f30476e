//! One side of the editor.

use puzzle_core::{Board, Face, FaceBoard, Pattern, Size, Tile};
use puzzle_guide::Typed;

use crate::i18n::Phrase;
use crate::model::reading;

/// A field with a larger board in it is too long to read, and slow to draw.
pub const MOST_CELLS_AS_TEXT: usize = 400;

/// A grid, and text that is either that grid or on its way to another. Only a goal has free cells.
pub struct Draft {
    pub grid: Pattern,
    /// What is shown while the text is faulty. A smaller grid, which typing a list passes through, is not it.
    pub steady: Pattern,
    pub text: String,
    pub fault: Option<Phrase>,
    /// While the text is only the beginning of a grid: that grid, with its other cells free.
    pub unfinished: Option<Pattern>,
    /// What is on show, as a board and each of its tiles' faces.
    pub drawn: (Board, Vec<Face>),
}

impl Draft {
    pub fn of(grid: Pattern) -> Self {
        let text = if grid.size().cells() <= MOST_CELLS_AS_TEXT { grid.to_string() } else { String::new() };
        Self { steady: grid.clone(), drawn: numbered(&grid), grid, text, fault: None, unfinished: None }
    }

    pub fn shown(&self) -> &Pattern {
        self.unfinished.as_ref().unwrap_or(&self.grid)
    }

    /// Takes the grid that the text turns out to be, and leaves the text as it was typed.
    pub fn settle(&mut self, grid: Pattern) {
        *self = Self { text: std::mem::take(&mut self.text), ..Self::of(grid) };
    }

    /// Shows as much as is typed, if the text's only fault is that it stops short.
    pub fn fill(&mut self, size_in_use: Size) {
        let numbers = reading::unfinished(&self.text, size_in_use);
        let numbers = numbers.map(|(typed, board)| Pattern::part_of(&board, |cell| cell < typed.len()));
        let letters = || {
            let (size, faces) = faces_in(&self.text, size_in_use).ok().filter(|_| has_letters(&self.text))?;
            let empty = size.cells().checked_sub(faces.len()).filter(|&empty| empty > 0)?;
            Pattern::new(size, faces.into_iter().map(Some).chain(vec![None; empty])).ok()
        };
        self.unfinished = numbers.or_else(letters).filter(|_| self.fault.is_some());
        self.drawn = numbered(self.shown());
    }
}

pub fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// The grid that some faces fill or begin. A flat list that is not a square takes the size in use, if it fits.
fn faces_in(text: &str, size_in_use: Size) -> Result<(Size, Vec<Face>), Phrase> {
    let filled = |size: Option<Size>| Typed { board: text.to_owned(), goal: String::new(), size }.filled();
    let mut grid = filled(None)?;
    if grid.faces.len() < grid.size.cells() && !text.contains(['/', '\n']) {
        grid = filled(Some(size_in_use)).unwrap_or(grid);
    }
    Ok((grid.size, grid.faces))
}

pub fn board_of_faces(text: &str, size_in_use: Size) -> Result<FaceBoard, Phrase> {
    let (size, faces) = faces_in(text, size_in_use)?;
    FaceBoard::new(size, faces).map_err(|error| Phrase::from(&error))
}

/// Tiles are numbered in the order of their faces, so plain numbers stay as they are. A free cell may stand for the blank.
fn numbered(grid: &Pattern) -> (Board, Vec<Face>) {
    let wants = grid.wants();
    let mut cells: Vec<usize> = (0..wants.len()).collect();
    cells.sort_by_key(|&cell| (wants[cell].is_none(), &wants[cell]));
    if wants[cells[0]] != Some(Face::BLANK) {
        cells.rotate_right(1);
    }
    let mut tiles: Vec<Tile> = vec![0; cells.len()];
    (0..).zip(&cells).for_each(|(tile, &cell)| tiles[cell] = tile);
    let faces = cells.iter().map(|&cell| wants[cell].clone().unwrap_or(Face::BLANK)).collect();
    (Board::new(grid.size(), tiles).expect("each number is given once"), faces)
}
