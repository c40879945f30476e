//! A random board to play, with a hint. It takes the guide's actions and gives its kind of view.

use puzzle_core::play::{Game, Origin};
use puzzle_core::{Board, Direction, Face, Metric, Scrambler, Size, Tile};
use puzzle_guide::view::{BoardView, Button, CellView, Choice, View};
use puzzle_guide::words::{Key, Phrase};
use puzzle_guide::{Action, Answer, Arrow, Push, Reply, Request, Step, Work, phrase};
use web_time::Instant;

const SIDES: [usize; 3] = [3, 4, 5];
const FIRST_SIDE: usize = 4;

/// A game, and its hint.
#[derive(Debug)]
pub struct Play {
    pub(super) game: Game,
    /// The seed of the board that was dealt last.
    seed: u64,
    request: Option<Request>,
    requests_made: u64,
    /// Whether a hint was asked for since the last move.
    wants_hint: bool,
    fault: Option<Phrase>,
}

impl Play {
    pub(super) fn new(seed: u64) -> Self {
        let game = deal(square(FIRST_SIDE), seed);
        Self { game, seed, request: None, requests_made: 0, wants_hint: false, fault: None }
    }

    /// How many moves have been made.
    pub fn progress(&self) -> Phrase {
        Phrase::moves(self.game.moves())
    }

    pub(super) fn act(&mut self, action: Action) {
        self.fault = None;
        let has_moved = match (action, self.hint()) {
            (Action::Tap(cell), _) | (Action::Continue, Some(Push { cell, .. })) => {
                self.game.slide_from(cell, Instant::now()).is_some()
            }
            (Action::Back, _) => self.game.undo(Instant::now()).is_some(),
            (Action::New, _) => return self.start(self.game.board().size()),
            (Action::Size(Some(size)), _) => return self.start(size),
            (Action::Continue, None) => return self.ask_for_hint(),
            (Action::Stop, _) => return self.request = None,
            _ => false,
        };
        if has_moved {
            (self.request, self.wants_hint) = (None, false);
        }
    }

    pub(super) fn tap_towards(&self, direction: Direction) -> Option<Action> {
        self.game.board().source(direction).map(Action::Tap)
    }

    pub(super) fn request(&self) -> Option<&Request> {
        self.request.as_ref()
    }

    pub(super) fn receive(&mut self, reply: Reply) {
        match reply.answer {
            _ if self.request.as_ref().is_none_or(|request| request.id != reply.id) => {}
            Answer::Found { moves, is_shortest } if self.game.remaining().verify(&moves).is_ok() => {
                self.game.adopt(moves, is_shortest).expect("the moves were replayed");
            }
            Answer::Ended { memory_limit } => {
                self.request = None;
                if self.game.plan().is_none() {
                    self.complain(phrase!(GuideNoSolution, cause = Phrase::limit_reached(memory_limit)));
                }
            }
            _ => {}
        }
    }

    pub(super) fn complain(&mut self, fault: Phrase) {
        self.fault = Some(fault);
    }

    pub(super) fn view(&self) -> View {
        let button = |label: Key, action: Action| Button { label: label.into(), action: Some(action) };
        let new_board = button(Key::WebNewBoard, Action::New);
        let (prompt, main) = match self.hint() {
            _ if self.game.is_solved() => {
                (phrase!(WebPlaySolved, moves = self.progress()), new_board.clone())
            }
            _ if self.request.is_some() => (Key::WebHintLooking.into(), button(Key::GuideStop, Action::Stop)),
            Some(push) => (push.instruction(), button(Key::WebMakeMove, Action::Continue)),
            None => (Key::WebPlayPrompt.into(), button(Key::WebHint, Action::Continue)),
        };
        let size = |side: usize| {
            let label = phrase!(WebSizeOption, size = square(side));
            (
                Button { label, action: Some(Action::Size(Some(square(side)))) },
                square(side) == self.game.board().size(),
            )
        };
        View {
            step: Step::Follow,
            prompt,
            fault: self.fault.clone(),
            board: Some(self.board_view()),
            beside: None,
            main,
            back: Some(Button {
                label: Key::WebUndo.into(),
                action: (self.game.moves() > 0).then_some(Action::Back),
            }),
            choices: vec![Choice { label: Key::WebSize, options: SIDES.map(size).into() }],
            image: None,
            others: Vec::from_iter((!self.game.is_solved()).then_some(new_board)),
        }
    }

    fn board_view(&self) -> BoardView {
        let cell =
            |&tile: &Tile| CellView { tile, content: (&Face::from(tile)).into(), ..CellView::default() };
        let mut cells: Vec<CellView> = self.game.board().tiles().iter().map(cell).collect();
        for arrow in Arrow::for_next(self.hint()) {
            cells[arrow.cell].arrow = Some(arrow);
        }
        BoardView { title: Key::GuideYourBoard, size: self.game.board().size(), cells }
    }

    fn hint(&self) -> Option<Push> {
        let next = self.game.plan().filter(|_| self.wants_hint && self.request.is_none())?.next_move()?;
        Push::all(self.game.board(), &[next], Metric::Single).next()
    }

    fn ask_for_hint(&mut self) {
        self.wants_hint = true;
        if self.game.plan().is_none() {
            let (board, goal) = (self.game.board().into(), self.game.puzzle().goal().into());
            self.requests_made += 1;
            let work = Work::Solve { board, goal, metric: Metric::Single };
            self.request = Some(Request { id: self.requests_made, work });
        }
    }

    fn start(&mut self, size: Size) {
        self.seed = self.seed.wrapping_add(1);
        (self.game, self.request, self.wants_hint) = (deal(size, self.seed), None, false);
    }
}

fn square(side: usize) -> Size {
    Size::new(side, side).expect("the sides on offer are valid")
}

fn deal(size: Size, seed: u64) -> Game {
    Game::new(Scrambler::new(Board::standard(size), seed).shuffle(), Origin::Random(seed))
}
