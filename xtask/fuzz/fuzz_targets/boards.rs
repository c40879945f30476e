//! Any bytes get an answer, the same one however UTF-8 is cut into reads, and each board reads back. Pauses,
//! orders, goals and faces bring no panic.

#![no_main]

use std::io::{self, Read};

use puzzle_core::notation::{Order, Reader};
use puzzle_core::{Board, Size};

/// Times out once.
struct Pause(bool);

impl Read for Pause {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        if std::mem::take(&mut self.0) { Err(io::ErrorKind::TimedOut.into()) } else { Ok(0) }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let boards: Vec<_> = Reader::new(bytes).collect();
    assert!(!boards.is_empty());
    for board in &boards {
        match board {
            Ok(board) => assert_eq!(Board::from_printed(&board.to_string()).as_ref(), Ok(board)),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
    let (head, tail) = bytes.split_at(bytes.last().map_or(0, |&last| usize::from(last) % bytes.len()));
    assert!(str::from_utf8(bytes).is_err() || Reader::new(head.chain(tail)).eq(boards));

    let slow = || Reader::new(head.chain(Pause(true)).chain(tail));
    assert!(slow().entries().count() > 0);
    for goal in [None, "A ? ?/? 1 ?".parse().ok()] {
        assert!(slow().entries().puzzles(goal).count() > 0);
    }
    let _ = slow().goal();
    assert!(slow().pairs().flatten().all(|entry| entry.goal.is_some()));

    let (size, order) = (Size::new(3, 2).expect("a size"), Order::ALL[bytes.len() % Order::ALL.len()]);
    assert!(Reader::new(bytes).with_size(size).with_order(order).flatten().all(|board| board.size() == size));
});
