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

// Text flows one way:
// 1. `decode` makes bytes into text, and `lines` cuts that into lines. Answer files, levels and moves share both.
// 2. `lexer` makes each line into rows of cells or a title, with the role that a `label` gives it.
// 3. `batch` takes the next `block` from the page of those lines. No line is left out of a block for being bad.
// 4. One of the `formats` makes the block a `grid` of words, and only then are the words read as tiles.
// 5. `reader` keeps the limits, `entries` gives starts their goals, and `faces` reads the words that are no ordinary board.
mod batch;
mod block;
pub(crate) mod csv;
pub(crate) mod decode;
mod entries;
mod error;
mod faces;
mod formats;
mod goal;
mod grid;
pub(crate) mod label;
mod lexer;
mod line;
pub(crate) mod lines;
mod moves;
mod order;
pub(crate) mod reader;
mod row;
mod text;

pub use decode::{Decoded, decode};
pub use entries::{Entries, Entry};
pub use error::{ReadError, ReadErrorKind};
pub use goal::GoalChoice;
pub use moves::{MovesError, Notation};
pub use order::Order;
pub use reader::Reader;
pub use text::printable;

/// The most text that one board may take, its titles and comments included: 8 MiB.
pub const MAX_BOARD_BYTES: usize = 8 << 20;
