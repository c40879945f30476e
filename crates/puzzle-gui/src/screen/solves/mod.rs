//! Every finished game: a list with filters, a chart and averages, and the chosen one's replay and splits.

mod selection;
mod view;

use std::collections::BTreeSet;
use std::time::Instant;

use puzzle_core::play::Division;
use puzzle_core::{Direction, Size};

use self::selection::{Filter, GameKind, Selection};
pub use self::view::view;
use crate::i18n::{Key, Phrase, phrase, units};
use crate::model::job::{Job, Reporter};
use crate::model::splits::{Split, splits};
use crate::model::{Command, Env, Notice, Player, Seek, variants};
use crate::screen::parts::{Look, pace};
use crate::store::{Feat, Log, Logged, Records, Solve};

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
    kinds: BTreeSet<GameKind>,
}

struct Shown {
    solve: Solve,
    /// The one of its boards that the player has.
    board: usize,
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
    /// Shows this board of a series.
    Board(usize),
    Seek(usize),
    Strike,
    Command(Command),
    Event(Event),
}

#[derive(Clone)]
pub enum Event {
    /// Of the solve on show.
    Review,
    Copy,
    Records,
    Keep(Feat),
    /// The [`LIST`] is to be scrolled this far.
    Scroll(f32),
}

impl Solves {
    pub fn open(log: &Log, records: &Records, env: Env<'_>) -> Self {
        let (listed, metric) = (log.clone(), env.settings.metric());
        let reading = env.spawn(move |reporter: &Reporter<_>| {
            let (solves, skipped) = listed.list(metric, || !reporter.is_cancelled())?;
            let sizes = solves.iter().map(|solve| solve.size).collect();
            let kinds = solves.iter().map(|solve| GameKind::of(&solve.source, solve.variant)).collect();
            Ok(Read::Listing(Listing { solves, skipped, sizes, kinds }))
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
                (self.division, shown.splits) =
                    (division, splits(&shown.solve, division, env.settings.metric()))
            }
            (Message::Board(board), Some(shown)) => {
                if let Some(recording) = shown.solve.boards.get(board) {
                    (shown.board, shown.player) = (board, Player::replaying(recording.clone(), env.now));
                }
            }
            (Message::Strike, Some(_)) => return self.strike(),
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

    /// The solve that is on show, and which of its boards.
    pub fn shown(&self) -> Option<(&Solve, usize)> {
        self.shown.as_ref().map(|shown| (&shown.solve, shown.board))
    }

    pub fn tick(&mut self, env: Env<'_>) -> Option<Event> {
        self.shown.iter_mut().for_each(|shown| shown.player.tick(env));
        match self.reading.latest()? {
            Ok(Read::Listing(listing)) => {
                // Times of different sizes or variants do not compare.
                let last = listing.solves.last();
                let filter = Filter {
                    size: last.map(|it| it.size),
                    kind: last.and_then(|it| it.variant).map(GameKind::Variant),
                };
                self.listing = Some(listing);
                return self.filter(filter, env);
            }
            Ok(Read::Solve(solve)) => {
                let player = Player::replaying(solve.boards[0].clone(), env.now);
                let splits = splits(&solve, self.division, env.settings.metric());
                (self.shown, self.problem) = (Some(Shown { solve, board: 0, player, splits }), None);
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

    fn strike(&mut self) -> Option<Event> {
        let solves = &self.listing.as_ref()?.solves;
        let feat = self.records.strike(self.row(self.chosen)?, solves);
        self.records.add(&feat);
        self.selection = Selection::new(self.selection.filter.clone(), solves, &self.records);
        Some(Event::Keep(feat))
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

/// A solve to share. Pasted into the game, it gives the first board again, since all else is a comment.
pub fn as_text(solve: &Solve, look: Look) -> String {
    let (length, time, first) = (solve.length(look.metric), solve.time(), solve.boards[0].puzzle());
    let name = solve.variant.map_or_else(
        || units::size(solve.size()),
        |variant| look.say(phrase!(VariantOfSize, name = variants::name(variant), size = solve.size())),
    );
    let summary = phrase!(
        SolveSummary,
        size = name,
        time = units::exact_clock(time),
        moves = look.length(length),
        pace = pace(length, time)
    );
    let mut text = format!("# {}\nstart: {}\ngoal: {}\n", look.say(summary), first.start(), first.goal());
    for (place, board) in solve.boards.iter().enumerate() {
        if place > 0 {
            text += &format!("# {}\n", board.puzzle().start());
        }
        text +=
            &format!("# {}\n", board.moves().iter().map(|direction| direction.letter()).collect::<String>());
    }
    text
}
