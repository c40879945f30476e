//! Work on a thread of its own, whose owner collects its reports.

use std::cell::RefCell;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use futures_channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use puzzle_solvers::{CancelToken, Context, Progress};

/// A piece of work that reports values of `T`. Dropping it cancels the work, and nothing more is heard of it.
pub struct Job<T> {
    reports: Receiver<T>,
    cancel: CancelToken,
}

/// The work's end of a [`Job`].
pub struct Reporter<T> {
    reports: Sender<T>,
    wake: UnboundedSender<()>,
    cancel: CancelToken,
}

/// A stream with an item for each report of one job. It ends with the job's thread.
pub type Wakeups = UnboundedReceiver<()>;

/// Starts jobs, and keeps their wakeups for whoever runs the event loop.
#[derive(Default)]
pub struct Jobs(RefCell<Vec<Wakeups>>);

impl Jobs {
    /// Starts the work. What it returns is its last report.
    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce(&Reporter<T>) -> T + Send + 'static) -> Job<T> {
        let ((sender, reports), (wake, wakeups), cancel) = (mpsc::channel(), unbounded(), CancelToken::new());
        let reporter = Reporter { reports: sender, wake, cancel: cancel.clone() };
        thread::spawn(move || reporter.send(work(&reporter)));
        self.0.borrow_mut().push(wakeups);
        Job { reports, cancel }
    }

    /// Of the jobs that were started since the last call.
    pub fn take_wakeups(&self) -> Vec<Wakeups> {
        self.0.take()
    }
}

impl<T> Job<T> {
    /// The reports that have come since the last call. It never waits.
    pub fn reports(&self) -> impl Iterator<Item = T> {
        self.reports.try_iter()
    }

    /// The last of those, for work whose every report outdates the one before.
    pub fn latest(&self) -> Option<T> {
        self.reports().last()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl<T> Clone for Reporter<T> {
    fn clone(&self) -> Self {
        Self { reports: self.reports.clone(), wake: self.wake.clone(), cancel: self.cancel.clone() }
    }
}

impl<T: Send + 'static> Reporter<T> {
    /// A context whose searches end with the job, and report what `event` makes of their progress.
    pub fn watch(&self, context: Context, event: fn(Progress) -> Option<T>) -> Context {
        let listener = self.clone();
        context
            .with_cancel(self.cancel.clone())
            .with_progress(move |progress| event(progress).into_iter().for_each(|event| listener.send(event)))
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled()
    }

    pub fn send(&self, report: T) {
        if self.reports.send(report).is_ok() {
            // This fails only when the program is ending.
            let _ = self.wake.unbounded_send(());
        }
    }
}
