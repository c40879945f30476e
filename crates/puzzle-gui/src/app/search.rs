//! Searching for a solution, with one strategy or with each in turn.

use std::time::Duration;

use iced::Task;
use puzzle_core::{Puzzle, Size, Tile};
use puzzle_solvers::{Context, Progress, Solution, SolveError, Solver, Stats, Strategy};

use super::automatic::Replay;
use super::manual::Manual;
use super::{App, Mode, Sheet};
use crate::job::{Job, Report, Reporter};
use crate::words;

/// A search that is running. Dropping it ends it.
pub struct Search {
    job: Job,
    pub strategy: Strategy,
    pub progress: Progress,
    /// For an unsolvable board, the tiles that the goal searched for has exchanged.
    swap: Option<[Tile; 2]>,
}

/// How the strategies did on one board, in the order of [`Strategy::ALL`], as far as they have run.
pub struct Comparison {
    pub size: Size,
    pub swap: Option<[Tile; 2]>,
    pub time_limit: Duration,
    pub trials: Vec<Trial>,
}

/// A solution's length and cost, without its moves.
pub type Trial = Result<(usize, Stats), SolveError>;

#[derive(Clone, Debug)]
pub enum Message {
    Solve,
    Compare,
    Heard(Report<Event>),
}

#[derive(Clone, Debug)]
pub enum Event {
    Progress(Progress),
    Answered(Result<Solution, SolveError>),
    Tried(Trial),
    Compared,
}

impl App {
    pub(super) fn on_search(&mut self, message: Message) -> Task<super::Message> {
        match message {
            Message::Heard(report) => {
                if let Some(event) = report.open(self.search.as_ref().map(|search| &search.job)) {
                    self.hear(event);
                }
            }
            _ if self.game().is_solved() => self.tell("The board is solved already. N draws a new one."),
            Message::Solve => {
                let strategy: Strategy = self.settings.strategy();
                self.sheet = None;
                return self.start_search(strategy, move |puzzle, context, _| {
                    Event::Answered(strategy.solve(puzzle, context))
                });
            }
            Message::Compare => return self.compare(),
        }
        Task::none()
    }

    fn start_search(
        &mut self,
        strategy: Strategy,
        work: impl FnOnce(&Puzzle, &Context, &Reporter<Event>) -> Event + Send + 'static,
    ) -> Task<super::Message> {
        let puzzle: Puzzle = self.game().remaining();
        let (puzzle, swap) = puzzle.nearest().map_or((puzzle, None), |(nearest, swap)| (nearest, Some(swap)));
        let (context, limit) = (self.context(), self.settings.time_limit());
        let (job, events) = Job::spawn(move |reporter: &Reporter<Event>| {
            let listener: Reporter<Event> = reporter.clone();
            let context: Context = context(&reporter.cancel).with_time_limit(limit);
            work(
                &puzzle,
                &context.with_progress(move |progress| listener.send(Event::Progress(progress))),
                reporter,
            )
        });
        self.search = Some(Search { job, strategy, progress: Progress::default(), swap });
        (self.mode, self.manual, self.notice) = (Mode::Automatic, Manual::default(), None);
        self.check_tables();
        events.map(|report| super::Message::Search(Message::Heard(report)))
    }

    /// One at a time, so that each has the whole machine and their times compare.
    fn compare(&mut self) -> Task<super::Message> {
        self.show(Some(Sheet::Compare));
        let task = self.start_search(Strategy::ALL[0], |puzzle, context, reporter| {
            for strategy in Strategy::ALL.iter().take_while(|_| !reporter.cancel.is_cancelled()) {
                let answer = strategy.solve(puzzle, context);
                reporter.send(Event::Tried(answer.map(|solution| (solution.length(), solution.stats()))));
            }
            Event::Compared
        });
        self.comparison = Some(Comparison {
            size: self.game().puzzle().size(),
            swap: self.search.as_ref().and_then(|search| search.swap),
            time_limit: self.settings.time_limit(),
            trials: Vec::new(),
        });
        task
    }

    fn hear(&mut self, event: Event) {
        let Some(search) = &mut self.search else { return };
        match event {
            Event::Progress(progress) => search.progress = progress,
            Event::Tried(trial) => {
                let Some(comparison) = &mut self.comparison else { return };
                comparison.trials.push(trial);
                search.strategy = *Strategy::ALL.get(comparison.trials.len()).unwrap_or(&search.strategy);
                search.progress = Progress::default();
            }
            Event::Compared => {
                self.search = None;
                self.tell("Every strategy has had its turn.");
            }
            Event::Answered(answer) => {
                let (strategy, swap) = (search.strategy, search.swap);
                self.search = None;
                match answer {
                    Ok(solution) => self.found(solution, swap),
                    Err(error) => self.warn(failure(&error, strategy, swap)),
                }
            }
        }
    }

    fn found(&mut self, solution: Solution, swap: Option<[Tile; 2]>) {
        let (length, stats): (String, Stats) = (words::moves(solution.length()), solution.stats());
        let proof: String = match solution.is_optimal() {
            true => "proven shortest".to_owned(),
            false => {
                format!("not proven shortest (at least {} are needed)", words::number(stats.lower_bound))
            }
        };
        let time: String = words::span(stats.elapsed);
        match swap {
            None => self.tell(format!("Found {length} in {time}, {proof}. Start plays it.")),
            Some([a, b]) if solution.length() == 0 => {
                self.warn(format!("Unsolvable, and as near as it gets: tiles {a} and {b} are exchanged."));
            }
            Some([a, b]) => self.warn(format!(
                "Unsolvable. The nearest result leaves tiles {a} and {b} exchanged: {length}, found in {time}. \
                 Start plays it."
            )),
        }
        self.pause_timer();
        self.adopt(solution);
        self.replay = Some(Replay::new(swap));
    }
}

fn failure(error: &SolveError, strategy: Strategy, swap: Option<[Tile; 2]>) -> String {
    let other: &str = if strategy == Strategy::Auto { "human" } else { "auto" };
    let advice: String = match error {
        SolveError::OutOfTime { limit, .. } => {
            format!("Out of time after {}. Allow more time, or try {other}.", words::span(*limit))
        }
        SolveError::OutOfMemory { limit, .. } => {
            format!("Out of memory at {}. Allow more memory, or try {other}.", words::bytes(*limit))
        }
        _ => words::sentence(error),
    };
    match (swap, error.stats()) {
        (Some([a, b]), _) => format!("Unsolvable: tiles {a} and {b} would end up exchanged. {advice}"),
        (None, Some(stats)) => {
            format!("{advice} A solution has at least {}.", words::moves(stats.lower_bound))
        }
        (None, None) => advice,
    }
}
