//! Boards, goals and moves as text.
//!
//! One [`Reader`] takes boards as people write them: rows with `/`, flat lists, grids with or without
//! borders and headers, rows in brackets, Fifteen game ids, and batches of any of these. For a single
//! board there is [`str::parse`].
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

// Text flows one way: `lines` decodes bytes, `text` tidies a line, `feed` sorts lines into kinds, `extent`
// finds the lines of the next board, and a module of `forms` builds it.
mod count;
mod error;
mod extent;
mod feed;
mod forms;
mod goal;
mod lines;
mod moves;
mod reader;
mod row;
mod text;

pub use count::{counted, grouped};
pub use error::{ReadError, ReadErrorKind};
pub use goal::GoalChoice;
#[cfg(feature = "files")]
pub(crate) use lines::decode_text;
pub use moves::{MovesError, Notation};
pub use reader::Reader;
#[cfg(feature = "files")]
pub(crate) use text::looks_like_board;
pub use text::printable;

/// The most text that one board may take, its titles and comments included: 8 MiB.
pub const MAX_BOARD_BYTES: usize = 8 << 20;
