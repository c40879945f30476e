//! Exit codes, and ending early.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex, OnceLock};
use std::time::Duration;
use std::{process, thread};

use puzzle_solvers::CancelToken;

use crate::batch::lock;

/// How long a stopped program has to flush its answers and delete half-written tables.
static GRACE_MS: AtomicU64 = AtomicU64::new(300);

static CANCEL: LazyLock<CancelToken> = LazyLock::new(CancelToken::new);
static STOPPED: OnceLock<Exit> = OnceLock::new();
static GRAVEST: Mutex<Exit> = Mutex::new(Exit::Done);

/// How a run ends, from the least grave to the gravest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Done,
    /// A board is unsolvable, or moves do not solve it.
    Negative,
    Limit,
    BadInput,
    Interrupted,
    /// The program itself is at fault.
    Fault,
}

impl Exit {
    pub fn code(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::Negative => 1,
            Self::BadInput => 2,
            Self::Limit => 3,
            Self::Fault => 101,
            Self::Interrupted => 130,
        }
    }
}

/// The token that [`stop`] cancels.
pub fn cancel_token() -> CancelToken {
    CANCEL.clone()
}

/// Winds the program down, and ends it by force if a thread is stuck on a pipe or a terminal.
pub fn stop(exit: Exit) {
    if STOPPED.set(exit).is_ok() {
        CANCEL.cancel();
        thread::spawn(move || {
            thread::sleep(Duration::from_millis(GRACE_MS.load(Relaxed)));
            end(exit);
        });
    }
}

/// Keeps an answer's exit, so that it still counts if the program is stopped.
pub fn note(exit: Exit) {
    let mut gravest = lock(&GRAVEST);
    *gravest = exit.max(*gravest);
}

/// Ends the program with the gravest of this exit, those noted, and the cause of a stop.
pub fn end(exit: Exit) -> ! {
    let exit = exit.max(*lock(&GRAVEST)).max(stopped().unwrap_or(Exit::Done));
    // A shell leaves its loop only if its child dies of the signal.
    #[cfg(unix)]
    if exit == Exit::Interrupted {
        let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT);
    }
    process::exit(exit.code().into())
}

/// Lets a stopped program take this long, if that is more than it has.
pub fn extend_grace(time: Duration) {
    GRACE_MS.fetch_max(time.as_millis() as u64, Relaxed);
}

/// The exit that [`stop`] asked for, if it was called.
pub fn stopped() -> Option<Exit> {
    STOPPED.get().copied()
}

pub fn stop_on_interrupt() {
    // Without the handler Ctrl-C still ends the program, only less tidily.
    let _ = ctrlc::set_handler(|| stop(Exit::Interrupted));
}
