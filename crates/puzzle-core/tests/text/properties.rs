use puzzle_core::notation::{Notation, Reader};
use puzzle_core::{Board, Scrambler, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::{assert_reads, read};

/// Random boards, and nearly solved ones, whose top rows look like smaller boards.
fn boards(size: Size, seed: u64) -> Vec<Board> {
    let mut scrambler = Scrambler::new(Board::standard(size), seed);
    (0..8).map(|n| if n < 4 { scrambler.walk(2 * n) } else { scrambler.shuffle() }.start().clone()).collect()
}

fn join(board: &Board, blank: &str, cell_break: &str, row_break: &str) -> String {
    let cell = |&tile: &u16| if tile == 0 { blank.to_owned() } else { tile.to_string() };
    board
        .rows()
        .map(|row| row.iter().map(cell).collect::<Vec<_>>().join(cell_break))
        .collect::<Vec<_>>()
        .join(row_break)
}

fn forms(board: &Board) -> Vec<String> {
    let size = board.size();
    let (width, height, highest) = (size.width(), size.height(), size.cells().to_string());
    let mut forms = vec![
        board.to_string(),
        format!("{board:#}"),
        join(board, "x", "\t", "\r\n"),
        join(board, &highest, " ", "\n"),
        join(board, "", ",", "\n"),
        format!("+--+--+\n| {} |\n+--+--+", join(board, " ", " | ", " |\n+--+--+\n| ")),
        format!("{height} {width}\n{board:#}"),
        format!("[[{}]]", join(board, "0", ", ", "], [")),
        format!("[[{}]]", join(board, "0", " ", "]\n [")),
        format!("{size}:{}", join(board, "0", ",", ",")),
        format!("A title\n\n{} # the end", join(board, "_", ";", "; # a row\n")),
    ];
    if width == height {
        forms.extend([
            format!("{width}\n{board:#}"),
            join(board, "0", ",", ","),
            format!("({})", join(board, "0", ", ", ", ")),
        ]);
    }
    if size.cells() <= 10 {
        forms.push(join(board, "0", "", "\n"));
    }
    forms
}

#[test]
fn every_board_survives_every_form_alone_and_in_a_batch() {
    for (width, height) in
        (2..=5).flat_map(|width| (2..=5).map(move |height| (width, height))).chain([(9, 2), (2, 9), (16, 3)])
    {
        let boards = boards(Size::new(width, height).unwrap(), (width * 100 + height) as u64);
        let lines: Vec<String> = boards.iter().map(Board::to_string).collect();
        let texts: Vec<Vec<String>> = boards.iter().map(forms).collect();
        for form in 0..texts[0].len() {
            for (texts, line) in texts.iter().zip(&lines) {
                assert_reads(&texts[form], &[line]);
                assert_reads(texts[form].replace('\n', "\n\n"), &[line]);
            }
            let batch: String = texts.iter().map(|texts| format!("{}\n\n", texts[form])).collect();
            assert_reads(batch, &lines.iter().map(String::as_str).collect::<Vec<_>>());
        }
    }
}

#[test]
fn the_largest_board_survives_every_form() {
    let board = Scrambler::new(Board::standard(Size::new(256, 256).unwrap()), 1).shuffle().start().clone();
    for text in forms(&board) {
        assert!(text.parse::<Board>().as_ref() == Ok(&board), "{}", &text[..60]);
    }
}

#[test]
fn one_wrong_tile_gives_one_error_and_no_board() {
    for (width, height) in [(3, 3), (4, 3), (3, 4), (4, 4), (5, 5), (4, 2), (2, 4)] {
        for board in boards(Size::new(width, height).unwrap(), 3) {
            for (cell, wrong) in
                (0..width * height).flat_map(|cell| ["1", "99", "7q"].map(|wrong| (cell, wrong)))
            {
                let mut cells: Vec<String> = board.tiles().iter().map(u16::to_string).collect();
                if std::mem::replace(&mut cells[cell], wrong.to_owned()) != wrong {
                    let rows: Vec<String> = cells.chunks(width).map(|row| row.join(" ")).collect();
                    assert_reads(rows.join("\n"), &["!line"]);
                    assert_reads(rows.join("/"), &["!line 1"]);
                }
            }
        }
    }
}

#[test]
fn changing_one_cell_of_a_grid_never_yields_a_board_of_another_size() {
    const TYPOS: [&str; 22] = [
        "", "0", "_", "x", "#", "-", "?", "B", "-1", "q", "7q", "two", "n/a", "1/2", "3.5", "99", "1 2",
        "#N/A", "(3)", "2x2", "3:", "五",
    ];
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(23);
    let mut below = |count: usize| rng.next_u32() as usize % count;
    for seed in 0..400 {
        let size = Size::new(2 + below(4), 2 + below(4)).unwrap();
        for board in boards(size, seed) {
            let blank = ["0".to_owned(), "_".to_owned(), size.cells().to_string()][below(3)].clone();
            let mut cells: Vec<String> =
                join(&board, &blank, " ", " ").split(' ').map(str::to_owned).collect();
            let typo = if below(2) == 0 {
                TYPOS[below(TYPOS.len())].to_owned()
            } else {
                below(size.cells() + 1).to_string()
            };
            cells[below(size.cells())] = typo;
            let (cell_break, row_break) =
                [(" ", "\n"), (",", "\r\n"), ("\t", "\n"), (" ", "\n\n"), (" ", "/")][below(5)];
            let text = cells
                .chunks(size.width())
                .map(|row| row.join(cell_break))
                .collect::<Vec<_>>()
                .join(row_break);
            let sizes: Vec<_> = Reader::new(text.as_bytes()).flatten().map(|board| board.size()).collect();
            assert!(sizes.iter().all(|&found| found == size), "{text:?} gave {sizes:?}");
        }
    }
}

#[test]
fn no_text_panics_or_goes_unanswered() {
    const PIECES: [&str; 32] = [
        "0", "1", "2", "3", "4", "9", "12", "65536", " ", " ", " ", "\n", "\n", "\n", "\r", ",", ";", "|",
        "\t", "/", "[", "]", "x", ":", "#", "-", "=", "é", "word", "2x2", "1 2 3 0", "１",
    ];
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(9);
    let start = Board::standard(Size::default());
    for _ in 0..30_000 {
        let text: String =
            (0..rng.next_u32() % 24).map(|_| PIECES[rng.next_u32() as usize % PIECES.len()]).collect();
        assert!(!read(&text).is_empty(), "{text:?}");
        let size = Size::new(2, 2).unwrap();
        assert!(Reader::new(text.as_bytes()).with_size(size).flatten().all(|board| board.size() == size));
        assert!(Notation::Numbers.read(&text, &start).iter().all(|moves| start.after(moves).is_ok()));
    }
}
