//! The second window, where a start and a goal are made.

mod view;

use iced::keyboard::{self, key::Named};
use iced::window;
use puzzle_core::{Board, Goal, Puzzle, Scrambler, Size, Solvability, Tile};

use crate::i18n::{Key, Phrase, clipped, phrase};
use crate::model::reading;
use crate::screen::parts::size_fields::{Edit, SizeFields};

/// A field with a larger board in it is too long to read, and slow to draw.
const MOST_CELLS_AS_TEXT: usize = 400;

pub struct Editor {
    start: Draft,
    goal: Draft,
    size: SizeFields,
    /// The size that was last chosen outright, which shapes a flat list that is not a square.
    list_size: Size,
    /// The cell that the next click swaps with.
    chosen: Option<(Side, usize)>,
    /// Whether the puzzle is solvable, or why there is no puzzle yet.
    verdict: Result<Solvability, Phrase>,
    scale: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Start,
    Goal,
}

/// A board, and text that is either that board or on its way to another.
struct Draft {
    board: Board,
    /// What is shown while the text is faulty. A smaller board, which typing a list passes through, is not it.
    steady: Board,
    text: String,
    fault: Option<Phrase>,
    /// While the text is only the beginning of a board: its tiles, and a board that begins with them.
    unfinished: Option<(Vec<Tile>, Board)>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Size(Edit),
    Pressed(Side, usize),
    Dropped { side: Side, from: usize, to: usize },
    Typed(Side, String),
    Paste(Side),
    Pasted(Side, Option<String>),
    Shuffle,
    Solve,
    Goal(Goal),
    Mend,
    Keep,
    Cancel,
    Rescaled(f32),
}

pub enum Event {
    /// Asks for the clipboard's text, in [`Message::Pasted`].
    Paste(Side),
    Keep(Puzzle),
    Cancel,
}

impl Draft {
    fn of(board: Board) -> Self {
        let text: String =
            if board.size().cells() <= MOST_CELLS_AS_TEXT { board.to_string() } else { String::new() };
        Self { steady: board.clone(), board, text, fault: None, unfinished: None }
    }
}

impl Editor {
    pub fn new(puzzle: Puzzle, scale: f32) -> Self {
        Self {
            start: Draft::of(puzzle.start().clone()),
            goal: Draft::of(puzzle.goal().clone()),
            size: SizeFields::of(puzzle.size()),
            list_size: puzzle.size(),
            chosen: None,
            verdict: Ok(puzzle.solvability()),
            scale,
        }
    }

    pub fn update(&mut self, message: Message) -> Option<Event> {
        match message {
            Message::Pressed(side, cell) => match self.chosen.take() {
                Some((first_side, first)) if first_side == side => self.swap(side, first, cell),
                _ => self.chosen = Some((side, cell)),
            },
            // A press that completed a swap does not also begin a drag.
            Message::Dropped { side, from, to } => {
                if self.chosen == Some((side, from)) {
                    self.swap(side, from, to);
                }
            }
            Message::Size(edit) => self.resize(edit),
            Message::Typed(side, text) => {
                self.read(side, &text);
                let unfinished = reading::unfinished(&text, self.list_size);
                let draft = self.draft_mut(side);
                (draft.unfinished, draft.text) = (unfinished.filter(|_| draft.fault.is_some()), text);
            }
            // The field would join a pasted grid's rows into one, so the clipboard is read as it is.
            Message::Paste(side) => return Some(Event::Paste(side)),
            Message::Pasted(side, text) => self.paste(side, &text.unwrap_or_default()),
            Message::Shuffle => {
                let shuffled: Puzzle =
                    Scrambler::new(self.goal.board.clone(), Scrambler::fresh_seed()).shuffle();
                self.put(Side::Start, shuffled.start().clone());
            }
            Message::Solve => self.put(Side::Start, self.goal.board.clone()),
            Message::Goal(goal) => self.put(Side::Goal, goal.board(self.start.board.size())),
            Message::Mend => self.mend(),
            Message::Keep => return self.puzzle().ok().map(Event::Keep),
            Message::Cancel => return Some(Event::Cancel),
            Message::Rescaled(scale) => self.scale = scale,
        }
        self.verdict = self.puzzle().map(|puzzle| puzzle.solvability());
        None
    }

    fn puzzle(&self) -> Result<Puzzle, Phrase> {
        for (name, draft) in [(Key::FaultInStart, &self.start), (Key::FaultInGoal, &self.goal)] {
            if let Some(fault) = &draft.fault {
                return Err(Phrase::from(name).with("cause", fault.clone()));
            }
        }
        self.size.size()?;
        Puzzle::new(self.start.board.clone(), self.goal.board.clone())
            .map_err(|sizes| phrase!(FaultInGoal, cause = sizes))
    }

    fn draft(&self, side: Side) -> &Draft {
        if side == Side::Start { &self.start } else { &self.goal }
    }

    fn draft_mut(&mut self, side: Side) -> &mut Draft {
        if side == Side::Start { &mut self.start } else { &mut self.goal }
    }

    /// A goal with a name follows the start to another size. Any other is kept, since typing a long list
    /// passes through shorter ones.
    fn put(&mut self, side: Side, board: Board) {
        let size: Size = board.size();
        if side == Side::Start && size != self.goal.board.size() {
            Goal::identify(&self.goal.board)
                .into_iter()
                .for_each(|goal| self.goal = Draft::of(goal.board(size)));
        }
        *self.draft_mut(side) = Draft::of(board);
        (self.size, self.chosen) = (SizeFields::of(self.start.board.size()), None);
    }

    fn read(&mut self, side: Side, text: &str) {
        let read = match reading::board_from_text(text, self.list_size) {
            Ok(reading::Stated { board, goal: Some(goal) }) => {
                self.put(Side::Start, board);
                return self.put(Side::Goal, goal);
            }
            read => read.map(|stated| stated.board),
        };
        let steady = self.draft(side).steady.clone();
        self.put(side, read.as_ref().unwrap_or(&steady).clone());
        let draft = self.draft_mut(side);
        draft.fault = read.err();
        if draft.board.size().cells() < steady.size().cells() {
            draft.steady = steady;
        }
    }

    /// Faulty text goes into the field, where it can be put right.
    fn paste(&mut self, side: Side, text: &str) {
        self.read(side, text);
        if self.draft(side).fault.is_some() {
            self.draft_mut(side).text = clipped(
                &text.trim().lines().collect::<Vec<_>>().join("/").replace('\t', " "),
                4 * MOST_CELLS_AS_TEXT,
            );
        }
    }

    fn resize(&mut self, edit: Edit) {
        self.size.apply(edit);
        if let Some(size) = self.size.size().ok().filter(|&size| size != self.start.board.size()) {
            let goal: Board = Goal::identify(&self.goal.board).unwrap_or_default().board(size);
            (self.start, self.goal, self.chosen) = (Draft::of(goal.clone()), Draft::of(goal), None);
            self.list_size = size;
        }
    }

    fn swap(&mut self, side: Side, first: usize, second: usize) {
        let board: &Board = &self.draft(side).board;
        let tiles = board.tiles().get(first).zip(board.tiles().get(second));
        if let Some(swapped) = tiles.and_then(|(&a, &b)| board.swapped(a, b)) {
            self.put(side, swapped);
        }
    }

    fn mending_swap(&self) -> Option<[Tile; 2]> {
        self.verdict.as_ref().ok()?.swap()
    }

    fn mend(&mut self) {
        if let Some(mended) = self.mending_swap().and_then(|[a, b]| self.start.board.swapped(a, b)) {
            self.put(Side::Start, mended);
        }
    }
}

pub fn on_event(event: &iced::Event) -> Option<Message> {
    match event {
        iced::Event::Keyboard(keyboard::Event::KeyPressed { key, physical_key, modifiers, .. }) => {
            match key {
                keyboard::Key::Named(Named::Escape) => Some(Message::Cancel),
                keyboard::Key::Named(Named::Enter) => Some(Message::Keep),
                _ if modifiers.command() && key.to_latin(*physical_key) == Some('v') => {
                    Some(Message::Paste(Side::Start))
                }
                _ => None,
            }
        }
        iced::Event::Window(window::Event::Rescaled(scale)) => Some(Message::Rescaled(*scale)),
        iced::Event::Window(window::Event::CloseRequested | window::Event::Closed) => Some(Message::Cancel),
        _ => None,
    }
}
