//! Where a game lost its moves.

mod retry;
mod view;

use std::sync::Arc;
use std::time::{Duration, Instant};

use iced::{Element, Task};
use puzzle_core::play::{Game, Recording};
use puzzle_core::{Direction, Metric, Puzzle};
use puzzle_solvers::{Mistake, ReviewError, Reviewer};

use self::retry::Retry;
use super::Page;
use super::boards::{Reel, TEACHING_PACE};
use crate::action::{Action, Notice, Reply};
use crate::i18n::{Key, Phrase, phrase};
use crate::job::{Job, Report, Reporter};
use crate::session::{Answer, Command, Transport};
use crate::shared::Shared;

/// As many mistakes, or stops to think, as a player takes in.
const LISTED: usize = 5;

/// A *place* in the game is the number of moves played, as the metric counts them.
pub struct Review {
    reel: Reel,
    metric: Metric,
    /// The tiles that have moved at each place.
    places: Vec<usize>,
    stops: Vec<(usize, Duration)>,
    /// The game goes on, so what is shown here is help.
    is_under_way: bool,
    work: Work,
    findings: Option<Findings>,
    /// Another way from the start of a mistake, which has the board for now.
    detour: Option<(Mistake, Detour)>,
}

enum Work {
    Running(Job),
    Done,
    Failed(Phrase),
}

enum Detour {
    Better(Reel),
    Retry(Box<Retry>),
}

/// A review, and what is shown of it, worked out off the window's thread.
#[derive(Clone)]
pub struct Findings {
    review: Arc<puzzle_solvers::Review>,
    /// The distances up to the first that is proven, and from there on.
    estimated: Arc<[u64]>,
    proven: Arc<[u64]>,
    mistakes: Vec<Mistake>,
    best_moves: usize,
}

#[derive(Clone)]
pub enum Event {
    Improved(Findings),
    Ended(Result<Findings, Phrase>),
}

#[derive(Clone)]
pub enum Message {
    Found(Report<Event>),
    Checked(Report<Answer>),
    Frame,
    Seek(usize),
    Command(Command),
    Better(Mistake),
    Retry(Mistake),
    Act(Action),
}

impl Findings {
    fn of(review: &puzzle_solvers::Review) -> Self {
        let (distances, mut mistakes) = (review.distances(), review.mistakes());
        let wide = |distances: &[usize]| distances.iter().map(|&distance| distance as u64).collect();
        mistakes.truncate(LISTED);
        Self {
            estimated: wide(&distances[..distances.len().min(review.proven_from() + 1)]),
            proven: wide(distances.get(review.proven_from()..).unwrap_or_default()),
            best_moves: distances.windows(2).filter(|pair| pair[1] < pair[0]).count(),
            review: Arc::new(review.clone()),
            mistakes,
        }
    }
}

impl Page for Review {
    type Message = Message;

    fn open(game: &Game, shared: &Shared) -> (Self, Task<Message>) {
        let (review, task) = Self::of(Arc::new(game.recording()), shared);
        (Self { is_under_way: game.moves() > 0 && !game.is_solved(), ..review }, task)
    }

    fn update(&mut self, message: Message, shared: &Shared) -> Reply<Message> {
        match message {
            Message::Found(report) => return self.take(report),
            Message::Checked(report) => {
                if let Some((_, Detour::Retry(retry))) = &mut self.detour {
                    retry.take(report);
                }
            }
            Message::Frame => match &mut self.detour {
                Some((_, Detour::Retry(retry))) => retry.practice.advance(Instant::now()),
                Some((_, Detour::Better(reel))) => reel.advance(Instant::now(), shared),
                None => self.reel.advance(Instant::now(), shared),
            },
            Message::Seek(place) => self.seek(place, shared),
            Message::Command(command) => return self.obey(command, shared),
            Message::Better(mistake) => self.show_better(mistake, shared),
            Message::Retry(mistake) => self.retry(mistake, shared),
            Message::Act(action) => return Reply::act(action),
        }
        Reply::none()
    }

    fn view<'a>(&'a self, shared: &'a Shared) -> Element<'a, Message> {
        view::page(self, shared)
    }

    fn on_key(command: Command) -> Option<Message> {
        Some(Message::Command(command))
    }

    fn wake(&self) -> Option<(Instant, Message)> {
        let frame = match &self.detour {
            Some((_, Detour::Retry(retry))) => retry.practice.next_frame(),
            Some((_, Detour::Better(reel))) => reel.next_frame(),
            None => self.reel.next_frame(),
        };
        Some((frame?, Message::Frame))
    }

    fn status(&self) -> Notice {
        match &self.detour {
            Some((_, Detour::Retry(_))) => Notice::prompt(Key::RetryPrompt),
            _ if self.findings.is_none() => Notice::prompt(Key::PagePrompt),
            _ if self.is_under_way => Notice::news(Key::ReviewIsHelp),
            _ => Notice::prompt(Key::ReviewPrompt),
        }
    }
}

impl Review {
    pub fn of(recording: Arc<Recording>, shared: &Shared) -> (Self, Task<Message>) {
        let metric = shared.settings.metric();
        let places = places(recording.moves(), metric);
        let stops = recording.stops().into_iter().take(LISTED);
        let stops = stops.map(|(made, wait)| (place_of(made, &places), wait)).collect();
        let (game, context) = (recording.clone(), shared.context());
        let (work, events) = if game.moves().is_empty() {
            (Work::Failed(Key::ReviewNothing.into()), Task::none())
        } else {
            let (job, events) = Job::spawn(move |reporter: &Reporter<Event>| {
                let report = |review: &_| reporter.send(Event::Improved(Findings::of(review)));
                let context = reporter.watch(context, |_| None);
                let review = Reviewer::new().review(game.puzzle(), game.moves(), &context, report);
                Event::Ended(review.as_ref().map(Findings::of).map_err(|error| failure(error, game.puzzle())))
            });
            (Work::Running(job), events.map(Message::Found))
        };
        let reel = Reel::new(recording);
        (
            Self { reel, metric, places, stops, is_under_way: false, work, findings: None, detour: None },
            events,
        )
    }

    fn take(&mut self, report: Report<Event>) -> Reply<Message> {
        let (Work::Running(job), is_first) = (&self.work, self.findings.is_none()) else {
            return Reply::none();
        };
        match report.open(job) {
            Some(Event::Improved(findings)) => self.findings = Some(findings),
            Some(Event::Ended(Ok(findings))) => (self.findings, self.work) = (Some(findings), Work::Done),
            Some(Event::Ended(Err(cause))) => self.work = Work::Failed(cause),
            None => {}
        }
        Reply::none()
            .and((is_first && self.findings.is_some() && self.is_under_way).then_some(Action::Assist))
    }

    fn place(&self) -> usize {
        place_of(self.reel.made(), &self.places)
    }

    fn length(&self) -> usize {
        self.places.len() - 1
    }

    fn seek(&mut self, place: usize, shared: &Shared) {
        self.detour = None;
        self.reel.seek(self.places[place.min(self.length())], shared);
    }

    fn obey(&mut self, command: Command, shared: &Shared) -> Reply<Message> {
        let step = match command {
            Command::Arrow(Direction::Left) => -1,
            Command::Arrow(Direction::Right) => 1,
            Command::Transport(Transport::Step(by)) => by,
            Command::Transport(Transport::Jump(by)) => by * self.length().div_ceil(10) as isize,
            _ => 0,
        };
        match (&mut self.detour, command) {
            (_, Command::Transport(Transport::Seek(place))) => self.seek(place, shared),
            (&mut Some((mistake, Detour::Retry(_))), Command::Restart) => self.retry(mistake, shared),
            (Some((_, Detour::Retry(retry))), _) => {
                return Reply::run(retry.obey(command, shared).map(Message::Checked));
            }
            (Some((_, Detour::Better(reel))), Command::StartOrPause) => reel.play_or_pause(shared),
            (None, Command::StartOrPause) => self.reel.play_or_pause(shared),
            _ if step == 0 => {}
            (Some((_, Detour::Better(reel))), _) => {
                reel.seek(reel.made().saturating_add_signed(step), shared)
            }
            (None, _) => self.seek(self.place().saturating_add_signed(step), shared),
        }
        Reply::none()
    }

    /// Goes to the start of a mistake. Returns the puzzle that is left there, and the best way known.
    fn go_to(&mut self, mistake: Mistake, shared: &Shared) -> Option<(Puzzle, Vec<Direction>)> {
        self.seek(mistake.from, shared);
        let game = self.reel.recording();
        let puzzle = Puzzle::new(game.board_after(self.reel.made()), game.puzzle().goal().clone()).ok()?;
        Some((puzzle, self.findings.as_ref()?.review.best_from(mistake.from)?))
    }

    /// As many moves of the best way as the mistake had, so that the two compare.
    fn show_better(&mut self, mistake: Mistake, shared: &Shared) {
        let Some((puzzle, way)) = self.go_to(mistake, shared) else { return };
        let paced = (1..).zip(self.metric.split(&way).take(mistake.to - mistake.from));
        let timed = paced.flat_map(|(turn, tiles)| tiles.iter().map(move |&way| (way, TEACHING_PACE * turn)));
        let (moves, times) = timed.unzip();
        self.detour = Recording::new(puzzle, moves, times).map(|better| {
            let mut reel = Reel::new(Arc::new(better));
            reel.play_or_pause(shared);
            (mistake, Detour::Better(reel))
        });
    }

    fn retry(&mut self, mistake: Mistake, shared: &Shared) {
        let is_proven =
            self.findings.as_ref().is_some_and(|found| found.review.proven_from() <= mistake.from);
        let Some((puzzle, way)) = self.go_to(mistake, shared) else { return };
        self.detour =
            Some((mistake, Detour::Retry(Box::new(Retry::new(puzzle, &way, is_proven, self.metric)))));
    }
}

/// The tiles that have moved after 0, 1, 2 … moves.
fn places(moves: &[Direction], metric: Metric) -> Vec<usize> {
    let mut places = vec![0];
    metric.split(moves).for_each(|tiles| places.push(places[places.len() - 1] + tiles.len()));
    places
}

fn place_of(made: usize, places: &[usize]) -> usize {
    places.partition_point(|&tiles| tiles <= made) - 1
}

fn failure(error: &ReviewError, puzzle: &Puzzle) -> Phrase {
    match (puzzle.solvability().swap(), error) {
        (Some(swap), _) => phrase!(PromptUnsolvable).with_swap(swap),
        (None, ReviewError::Stopped(cause)) => phrase!(ReviewFailed, cause = cause),
        (None, _) => phrase!(ReviewFailed, cause = Key::ImpossibleGame),
    }
}
