//! Boards, moves and levels as text.

mod batches;
mod faces;
#[cfg(feature = "files")]
mod files;
mod forms;
mod goals;
#[cfg(feature = "levels")]
mod levels;
mod moves;
mod pauses;
mod properties;
mod refusals;

use puzzle_core::notation::Reader;

const SMALL: &str = "2 5 3/1 0 6/4 7 8";
const WIDE: &str = "1 2 0 4/5 7 3 8/9 6 10 11";

/// Each entry as its board, or as `!` and its error.
fn read(text: impl AsRef<[u8]>) -> Vec<String> {
    entries(Reader::new(text.as_ref()))
}

fn entries(reader: Reader<impl std::io::Read>) -> Vec<String> {
    reader.map(|entry| entry.map_or_else(|error| format!("!{error}"), |board| board.to_string())).collect()
}

/// Asserts the boards, where `!words` stands for an error with those words in it.
#[track_caller]
fn assert_reads(text: impl AsRef<[u8]>, expected: &[&str]) {
    assert_found(&read(&text), text, expected);
}

#[track_caller]
fn assert_found(found: &[String], text: impl AsRef<[u8]>, expected: &[&str]) {
    let agrees = |(found, expected): (&String, &&str)| match expected.strip_prefix('!') {
        Some(words) => found.starts_with('!') && found.contains(words),
        None => found == expected,
    };
    assert!(
        found.len() == expected.len() && found.iter().zip(expected).all(agrees),
        "{:?} gave {found:#?}, not {expected:?}",
        String::from_utf8_lossy(text.as_ref())
    );
}
