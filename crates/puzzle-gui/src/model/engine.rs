//! What all searches share: one memory limit, the cores, and the tables.

use std::time::{Duration, Instant};

use puzzle_core::Board;
use puzzle_solvers::{Context, Solution, SolveError, Strategy, Tables, is_provable};

use super::Notice;
use super::job::{Job, Jobs, Reporter};
use super::strategies::Problem;
use crate::i18n::{phrase, units};
use crate::store::Settings;

/// Boards of up to this many cells are solved at once with the tables that build themselves.
const QUICK_CELLS: usize = 12;
/// Short enough to feel immediate.
const QUICK_LOOK: Duration = Duration::from_millis(200);
/// For a proof behind the player's back, where the quick look found none.
const LONG_LOOK: Duration = Duration::from_secs(5);

pub type Answer = Result<Solution, SolveError>;

/// What a change goes by: the time, the player's settings, and the means to start work.
#[derive(Clone, Copy)]
pub struct Env<'a> {
    pub now: Instant,
    pub settings: &'a Settings,
    pub engine: &'a Engine,
}

pub struct Engine {
    pub jobs: Jobs,
    /// Every job has a clone of this, and clones count their memory together.
    context: Context,
    tables: Tables,
    /// The build of large tables, and the share that is done. It goes on while the player plays.
    build: Option<(Job<BuildEvent>, f32)>,
}

enum BuildEvent {
    Progress(f32),
    Ended(Notice),
}

impl Env<'_> {
    pub fn spawn<T: Send + 'static>(self, work: impl FnOnce(&Reporter<T>) -> T + Send + 'static) -> Job<T> {
        self.engine.jobs.spawn(work)
    }

    pub fn context(self) -> Context {
        self.engine.context(self.settings).with_metric(self.settings.metric())
    }

    /// Reports a solution at once and, if that is unproven and a proof is likely, a shortest one later.
    pub fn look_for_solution(self, problem: Problem) -> Job<Answer> {
        let context = self.context();
        self.spawn(move |reporter: &Reporter<Answer>| {
            let context = reporter.watch(context, |_| None);
            let quick = problem.solve(&Strategy::Auto, &context.clone().with_time_limit(QUICK_LOOK));
            if quick.as_ref().is_ok_and(Solution::is_optimal) || !is_provable(problem.size()) {
                return quick;
            }
            reporter.send(quick.clone());
            problem.solve(&Strategy::Optimal, &context.with_time_limit(LONG_LOOK)).or(quick)
        })
    }
}

impl Engine {
    pub fn new(tables: Tables) -> Self {
        Self {
            jobs: Jobs::default(),
            context: Context::new().with_tables(tables.clone()),
            tables,
            build: None,
        }
    }

    fn context(&self, settings: &Settings) -> Context {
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

    pub fn build_tables(&mut self, goal: Board, settings: &Settings) {
        let context = self.context(settings);
        let job = self.jobs.spawn(move |reporter: &Reporter<BuildEvent>| {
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
    }

    pub fn cancel_build(&mut self) {
        self.build = None;
    }

    /// Returns how the build ended, once it has.
    pub fn tick(&mut self) -> Option<Notice> {
        let (job, done) = self.build.as_mut()?;
        match job.latest()? {
            BuildEvent::Progress(share) => *done = share,
            BuildEvent::Ended(notice) => return self.build.take().map(|_| notice),
        }
        None
    }
}
