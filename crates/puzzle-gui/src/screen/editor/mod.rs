//! The second window, where a start and a goal are made.

mod draft;
mod view;

use iced::keyboard::{self, key::Named};
use iced::window;
use puzzle_core::{Board, Face, FaceBoard, Goal, Pattern, PatternPuzzle, Scrambler, Size, Solvability, Tile};
use puzzle_guide::{in_order, read_goal};

use self::draft::{Draft, MOST_CELLS_AS_TEXT, board_of_faces, has_letters};
use crate::i18n::{Key, Phrase, clipped, phrase};
use crate::model::reading;
use crate::screen::parts::size_fields::{Edit, SizeFields};

pub struct Editor {
    start: Draft,
    goal: Draft,
    size: SizeFields,
    /// The size that was last chosen outright, which shapes a flat list that is not a square.
    list_size: Size,
    /// The cell that the next click swaps with.
    chosen: Option<(Side, usize)>,
    /// The puzzle and whether it is solvable, or why there is no puzzle yet.
    verdict: Result<(PatternPuzzle, Solvability), Phrase>,
    scale: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Start,
    Goal,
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
    Keep(PatternPuzzle),
    Cancel,
}

impl Editor {
    pub fn new(puzzle: PatternPuzzle, scale: f32) -> Self {
        Self {
            start: Draft::of(puzzle.faces_on(puzzle.start()).into()),
            goal: Draft::of(puzzle.goal().clone()),
            size: SizeFields::of(puzzle.size()),
            list_size: puzzle.size(),
            chosen: None,
            verdict: Ok(judged(puzzle)),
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
                let size_in_use = self.list_size;
                let draft = self.draft_mut(side);
                draft.text = text;
                draft.fill(size_in_use);
            }
            // The field would join a pasted grid's rows into one, so the clipboard is read as it is.
            Message::Paste(side) => return Some(Event::Paste(side)),
            Message::Pasted(side, text) => self.paste(side, &text.unwrap_or_default()),
            Message::Shuffle => self.start_from_goal(|goal| {
                Scrambler::new(goal, Scrambler::fresh_seed()).shuffle().start().clone()
            }),
            Message::Solve => self.start_from_goal(|goal| goal),
            Message::Goal(goal) => {
                self.goal =
                    Draft::of(in_order(&self.typed_start().unwrap_or_else(|| self.start_board()), goal))
            }
            Message::Mend => self.mend(),
            Message::Keep => return self.playable().cloned().map(Event::Keep),
            Message::Cancel => return Some(Event::Cancel),
            Message::Rescaled(scale) => self.scale = scale,
        }
        self.reconcile();
        self.verdict = self.puzzle().map(judged);
        None
    }

    fn puzzle(&self) -> Result<PatternPuzzle, Phrase> {
        for (name, draft) in [(Key::FaultInStart, &self.start), (Key::FaultInGoal, &self.goal)] {
            if let Some(fault) = &draft.fault {
                return Err(Phrase::from(name).with("cause", fault.clone()));
            }
        }
        self.size.size()?;
        PatternPuzzle::new(self.start_board(), self.goal.grid.clone())
            .map_err(|error| phrase!(FaultInGoal, cause = &error))
    }

    /// The game's words for an unsolvable board name tiles by number, so only one of plain numbers can be kept.
    fn playable(&self) -> Option<&PatternPuzzle> {
        let (puzzle, solvability) = self.verdict.as_ref().ok()?;
        (solvability.is_solvable() || puzzle.is_numbered()).then_some(puzzle)
    }

    fn start_board(&self) -> FaceBoard {
        let faces = self.start.grid.wants().iter().flatten().cloned();
        FaceBoard::new(self.start.grid.size(), faces).expect("a start has a blank and no free cell")
    }

    /// The start, if every number in its text is meant, though some repeat or are skipped.
    fn typed_start(&self) -> Option<FaceBoard> {
        match self.start.fault {
            Some(_) => board_of_faces(&self.start.text, self.list_size).ok(),
            None => Some(self.start_board()),
        }
    }

    /// A number that repeats is a slip of the finger, until the other side agrees with it.
    fn reconcile(&mut self) {
        if self.start.fault.is_none() && self.goal.fault.is_none() {
            return;
        }
        let Some(start) = self.typed_start() else { return };
        let goal = if self.goal.fault.is_some() {
            read_goal(&self.goal.text, &start)
        } else {
            Ok(self.goal.grid.clone())
        };
        let puzzle = goal
            .and_then(|goal| PatternPuzzle::new(start.clone(), goal).map_err(|error| Phrase::from(&error)));
        match puzzle {
            // A start that lacks only its last number is still being typed.
            Ok(_) if self.start.unfinished.as_ref().is_some_and(|typed| typed.size() == start.size()) => {}
            Ok(puzzle) => {
                self.size = SizeFields::of(puzzle.size());
                self.start.settle(start.into());
                self.goal.settle(puzzle.goal().clone());
            }
            Err(cause) if has_letters(&self.goal.text) || self.goal.text.contains(['?', '？']) => {
                self.goal.fault = self.goal.fault.take().map(|_| cause);
            }
            Err(_) => {}
        }
    }

    fn named_goal(&self) -> Option<Goal> {
        let start = self.start_board();
        Goal::ALL.iter().copied().find(|&goal| in_order(&start, goal) == self.goal.grid)
    }

    /// Makes the start from a board that meets the goal. With no puzzle yet, a goal of no free cells is such a board.
    fn start_from_goal(&mut self, make: impl FnOnce(Board) -> Board) {
        let whole = FaceBoard::new(self.goal.grid.size(), self.goal.grid.wants().iter().flatten().cloned());
        if let Ok(puzzle) =
            PatternPuzzle::new(whole.unwrap_or_else(|_| self.start_board()), self.goal.grid.clone())
        {
            self.put(Side::Start, puzzle.faces_on(&make(puzzle.to_one_board().goal().clone())).into());
        }
    }

    fn draft(&self, side: Side) -> &Draft {
        if side == Side::Start { &self.start } else { &self.goal }
    }

    fn draft_mut(&mut self, side: Side) -> &mut Draft {
        if side == Side::Start { &mut self.start } else { &mut self.goal }
    }

    /// A goal with a name follows the start to another size and to other faces. Any other is kept, since typing a long
    /// list passes through shorter ones.
    fn put(&mut self, side: Side, grid: Pattern) {
        let named = self.named_goal().filter(|_| side == Side::Start && self.goal.fault.is_none());
        *self.draft_mut(side) = Draft::of(grid);
        if let Some(goal) =
            named.map(|goal| in_order(&self.start_board(), goal)).filter(|goal| *goal != self.goal.grid)
        {
            self.goal = Draft::of(goal);
        }
        (self.size, self.chosen) = (SizeFields::of(self.start.grid.size()), None);
    }

    fn read(&mut self, side: Side, text: &str) {
        let read = match reading::board_from_text(text, self.list_size) {
            Ok(reading::Stated { board, goal: Some(goal) }) => {
                self.put(Side::Start, Pattern::from(&board));
                return self.put(Side::Goal, Pattern::from(&goal));
            }
            Ok(stated) => Ok(Pattern::from(&stated.board)),
            Err(_) if side == Side::Start && has_letters(text) => {
                board_of_faces(text, self.list_size).map(Pattern::from)
            }
            Err(cause) => Err(cause),
        };
        let steady = self.draft(side).steady.clone();
        self.put(side, read.as_ref().unwrap_or(&steady).clone());
        let draft = self.draft_mut(side);
        draft.fault = read.err();
        if draft.grid.size().cells() < steady.size().cells() {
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
        if let Some(size) = self.size.size().ok().filter(|&size| size != self.start.grid.size()) {
            let goal = Pattern::from(&self.named_goal().unwrap_or_default().board(size));
            (self.start, self.goal, self.chosen) = (Draft::of(goal.clone()), Draft::of(goal), None);
            self.list_size = size;
        }
    }

    fn swap(&mut self, side: Side, first: usize, second: usize) {
        let grid: &Pattern = &self.draft(side).grid;
        let mut wants: Vec<Option<Face>> = grid.wants().to_vec();
        if first.max(second) < wants.len() {
            wants.swap(first, second);
            self.put(side, Pattern::new(grid.size(), wants).expect("it has the same cells"));
        }
    }

    fn mending_swap(&self) -> Option<[Tile; 2]> {
        self.verdict.as_ref().ok()?.1.swap()
    }

    fn mend(&mut self) {
        if let Some(tiles) = self.mending_swap() {
            let [first, second] = tiles.map(|tile| self.start.drawn.0.cells_by_tile()[usize::from(tile)]);
            self.swap(Side::Start, first, second);
        }
    }
}

fn judged(puzzle: PatternPuzzle) -> (PatternPuzzle, Solvability) {
    let solvability = puzzle.to_one_board().solvability();
    (puzzle, solvability)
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
