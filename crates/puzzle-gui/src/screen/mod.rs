//! What the windows show: the board's screen in `play`, the editor, and the pages that take the board's place.
//!
//! A page is handed what it shows, and returns its own `Event` for whatever it cannot do by itself. It names no
//! other page. One with a state also has a `Message` for its `update`. Its jobs live in that state, so dropping
//! the page ends them.

pub mod compare;
pub mod editor;
pub mod guide;
pub mod keys;
pub mod lab;
pub mod learn;
pub mod levels;
pub mod new_game;
pub mod open;
pub mod options;
pub mod parts;
pub mod pictures;
pub mod play;
pub mod records;
pub mod review;
pub mod solver;
pub mod solves;
