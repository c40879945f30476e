//! Boards that a page has to itself, apart from the game: one to watch, and one to play on.

use std::sync::Arc;
use std::time::{Duration, Instant};

use iced::Element;
use puzzle_core::play::{Game, Origin, Recording};
use puzzle_core::{Board, Direction, Puzzle};

use crate::session::Command;
use crate::shared::Shared;
use crate::widget::board::{BoardView, Pointer, Run, Scene};
use crate::widget::motion::{FRAME, Motion, SLIDE_TIME};

/// The time of a move that is shown to be followed.
pub const TEACHING_PACE: Duration = Duration::from_millis(550);

/// What is moving on a board, as of its last change or frame.
#[derive(Default)]
struct Animation(Option<(Motion, Instant)>);

impl Animation {
    fn start(&mut self, from: Option<Run>, shared: &Shared) {
        let (began, from) = (Instant::now(), from.filter(|_| shared.settings.animate));
        self.0 = from.map(|from| (Motion { from, began, lasts: SLIDE_TIME }, began));
    }

    fn advance(&mut self, now: Instant) {
        self.0 = self.0.map(|(motion, _)| (motion, now)).filter(|(motion, _)| motion.at(now).is_some());
    }

    fn moving(&self) -> Option<Run> {
        self.0.and_then(|(motion, now)| motion.at(now))
    }

    fn next_frame(&self) -> Option<Instant> {
        self.0.map(|(_, now)| now + FRAME)
    }
}

/// A recording that can be wound, and played at the speed at which it was made.
pub struct Reel {
    recording: Arc<Recording>,
    board: Board,
    made: usize,
    /// While it plays: when that began, and at what time of the recording.
    playing: Option<(Instant, Duration)>,
    animation: Animation,
}

impl Reel {
    pub fn new(recording: Arc<Recording>) -> Self {
        let board = recording.puzzle().start().clone();
        Self { recording, board, made: 0, playing: None, animation: Animation::default() }
    }

    pub fn recording(&self) -> &Arc<Recording> {
        &self.recording
    }

    /// The tiles that have moved so far.
    pub fn made(&self) -> usize {
        self.made
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub fn seek(&mut self, made: usize, shared: &Shared) {
        self.playing = None;
        self.wind(made, shared);
    }

    /// At the end, it plays from the start again.
    pub fn play_or_pause(&mut self, shared: &Shared) {
        if self.playing.take().is_none() {
            if self.made == self.recording.moves().len() {
                self.wind(0, shared);
            }
            self.playing = Some((Instant::now(), self.recording.time_after(self.made)));
        }
    }

    pub fn advance(&mut self, now: Instant, shared: &Shared) {
        self.animation.advance(now);
        let Some((began, from)) = self.playing else { return };
        let due = self.recording.times().partition_point(|&time| time.saturating_sub(from) <= now - began);
        self.wind(due, shared);
        self.playing.take_if(|_| due == self.recording.moves().len());
    }

    pub fn next_frame(&self) -> Option<Instant> {
        let due = || {
            let ((began, from), time) = self.playing.zip(self.recording.times().get(self.made))?;
            began.checked_add(time.saturating_sub(from))
        };
        self.animation.next_frame().or_else(due)
    }

    pub fn scene<'a>(&'a self, shared: &Shared) -> Scene<'a> {
        Scene { moving: self.animation.moving(), ..shared.scene(&self.board, self.recording.puzzle().goal()) }
    }

    fn wind(&mut self, to: usize, shared: &Shared) {
        let (moves, from) = (self.recording.moves(), self.made);
        self.made = to.min(moves.len());
        let way: Vec<_> = match moves.get(from..self.made) {
            Some(onward) => onward.to_vec(),
            None => moves[self.made..from].iter().rev().map(|direction| direction.opposite()).collect(),
        };
        let Some(&last) = way.last() else { return };
        self.board = self.board.after(&way).expect("a recording's moves are legal");
        let is_one_slide = way.iter().all(|&direction| direction == last);
        self.animation.start(Run::slid(&self.board, last, way.len(), 1.0).filter(|_| is_one_slide), shared);
    }
}

/// A board to play on, for which nothing is kept.
pub struct Practice {
    game: Game,
    animation: Animation,
}

impl Practice {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { game: Game::new(puzzle, Origin::Custom), animation: Animation::default() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Carries out a command that moves tiles. Returns the way of each that moved.
    pub fn obey(&mut self, command: Command, shared: &Shared) -> Vec<Direction> {
        let now = Instant::now();
        let (slide, share) = match command {
            Command::Arrow(arrow) => (self.game.slide(shared.settings.way_of(arrow), now), 1.0),
            Command::Slide(run) => (self.game.slide_from(run.end, now), 1.0 - run.share),
            Command::Undo => (self.game.undo(now), 1.0),
            Command::Redo => (self.game.redo(now), 1.0),
            Command::Release(run) => {
                self.animation.start(Some(run), shared);
                (None, 0.0)
            }
            _ => (None, 0.0),
        };
        let Some(slide) = slide else { return Vec::new() };
        self.animation.start(Run::slid(self.game.board(), slide.direction, slide.tiles, share), shared);
        vec![slide.direction; slide.tiles]
    }

    pub fn advance(&mut self, now: Instant) {
        self.animation.advance(now);
    }

    pub fn next_frame(&self) -> Option<Instant> {
        self.animation.next_frame()
    }

    pub fn scene<'a>(&'a self, shared: &Shared) -> Scene<'a> {
        Scene {
            moving: self.animation.moving(),
            ..shared.scene(self.game.board(), self.game.puzzle().goal())
        }
    }
}

/// A board whose tiles can be clicked and dragged.
pub fn playable<'a>(scene: Scene<'a>) -> Element<'a, Command> {
    BoardView::new(scene).on_pointer(command_of).into()
}

pub fn command_of(pointer: Pointer) -> Option<Command> {
    match pointer {
        Pointer::Slid(run) => Some(Command::Slide(run)),
        Pointer::Released(run) => Some(Command::Release(run)),
        _ => None,
    }
}
