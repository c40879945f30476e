//! Whatever reads as moves is written and read back as the same moves.

#![no_main]

use puzzle_core::notation::Notation;
use puzzle_core::{Board, Metric, Size};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let start = Board::standard(Size::default());
    for notation in Notation::ALL {
        match notation.read_in(Metric::Single, bytes, &start) {
            Ok(moves) => {
                let text: String = notation.write(&moves, &start).expect("numbers are read only if legal");
                assert_eq!(notation.read(&text, &start), Ok(moves));
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});
