//! Running one job on several threads.

use std::thread;

/// Runs `job(0)` here and `job(1)` to `job(threads - 1)` beside it, and returns their results.
///
/// A thread that the system refuses is left out, so jobs must share their work rather than divide it.
pub(crate) fn on_threads<T: Send>(threads: usize, job: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let job = &job;
    thread::scope(|scope| {
        let spawn = |index: usize| thread::Builder::new().spawn_scoped(scope, move || job(index)).ok();
        let others: Vec<thread::ScopedJoinHandle<'_, T>> = (1..threads).map_while(spawn).collect();
        let first: T = job(0);
        std::iter::once(first).chain(others.into_iter().map(join)).collect()
    })
}

/// Waits for a thread, and passes on its panic.
pub(crate) fn join<T>(handle: thread::ScopedJoinHandle<'_, T>) -> T {
    handle.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Locks a mutex whose data stays valid if a holder panics.
pub(crate) fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
