use std::io::{self, Read};

use puzzle_core::notation::Reader;

use crate::{SMALL, entries, read};

/// Yields a line at a time, and pauses before each. Unless it `ends`, its writer then waits for an answer.
struct Slow<'a> {
    lines: std::str::SplitInclusive<'a, char>,
    rest: &'a [u8],
    has_paused: bool,
    ends: bool,
}

fn slow(text: &str, ends: bool) -> Slow<'_> {
    Slow { lines: text.split_inclusive('\n'), rest: &[], has_paused: false, ends }
}

impl Read for Slow<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !self.rest.is_empty() {
            return self.rest.read(buffer);
        }
        self.has_paused = !self.has_paused;
        if self.has_paused {
            return Err(io::ErrorKind::TimedOut.into());
        }
        let line = self.lines.next().or(self.ends.then_some(""));
        self.rest = line.expect("the reader waits for more than it needs").as_bytes();
        self.rest.read(buffer)
    }
}

#[test]
fn a_board_is_answered_without_waiting_for_the_next() {
    for text in ["2 5 3 1 0 6 4 7 8\n", "253106478\n", "2 5 3/1 0 6/4 7 8\n", "3\n2 5 3\n1 0 6\n4 7 8\n\n"] {
        let twice = text.repeat(2);
        let starts = Reader::new(slow(&twice, false)).entries().map(|entry| entry.unwrap().start.to_string());
        assert_eq!(starts.take(2).collect::<Vec<_>>(), [SMALL; 2]);
    }
    let after_a_bad_one: Vec<_> = Reader::new(slow("253106477\n253106478\n", false)).take(2).collect();
    assert!(after_a_bad_one[0].is_err() && after_a_bad_one[1].is_ok());
}

#[test]
fn a_pause_splits_no_board() {
    for text in [
        "2 5 3\n\n1 0 6\n\n4 7 8\n",
        "1 2 3\n\n4 5 0\n\n7 8 6\n",
        "3\n\n2 5 3\n1 0 6\n4 7 8\n",
        "2 5 3\n1 0 6\n\n4 7 8\n",
        "1 2 3 0\n5 6 7 4\n",
        "1 2 3 4 5 6 7 8 10\n9 11 12 13 14 15 16 17 0\n",
        "[\n[2,5,3],\n\n[1,0,6],\n[4,7,8]]\n",
        "2\n\n253106478\n\n253106478\n",
    ] {
        assert_eq!(entries(Reader::new(slow(text, true))), read(text), "{text:?}");
    }
}

#[test]
fn a_pause_parts_no_start_from_its_goal() {
    let labelled = Reader::new(slow("Start:\n1 2 3\n4 5 0\n\n7 8 6\n\nGoal:\n123804765\n", true)).entries();
    let paired = Reader::new(slow("1 2 3\n4 5 0\n\n7 8 6\n\n123804765\n", true)).pairs();
    for entry in [labelled.single().unwrap(), paired.single().unwrap()] {
        assert_eq!(format!("{} {}", entry.start, entry.goal.unwrap()), "1 2 3/4 5 0/7 8 6 1 2 3/8 0 4/7 6 5");
    }
}
