//! What the worker is sent, and the limits that it works within.

use std::time::Duration;

use puzzle_guide::{Reply, Request};
use puzzle_solvers::Context;
use serde::{Deserialize, Serialize};

use super::{Model, Tab};

/// WebAssembly never gives memory back, and a phone ends a page that takes much over 200 MB.
const MEMORY_LIMIT: usize = 96 << 20;
/// Someone who is playing will not wait long for a better hint.
const HINT_TIME: Duration = Duration::from_secs(2);

/// A request, and whose it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    tab: Tab,
    request: Request,
}

/// The worker's limits, and a place for its tables.
pub fn context() -> Context {
    Context::new().with_threads(1).with_memory_limit(MEMORY_LIMIT)
}

impl Job {
    /// Does the work, and sends replies as it goes.
    pub fn run(&self, context: &Context, send: impl Fn(Reply) + Send + Sync + 'static) {
        match self.tab {
            Tab::Solve => self.request.run(context, send),
            Tab::Play => self.request.run(&context.clone().with_time_limit(HINT_TIME), send),
        }
    }
}

impl Model {
    /// The work that the section on show waits for.
    pub fn job(&self) -> Option<Job> {
        let request = match self.tab {
            Tab::Solve => self.guide.request(),
            Tab::Play => self.play.request(),
        };
        request.map(|request| Job { tab: self.tab, request: request.clone() })
    }
}
