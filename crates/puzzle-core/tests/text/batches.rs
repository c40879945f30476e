use std::io::{self, Read};

use puzzle_core::notation::Reader;

use crate::{SMALL, WIDE, assert_reads};

const GRID: &str = "2 5 3\n1 0 6\n4 7 8\n";
const WIDE_GRID: &str = "1 2 0 4\n5 7 3 8\n9 6 10 11\n";
const LIST: &str = "2 5 3 1 0 6 4 7 8\n";

#[test]
fn many_boards() {
    for text in [
        format!("{SMALL}\n{LIST}"),
        format!("{LIST}\n{LIST}"),
        format!("{GRID}\n\n{GRID}"),
        format!("{GRID}-----\n{GRID}"),
        format!("2\n{GRID}{GRID}"),
        format!("2\n{LIST}{LIST}"),
        format!("2\n{SMALL}\n{SMALL}"),
        format!("3\n{GRID}3\n{GRID}"),
        format!("2\n3\n{GRID}3\n{GRID}"),
        format!("1\n{GRID}\n2\n{GRID}"),
        format!("Case 1\n{GRID}Case 2\n{GRID}"),
        format!("Case 1\n{SMALL}\nCase 2\n{SMALL}"),
        format!("1 {LIST}2 {LIST}"),
        format!("1. {SMALL}\n2. {SMALL}"),
        format!("id,board\n1,\"{SMALL}\"\n2,\"{SMALL}\""),
        format!("1) {LIST}2) {LIST}"),
        "253106478\n253106478".to_owned(),
        "1 253106478\n2 253106478".to_owned(),
        "[[[2,5,3],[1,0,6],[4,7,8]],\n [[2,5,3],[1,0,6],[4,7,8]]]".to_owned(),
        "[[2,5,3,1,0,6,4,7,8],[2,5,3,1,0,6,4,7,8]]".to_owned(),
    ] {
        assert_reads(text, &[SMALL, SMALL]);
    }
    assert_reads(format!("2\n{WIDE_GRID}{WIDE_GRID}"), &[WIDE, WIDE]);
    assert_reads(format!("3\n{GRID}{GRID}{GRID}"), &[SMALL; 3]);
    assert_reads(format!("{GRID}\n{WIDE_GRID}\n1 2\n0 3"), &[SMALL, WIDE, "1 2/0 3"]);
    assert_reads("1 2 3 0\n1 2 0 3\n", &["1 2/3 0", "1 2/0 3"]);
}

#[test]
fn a_line_number_and_a_tile_are_never_confused() {
    assert_reads(format!("{LIST}2 {LIST}{LIST}"), &[SMALL, "!line 2", SMALL]);
    assert_reads(
        format!("1 {SMALL}\n2 2 5 3/1 0/4 7 8\noops\n4 {SMALL}"),
        &[SMALL, "!row 2", "!oops", SMALL],
    );
    assert_reads((1..=20).map(|number| format!("{number} {LIST}")).collect::<String>(), &[SMALL; 20]);
    let short_eighth: String =
        (1..=7).map(|number| format!("{number} {LIST}")).collect::<String>() + "8 1 2 3 4 5 6 7 0";
    assert_reads(short_eighth, &[[SMALL; 7].as_slice(), &["!line 8"]].concat());
}

#[test]
fn a_bad_board_spoils_no_other() {
    for (bad, words) in [
        ("2 5 3 1 0 6 4 7 7", "!tile 7 is given twice"),
        ("2 5 3 1 0 6 4 7", "!8 cells"),
        ("2 5 3 1 0 6 4 7 8q", "!8q"),
        ("2 5 3/1 0/4 7 8", "!row 2"),
        ("[[2,5,3],[1,0,6],[4,7,8]", "!brackets"),
    ] {
        for good in [LIST, "2 5 3/1 0 6/4 7 8\n", "[[2,5,3],[1,0,6],[4,7,8]]\n"] {
            assert_reads(format!("{good}{bad}\n{good}"), &[SMALL, words, SMALL]);
            assert_reads(format!("{bad}\n{bad}\n{good}{bad}"), &[words, words, SMALL, words]);
        }
    }
    assert_reads(format!("{LIST}oops\n{LIST}"), &[SMALL, "!line 2: \"oops\"", SMALL]);
    assert_reads(format!("{LIST}5\n{LIST}"), &[SMALL, "!line 2", SMALL]);
    assert_reads(format!("{SMALL}\n1 2\n{SMALL}"), &[SMALL, "!line 2", SMALL]);
    assert_reads(format!("{LIST}\0\0\n{LIST}"), &[SMALL, "!not text", SMALL]);
    assert_reads(format!("{LIST}{}\n{LIST}", "1 ".repeat(5 << 20)), &[SMALL, "!8 MiB", SMALL]);
    let bad = "2 5 3\n1 0 6\n4 7 7\n";
    assert_reads(format!("{GRID}\n{bad}\n{GRID}"), &[SMALL, "!line 7: tile 7", SMALL]);
    assert_reads(format!("3\n{bad}{GRID}{bad}"), &["!line 4", SMALL, "!line 10"]);
    assert_reads(format!("2\n{bad}{GRID}"), &["!line 4", SMALL]);
    assert_reads(format!("5\n{GRID}{GRID}"), &[SMALL, SMALL, "!the count says 5 boards, but 2 follow"]);
}

/// Yields its pieces, and pauses after each.
struct Slow(std::vec::IntoIter<&'static str>, bool);

impl Read for Slow {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1 = !self.1;
        if self.1 {
            return Err(io::ErrorKind::TimedOut.into());
        }
        self.0.next().expect("the reader waits for more than it needs").as_bytes().read(buffer)
    }
}

#[test]
fn a_board_is_answered_without_waiting_for_the_next() {
    for pieces in [
        vec![LIST],
        vec!["253106478\n"],
        vec!["2 5 3/1 0 6/4 7 8\n"],
        vec!["3\n", "2 5 3\n", "1 0 6\n", "4 7 8\n", "\n"],
    ] {
        let mut reader = Reader::new(Slow(pieces.repeat(2).into_iter(), false));
        assert_eq!([(); 2].map(|()| reader.next().unwrap().unwrap().to_string()), [SMALL; 2]);
    }
}
