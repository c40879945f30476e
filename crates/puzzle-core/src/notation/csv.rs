//! A row of CSV to its cells.

use std::cell::RefCell;
use std::collections::BTreeMap;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

/// Why some text is not a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unsplit {
    OpenQuote,
    TooWide,
}

/// The cells of one row, if it has no more than `most`.
pub(crate) fn split(row: &str, delimiter: u8, most: usize) -> Result<Vec<String>, Unsplit> {
    thread_local! {
        /// A parser is costly to build.
        static PARSERS: RefCell<BTreeMap<u8, Reader>> = RefCell::default();
    }
    let (mut text, mut ends) = (vec![0; row.len() + 1], vec![0; most.min(row.len() + 1)]);
    let count = PARSERS.with_borrow_mut(|parsers| {
        let parser =
            parsers.entry(delimiter).or_insert_with(|| ReaderBuilder::new().delimiter(delimiter).build());
        parser.reset();
        match parser.read_record(format!("{row}\n").as_bytes(), &mut text, &mut ends) {
            (ReadRecordResult::Record, _, _, count) => Ok(count),
            (ReadRecordResult::OutputEndsFull, ..) => Err(Unsplit::TooWide),
            _ if row.contains('"') => Err(Unsplit::OpenQuote),
            _ => Ok(0),
        }
    })?;
    let cells = [0].iter().chain(&ends).zip(&ends[..count]).map(|(&start, &end)| &text[start..end]);
    Ok(cells.map(|cell| String::from_utf8_lossy(cell).into_owned()).collect())
}
