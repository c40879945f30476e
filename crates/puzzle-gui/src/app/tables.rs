//! Building the large heuristic tables.

use iced::Task;
use puzzle_solvers::Tables;

use super::App;
use crate::job::{Job, Report, Reporter};
use crate::words;

/// Boards of up to this many cells are solved at once with the tables that build themselves.
const QUICK_CELLS: usize = 12;

pub struct LargeTables {
    pub(super) store: Tables,
    /// Whether stronger tables could be built for the game's goal. Asking reads the disk, so the answer is kept.
    pub are_missing: bool,
    /// The build under way, and the share of it that is done. It outlasts the board that it began on.
    pub build: Option<(Job, f32)>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Build,
    Cancel,
    Heard(Report<Event>),
}

#[derive(Clone, Debug)]
pub enum Event {
    Progress(f32),
    Built(String),
    Failed(String),
}

impl LargeTables {
    pub fn new(store: Tables) -> Self {
        Self { store, are_missing: false, build: None }
    }
}

impl App {
    pub(super) fn on_tables(&mut self, message: Message) -> Task<super::Message> {
        let report: Report<Event> = match message {
            Message::Build => return self.build_tables(),
            Message::Cancel => {
                self.tables.build = None;
                return Task::none();
            }
            Message::Heard(report) => report,
        };
        let Some((job, done)) = &mut self.tables.build else { return Task::none() };
        match report.open(Some(job)) {
            Some(Event::Progress(share)) => *done = share,
            Some(Event::Built(text)) => self.end_build(|app| app.tell(text)),
            Some(Event::Failed(text)) => self.end_build(|app| app.warn(text)),
            None => {}
        }
        Task::none()
    }

    fn build_tables(&mut self) -> Task<super::Message> {
        let (context, goal) = (self.context(), self.game().puzzle().goal().clone());
        let (job, events) = Job::spawn(move |reporter: &Reporter<Event>| {
            let listener: Reporter<Event> = reporter.clone();
            let context = context(&reporter.cancel).with_progress(move |progress| {
                progress.building_tables.into_iter().for_each(|share| listener.send(Event::Progress(share)));
            });
            match context.build_tables(&goal) {
                Ok(info) => Event::Built(format!(
                    "The {} tables for {} are ready ({}). Searches and hints now use them.",
                    info.partition,
                    words::size(info.size),
                    words::bytes(info.bytes as usize)
                )),
                Err(error) => Event::Failed(format!("The tables were not built: {error}.")),
            }
        });
        self.tables.build = Some((job, 0.0));
        events.map(|report| super::Message::Tables(Message::Heard(report)))
    }

    fn end_build(&mut self, say: impl FnOnce(&mut Self)) {
        self.tables.build = None;
        self.check_tables();
        say(self);
    }

    pub(super) fn check_tables(&mut self) {
        let goal = self.game().puzzle().goal();
        self.tables.are_missing = goal.size().cells() > QUICK_CELLS
            && !self.tables.store.has_strongest(goal, self.settings.memory_limit());
    }
}
