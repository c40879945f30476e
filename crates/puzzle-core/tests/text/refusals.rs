use std::io::{self, Read};

use puzzle_core::Board;
use puzzle_core::notation::{ReadErrorKind, Reader};

use crate::assert_reads;

#[test]
fn a_refusal_names_the_cause_and_the_place() {
    for (text, words) in [
        ("", "no board"),
        ("goal = snale", "no board"),
        ("A title\n# and a comment\n", "no board"),
        ("2 5 3\n1 0 6\n4 7 5", "line 3: tile 5 is given twice and tile 8 is missing"),
        ("1 2 3\n4 5 6\n7 8 8", "line 3: tile 8 is given twice"),
        ("1 2 3\n\n4 5 6\n\n7 8 8", "line 5: tile 8 is given twice"),
        ("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 14 0", "line 4: tile 14 is given twice"),
        ("2 5 3\n1 0 66\n4 7 8", "line 2: tile 66 is too high"),
        ("2 5\n1 0 6\n4 7 8", "line 1: row 1 has 2 cells, but should have 3"),
        ("1 2 3\n4 5 6\n7 8", "line 3: row 3 has 2 cells"),
        ("1,2,3,\n4,5,\n7,8,6,", "line 2: row 2 has 2 cells"),
        ("1,2,3\n4,,6\n7,,8", "row"),
        ("2 5 3 9/1 0 6/4 7 8", "row 1 has 4 cells"),
        ("253\n16\n478", "line 2: row 2"),
        ("#N/A,5,3\n1,0,6\n4,7,8", "line 1: \"#N/A\""),
        ("2,5,3\n1,0,#DIV/0!\n4,7,8", "line 2: \"#DIV/0!\""),
        ("2 5 3/1 0 6/4 7 8.000", "\"8.000\""),
        ("2 5 3\n1 O 6\n4 7 8", "line 2: \"O\" is not a tile"),
        ("1 2 3\n4 5 6\nseven eight x", "line 3: \"seven\""),
        ("2 5 3\none two six\n4 7 8", "line 2: \"one\""),
        ("2 5 3/1 0 6/4 7 8.5", "\"8.5\""),
        ("2 -5 3/1 0 6/4 7 8", "\"-5\""),
        ("2 5 3/1 0 6/4 7 \u{1b}[2J", "\\u{1b}"),
        ("1 2/0 12345678901234567890123", "12345678901234567890123 is too high"),
        ("1 2 0 4 5 7 3 8 9 6 10 11", "--size 4x3 or --size 3x4"),
        ("1 2 3 4 5 6 7 8 9 0", "--size 5x2"),
        ("1  1 2 0 4 5 7 3 8 9 6 10 11", "--size 4x3"),
        ("4\n2 5 3\n1 0 6\n4 7 8", "line 1: the header says 4"),
        ("4 4\n1 2 0 4\n5 7 3 8\n9 6 10 11", "the header says 4x4"),
        ("6x2\n1 2 3\n4 5 6\n7 8 9\n10 11 0", "the header says 6x2, but the board has 4 rows of 3"),
        ("4,1,2\n5,6,3\n_,_,_", "one blank only"),
        ("4,1\n2,3\n_,_", "one blank only"),
        ("4 1 2\n5 0 3\n0 0 0", "one blank only"),
        ("1 2 3 4 5 6 7 8 9 10 11 12 13 15 14", "the blank may be missing"),
        ("1 # 2/3 4 0", "wall"),
        ("2 5 3\n1 0 6\n4 7 B", "\"B\""),
        ("2 5 3\n1 * 6\n4 7 .", "twice"),
        ("1 2 3\n4 5 0\n4 5 0\n7 8 6", "line 3"),
        ("123\n450\nq86", "line 3: \"q\""),
        ("q53106478", "q53106478"),
        ("1 2\n3 0\n5 q", "\"q\""),
        ("1 2 3\n4 5 0\n7 8:6", "8:6"),
        ("1 2 3 4, 5 6 7 8, 9 10 11 12, 13 14 0", "15 cells"),
        ("2 5 3 1 6 4 7 8,", "8 cells"),
        ("1 1 2 3 4 5 6 7 8 9 0", "--size 5x2"),
        ("1 2\n3 4\n0 0", "line 3"),
        ("1 2\n3 4\n0", "line 3"),
        ("1 2\n\n3 4\n\nq 0", "\"q\""),
        ("q 0\n1 2\n3 4", "\"q\""),
        ("1\n2\n3\n0\n5q", "5q"),
        ("1\n2\n3\n0\n5\n6\n7\n8\n8", "tile 8 is given twice and tile 4 is missing"),
        ("1\n2\n3\n4\n5\n6\n7\n0", "8 cells"),
        ("1 3 2 4\n5 6 q *", "\"q\""),
        ("5 q\n1 3\n0 2", "\"q\""),
        ("1234/5-6", "row 2"),
        ("70000\n1 2\n0 3", "70000"),
        ("300x2:1,2,3,0", "256"),
        ("3x3:1,2,3,0", "9 cells, but 4"),
        ("[[2,5,3],[1,0,6],4,7,8]", "brackets"),
        ("[[2,5,3],[1,0,6],[4,7,8]]]", "brackets"),
        (
            "     [,1] [,2] [,3]\n[1,]    2    5    3\n[2,]    1    0    6\n[3,]    4    7    8",
            "line 2: the brackets",
        ),
        ("1 2 5 3 1 0 6 4 7 8 6", "11 cells"),
        ("4 1 2\n5 0 3\n0 n/a 0", "line 3: \"n/a\""),
        ("GIF89a\u{1}\0", "not text"),
    ] {
        assert_reads(text, &[&format!("!{words}")]);
    }
}

#[test]
fn one_board_means_one() {
    assert_eq!("1 2/3 0\n1 2/0 3".parse::<Board>().unwrap_err().kind(), &ReadErrorKind::SeveralBoards);
}

struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Ok(buffer.iter_mut().zip(&mut self.0).map(|(slot, byte)| *slot = byte).count())
    }
}

#[test]
fn endless_input_comes_to_an_end() {
    for text in [
        "\0",
        "1 ",
        "# a comment that never leads to a board\n",
        "1 2 3\n",
        "[[1,2,3,4,5,6,7,8,9,10,11,12],\n",
    ] {
        let entries: Vec<_> = Reader::new(Endless(text.bytes().cycle())).collect();
        assert!(!entries.is_empty() && entries.iter().all(Result::is_err), "{text:?}");
    }
}
