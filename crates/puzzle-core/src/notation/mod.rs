//! Boards, goals and moves as text.
//!
//! One [`Reader`] takes boards as people write them: rows with `/`, flat lists, grids with or without
//! borders and headers, rows in brackets, Fifteen game ids, and batches of any of these. For a single
//! board there is [`str::parse`], and for starts with their goals [`Reader::entries`].
//!
//! ```
//! use puzzle_core::Board;
//! use puzzle_core::notation::{Notation, Reader};
//!
//! let board: Board = "[[4, 1, 3], [7, 2, 5], [0, 8, 6]]".parse()?;
//! assert_eq!(board.to_string(), "4 1 3/7 2 5/0 8 6");
//!
//! let batch: Vec<_> = Reader::new("1 2/3 0\n1 2/2 0\n".as_bytes()).collect();
//! assert!(batch[0].is_ok());
//! assert_eq!(batch[1].as_ref().unwrap_err().line(), Some(2));
//!
//! let moves = Notation::Tile.read("D2 L U L U", &board)?;
//! assert_eq!(Notation::Numbers.write(&moves, &board)?, "7 4 1 2 5 6");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Text flows one way, through four stages:
// 1. `lines` cuts bytes into lines, and `feed` takes them on within the limits.
// 2. `sort` makes each into rows of cells (`row`), a title or a gap, with `label`, `table` and `brackets`.
// 3. `block` tries layouts on those, and takes the first of which `shape` makes a board. It reads nothing.
// 4. `reader` follows the batch, and `entries` gives starts their goals.
mod block;
mod brackets;
mod count;
mod encoding;
mod entries;
mod error;
mod feed;
mod goal;
mod label;
mod lines;
mod moves;
mod printed;
mod reader;
mod row;
mod shape;
mod sort;
mod table;
mod text;

pub use count::{counted, grouped};
#[cfg(feature = "answers")]
pub(crate) use encoding::decode_line;
pub use encoding::{Decoded, decode};
pub use entries::{Entries, Entry};
pub use error::{ReadError, ReadErrorKind};
pub use goal::GoalChoice;
pub use moves::{MovesError, Notation};
pub use reader::Reader;
pub use shape::Order;
#[cfg(feature = "files")]
pub(crate) use text::looks_like_board;
pub use text::printable;

/// The most text that one board may take, its titles and comments included: 8 MiB.
pub const MAX_BOARD_BYTES: usize = 8 << 20;
