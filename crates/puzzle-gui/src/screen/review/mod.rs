//! Where a game lost its moves.

mod retry;
mod view;

use std::sync::Arc;
use std::time::{Duration, Instant};

use puzzle_core::play::Recording;
use puzzle_core::{Board, Direction, Metric, Puzzle};
use puzzle_solvers::{Mistake, ReviewError, Reviewer};

use self::retry::Retry;
pub use self::view::view;
use crate::i18n::{Key, Phrase, phrase};
use crate::model::job::{Job, Reporter};
use crate::model::{Command, Env, Notice, Player, Seek};

/// As many mistakes, or stops to think, as a player takes in.
const LISTED: usize = 5;
/// The time of a move of a better way.
const PACE: Duration = Duration::from_millis(550);

/// A *place* in the game is the number of moves played, as the metric counts them.
pub struct Review {
    recording: Arc<Recording>,
    player: Player,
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

/// What kind of game is reviewed.
pub struct Subject {
    pub is_under_way: bool,
    /// Many boards meet its goal, so the distance to one of them says nothing.
    pub has_loose_goal: bool,
}

enum Work {
    Running(Job<Report>),
    Done,
    Failed(Phrase),
}

enum Detour {
    Better(Box<Player>),
    Retry(Box<Retry>),
}

/// A review, and what is shown of it, worked out off the window's thread.
struct Findings {
    review: Arc<puzzle_solvers::Review>,
    /// The distances up to the first that is proven, and from there on.
    estimated: Arc<[u64]>,
    proven: Arc<[u64]>,
    mistakes: Vec<Mistake>,
    best_moves: usize,
}

enum Report {
    Improved(Findings),
    Ended(Result<Findings, Phrase>),
}

#[derive(Clone)]
pub enum Message {
    Seek(usize),
    Command(Command),
    Better(Mistake),
    Retry(Mistake),
    ChooseGame,
}

pub enum Event {
    /// The review of a game under way has shown something.
    Helped,
    /// There is nothing to review, and the player wants to choose among their solves.
    ChooseGame,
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

impl Review {
    pub fn open(recording: Arc<Recording>, subject: Subject, env: Env<'_>) -> Self {
        let (Subject { is_under_way, has_loose_goal }, metric) = (subject, env.settings.metric());
        let places = places(recording.moves(), metric);
        let stops = recording.stops().into_iter().take(LISTED);
        let stops = stops.map(|(made, wait)| (place_of(made, &places), wait)).collect();
        let (game, context) = (recording.clone(), env.context());
        let work = if game.moves().is_empty() {
            Work::Failed(Key::ReviewNothing.into())
        } else if has_loose_goal {
            Work::Failed(Key::ReviewLooseGoal.into())
        } else {
            Work::Running(env.spawn(move |reporter: &Reporter<Report>| {
                let report = |review: &_| reporter.send(Report::Improved(Findings::of(review)));
                let context = reporter.watch(context, |_| None);
                let review = Reviewer::new().review(game.puzzle(), game.moves(), &context, report);
                Report::Ended(
                    review.as_ref().map(Findings::of).map_err(|error| failure(error, game.puzzle())),
                )
            }))
        };
        let player = Player::replaying(recording.clone(), env.now);
        Self { recording, player, metric, places, stops, is_under_way, work, findings: None, detour: None }
    }

    pub fn update(&mut self, message: Message, env: Env<'_>) -> Option<Event> {
        match message {
            Message::Seek(place) => self.seek(place, env),
            Message::Command(command) => self.obey(command, env),
            Message::Better(mistake) => self.show_better(mistake, env),
            Message::Retry(mistake) => self.retry(mistake, env),
            Message::ChooseGame => return Some(Event::ChooseGame),
        }
        None
    }

    pub fn tick(&mut self, env: Env<'_>) -> Option<Event> {
        match &mut self.detour {
            Some((_, Detour::Retry(retry))) => retry.tick(env),
            Some((_, Detour::Better(player))) => player.tick(env),
            None => self.player.tick(env),
        }
        let (Work::Running(job), is_first) = (&self.work, self.findings.is_none()) else { return None };
        for report in job.reports().collect::<Vec<_>>() {
            match report {
                Report::Improved(findings) => self.findings = Some(findings),
                Report::Ended(Ok(findings)) => (self.findings, self.work) = (Some(findings), Work::Done),
                Report::Ended(Err(cause)) => self.work = Work::Failed(cause),
            }
        }
        (is_first && self.findings.is_some() && self.is_under_way).then_some(Event::Helped)
    }

    pub fn wake(&self) -> Option<Instant> {
        self.shown().next_frame()
    }

    /// The board on show, once there is one.
    pub fn board(&self) -> Option<&Board> {
        self.findings.as_ref().map(|_| self.shown().game().board())
    }

    pub fn status(&self) -> Notice {
        match &self.detour {
            Some((_, Detour::Retry(_))) => Notice::prompt(Key::RetryPrompt),
            _ if self.findings.is_none() => Notice::prompt(Key::PagePrompt),
            _ if self.is_under_way => Notice::news(Key::ReviewIsHelp),
            _ => Notice::prompt(Key::ReviewPrompt),
        }
    }

    fn shown(&self) -> &Player {
        match &self.detour {
            Some((_, Detour::Retry(retry))) => &retry.player,
            Some((_, Detour::Better(player))) => player,
            None => &self.player,
        }
    }

    fn place(&self) -> usize {
        place_of(self.player.position(), &self.places)
    }

    fn length(&self) -> usize {
        self.places.len() - 1
    }

    fn seek(&mut self, place: usize, env: Env<'_>) {
        self.detour = None;
        self.player.seek(Seek::To(self.places[place.min(self.length())]), env);
    }

    fn obey(&mut self, command: Command, env: Env<'_>) {
        match (&mut self.detour, command, command.as_seek()) {
            (.., Some(Seek::To(place))) => self.seek(place, env),
            (&mut Some((mistake, Detour::Retry(_))), Command::Restart, _) => self.retry(mistake, env),
            (Some((_, Detour::Retry(retry))), ..) => retry.obey(command, env),
            (Some((_, Detour::Better(player))), ..) => player.watch(command, env),
            (None, _, Some(seek)) => self.seek(seek.target(self.place(), self.length()), env),
            (None, _, None) => self.player.watch(command, env),
        }
    }

    /// Goes to the start of a mistake. Returns the puzzle that is left there, and the best way known.
    fn go_to(&mut self, mistake: Mistake, env: Env<'_>) -> Option<(Puzzle, Vec<Direction>)> {
        self.seek(mistake.from, env);
        let puzzle = self.player.game().remaining();
        Some((puzzle, self.findings.as_ref()?.review.best_from(mistake.from)?))
    }

    /// As many moves of the best way as the mistake had, so that the two compare.
    fn show_better(&mut self, mistake: Mistake, env: Env<'_>) {
        let Some((puzzle, way)) = self.go_to(mistake, env) else { return };
        let paced = (1..).zip(self.metric.split(&way).take(mistake.to - mistake.from));
        let timed = paced.flat_map(|(turn, tiles)| tiles.iter().map(move |&way| (way, PACE * turn)));
        let (moves, times) = timed.unzip();
        self.detour = Recording::new(puzzle, moves, times).map(|better| {
            let mut player = Player::replaying(Arc::new(better), env.now);
            player.watch(Command::StartOrPause, env);
            (mistake, Detour::Better(Box::new(player)))
        });
    }

    fn retry(&mut self, mistake: Mistake, env: Env<'_>) {
        let is_proven =
            self.findings.as_ref().is_some_and(|found| found.review.proven_from() <= mistake.from);
        let Some((puzzle, way)) = self.go_to(mistake, env) else { return };
        self.detour = Some((mistake, Detour::Retry(Box::new(Retry::new(puzzle, &way, is_proven, env)))));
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
