//! Works through a stream on several threads, and hands the results on in order.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use crate::exit::{self, Exit};

/// How many bytes of results may wait behind a slow one before the workers rest.
const BACKLOG: usize = 4 << 20;

/// A result that knows roughly what memory it holds.
pub trait Weigh {
    fn bytes(&self) -> usize;
}

struct InOrder<T, F> {
    next: usize,
    waiting: BTreeMap<usize, T>,
    bytes: usize,
    deliver: F,
}

/// Calls `work` on each job and `deliver` on each result. A job that gives none ends the deliveries, so
/// `work` may give none only once `jobs` is about to end.
pub fn run<J, T: Weigh + Send>(
    jobs: impl Iterator<Item = J> + Send,
    threads: usize,
    work: impl Fn(J) -> Option<T> + Sync,
    deliver: impl FnMut(T) + Send,
) {
    let jobs = Mutex::new(jobs.fuse().enumerate());
    let results = Mutex::new(InOrder { next: 0, waiting: BTreeMap::new(), bytes: 0, deliver });
    let has_room = Condvar::new();
    let worker = || {
        let _alarm = WakeOnExit(&results, &has_room);
        loop {
            let Some((place, job)) = lock(&jobs).next() else { return };
            let Some(result) = work(job) else { return };
            let mut results = lock(&results);
            let was_full: bool = results.bytes > BACKLOG;
            results.add(place, result);
            if was_full {
                has_room.notify_all();
            }
            drop(
                has_room.wait_while(results, |results| results.bytes > BACKLOG && exit::stopped().is_none()),
            );
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no more threads to give, fewer will do.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
}

impl<T: Weigh, F: FnMut(T)> InOrder<T, F> {
    fn add(&mut self, place: usize, result: T) {
        if place != self.next {
            self.bytes += result.bytes();
            self.waiting.insert(place, result);
            return;
        }
        let mut ready: Option<T> = Some(result);
        while let Some(result) = ready {
            (self.deliver)(result);
            self.next += 1;
            ready = self.waiting.remove(&self.next).inspect(|result| self.bytes -= result.bytes());
        }
    }
}

/// Keeps the other workers from waiting for a result that will never come.
struct WakeOnExit<'a, T>(&'a Mutex<T>, &'a Condvar);

impl<T> Drop for WakeOnExit<'_, T> {
    fn drop(&mut self) {
        if thread::panicking() {
            exit::stop(Exit::Fault);
        }
        drop(lock(self.0));
        self.1.notify_all();
    }
}

/// A panic is reported by the thread that had it; the others carry on to the exit.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
    use std::time::Duration;

    use super::*;

    impl Weigh for usize {
        fn bytes(&self) -> usize {
            BACKLOG / 10
        }
    }

    #[test]
    fn results_keep_their_order_and_few_wait_behind_a_slow_one() {
        let (started, mut delivered) = (AtomicUsize::new(0), Vec::new());
        let work = |job: usize| {
            started.fetch_add(1, SeqCst);
            if job == 0 {
                thread::sleep(Duration::from_millis(100));
                assert!(started.load(SeqCst) <= 15);
            }
            Some(job)
        };
        run(0..500, 4, work, |result| delivered.push(result));
        assert_eq!(delivered, (0..500).collect::<Vec<_>>());
    }
}
