use iced::keyboard::key::Named::{ArrowUp, Enter};
use puzzle_core::{Goal, Scrambler};

use super::*;

fn scramble(goal: Goal, size: &str, seed: u64) -> String {
    Scrambler::new(goal.board(size.parse().unwrap()), seed).shuffle().start().to_string()
}

#[test]
fn arguments_choose_the_board() {
    assert_eq!(Rig::new(&[]).game().puzzle().size().to_string(), "4x4");
    assert_eq!(
        Rig::new(&["--size", "5x3", "--seed", "7", "--goal", "snail"]).board(),
        scramble(Goal::Snail, "5x3", 7)
    );
    assert_eq!(Rig::new(&["1,2,3,4,0,5", "--size", "2x3"]).board(), "1 2/3 4/0 5");
    assert_eq!(Rig::new(&["--goal", "3 0/2 1/4 5"]).game().puzzle().goal().to_string(), "3 0/2 1/4 5");
    Rig::new(&["--level", "1"]).shows(puzzle_core::Level::built_in()[0].name());
}

#[test]
fn bad_arguments_name_their_cause() {
    let data = tempfile::tempdir().unwrap();
    for (arguments, cause) in [
        (&["--size", "101x4"][..], "at most 100"),
        (&["1 2/2 0"], "given twice"),
        (&["--level", "nowhere"], "no level"),
        (&["--size", "3x3", "--goal", "1 2/3 0"], "3x3"),
        (&["--language", "fr"], "en, zh"),
        (&["1 2/3 0", "--seed", "1"], "cannot be used with"),
    ] {
        let error = launch(arguments, data.path()).err().unwrap();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_new_game_shows_a_seed_that_draws_the_same_board() {
    let mut rig = Rig::new(&["--size", "4x4"]);
    rig.click_each(&["More…", "+", "Blank first", "Shuffle and play"]);
    let text = rig.text();
    let seed = text.split_once("Seed ").unwrap().1.split('|').next().unwrap().parse().unwrap();
    assert_eq!(rig.board(), scramble(Goal::BlankFirst, "5x4", seed));
    rig.click("More…");
    rig.type_into("seed", "4x２");
    rig.interact(|screen| {
        screen.click("42").unwrap();
        screen.tap_key(Enter);
    });
    assert_eq!(rig.board(), scramble(Goal::BlankFirst, "5x4", 42));
    rig.letter("n");
    assert_eq!(*rig.game().puzzle().goal(), Goal::BlankFirst.board("5x4".parse().unwrap()));
    rig.click("3×3");
    rig.shows("Random 3×3");
    rig.click_each(&["More…", "100×100", "Shuffle and play"]);
    rig.shows("Close-up");
    let (close_up, board) = (rig.grids()[1], rig.game().board());
    let cell = puzzle_core::Direction::ALL.into_iter().find_map(|way| board.source(way)).unwrap();
    rig.events(click_at(close_up.cell(cell).unwrap().center()));
    assert_eq!(rig.game().board().blank(), cell);
}

#[test]
fn a_size_or_seed_out_of_range_keeps_the_game() {
    let mut rig = Rig::new(&[FOUR_MOVES]);
    rig.click("More…");
    for (field, typed, complaint) in [
        ("seed", "99999999999999999999", "A seed is a whole number"),
        ("width", "101", "between 2 and 100"),
        ("width", "x", "between 2 and 100"),
    ] {
        rig.type_into(field, typed);
        rig.click("Shuffle and play");
        rig.shows(complaint);
        assert_eq!(rig.board(), FOUR_MOVES);
    }
}

#[test]
fn boards_are_copied_pasted_and_opened_and_undo_brings_back_the_game() {
    let mut rig = Rig::new(&["1 2 3/0 4 5"]);
    rig.command("c");
    rig.settle();
    assert_eq!(rig.clipboard.as_deref(), Some("1 2 3/0 4 5"));
    for (pasted, board) in
        [("0,2,3,1,4,5", "0 2 3/1 4 5"), ("0 2 3\n1 5 6\n4 7 8", FOUR_MOVES), ("1 2/2 0", FOUR_MOVES)]
    {
        rig.clipboard = Some(pasted.to_owned());
        rig.command("v");
        rig.settle();
        assert_eq!(rig.board(), board);
    }
    rig.shows("tile 2 is given twice");

    rig.key(ArrowUp);
    let path = rig.file("board.txt", "2\n1 2\n0 3\n");
    rig.command("o");
    rig.type_into("path", &format!("\"{}\"", path.display()));
    rig.click("Open");
    rig.settle();
    assert_eq!(rig.board(), "1 2/0 3");
    rig.command("z");
    assert_eq!(rig.board(), "1 2 3/0 5 6/4 7 8");
}

#[test]
fn broken_files_raise_alerts_and_hide_no_level() {
    let rig = Rig::new(&[]);
    rig.file("levels/good.toml", "name = \"Mine\\u001b\"\nboard = '1 2/0 3'");
    rig.file("levels/bad.toml", "name = 'Bad'\nboard = '1 2/2 0'");
    rig.file("game.toml", "version = 1");
    let mut rig = Rig::in_folder(&[], rig.data);
    rig.shows("game.toml is damaged");
    rig.click("Next (2 in all)");
    rig.shows("bad.toml: line 2");
    rig.click("Dismiss");
    assert!(!rig.text().contains("bad.toml"));
    rig.size.height = 3000.0;
    rig.letter("l");
    rig.click("Mine\\u{1b}");
    assert_eq!(rig.board(), "1 2/0 3");
}

#[test]
fn a_file_url_is_decoded() {
    let mut rig = Rig::new(&[]);
    let url = url::Url::from_file_path(rig.file("我的 棋盘.txt", "1 2/0 3")).unwrap();
    assert!(url.as_str().contains("%20"));
    rig.command("o");
    rig.type_into("path", url.as_str());
    rig.click("Open");
    rig.settle();
    assert_eq!(rig.board(), "1 2/0 3");
}

#[test]
fn levels_are_in_order_with_their_boards_and_a_large_folder_comes_in_helpings() {
    let mut rig = Rig::new(&[]);
    (0..100).for_each(|index| drop(rig.file(&format!("levels/mine-{index}.toml"), "board = '1 2/0 3'")));
    rig.size.height = 6000.0;
    rig.open(Place::Levels);
    rig.shows_each(&[
        "of 132 levels solved",
        "|Up to 3×3, or 8 tiles|1|First Steps|",
        "|Your own levels|33|mine-0|2×2|",
    ]);
    let numbers: Vec<usize> = rig.text().split('|').filter_map(|piece| piece.parse().ok()).collect();
    assert_eq!(numbers, Vec::from_iter(1..=80));
    assert_eq!(rig.grids().len(), 32 + 48);
    rig.click("Show more");
    assert_eq!(rig.grids().len(), 32 + 96);
}

#[test]
fn a_labelled_goal_comes_with_its_start() {
    let text = "Start:\n2 8 3\n1 6 4\n7 0 5\n\nGoal:\n1 2 3\n8 0 4\n7 6 5";
    let mut pasted = Rig::new(&["1 2 3/0 4 5"]);
    pasted.clipboard = Some(text.to_owned());
    pasted.command("v");
    pasted.settle();
    for rig in [pasted, Rig::new(&[text])] {
        assert_eq!(rig.board(), "2 8 3/1 6 4/7 0 5");
        assert_eq!(rig.game().puzzle().goal().to_string(), "1 2 3/8 0 4/7 6 5");
    }
}
