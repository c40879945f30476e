//! A board of faces, and a goal that may leave cells free.

use std::fmt;
use std::str::FromStr;

use super::{Face, PatternError};
use crate::{Board, Size};

/// A rectangle of faces, exactly one of which is the blank. Others may repeat.
///
/// It is written and parsed as one line, such as `R A T/E 0 A`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FaceBoard {
    size: Size,
    faces: Box<[Face]>,
}

/// A goal that wants a face in each cell, or leaves it free. It need not place the blank.
///
/// It is written and parsed as one line, with `?` for a free cell: `1 2 3/? ? ?`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    size: Size,
    wants: Box<[Option<Face>]>,
}

impl FaceBoard {
    /// A board of the given faces, row by row.
    ///
    /// # Errors
    /// Unless there is one for each cell, and exactly one blank.
    pub fn new(size: Size, faces: impl IntoIterator<Item = Face>) -> Result<Self, PatternError> {
        let faces: Box<[Face]> = faces.into_iter().collect();
        match count_blanks(size, faces.iter().map(Some))? {
            0 => Err(PatternError::NoBlank),
            _ => Ok(Self { size, faces }),
        }
    }

    /// The columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The face in each cell, row by row.
    pub fn faces(&self) -> &[Face] {
        &self.faces
    }

    /// The board with the face of each tile, which is listed by its number.
    pub(super) fn showing(board: &Board, faces: &[Face]) -> Self {
        let faces = board.tiles().iter().map(|&tile| faces[usize::from(tile)].clone()).collect();
        Self { size: board.size(), faces }
    }
}

impl Pattern {
    /// A goal that wants these faces, row by row, with `None` for a free cell.
    ///
    /// # Errors
    /// Unless there is an item for each cell, and at most one blank.
    pub fn new(size: Size, wants: impl IntoIterator<Item = Option<Face>>) -> Result<Self, PatternError> {
        let wants: Box<[Option<Face>]> = wants.into_iter().collect();
        count_blanks(size, wants.iter().map(Option::as_ref))?;
        Ok(Self { size, wants })
    }

    /// The goal that agrees with a board in the cells that are `kept`, and leaves the others free.
    pub fn part_of(board: &Board, mut kept: impl FnMut(usize) -> bool) -> Self {
        let wants = board.tiles().iter().enumerate().map(|(cell, &tile)| kept(cell).then(|| tile.into()));
        Self { size: board.size(), wants: wants.collect() }
    }

    /// The columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The face that is wanted in each cell, row by row, or `None` where any will do.
    pub fn wants(&self) -> &[Option<Face>] {
        &self.wants
    }
}

/// None or one.
fn count_blanks<'a>(
    size: Size,
    cells: impl ExactSizeIterator<Item = Option<&'a Face>>,
) -> Result<usize, PatternError> {
    if cells.len() != size.cells() {
        return Err(PatternError::WrongCount { expected: size.cells(), found: cells.len() });
    }
    match cells.flatten().filter(|face| face.is_blank()).count() {
        blanks @ 2.. => Err(PatternError::Blanks(blanks)),
        blanks => Ok(blanks),
    }
}

impl From<&Board> for FaceBoard {
    fn from(board: &Board) -> Self {
        Self { size: board.size(), faces: board.tiles().iter().map(|&tile| tile.into()).collect() }
    }
}

impl From<FaceBoard> for Pattern {
    fn from(board: FaceBoard) -> Self {
        Self { size: board.size, wants: board.faces.into_iter().map(Some).collect() }
    }
}

impl From<&Board> for Pattern {
    fn from(board: &Board) -> Self {
        Self::part_of(board, |_| true)
    }
}

impl FromStr for FaceBoard {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        let (size, faces) = read(text, str::parse)?;
        Self::new(size, faces)
    }
}

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        let (size, wants) = read(text, |word| (word != "?").then(|| word.parse()).transpose())?;
        Self::new(size, wants)
    }
}

fn read<T>(
    text: &str,
    cell: impl Fn(&str) -> Result<T, PatternError>,
) -> Result<(Size, Vec<T>), PatternError> {
    let rows = || text.split('/').map(str::split_whitespace);
    let size = Size::new(rows().next().map_or(0, Iterator::count), rows().count())?;
    if let Some(found) = rows().map(Iterator::count).find(|&found| found != size.width()) {
        return Err(PatternError::WrongCount { expected: size.width(), found });
    }
    Ok((size, rows().flatten().map(cell).collect::<Result<_, _>>()?))
}

impl fmt::Display for FaceBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(f, self.size, self.faces.iter().map(Face::as_str))
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(f, self.size, self.wants.iter().map(|want| want.as_ref().map_or("?", Face::as_str)))
    }
}

fn write<'a>(f: &mut fmt::Formatter<'_>, size: Size, words: impl Iterator<Item = &'a str>) -> fmt::Result {
    for (cell, word) in words.enumerate() {
        if cell > 0 {
            f.write_str(if cell.is_multiple_of(size.width()) { "/" } else { " " })?;
        }
        f.write_str(word)?;
    }
    Ok(())
}
