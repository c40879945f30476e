//! Rows come in the order of their lines, each has a puzzle or a printable error, and a puzzle reads back.

#![no_main]

use puzzle_core::answers::AnswerFile;
use puzzle_core::notation::{Order, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(rows) = AnswerFile::open(bytes) else { return };
    let mut last = 0;
    for row in rows {
        assert!(std::mem::replace(&mut last, row.line()) <= row.line());
        match row.any_puzzle(None, None, Order::Rows) {
            Ok(puzzle) if puzzle.plain().is_some() => {
                let text = puzzle.start().to_string();
                assert_eq!(Reader::new(text.as_bytes()).single().as_ref(), Ok(puzzle.start()));
            }
            Ok(puzzle) => assert!(!puzzle.goal().to_string().contains(char::is_control)),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});
