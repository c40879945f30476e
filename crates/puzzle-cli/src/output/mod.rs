//! Standard output and standard error: buffering, colour, progress and a closed pipe.

mod explanation;
mod moves;
pub mod record;
pub mod records;
pub mod report;
mod review;
mod status;
pub mod summary;
pub mod table;
pub mod text;
mod trace;
pub mod units;

use std::fmt::{self, Display};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread::{self, Thread};
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};
use puzzle_core::notation::printable;

use self::status::Status;
use crate::batch::lock;
use crate::exit::{self, Exit};

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// How long an answer may wait for others to share its write.
const FLUSH_DELAY: Duration = Duration::from_millis(2);

static OUTLIVES_READER: AtomicBool = AtomicBool::new(false);

pub type Sink = BufWriter<Box<dyn Write + Send>>;

/// Quick answers go out in large writes, and a slow one as soon as it is known.
pub struct Output {
    sink: Arc<Mutex<Sink>>,
    flusher: Thread,
    status: Option<Arc<Status>>,
    is_terminal: bool,
    has_colour: bool,
}

impl Output {
    pub fn start() -> Self {
        let has_colour: bool = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let stdout: Box<dyn Write + Send> =
            if has_colour { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) };
        let sink = Arc::new(Mutex::new(BufWriter::with_capacity(64 << 10, stdout)));
        let shared: Arc<Mutex<Sink>> = Arc::clone(&sink);
        let flusher = thread::spawn(move || {
            loop {
                thread::park();
                thread::sleep(FLUSH_DELAY);
                stop_on_failure(lock(&shared).flush());
            }
        });
        let status: Option<Arc<Status>> = io::stderr().is_terminal().then(Arc::default);
        Self {
            sink,
            flusher: flusher.thread().clone(),
            status,
            is_terminal: io::stdout().is_terminal(),
            has_colour,
        }
    }

    /// Writes to standard output. If that fails, the program stops.
    pub fn write(&self, write: impl FnOnce(&mut Sink) -> io::Result<()>) {
        let mut sink = lock(&self.sink);
        match self.status.as_ref().filter(|_| self.is_terminal) {
            Some(status) => status.hide_for(|| stop_on_failure(write(&mut sink).and_then(|()| sink.flush()))),
            None => {
                stop_on_failure(write(&mut sink));
                self.flusher.unpark();
            }
        }
    }

    /// Lets the program go on after the reader of its output has left, so that its exit code covers all the input.
    pub fn outlive_reader(&self) {
        OUTLIVES_READER.store(true, Relaxed);
    }

    /// Writes a line to standard output.
    pub fn line(&self, line: impl Display) {
        self.write(|sink| writeln!(sink, "{line}"));
    }

    pub fn error(&self, message: &str) {
        self.complain(BAD, "error", message);
    }

    pub fn warning(&self, message: &str) {
        self.complain(WARNING, "warning", message);
    }

    fn complain(&self, style: Style, label: &str, message: &str) {
        stop_on_failure(lock(&self.sink).flush());
        let print = || print_complaint(style, label, message);
        self.status.as_ref().map_or_else(print, |status| status.hide_for(print));
    }

    /// The progress line, if standard error is a terminal.
    pub fn status(&self) -> Option<Arc<Status>> {
        self.status.clone()
    }

    /// Shows how far a batch has got, unless its answers show that themselves.
    pub fn count(&self, answered: usize) {
        if let Some(status) = self.status.as_ref().filter(|_| !self.is_terminal) {
            status.show_count(answered);
        }
    }

    /// The text in this style, if standard output takes colour.
    pub fn paint(&self, style: Style, text: impl Display) -> impl Display {
        let style: Style = if self.has_colour { style } else { Style::new() };
        fmt::from_fn(move |f| {
            write!(f, "{style}")?;
            text.fmt(f)?;
            write!(f, "{style:#}")
        })
    }

    pub fn finish(&self) {
        if let Some(status) = &self.status {
            status.hide_for(|| ());
        }
        stop_on_failure(lock(&self.sink).flush());
    }
}

fn print_complaint(style: Style, label: &str, message: &str) {
    let line: String = format!("{style}{label}:{style:#} {}\n", printable(message));
    // With standard error closed too, there is no one left to tell.
    let _ = anstream::stderr().write_all(line.as_bytes());
}

fn stop_on_failure(result: io::Result<()>) {
    match result {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe && OUTLIVES_READER.load(Relaxed) => {}
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => exit::stop(Exit::Done),
        Err(error) if exit::stopped().is_none() => {
            print_complaint(BAD, "error", &format!("cannot write the output: {error}"));
            exit::stop(Exit::BadInput);
        }
        _ => {}
    }
}
