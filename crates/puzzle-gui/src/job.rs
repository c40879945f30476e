//! Work on a thread of its own, which reports back as messages.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

use iced::Task;
use iced::futures::channel::mpsc::{self, UnboundedSender};
use puzzle_solvers::{CancelToken, Context, Progress};

/// The right to hear from a piece of work. Dropping it cancels the work.
#[derive(Debug)]
pub struct Job {
    id: u64,
    cancel: CancelToken,
}

/// Something that a job reported. It may arrive after the job was dropped, so only that job opens it.
#[derive(Clone, Debug)]
pub struct Report<T> {
    job: u64,
    content: T,
}

/// The work's end of a [`Job`].
#[derive(Clone)]
pub struct Reporter<T> {
    job: u64,
    sender: UnboundedSender<Report<T>>,
    cancel: CancelToken,
}

impl Job {
    /// Starts the work. What it returns is its last report.
    pub fn spawn<T: Send + 'static>(
        work: impl FnOnce(&Reporter<T>) -> T + Send + 'static,
    ) -> (Self, Task<Report<T>>) {
        static JOBS: AtomicU64 = AtomicU64::new(0);
        let job = Self { id: JOBS.fetch_add(1, Relaxed), cancel: CancelToken::new() };
        let (sender, reports) = mpsc::unbounded();
        let reporter = Reporter { job: job.id, sender, cancel: job.cancel.clone() };
        thread::spawn(move || reporter.send(work(&reporter)));
        (job, Task::stream(reports))
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl<T> Report<T> {
    /// The content, if it comes from this job.
    pub fn open(self, job: &Job) -> Option<T> {
        (job.id == self.job).then_some(self.content)
    }
}

impl<T: Clone + Send + 'static> Reporter<T> {
    /// A context whose searches end with the job, and report what `event` makes of their progress.
    pub fn watch(&self, context: Context, event: fn(Progress) -> Option<T>) -> Context {
        let listener = self.clone();
        context
            .with_cancel(self.cancel.clone())
            .with_progress(move |progress| event(progress).into_iter().for_each(|event| listener.send(event)))
    }
}

impl<T> Reporter<T> {
    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled()
    }

    pub fn send(&self, content: T) {
        // This fails only when the program is ending.
        let _ = self.sender.unbounded_send(Report { job: self.job, content });
    }
}
