//! What the searches ask of the machine. Nothing here knows of puzzles.

pub(crate) mod bits;
pub(crate) mod memory;
pub(crate) mod threads;

/// Tells the reader of a test's output that it could not run. `eprintln!` would be hidden when the test passes.
#[cfg(test)]
pub(crate) fn say_skipped(what: &str) {
    use std::io::Write;
    writeln!(std::io::stderr(), "SKIPPED, as this processor has no vector path: {what}").unwrap();
}
