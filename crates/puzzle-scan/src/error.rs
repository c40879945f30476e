//! Why an image gives no reading.

use crate::{Grid, MAX_SIDE};

/// Why an image gives no [`Reading`](crate::Reading).
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum ScanError {
    /// Nothing in the image looks like a board.
    #[error("no board was found in the image")]
    NoBoard,
    /// There is this grid, but its tiles do not carry the numbers of a board.
    #[error("a {} grid was found, but no numbers could be read on its tiles", .0.size)]
    NoNumbers(Grid),
    /// There is this grid, but its tiles are not pieces of the finished picture.
    #[error("a {} grid was found, but its tiles do not match the picture", .0.size)]
    WrongPicture(Grid),
    /// The corners cross, enclose next to nothing, run anticlockwise or lie far outside the image.
    #[error("the corners must lie in the image and go round the board, clockwise from the top left")]
    BadCorners,
    /// The size asked for is over [`MAX_SIDE`].
    #[error("a board is read only up to {MAX_SIDE}x{MAX_SIDE}")]
    TooManyCells,
}

impl ScanError {
    /// The grid that was found, if any: enough to show the tiles and let a person arrange them.
    pub fn grid(&self) -> Option<&Grid> {
        match self {
            Self::NoNumbers(grid) | Self::WrongPicture(grid) => Some(grid),
            _ => None,
        }
    }
}
