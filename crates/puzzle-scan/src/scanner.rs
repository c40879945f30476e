//! The way in: what is known about an image, and the order in which things are tried.

use puzzle_core::Size;

use crate::geometry::{Corners, Point, Rect, extent, is_convex};
use crate::seams::{Seams, Tiling};
use crate::view::View;
use crate::{Grid, Image, Reading, ScanError, numbers, pieces};

/// The most columns or rows of a board that is read.
pub const MAX_SIDE: usize = 12;

/// The share of a grid's inner lines that must be edges, if nothing else says that it is a board.
const CLEAR: f32 = 0.55;

/// Reads boards from images. With nothing set, it finds a numbered board and its size by itself.
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Scanner<'a> {
    picture: Option<&'a Image>,
    size: Option<Size>,
    corners: Option<[Point; 4]>,
}

impl<'a> Scanner<'a> {
    /// A scanner that knows nothing of the board.
    pub fn new() -> Self {
        Self::default()
    }

    /// The finished picture, for tiles with no numbers. It may be a screenshot too.
    pub fn picture(self, picture: impl Into<Option<&'a Image>>) -> Self {
        Self { picture: picture.into(), ..self }
    }

    /// The columns and rows of the board.
    pub fn size(self, size: impl Into<Option<Size>>) -> Self {
        Self { size: size.into(), ..self }
    }

    /// The corners of the board, clockwise from the top left. They may be a few pixels off.
    pub fn corners(self, corners: impl Into<Option<[Point; 4]>>) -> Self {
        Self { corners: corners.into(), ..self }
    }

    /// Reads the board. See [`Reading::is_sure`] before using it.
    ///
    /// # Errors
    /// If no board is found, or its tiles cannot be told apart. With both corners and a size that are
    /// sound, the error always [has a grid](ScanError::grid).
    pub fn read(&self, image: &Image) -> Result<Reading, ScanError> {
        let view = self.view(image)?;
        let seams = std::cell::LazyCell::new(|| Seams::of(&view.image));
        let by_picture = self.picture.and_then(|picture| pieces::read(&view, &seams, picture, self.size));
        let by_picture = by_picture.map(|reading| placed(reading, &view));
        // Fur or foliage can pass for the three digits of the smallest board, though never for sure.
        let is_likely =
            |reading: &Reading| reading.is_sure() || self.size.is_some() || reading.size().cells() > 4;
        let Some(reading) = surer(by_picture, || self.read_numbers(image, &view).filter(is_likely)) else {
            let grid = view.in_original(self.find_grid(&view, &seams).ok_or(ScanError::NoBoard)?.grid());
            return Err(if self.picture.is_some() {
                ScanError::WrongPicture(grid)
            } else {
                ScanError::NoNumbers(grid)
            });
        };
        Ok(Reading { images: reading.grid.cut(image), ..reading })
    }

    fn view<'i>(&self, image: &'i Image) -> Result<View<'i>, ScanError> {
        if self.size.is_some_and(|size| size.width().max(size.height()) > MAX_SIDE) {
            return Err(ScanError::TooManyCells);
        }
        match self.corners {
            None => Ok(View::whole(image)),
            Some(corners) if are_sound(corners, image.bounds()) => Ok(View::straightened(image, corners)),
            Some(_) => Err(ScanError::BadCorners),
        }
    }

    fn read_numbers(&self, image: &Image, view: &View<'_>) -> Option<Reading> {
        let first = placed(numbers::read(&view.image, self.size)?, view);
        if first.tiles == first.goal {
            // It may be a preview, which only its surroundings show.
            return Some(first);
        }
        // Seen from straight ahead, slanted or very small numbers are clearer.
        let corners = first.grid.corners;
        surer(Some(first), || {
            let view = View::straightened(image, corners);
            numbers::read(&view.image, self.size).map(|reading| placed(reading, &view)).filter(|reading| {
                (0..4).all(|at| {
                    (reading.grid.corners[at] - corners[at]).length() < 0.5 * reading.grid.pitch().0
                })
            })
        })
    }

    /// The grid by its seams alone, or by what the caller knows.
    fn find_grid(&self, view: &View<'_>, seams: &Seams) -> Option<Tiling> {
        let Some(board) = view.board else {
            let is_clear =
                |tiling: &Tiling| tiling.clarity > CLEAR && (self.size.is_some() || tiling.size.cells() >= 6);
            return seams.tilings(self.size).into_iter().next().filter(is_clear);
        };
        let is_clear = |tiling: &Tiling| tiling.clarity > CLEAR && view.admits(tiling.bounds);
        (seams.tilings(self.size).into_iter().next().filter(is_clear))
            .or_else(|| self.size.map(|size| Tiling::plain(board, size)))
            .or_else(|| seams.best_division(board, pieces::sizes(board, None)))
    }
}

/// Whether the image shows a board, with numbers or with seams between its tiles, rather than a plain picture.
pub fn shows_board(image: &Image) -> bool {
    Scanner::new().read(image).map_or_else(|error| error.grid().is_some(), |_| true)
}

/// The first reading if it is sure; else the second if that is; else whichever there is.
fn surer(first: Option<Reading>, second: impl FnOnce() -> Option<Reading>) -> Option<Reading> {
    if first.as_ref().is_some_and(Reading::is_sure) {
        return first;
    }
    match second() {
        Some(second) if second.is_sure() || first.is_none() => Some(second),
        _ => first,
    }
}

fn placed(reading: Reading, view: &View<'_>) -> Reading {
    let grid: Grid = view.in_original(reading.grid);
    Reading { grid, ..reading }
}

fn are_sound(corners: Corners, image: Rect) -> bool {
    let (room, (width, height)) =
        (Rect::around(image.centre(), 1.5 * image.width(), 1.5 * image.height()), extent(corners));
    let is_near =
        |at: &Point| (room.left..=room.right).contains(&at.x) && (room.top..=room.bottom).contains(&at.y);
    corners.iter().all(is_near) && is_convex(corners) && width.min(height) >= 8.0
}
