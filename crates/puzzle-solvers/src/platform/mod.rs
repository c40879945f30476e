//! What the searches ask of the machine. Nothing here knows of puzzles.

pub(crate) mod bits;
pub(crate) mod memory;
#[cfg_attr(not(target_family = "wasm"), path = "mapped.rs")]
#[cfg_attr(target_family = "wasm", path = "heap.rs")]
pub(crate) mod storage;
pub(crate) mod threads;
pub(crate) mod vectors;

#[cfg(not(target_family = "wasm"))]
pub(crate) use std::time::Instant;
/// The standard one panics in a browser.
#[cfg(target_family = "wasm")]
pub(crate) use web_time::Instant;

/// Tells the reader of a test's output that it could not run. `eprintln!` would be hidden when the test passes.
#[cfg(test)]
pub(crate) fn say_skipped(what: &str) {
    use std::io::Write;
    writeln!(std::io::stderr(), "SKIPPED, as this processor has no vector path: {what}").unwrap();
}
