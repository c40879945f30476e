//! What a front end draws. It needs no rules of its own: each button carries its action.

use puzzle_core::{Face, Size, Tile};

use crate::words::{Key, Phrase, phrase};
use crate::{Action, Arrow, Bitmap, Role, Step};

/// One screen. Text fields, corners and the list of moves come from [`Guide`](crate::Guide) itself.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// Where the person is.
    pub step: Step,
    /// What to do now, or what is being waited for.
    pub prompt: Phrase,
    /// What is wrong.
    pub fault: Option<Phrase>,
    /// The board that takes [taps](Action::Tap).
    pub board: Option<BoardView>,
    /// A board to compare it with.
    pub beside: Option<BoardView>,
    /// The large button. While work is waited for, it is Stop.
    pub main: Button,
    /// The button that goes with it, while following.
    pub back: Option<Button>,
    /// Sets of buttons of which at most one is on.
    pub choices: Vec<Choice>,
    /// The label of a button that chooses an image, and the role to give that.
    pub image: Option<(Key, Role)>,
    /// Lesser buttons.
    pub others: Vec<Button>,
}

/// Something to press.
#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    /// Its words.
    pub label: Phrase,
    /// `None` while it is disabled.
    pub action: Option<Action>,
}

/// Radio buttons.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// What is being chosen.
    pub label: Key,
    /// Each button, and whether it is on.
    pub options: Vec<(Button, bool)>,
}

/// A board to draw.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    /// Its caption.
    pub title: Key,
    /// The columns and rows.
    pub size: Size,
    /// Row by row.
    pub cells: Vec<CellView>,
}

/// A cell to draw.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CellView {
    /// Its tile keeps this number as it moves, so a slide can be animated. 0 where there is no tile to follow.
    pub tile: Tile,
    /// What is in it.
    pub content: Content,
    /// It should be checked.
    pub is_doubtful: bool,
    /// It is the first of two taps.
    pub is_selected: bool,
    /// Any tile may end here.
    pub is_free: bool,
    /// The tiles that were marked as alike share a letter.
    pub alike: Option<char>,
    /// It is to be pushed, now or soon.
    pub arrow: Option<Arrow>,
}

/// What a cell shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Content {
    /// It has not been typed yet.
    #[default]
    Unknown,
    /// The gap.
    Blank,
    /// A number, a letter or a word.
    Face(Face),
    /// A piece of an image. All of one board have one size, which need not be square.
    Piece(Bitmap),
}

impl BoardView {
    /// A cell in words, for a screen reader.
    pub fn describe(&self, cell: usize) -> Phrase {
        let (view, (column, row)) = (&self.cells[cell], self.size.position(cell));
        let content = match &view.content {
            Content::Unknown => Key::CellUnknown.into(),
            Content::Blank => Key::CellBlank.into(),
            Content::Face(face) => phrase!(ATile, tile = face.as_str()),
            Content::Piece(_) => phrase!(CellPiece, number = usize::from(view.tile)),
        };
        let notes = [
            view.is_doubtful.then(|| Key::CellDoubtful.into()),
            view.is_free.then(|| Key::CellFree.into()),
            view.alike.map(|letter| phrase!(CellAlike, letter = letter.to_string())),
            view.arrow
                .filter(|arrow| arrow.order == 0)
                .map(|arrow| phrase!(CellPush, direction = arrow.direction)),
        ];
        let place = phrase!(CellPlace, row = row + 1, column = column + 1, content = content);
        notes
            .into_iter()
            .flatten()
            .fold(place, |cell, note: Phrase| phrase!(CellNote, cell = cell, note = note))
    }
}

impl From<&Face> for Content {
    fn from(face: &Face) -> Self {
        if face.is_blank() { Self::Blank } else { Self::Face(face.clone()) }
    }
}
