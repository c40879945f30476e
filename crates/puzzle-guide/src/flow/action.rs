//! What a person can do, and where they can be.

use puzzle_core::{Goal, Metric, Size};
use puzzle_scan::Point;
use serde::{Deserialize, Serialize};

use crate::Bitmap;
use crate::words::Key;

/// A screen of the flow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    /// Give the board, as an image or as text.
    #[default]
    Give,
    /// Say where the board is in the image, and its size.
    Corners,
    /// Check the board, or correct it after a slip.
    Check,
    /// Give the goal.
    Goal,
    /// Make the moves.
    Follow,
}

/// What an image is given as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The board as it stands.
    Screenshot,
    /// The finished picture.
    Picture,
}

/// What a tap on the goal does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    /// Two taps exchange two tiles.
    #[default]
    Exchange,
    /// Two taps make two tiles alike, or different again.
    Alike,
    /// A tap frees a cell, or takes that back.
    Free,
    /// A tap says which piece is really the gap.
    Blank,
}

/// Something that a person does. One that makes no sense at the moment does nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Gives an image. A pasted or dropped one has the role that [`Guide::role`](super::Guide::role) expects.
    Image(Role, Bitmap),
    /// Replaces the typed board.
    Type(String),
    /// Replaces the typed goal.
    TypeGoal(String),
    /// Takes a whole puzzle, from a link or the clipboard, and goes as far with it as it can.
    Open {
        /// The board.
        board: String,
        /// The goal, or nothing for the usual one.
        goal: String,
    },
    /// Sets the size of the typed board, or of the one between the corners. `None` lets the text decide.
    Size(Option<Size>),
    /// Moves a corner, counted clockwise from the top left, to a pixel of the screenshot.
    Corner(usize, Point),
    /// Taps a cell of the board that is shown.
    Tap(usize),
    /// Chooses what taps on the goal do.
    Tool(Tool),
    /// Lays the goal out in a known order.
    Goal(Goal),
    /// Says whether the game slides a whole run at a push.
    Metric(Metric),
    /// The main button: confirms a step, or says that the move is made.
    Continue,
    /// Takes back a move.
    Back,
    /// Goes to the board after so many moves.
    Seek(usize),
    /// Goes to another step.
    Go(Step),
    /// Ends the work in hand. A search gives the solution that it has.
    Stop,
    /// Begins again with nothing.
    New,
    /// Brings back the puzzle that was last replaced.
    Restore,
}

impl Step {
    /// The steps that a front end lists. [`Corners`](Self::Corners) is part of the first.
    pub const LISTED: [Self; 4] = [Self::Give, Self::Check, Self::Goal, Self::Follow];

    /// One word.
    pub fn name(self) -> Key {
        match self {
            Self::Give | Self::Corners => Key::StepGive,
            Self::Check => Key::StepCheck,
            Self::Goal => Key::StepGoal,
            Self::Follow => Key::StepFollow,
        }
    }
}
