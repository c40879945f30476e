use puzzle_core::{Board, Level, LevelErrorKind, Size};

#[test]
fn a_file_of_version_1_opens() {
    let level = Level::from_toml("shell", include_str!("fixtures/level-v1.toml")).unwrap();
    assert_eq!((level.id(), level.name(), level.par()), ("shell", "Around the Shell", Some(5)));
    assert_eq!(level.puzzle().start().to_string(), "2 8 3/1 6 4/7 0 5");
    assert_eq!(level.puzzle().goal().to_string(), "1 2 3/8 0 4/7 6 5");
    assert!(level.is_par_optimal());
}

#[test]
fn only_the_board_is_needed_and_in_any_form() {
    for text in
        ["board = [[1, 2], [0, 3]]", "board = '''\n1 2\n0 3\n'''", "board = [\n  1, 2, # top\n  0, 3,\n]"]
    {
        let level = Level::from_toml("mine", text).unwrap();
        assert_eq!((level.name(), level.par(), level.puzzle().manhattan()), ("mine", None, 1));
    }
}

#[test]
fn a_claim_that_par_is_shortest_needs_proof() {
    assert!(
        !Level::from_toml("mine", "board = '1 2/0 3'\npar = 11\noptimal = true").unwrap().is_par_optimal()
    );
}

#[test]
fn a_broken_file_gives_its_line_and_cause() {
    for (text, line, words) in [
        ("name = 'a'\nboard = 1 2", 2, ""),
        ("name = 'a'", 1, "board"),
        ("board = '1 2/0 3'\ngaol = 'snail'", 2, "gaol"),
        ("board = '1 2/0 3'\n\ngoal = 'snale'", 3, "snail"),
        ("board = '1 2/0 3'\ngoal = '1 2 3/4 5 0'", 1, "3x2"),
        ("name = 'a'\nboard = '''\n1 2 3\n4 5q 6\n7 8 0\n'''", 4, "5q"),
        ("\nboard = '2 1/3 0'", 2, "tiles 1 and 2"),
        ("board = '1 2/0 3'\npar = 0", 2, "at least 1"),
        ("board = '1 2/0 3'\npar = -1", 2, "-1"),
        ("colour = 'red'\nversion = 2", 2, "not 2"),
        ("\"\\u001b\" = 1", 1, "\\u{1b}"),
    ] {
        let error = Level::from_toml("mine", text).unwrap_err();
        assert!(error.line() == line && error.to_string().contains(words), "{text:?}: {error}");
    }
}

#[test]
fn the_largest_board_opens_but_a_heap_of_tables_is_refused() {
    let board = Board::standard(Size::new(256, 256).unwrap());
    let rows: Vec<_> = board.rows().collect();
    assert_eq!(Level::from_toml("large", &format!("board = {rows:?}")).unwrap().puzzle().start(), &board);
    let error = Level::from_toml("heap", &format!("board = [{}]", "{a=1},".repeat(10_000))).unwrap_err();
    assert_eq!(error.kind(), &LevelErrorKind::TooManyValues);
}
