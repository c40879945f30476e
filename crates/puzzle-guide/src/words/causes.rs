//! The libraries' errors as phrases. A kind that a later library adds is shown in its own words.

use std::io;

use puzzle_core::notation::{MAX_BOARD_BYTES, ReadError, ReadErrorKind};
#[cfg(feature = "picture")]
use puzzle_core::picture::{Picture, PictureError};
use puzzle_core::{BLANK, BoardError, Face, PatternError, SizeError, SizeMismatch, Tile};
use puzzle_scan::ScanError;
use puzzle_solvers::SolveError;

use super::{Key, Phrase, phrase, units};

pub(super) fn verbatim(error: impl ToString) -> Phrase {
    phrase!(SystemSaid, message = error.to_string())
}

pub(super) fn of_system(kind: io::ErrorKind, message: impl ToString) -> Phrase {
    match kind {
        io::ErrorKind::NotFound => Key::NotFound.into(),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Key::NotAllowed.into(),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Key::DiskFull.into(),
        _ => verbatim(message),
    }
}

pub(super) fn too_long() -> Phrase {
    phrase!(FileTooLarge, limit = units::bytes(MAX_BOARD_BYTES))
}

impl From<io::Error> for Phrase {
    fn from(error: io::Error) -> Self {
        of_system(error.kind(), error)
    }
}

impl From<&ReadError> for Phrase {
    fn from(error: &ReadError) -> Self {
        // Most boards are typed on one line.
        match error.line() {
            Some(line @ 2..) => phrase!(OnLine, line = line, cause = error.kind()),
            _ => error.kind().into(),
        }
    }
}

impl From<&ReadErrorKind> for Phrase {
    fn from(kind: &ReadErrorKind) -> Self {
        use ReadErrorKind::*;
        match kind {
            NoBoard => Key::NoBoard.into(),
            SeveralBoards | TooManyErrors(_) => Key::SeveralBoards.into(),
            NotText => Key::NotText.into(),
            TooLong => too_long(),
            Unpaired => Key::Unpaired.into(),
            UnknownGoal(word) => phrase!(UnknownGoal, word = word.clone()),
            Brackets => Key::Brackets.into(),
            StrayWord(word) => phrase!(StrayWord, word = word.clone()),
            HugeNumber(word) => phrase!(HugeNumber, word = word.clone()),
            &UnevenRow { row, found, expected, .. } => {
                phrase!(UnevenRow, row = row, found = found, expected = expected)
            }
            &UnknownShape(count) => phrase!(UnknownShape, count = count),
            WrongHeader { header, found, .. } => phrase!(WrongHeader, header = header.clone(), size = *found),
            &WrongCount { expected, found, .. } => {
                phrase!(WrongBoardCount, expected = expected, found = found)
            }
            &Size(SizeError::OutOfRange { width, height }) => Self::unplayable(width, height),
            Size(SizeError::Malformed(word)) => phrase!(NotASize, word = word.clone()),
            Tiles(error) => error.into(),
            Pattern(error) => error.into(),
            NeedsGoal(cause) => (&**cause).into(),
            NoBlank(_) => Key::NoBlank.into(),
            Wall(word) => phrase!(Wall, word = word.clone()),
            &WrongSize { expected, found, .. } => phrase!(WrongSize, expected = expected, found = found),
            Io(message) => verbatim(message),
            other => verbatim(other),
        }
    }
}

impl From<&BoardError> for Phrase {
    fn from(error: &BoardError) -> Self {
        let named = |tile: Tile| if tile == BLANK { phrase!(TheBlank) } else { phrase!(ATile, tile = tile) };
        match *error {
            BoardError::WrongCount { size, found } => {
                phrase!(WrongTileCount, size = size, expected = size.cells(), found = found)
            }
            BoardError::TooHigh { size, tile, missing } => {
                phrase!(TileTooHigh, size = size, tile = tile, missing = named(missing))
            }
            BoardError::Repeated { tile, missing } => {
                phrase!(TileRepeated, tile = named(tile), missing = named(missing))
            }
            _ => verbatim(error),
        }
    }
}

impl From<SizeMismatch> for Phrase {
    fn from(sizes: SizeMismatch) -> Self {
        phrase!(SizesDiffer, start = sizes.start, goal = sizes.goal)
    }
}

#[cfg(feature = "picture")]
impl From<PictureError> for Phrase {
    fn from(error: PictureError) -> Self {
        match error {
            PictureError::Io(error) => error.into(),
            PictureError::UnknownFormat => Key::PictureUnknown.into(),
            PictureError::TooLarge => phrase!(
                PictureTooLarge,
                bytes = units::bytes(Picture::MAX_BYTES),
                megapixels = (Picture::MAX_PIXELS / 1_000_000) as usize
            ),
            PictureError::Damaged(message) => phrase!(PictureDamaged, message = message),
            other => verbatim(other),
        }
    }
}

impl From<&SolveError> for Phrase {
    fn from(error: &SolveError) -> Self {
        match *error {
            SolveError::OutOfTime { .. } => Self::limit_reached(None),
            SolveError::OutOfMemory { limit, .. } => Self::limit_reached(Some(limit)),
            _ => verbatim(error),
        }
    }
}

impl Phrase {
    /// The memory ran out at this limit, or else the time did.
    pub fn limit_reached(memory: Option<usize>) -> Self {
        memory.map_or(Key::TimeRanOut.into(), |limit| phrase!(MemoryRanOut, limit = units::bytes(limit)))
    }
}

impl From<&PatternError> for Phrase {
    fn from(error: &PatternError) -> Self {
        match error {
            PatternError::LongFace(word) => phrase!(LongFace, word = word.clone(), most = Face::MAX_CHARS),
            PatternError::NoFace(word) => phrase!(NoFace, word = word.clone()),
            &PatternError::WrongCount { expected, found } => {
                phrase!(WrongCellCount, expected = expected, found = found)
            }
            &PatternError::Size(SizeError::OutOfRange { width, height }) => Self::unplayable(width, height),
            PatternError::NoBlank => Key::NoBlank.into(),
            &PatternError::Blanks(count) => phrase!(SeveralBlanks, count = count),
            &PatternError::Sizes(sizes) => sizes.into(),
            PatternError::Lacks { face, wanted, found } => {
                phrase!(FaceLacking, face = face.as_str(), wanted = *wanted, found = *found)
            }
            other => verbatim(other),
        }
    }
}

impl From<&ScanError> for Phrase {
    fn from(error: &ScanError) -> Self {
        match error {
            ScanError::BadCorners => Key::GuideBadCorners.into(),
            ScanError::TooManyCells => phrase!(GuideTooManyCells, most = puzzle_scan::MAX_SIDE),
            _ => Key::GuideNoBoard.into(),
        }
    }
}
