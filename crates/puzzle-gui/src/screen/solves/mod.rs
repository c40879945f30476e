//! Every finished game: a list with filters, a chart and averages, and the chosen one's replay and splits.

mod selection;
mod view;

use std::collections::BTreeSet;
use std::time::Instant;

use puzzle_core::play::{Division, Split};
use puzzle_core::{Direction, Size};

use self::selection::{Filter, Selection};
pub use self::view::view;
use crate::i18n::{Key, Phrase, phrase, units};
use crate::model::job::{Job, Reporter};
use crate::model::{Command, Env, Notice, Player, Seek};
use crate::screen::parts::{Look, pace};
use crate::store::{Log, Logged, Records, Solve, Source};

pub const LIST: &str = "solves";
const ROW_HEIGHT: f32 = 26.0;

pub struct Solves {
    log: Log,
    /// They also hold games from before there was a log.
    records: Records,
    /// Lists the log, and then reads each solve that is chosen.
    reading: Job<Result<Read, Phrase>>,
    listing: Option<Listing>,
    problem: Option<Phrase>,
    selection: Selection,
    /// A row of the selection.
    chosen: usize,
    shown: Option<Shown>,
    division: Division,
    scrolled: f32,
}

struct Listing {
    solves: Vec<Logged>,
    skipped: usize,
    sizes: BTreeSet<Size>,
    sources: BTreeSet<Source>,
}

struct Shown {
    solve: Solve,
    player: Player,
    splits: Vec<Split>,
}

enum Read {
    Listing(Listing),
    Solve(Solve),
}

#[derive(Clone)]
pub enum Message {
    Filter(Filter),
    Choose(usize),
    /// Chooses a row that may be out of sight.
    Reveal(usize),
    Scrolled(f32),
    Divide(Division),
    Seek(usize),
    Command(Command),
    Event(Event),
}

#[derive(Clone)]
pub enum Event {
    /// Of the solve on show.
    Review,
    Copy,
    Records,
    /// The [`LIST`] is to be scrolled this far.
    Scroll(f32),
}

impl Solves {
    pub fn open(log: &Log, records: &Records, env: Env<'_>) -> Self {
        let (listed, metric) = (log.clone(), env.settings.metric());
        let reading = env.spawn(move |reporter: &Reporter<_>| {
            let (solves, skipped) = listed.list(metric, || !reporter.is_cancelled())?;
            let sizes = solves.iter().map(|solve| solve.size).collect();
            let sources = solves.iter().map(|solve| solve.source.clone()).collect();
            Ok(Read::Listing(Listing { solves, skipped, sizes, sources }))
        });
        Self {
            log: log.clone(),
            records: records.clone(),
            reading,
            listing: None,
            problem: None,
            selection: Selection::default(),
            chosen: 0,
            shown: None,
            division: Division::Rows,
            scrolled: 0.0,
        }
    }

    pub fn update(&mut self, message: Message, env: Env<'_>) -> Option<Event> {
        match (message, &mut self.shown) {
            (Message::Filter(filter), _) => return self.filter(filter, env),
            (Message::Choose(row), _) => self.choose(row, env),
            (Message::Reveal(row), _) => return self.reveal(row, env),
            (Message::Scrolled(offset), _) => self.scrolled = offset,
            (Message::Command(command), _) => return self.obey(command, env),
            (Message::Event(event), _) => return Some(event),
            (Message::Divide(division), Some(shown)) => {
                (self.division, shown.splits) = (division, shown.solve.recording.splits(division))
            }
            (Message::Seek(made), Some(shown)) => shown.player.seek(Seek::To(made), env),
            (_, None) => {}
        }
        None
    }

    pub fn wake(&self) -> Option<Instant> {
        self.shown.as_ref()?.player.next_frame()
    }

    pub fn status(&self) -> Notice {
        match (&self.problem, self.listing.as_ref().map_or(0, |listing| listing.skipped)) {
            (Some(problem), _) => Notice::trouble(problem.clone()),
            (None, count @ 1..) => Notice::trouble(phrase!(LogSkipped, count = count)),
            (None, 0) => {
                Notice::prompt(if self.shown.is_some() { Key::SolvesPrompt } else { Key::PagePrompt })
            }
        }
    }

    /// The solve that is on show.
    pub fn shown(&self) -> Option<&Solve> {
        self.shown.as_ref().map(|shown| &shown.solve)
    }

    pub fn tick(&mut self, env: Env<'_>) -> Option<Event> {
        self.shown.iter_mut().for_each(|shown| shown.player.tick(env));
        match self.reading.latest()? {
            Ok(Read::Listing(listing)) => {
                // Times of different sizes do not compare.
                let filter = Filter { size: listing.solves.last().map(|solve| solve.size), source: None };
                self.listing = Some(listing);
                return self.filter(filter, env);
            }
            Ok(Read::Solve(solve)) => {
                let player = Player::replaying(solve.recording.clone(), env.now);
                let splits = solve.recording.splits(self.division);
                (self.shown, self.problem) = (Some(Shown { solve, player, splits }), None);
            }
            Err(cause) => (self.shown, self.problem) = (None, Some(phrase!(LogUnreadable, cause = cause))),
        }
        None
    }

    fn filter(&mut self, filter: Filter, env: Env<'_>) -> Option<Event> {
        (self.selection, self.shown) =
            (Selection::new(filter, &self.listing.as_ref()?.solves, &self.records), None);
        self.reveal(0, env)
    }

    fn row(&self, row: usize) -> Option<&Logged> {
        self.listing.as_ref()?.solves.get(*self.selection.rows.get(row)?)
    }

    fn choose(&mut self, row: usize, env: Env<'_>) {
        self.chosen = row.min(self.selection.rows.len().saturating_sub(1));
        if let (Some(logged), log) = (self.row(self.chosen).cloned(), self.log.clone()) {
            self.reading = env.spawn(move |_| log.read(&logged).map(Read::Solve));
        }
    }

    fn reveal(&mut self, row: usize, env: Env<'_>) -> Option<Event> {
        self.choose(row, env);
        self.scrolled = self.chosen.saturating_sub(2) as f32 * ROW_HEIGHT;
        Some(Event::Scroll(self.scrolled))
    }

    fn obey(&mut self, command: Command, env: Env<'_>) -> Option<Event> {
        let row = match command {
            Command::Arrow(Direction::Up) => self.chosen.saturating_sub(1),
            Command::Arrow(Direction::Down) => self.chosen + 1,
            Command::Seek(Seek::Jump(by)) => self.chosen.saturating_add_signed(10 * by),
            Command::Seek(Seek::To(row)) => row,
            _ => {
                self.shown.iter_mut().for_each(|shown| shown.player.watch(command, env));
                return None;
            }
        };
        self.reveal(row, env)
    }
}

/// A solve to share. Pasted into the game, it gives the board again.
pub fn as_text(solve: &Solve, look: Look) -> String {
    let game = &solve.recording;
    let (puzzle, length) = (game.puzzle(), look.metric.length(game.moves()));
    let summary = phrase!(
        SolveSummary,
        size = puzzle.size(),
        time = units::exact_clock(game.time()),
        moves = look.length(length),
        pace = pace(length, game.time())
    );
    let letters: String = game.moves().iter().map(|direction| direction.letter()).collect();
    format!("# {}\nstart: {}\ngoal: {}\n# {letters}\n", look.say(summary), puzzle.start(), puzzle.goal())
}
