use puzzle_core::notation::Reader;

use crate::{SMALL, WIDE, assert_reads, entries};

#[track_caller]
fn all_read_as(board: &str, texts: &[&str]) {
    texts.iter().for_each(|text| assert_reads(text, &[board]));
}

#[test]
fn one_line() {
    all_read_as(
        SMALL,
        &[
            " 2 5 3 / 1 0 6 / 4 7 8 /",
            "2,5,3/1,,6/4,7,8",
            "253/1x6/478",
            "2 5 3; 1 0 6; 4 7 8",
            "2,5,3|1,0,6|4,7,8",
            "2 5 3, 1 0 6, 4 7 8",
            "2,5,3,1,0,6,4,7,8,",
            "2,5,3,1,,6,4,7,8",
            "2 5 3 1 9 6 4 7 8",
            "2531_6478",
            "\"253106478\",",
            "２，５，３，１，０，６，４，７，８",
            "2、5、3、1、0、6、4、7、8",
            "start: 2 5 3/1 0 6/4 7 8",
            "Puzzle 7: 253106478",
            "3x3:2,5,3,1,0,6,4,7,8",
        ],
    );
    all_read_as(WIDE, &["4x3:1,2,0,4,5,7,3,8,9,6,10,11", "01 02 00 04/05 07 03 08/09 06 10 11"]);
}

#[test]
fn grids() {
    all_read_as(
        SMALL,
        &[
            "253\n106\n478",
            "[ 2][ 5][ 3]\n[ 1][  ][ 6]\n[4] [7] [8]",
            "Student: 203112345\nSeed = 1230\nSaved on Monday at 10:30:15\n2 5 3\n1 0 6\n4 7 8",
            "2.000e+00 5.000e+00 3.000e+00\n1E+00 0E+00 6E+00\n4.000000 7.000000 8.000000",
            "8 puzzle, 3x3\nSize: 3 x 3\n2 5 3\n1 0 6\n4 7 8",
            "2 5 3\r1 X 6\r4 7 8\r",
            "2 5 3\r\r\n1 _ 6\r\r\n4 7 8\r\r\n",
            "2\t5\t3\n1\t\t6\n4\t7\t8\n\t\t\n",
            ",2,5,3,\n,1,,6,\n,4,7,8,\n",
            "sep=;\n\"2\";\"5\";\"3\"\n\"1\";\"\";\"6\"\n\"4\";\"7\";\"8\"\n",
            "2.0,5.0,3.0\n1.0,0.0,6.0\n4.0,7.0,8.0\n",
            "┌───┬───┬───┐\n│ 2 │ 5 │ 3 │\n├───┼───┼───┤\n│ 1 │   │ 6 │\n├───┼───┼───┤\n│ 4 │ 7 │ 8 │\n└───┴───┴───┘",
            "| a | b | c |\n|:-:|:-:|:-:|\n| 2 | 5 | 3 |\n| 1 | | 6 |\n| 4 | 7 | 8 |",
            "-------\n|2 5 3|\n|1 0 6|\n|4 7 8|\n-------",
            "8-puzzle, week 3 (hard)\nSaved 2031-04-05 10:30\nDue 01/02/2031\n\n2 5 3 # top\n# middle\n1 0 6\n4 7 8\n\nThe end",
            "2\u{a0}5\u{3000}3\n1 0 6\n4 7 8\n\u{1a}",
            "2\n5\n3\n1\n0\n6\n4\n7\n8\n",
        ],
    );
    assert_reads("1,2,3\n4,5,6\n7,8,\n", &["1 2 3/4 5 6/7 8 0"]);
    assert_reads("1x3\n425\n786", &["1 0 3/4 2 5/7 8 6"]);
    assert_reads("12\n03\n", &["1 2/0 3"]);
}

#[test]
fn a_valid_grid_is_one_board_though_its_top_is_a_board_too() {
    assert_reads("1 2 3 0\n5 6 7 4\n", &["1 2 3 0/5 6 7 4"]);
    assert_reads("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 16 15", &["1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15"]);
    assert_reads("1 2 3\n\n4 5 0\n\n7 8 6\n", &["1 2 3/4 5 0/7 8 6"]);
    assert_reads("3 2\n1 0\n", &["3 2/1 0"]);
    assert_reads("3 2\n1 0\n5 4\n", &["3 2/1 0/5 4"]);
}

#[test]
fn headers() {
    all_read_as(
        SMALL,
        &[
            "3\n2 5 3\n1 0 6\n4 7 8",
            "# made by a generator\n3#side\n\n 2 5 3\n1 0 6\n4 7 8\n\n",
            "3,,\n2,5,3\n1,,6\n4,7,8",
            "3 3\n253\n106\n478",
            "3x3\n2 5 3\n1 0 6\n4 7 8",
            "3\n2 5 3 1 0 6 4 7 8",
            "3\n2 5 3/1 0 6/4 7 8",
            "1\n2 5 3\n1 0 6\n4 7 8",
        ],
    );
    all_read_as(
        WIDE,
        &[
            "3 4\n1 2 0 4\n5 7 3 8\n9 6 10 11",
            "4 3\n1 2 0 4\n5 7 3 8\n9 6 10 11",
            "3 4\n1 2 0 4 5 7 3 8 9 6 10 11",
        ],
    );
    assert_reads("3 2\n1 2\n3 0\n5 4", &["1 2/3 0/5 4"]);
    assert_reads("2 2\n1 2\n3 0", &["1 2/3 0"]);
}

#[test]
fn brackets() {
    all_read_as(
        SMALL,
        &[
            "[[2,5,3],[1,null,6],[4,7,8]]",
            "[\n  [\n    2,\n    5,\n    3\n  ],\n  [1, 0, 6],\n  [4, 7, 8],\n]",
            "[[2 5 3]\n [1 0 6]\n [4 7 8]]",
            "array([[2., 5., 3.],\n       [1., 0., 6.],\n       [4., 7., 8.]], dtype=float32)",
            "start = np.array([\n[2, 5, 3],\n[1, 0, 6],\n[4, 7, 8]])",
            "int tiles[3][3] = {{2,5,3},{1,0,6},{4,7,8}};",
            "new int[][]{{2,5,3},{1,0,6},{4,7,8}}",
            "((2 5 3) (1 0 6) (4 7 8))",
            "List(List(2, 5, 3), List(1, 0, 6), List(4, 7, 8))",
            "[2 5 3; 1 0 6; 4 7 8]",
            "[2, 5, 3]\n[1, 0, 6]\n[4, 7, 8]\n",
            "[2,5,3],[1,0,6],[4,7,8]",
            "(2, 5, 3,\n 1, 0, 6,\n 4, 7, 8)",
            "[['2', '5', '3'], ['1', ' ', '6'], ['4', '7', '8']]",
            "{\"size\": 3, \"tiles\": [[2,5,3],[1,0,6],[4,7,8]]}",
            "{\n  \"name\": \"mine\",\n  \"tiles\": [2,5,3,1,0,6,4,7,8]\n}",
        ],
    );
    assert_reads("[[1,2,3,0],[5,6,7,4]]", &["1 2 3 0/5 6 7 4"]);
}

#[test]
fn encodings() {
    let text = "\u{feff}Übung\r\n2 5 3\r\n1 0 6\r\n4 7 8";
    assert_reads(text, &[SMALL]);
    assert_reads(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), &[SMALL]);
    assert_reads(text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>(), &[SMALL]);
    assert_reads(b"\xDCbung\n2\xA05 3\n1 0 6\n4 7 8", &[SMALL]);
}

#[test]
fn a_size_shapes_a_list_and_contradicts_nothing() {
    let sized = |text: &str, size: &str| {
        entries(Reader::new(text.as_bytes()).with_size(size.parse::<puzzle_core::Size>().unwrap()))
    };
    assert_eq!(sized("1 2 0 4 5 7 3 8 9 6 10 11", "4x3"), [WIDE]);
    assert_eq!(sized("[1 2 0 4 5 7 3 8 9 6 10 11]", "4x3"), [WIDE]);
    assert_eq!(sized("1 2 0 4 5\n7 3 8 9 6 10 11", "4x3"), [WIDE]);
    assert_eq!(sized("1 1 2 0 4 5 7 3 8 9 6 10 11", "4x3"), [WIDE]);
    assert_eq!(sized("123450\n123405", "3x2"), ["1 2 3/4 5 0", "1 2 3/4 0 5"]);
    assert_eq!(sized(WIDE, "3x4"), ["!line 1: the board is 4x3, but --size is 3x4"]);
}
