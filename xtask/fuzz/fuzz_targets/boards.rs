//! Any bytes get an answer, the same one however they are cut into reads, and each board reads back.

#![no_main]

use std::io::Read;

use puzzle_core::notation::{ReadError, Reader};
use puzzle_core::{Board, Size};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let entries: Vec<Result<Board, ReadError>> = Reader::new(bytes).collect();
    assert!(!entries.is_empty());
    for entry in &entries {
        match entry {
            Ok(board) => assert_eq!(board.to_string().parse().as_ref(), Ok(board)),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
    let cut: usize = bytes.last().map_or(0, |&last| usize::from(last) % bytes.len());
    assert!(Reader::new(bytes[..cut].chain(&bytes[cut..])).eq(entries));

    let size: Size = Size::new(3, 2).expect("a size");
    assert!(Reader::new(bytes).with_size(size).flatten().all(|board| board.size() == size));
});
