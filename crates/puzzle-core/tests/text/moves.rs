use puzzle_core::notation::{MovesError, Notation};
use puzzle_core::{Board, Direction};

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
    ] {
        assert_eq!(read(Notation::Tile, text).unwrap(), "DRUULL", "{text}");
    }
    assert_eq!(read(Notation::Tile, "R99999999999999999999999").unwrap().len(), 256);
}

#[test]
fn bad_moves_are_named() {
    for (notation, text, words) in [
        (Notation::Tile, "DR\nUQ", "line 2: \"Q\" is not a move"),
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
