//! What all searches share: one memory limit, the cores, and the tables.

use iced::Task;
use puzzle_core::Board;
use puzzle_solvers::{Context, Tables};

use crate::action::Notice;
use crate::i18n::{phrase, units};
use crate::job::{Job, Report, Reporter};
use crate::store::Settings;

/// Boards of up to this many cells are solved at once with the tables that build themselves.
const QUICK_CELLS: usize = 12;

pub struct Engine {
    /// Every job has a clone of this, and clones count their memory together.
    context: Context,
    tables: Tables,
    /// The build of large tables, and the share that is done. It goes on while the player plays.
    build: Option<(Job, f32)>,
}

#[derive(Clone)]
pub enum BuildEvent {
    Progress(f32),
    Ended(Notice),
}

impl Engine {
    pub fn new(tables: Tables) -> Self {
        Self { context: Context::new().with_tables(tables.clone()), tables, build: None }
    }

    pub fn context(&self, settings: &Settings) -> Context {
        self.context.clone().with_memory_limit(settings.memory_limit())
    }

    /// Whether stronger tables are worth building for this goal. It reads the disk.
    pub fn lacks_tables(&self, goal: &Board, settings: &Settings) -> bool {
        goal.size().cells() > QUICK_CELLS && !self.tables.has_strongest(goal, settings.memory_limit())
    }

    /// The share that is done of the build under way.
    pub fn building(&self) -> Option<f32> {
        self.build.as_ref().map(|&(_, done)| done)
    }

    pub fn build_tables(&mut self, goal: Board, settings: &Settings) -> Task<Report<BuildEvent>> {
        let context = self.context(settings);
        let (job, events) = Job::spawn(move |reporter: &Reporter<BuildEvent>| {
            let context =
                reporter.watch(context, |progress| progress.building_tables.map(BuildEvent::Progress));
            BuildEvent::Ended(match context.build_tables(&goal) {
                Ok(info) => {
                    let bytes = units::bytes(info.bytes as usize);
                    Notice::news(phrase!(
                        TablesBuilt,
                        partition = info.partition,
                        size = info.size,
                        bytes = bytes
                    ))
                }
                Err(error) => Notice::trouble(phrase!(TablesFailed, cause = error)),
            })
        });
        self.build = Some((job, 0.0));
        events
    }

    pub fn cancel_build(&mut self) {
        self.build = None;
    }

    /// Returns how the build ended, once it has.
    pub fn hear(&mut self, report: Report<BuildEvent>) -> Option<Notice> {
        let (job, done) = self.build.as_mut()?;
        match report.open(job)? {
            BuildEvent::Progress(share) => *done = share,
            BuildEvent::Ended(notice) => return self.build.take().map(|_| notice),
        }
        None
    }
}
