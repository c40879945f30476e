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
        "1. 2,5,3;1,0,6;4,7,8\n2. 253/106/478".to_owned(),
        LIST.repeat(2).replace(' ', "\n"),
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
    assert_reads("Case 1: 253106477\nCase 2: 253106478", &["!line 1: tile 7", SMALL]);
    assert_reads(format!("3\n2 5\n1 0 6\n4 7 8\n{GRID}{GRID}"), &["!line 2: row 1", SMALL, SMALL]);
    assert_reads(format!("{LIST}5\n{LIST}"), &[SMALL, "!line 2", SMALL]);
    assert_reads(format!("{SMALL}\n1 2\n{SMALL}"), &[SMALL, "!line 2", SMALL]);
    assert_reads(format!("{LIST}\0\0\n{LIST}"), &[SMALL, "!not text", SMALL]);
    assert_reads(format!("{LIST}{}\n{LIST}", "1 ".repeat(5 << 20)), &[SMALL, "!line 2: more than 8 MiB"]);
    let bad = "2 5 3\n1 0 6\n4 7 7\n";
    assert_reads(format!("{GRID}\n{bad}\n{GRID}"), &[SMALL, "!line 7: tile 7", SMALL]);
    assert_reads(format!("3\n{bad}{GRID}{bad}"), &["!line 4", SMALL, "!line 10"]);
    assert_reads(format!("2\n{bad}{GRID}"), &["!line 4", SMALL]);
    assert_reads(format!("5\n{GRID}{GRID}"), &[SMALL, SMALL, "!the count says 5 boards, but 2 follow"]);
}

#[test]
fn a_numbered_first_line_that_lacks_a_tile_is_the_bad_one() {
    assert_reads(format!("1 2 5 3 0 6 4 7 8\n2 {LIST}3 {LIST}"), &["!line 1", SMALL, SMALL]);
    assert_reads(format!("0 2 5 3 1 6 4 7 8\n1 2 5 3 1 0 6 4 7\n2 {LIST}"), &["!line 1", "!line 2", SMALL]);
    assert_reads(format!("1 2 5 3 1 0 6 4 7\n2 {LIST}"), &["!line 1", SMALL]);
    assert_reads(format!("41 {LIST}42 {LIST}"), &[SMALL, SMALL]);
}

#[test]
fn a_column_of_boards_among_others() {
    for text in [
        "id,puzzle,cost\n1,\"2 5 3 1 0 6 4 7 8\",6\n2,253106478,6",
        "1,253106478,6\n2,253106478,6",
        "253106478 6\n253106478 6",
        "7 253106478 6 0.01\n9 253106478 6 0.02",
        "Ada;2,5,3,1,0,6,4,7,8;easy\nBo Li;2,5,3,1,0,6,4,7,8;hard",
        "student\tstate\n202412345\t[2, 5, 3, 1, 0, 6, 4, 7, 8]\n202314567\t[[2,5,3],[1,0,6],[4,7,8]]",
        "a,\"2,5,3,1,0,6,4,7,8\",6\nb,\"(2, 5, 3, 1, 0, 6, 4, 7, 8)\",6",
        "| name | tiles |\n|---|---|\n| a | 2 5 3/1 0 6/4 7 8 |\n| b | 253/106/478 |",
        ",0,1,2,3,4,5,6,7,8\n0,2,5,3,1,0,6,4,7,8\n1,2,5,3,1,0,6,4,7,8",
        "253106478\n253106478\n-1\n",
    ] {
        assert_reads(text, &[SMALL, SMALL]);
    }
    assert_reads("a,253106477,x\nb,2 5 3 1 0 6 4 7,y\nc,253106478,z", &["!line 1: tile 7", "!line 2", SMALL]);
}
