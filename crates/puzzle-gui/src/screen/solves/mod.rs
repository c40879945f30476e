//! Every finished game: a list with filters, a chart and averages, and the chosen one's replay and splits.

mod selection;
mod view;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Instant;

use iced::widget::operation::{self, AbsoluteOffset};
use iced::{Element, Task};
use puzzle_core::play::{Division, Game, Split};
use puzzle_core::{Direction, Size};

use self::selection::{Filter, Selection};
use super::Page;
use super::boards::Reel;
use crate::action::{Action, Notice, Reply};
use crate::i18n::{Key, Phrase, phrase};
use crate::job::{Job, Report, Reporter};
use crate::session::{Command, Transport};
use crate::shared::Shared;
use crate::store::{Logged, Solve, Source};

const LIST: &str = "solves";
const ROW_HEIGHT: f32 = 26.0;

pub struct Solves {
    /// Lists the log, and then reads each solve that is chosen.
    reading: Job,
    listing: Option<Arc<Listing>>,
    problem: Option<Phrase>,
    selection: Selection,
    /// A row of the selection.
    chosen: usize,
    shown: Option<Shown>,
    division: Division,
    scrolled: f32,
}

pub struct Listing {
    solves: Vec<Logged>,
    skipped: usize,
    sizes: BTreeSet<Size>,
    sources: BTreeSet<Source>,
}

struct Shown {
    solve: Solve,
    reel: Reel,
    splits: Vec<Split>,
}

#[derive(Clone)]
pub enum Read {
    Listing(Arc<Listing>),
    Solve(Solve),
}

#[derive(Clone)]
pub enum Message {
    Read(Report<Result<Read, Phrase>>),
    Filter(Filter),
    Choose(usize),
    /// Chooses a row that may be out of sight.
    Reveal(usize),
    Scrolled(f32),
    Divide(Division),
    Seek(usize),
    Command(Command),
    Frame,
    Act(Action),
}

impl Page for Solves {
    type Message = Message;

    fn open(_: &Game, shared: &Shared) -> (Self, Task<Message>) {
        let (log, metric) = (shared.log.clone(), shared.settings.metric());
        let (reading, read) = Job::spawn(move |reporter: &Reporter<_>| {
            let (solves, skipped) = log.list(metric, || !reporter.is_cancelled())?;
            let sizes = solves.iter().map(|solve| solve.size).collect();
            let sources = solves.iter().map(|solve| solve.source.clone()).collect();
            Ok(Read::Listing(Arc::new(Listing { solves, skipped, sizes, sources })))
        });
        let solves = Self {
            reading,
            listing: None,
            problem: None,
            selection: Selection::default(),
            chosen: 0,
            shown: None,
            division: Division::Rows,
            scrolled: 0.0,
        };
        (solves, read.map(Message::Read))
    }

    fn update(&mut self, message: Message, shared: &Shared) -> Reply<Message> {
        match (message, &mut self.shown) {
            (Message::Read(report), _) => return self.take(report, shared),
            (Message::Filter(filter), _) => return self.filter(filter, shared),
            (Message::Choose(row), _) => return Reply::run(self.choose(row, shared)),
            (Message::Reveal(row), _) => return self.reveal(row, shared),
            (Message::Scrolled(offset), _) => self.scrolled = offset,
            (Message::Command(command), _) => return self.obey(command, shared),
            (Message::Act(action), _) => return Reply::act(action),
            (Message::Divide(division), Some(shown)) => {
                (self.division, shown.splits) = (division, shown.solve.recording.splits(division))
            }
            (Message::Seek(made), Some(shown)) => shown.reel.seek(made, shared),
            (Message::Frame, Some(shown)) => shown.reel.advance(Instant::now(), shared),
            (_, None) => {}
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
        Some((self.shown.as_ref()?.reel.next_frame()?, Message::Frame))
    }

    fn status(&self) -> Notice {
        match (&self.problem, self.listing.as_ref().map_or(0, |listing| listing.skipped)) {
            (Some(problem), _) => Notice::trouble(problem.clone()),
            (None, count @ 1..) => Notice::trouble(phrase!(LogSkipped, count = count)),
            (None, 0) => {
                Notice::prompt(if self.shown.is_some() { Key::SolvesPrompt } else { Key::PagePrompt })
            }
        }
    }
}

impl Solves {
    /// The solve that is on show.
    pub fn shown(&self) -> Option<&Solve> {
        self.shown.as_ref().map(|shown| &shown.solve)
    }

    fn take(&mut self, report: Report<Result<Read, Phrase>>, shared: &Shared) -> Reply<Message> {
        match report.open(&self.reading) {
            Some(Ok(Read::Listing(listing))) => {
                // Times of different sizes do not compare.
                let filter = Filter { size: listing.solves.last().map(|solve| solve.size), source: None };
                self.listing = Some(listing);
                return self.filter(filter, shared);
            }
            Some(Ok(Read::Solve(solve))) => {
                let (reel, splits) =
                    (Reel::new(solve.recording.clone()), solve.recording.splits(self.division));
                (self.shown, self.problem) = (Some(Shown { solve, reel, splits }), None);
            }
            Some(Err(cause)) => {
                (self.shown, self.problem) = (None, Some(phrase!(LogUnreadable, cause = cause)))
            }
            None => {}
        }
        Reply::none()
    }

    fn filter(&mut self, filter: Filter, shared: &Shared) -> Reply<Message> {
        let Some(listing) = &self.listing else { return Reply::none() };
        (self.selection, self.shown) = (Selection::new(filter, &listing.solves, &shared.records), None);
        self.reveal(0, shared)
    }

    fn row(&self, row: usize) -> Option<&Logged> {
        self.listing.as_ref()?.solves.get(*self.selection.rows.get(row)?)
    }

    fn choose(&mut self, row: usize, shared: &Shared) -> Task<Message> {
        self.chosen = row.min(self.selection.rows.len().saturating_sub(1));
        let (Some(logged), log) = (self.row(self.chosen).cloned(), shared.log.clone()) else {
            return Task::none();
        };
        let (reading, read) = Job::spawn(move |_| log.read(&logged).map(Read::Solve));
        self.reading = reading;
        read.map(Message::Read)
    }

    fn reveal(&mut self, row: usize, shared: &Shared) -> Reply<Message> {
        let read = self.choose(row, shared);
        self.scrolled = self.chosen.saturating_sub(2) as f32 * ROW_HEIGHT;
        Reply::run(Task::batch([
            read,
            operation::scroll_to(LIST, AbsoluteOffset { x: 0.0, y: self.scrolled }),
        ]))
    }

    fn obey(&mut self, command: Command, shared: &Shared) -> Reply<Message> {
        let row = match command {
            Command::Arrow(Direction::Up) => self.chosen.saturating_sub(1),
            Command::Arrow(Direction::Down) => self.chosen + 1,
            Command::Transport(Transport::Jump(by)) => self.chosen.saturating_add_signed(10 * by),
            Command::Transport(Transport::Seek(row)) => row,
            _ => {
                self.shown.iter_mut().for_each(|shown| steer(&mut shown.reel, command, shared));
                return Reply::none();
            }
        };
        self.reveal(row, shared)
    }
}

fn steer(reel: &mut Reel, command: Command, shared: &Shared) {
    match command {
        Command::StartOrPause => reel.play_or_pause(shared),
        Command::Arrow(Direction::Left) => reel.seek(reel.made().saturating_sub(1), shared),
        Command::Arrow(Direction::Right) => reel.seek(reel.made() + 1, shared),
        Command::Transport(Transport::Step(by)) => reel.seek(reel.made().saturating_add_signed(by), shared),
        _ => {}
    }
}
