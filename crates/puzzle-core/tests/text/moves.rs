use puzzle_core::notation::{MovesError, Notation};
use puzzle_core::{Board, Direction, Metric};

use crate::SMALL;

fn read(notation: Notation, text: &str) -> Result<String, MovesError> {
    Ok(notation.read(text, &SMALL.parse().unwrap())?.into_iter().map(Direction::letter).collect())
}

#[test]
fn each_notation_reads_and_writes_the_same_moves() {
    let board: Board = SMALL.parse().unwrap();
    let moves = Notation::Tile.read("DRUULL", &board).unwrap();
    assert_eq!(board.after(&moves).unwrap(), Board::standard(board.size()));
    for (notation, text) in
        [(Notation::Tile, "DRUULL"), (Notation::Blank, "ULDDRR"), (Notation::Numbers, "5 2 1 4 7 8")]
    {
        assert_eq!(notation.write(&moves, &board).unwrap(), text);
        assert_eq!(read(notation, text).unwrap(), "DRUULL");
    }
}

#[test]
fn letters_may_have_counts_or_be_words() {
    for text in [
        "d r u2 L2",
        "DRU2L2 # done",
        "D,R,U,U\r\nL,L\r\n",
        "['Down', 'Right', 'Up', 'Up', 'left', 'LEFT']",
        "↓→↑↑←←",
        "D -> R -> U-U-L-L",
        "Down → Right → Up → Up → Left → Left",
        "D→R→U→U→L→L",
        "D/R/U/U/L/L",
        "down => right => up => up => left => left",
        "Down (↓)\nRight (→)\nUp (↑)\nUp (↑)\nLeft (←)\nLeft (←)",
        "DRUULL (6)",
        "DRUULL (6 moves)",
        "6\nDRUULL",
        "6 DRUULL",
        "A*\nThe solution is DRUULL\nOK",
        "MOVE_DOWN, Direction.RIGHT, Action.UP, up, left, left",
        "* move 5 down\n* move 2 right\n* move 1 up\n* move 4 up\n* move 7 left\n* move 8 left",
        "Solution found!\nMoves: 6\nSolution: DRUULL\nTime: 0.02 s\nAuthor: Rudd",
        "Solved in 6 moves:\nD R U U L L\nDone.",
        "path_to_goal: ['Down', 'Right', 'Up', 'Up', 'Left', 'Left']\ncost_of_path: 6\nnodes_expanded: 19",
        "{\"length\": 6, \"moves\": \"DRUULL\", \"notation\": \"tile\"}",
        "{\n \"moves\": [\n  \"down\",\n  \"right\", \"up\", \"up\", \"left\", \"left\"\n ],\n \"cost\": 6\n}",
        "1. Down\n2. Right\n3. Up\n4. Up\n5. Left\n6. Left",
        "1) D 2) R 3) U 4) U 5) L 6) L",
        "step,move\n1,D\n2,R\n3,U\n4,U\n5,L\n6,L",
        "Step 1: move tile 5 down\n2 0 3\n1 5 6\n4 7 8\nStep 2: Right\nStep 3: U2\nStep 4: L2",
        "下，右，上，上，左，左",
        "解法如下：\n下右上上左左（共6步）",
        "第1步：向下移动\n第2步：右移\n第3步 向上\n第4步：上\n第5步：左\n第6步：左",
    ] {
        assert_eq!(read(Notation::Tile, text).unwrap(), "DRUULL", "{text}");
    }
    assert_eq!(read(Notation::Tile, "path: []\ncost: 0").unwrap(), "");
    let start = SMALL.parse().unwrap();
    assert_eq!(
        Notation::Tile
            .read_in(Metric::Single, &*encoding_rs::GBK.encode("下\n右，上").0, &start)
            .unwrap()
            .len(),
        3
    );
}

#[test]
fn numbers_may_be_counted_or_numbered() {
    for text in [
        "6\n5 2 1 4 7 8",
        "6\n5\n2\n1\n4\n7\n8",
        "5\n2\n1\n4\n7\n8",
        "5 → 2 → 1 → 4 → 7 → 8 (6)",
        "5→2→1→4→7→8",
        "1. 5\n2. 2\n3. 1\n4. 4\n5. 7\n6. 8",
        "Move 1: 5\nMove 2: 2\nMove 3: 1\nMove 4: 4\nMove 5: 7\nMove 6: 8\n6 moves",
        "board: 2 5 3 1 0 6 4 7 8\nmoves: 6\npath: [5, 2, 1, 4, 7, 8]\ncost_of_path: 6\nSolved in 6 moves",
    ] {
        assert_eq!(read(Notation::Numbers, text).as_deref(), Ok("DRUULL"), "{text}");
    }
}

#[test]
fn a_count_is_taken_at_its_word_while_memory_allows() {
    assert_eq!(read(Notation::Tile, "D300").unwrap().len(), 300);
    for text in ["R99999999999999999999999".to_owned(), "R256".repeat(100_000)] {
        assert_eq!(read(Notation::Tile, &text), Err(MovesError::TooLong));
    }
}

#[test]
fn bad_moves_are_named() {
    for (notation, text, words) in [
        (Notation::Tile, "DR\nUQ", "line 2: \"Q\" is not a move"),
        (Notation::Tile, "down\ndwon\nleft", "line 2: \"dwon\""),
        (Notation::Tile, "1. down\n2. sideways", "line 2: \"sideways\""),
        (Notation::Tile, "path: [Up, Lift, Up]", "\"Lift\""),
        (Notation::Tile, "D R U 2 L L", "\"2\""),
        (Notation::Tile, "No solution", "line 1"),
        (Notation::Tile, "BFS: DRUULL\nDFS: DRUULLRL", "line 2: there are several"),
        (Notation::Numbers, "5 2 1q 4", "\"1q\""),
        (Notation::Tile, "↓\nmove→", "line 2: \"move→\""),
        (Notation::Tile, "R0", "\"R0\""),
        (Notation::Tile, "5 2 1", "--notation numbers"),
        (Notation::Numbers, "5 R", "\"R\""),
        (Notation::Numbers, "5 8 2", "move 2 is illegal: tile 8 is not next to the blank"),
        (Notation::Tile, "D\0", "not text"),
    ] {
        let message = read(notation, text).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}
