use iced::keyboard::key::Named::Escape;

use super::*;

fn editing(board: &str) -> Rig {
    let mut rig = Rig::new(&[board]);
    rig.click("Edit");
    rig.in_editor = true;
    rig
}

fn kept(mut rig: Rig, button: &str) -> (String, String) {
    rig.click(button);
    assert!(rig.app.editor.is_none());
    (rig.board(), rig.game().puzzle().goal().to_string())
}

#[test]
fn edit_opens_any_board_and_escape_leaves_it_as_it_was() {
    let mut rig = Rig::new(&[]);
    let board = rig.board();
    rig.click("Edit");
    rig.in_editor = true;
    rig.click("Shuffle");
    rig.key(Escape);
    assert_eq!((rig.app.editor.is_none(), rig.board()), (true, board));
}

#[test]
fn tiles_swap_by_two_clicks_or_a_drag_and_the_verdict_follows() {
    let mut rig = editing(FOUR_MOVES);
    rig.shows("This board can be solved");
    rig.events([click_at(rig.centre(1)), click_at(rig.centre(2))].concat());
    rig.shows("This board can't be solved");
    rig.shows("stays odd");
    let mut drag = click_at(rig.centre(3));
    drag.insert(2, move_to(rig.centre(8)));
    rig.events(drag);
    assert_eq!(kept(rig, "Play this board").0, "0 3 2/8 5 6/4 7 1");
}

#[test]
fn an_unsolvable_board_is_mended_by_one_swap_or_kept() {
    let mut rig = editing(FOUR_MOVES);
    rig.type_into("start", "1,2,3,4,5,6,8,7,0");
    rig.click("Swap 7 and 8 to fix it");
    assert_eq!(kept(rig, "Play this board").0, "1 2 3/4 5 6/7 8 0");

    let mut rig = editing("1 2 3/4 5 6/7 8 0");
    rig.click("Snail");
    assert_eq!(kept(rig, "Keep anyway"), ("1 2 3/4 5 6/7 8 0".to_owned(), "1 2 3/8 0 4/7 6 5".to_owned()));
}

#[test]
fn typing_explains_faults_and_loses_no_goal_on_the_way() {
    let mut rig = editing(FOUR_MOVES);
    rig.type_into("goal", "2,1,3,4,5,6,8,7,0");
    rig.type_into("start", "1,2,3,0,4,5,6,7,7");
    rig.shows("In the start: ");
    rig.shows("7 is given twice");
    rig.click("Play this board");
    rig.type_into("start", "1,2,3,0");
    rig.shows("the board is 2×2 but the goal is 3×3.");
    rig.type_into("start", "1,2,3,0,4,5,7,8,6");
    assert_eq!(
        kept(rig, "Play this board"),
        ("1 2 3/0 4 5/7 8 6".to_owned(), "2 1 3/4 5 6/8 7 0".to_owned())
    );
}

#[test]
fn a_chosen_size_shapes_a_flat_list_and_a_pasted_grid_brings_its_own() {
    let mut rig = editing(FOUR_MOVES);
    rig.click("−");
    rig.type_into("start", "1,2,3,0,5,4");
    assert_eq!(kept(rig, "Play this board").0, "1 2/3 0/5 4");

    let mut rig = editing(FOUR_MOVES);
    for (pasted, verdict) in [("1 2\n2 0", "given twice"), ("1 2 3 0\n5 6 7 4", "can be solved")] {
        rig.clipboard = Some(pasted.to_owned());
        rig.command("v");
        rig.settle();
        rig.shows(verdict);
        assert!(rig.screen().find(pasted.replace('\n', "/").as_str()).is_ok());
    }
    assert_eq!(kept(rig, "Play this board"), ("1 2 3 0/5 6 7 4".to_owned(), "1 2 3 4/5 6 7 0".to_owned()));
}

#[test]
fn a_typo_leaves_both_previews_at_their_size() {
    for field in ["start", "goal"] {
        let mut rig = editing(FOUR_MOVES);
        // On its way, each passes through a board of 2×2.
        for typo in ["1,2,3,8,0,4,7,6,6", "1,2,3,0,8,4,7,6,6"] {
            rig.type_into(field, typo);
            rig.shows("tile 6 is given twice");
            assert!(rig.grids().iter().all(|grid| grid.cell(8).is_some()), "{typo} in the {field}");
        }
    }
}

#[test]
fn a_pasted_start_and_goal_fill_both_sides() {
    let mut rig = editing(FOUR_MOVES);
    rig.clipboard = Some("goal: 1 2/0 3\nstart: 1 2/3 0".to_owned());
    rig.command("v");
    rig.settle();
    assert_eq!(kept(rig, "Play this board"), ("1 2/3 0".to_owned(), "1 2/0 3".to_owned()));
}

#[test]
fn the_grid_fills_as_a_board_is_typed_and_nothing_is_wrong_until_it_is() {
    // From the 3×3, the first number already asks for a larger board.
    for (from, typed) in [
        (FOUR_MOVES, "14 1 12 2 5 6 0 7 8 9 10 11 3 13 4 15"),
        (FOUR_MOVES, "5,1,2,3/4,0,6,7/8,9,10,11/12,13,14,15"),
    ] {
        let mut rig = editing(from);
        for end in 1..typed.len() {
            rig.type_into("start", &typed[..end]);
            assert!(!rig.text().contains("isn't a valid board"), "{}: {}", &typed[..end], rig.text());
        }
    }
    let mut rig = editing(FOUR_MOVES);
    rig.type_into("start", "14 1 12 2 5 6");
    rig.shows("Keep typing|You have typed 6 of the 16 cells of a 4×4 board.");
    assert!(rig.grids()[0].cell(15).is_some());
    rig.type_into("start", "14 1 12 12 ");
    rig.shows("isn't a valid board");
}

#[test]
fn letters_and_free_cells_are_edited_played_and_kept() {
    let mut rig = editing(FOUR_MOVES);
    rig.type_into("start", "C T A/A");
    rig.shows("You have typed 4 of the 6 cells");
    rig.type_into("start", "C 0 T/A A C");
    rig.type_into("goal", "C O T/? ? ?");
    rig.shows("the goal has 1 of “O”, but the board has 0");
    rig.type_into("goal", "C A T/? ? ?");
    rig.shows("Two tiles are alike");
    rig.click("Play this board");
    rig.play("R");

    let mut rig = rig.restart(&[]);
    rig.key(keyboard::key::Named::Space);
    rig.letter("g");
    rig.settle();
    rig.shows("Slide C left");
    rig.command("c");
    rig.settle();
    assert_eq!(rig.clipboard.as_deref(), Some("0 C T/A A C"));
    rig.click("Edit");
    rig.in_editor = true;
    assert!(["0 C T/A A C", "C A T/? ? ?"].iter().all(|&text| rig.screen().find(text).is_ok()));
    rig.key(Escape);
    rig.key(keyboard::key::Named::F5);
    rig.settle();
    rig.click("Follow step by step");
    assert_eq!(rig.app.model.guiding.guide().puzzle().unwrap().1.to_string(), "C A T/? ? ?");
    rig.click("Play");
    rig.key(Escape);
    rig.play("LU");
    rig.is("Solved");
}

#[test]
fn a_repeated_number_is_meant_once_the_other_side_repeats_it_too() {
    for fields in [["start", "goal"], ["goal", "start"]] {
        let mut rig = editing(FOUR_MOVES);
        let text = |field| if field == "start" { "1 1 1/2 0 2" } else { "1 1 1/2 2 0" };
        rig.type_into(fields[0], text(fields[0]));
        rig.shows("isn't a valid board");
        rig.type_into(fields[1], text(fields[1]));
        rig.click("Play this board");
        rig.play("L");
        rig.is("Solved");
    }
}

#[test]
fn a_goal_with_a_name_follows_the_letters_and_the_mending_swap_names_them() {
    let mut rig = editing(FOUR_MOVES);
    rig.type_into("start", "A C/B 0");
    rig.click("Keep anyway");
    rig.click("Swap B and C to fix it");
    rig.click("Shuffle");
    rig.click("Play this board");
    assert_eq!(rig.game().pattern().unwrap().goal().to_string(), "A B/C 0");
}

#[test]
fn a_stored_game_of_letters_opens_whole() {
    let data = tempfile::tempdir().unwrap();
    std::fs::write(data.path().join("game.toml"), include_str!("../../tests/fixtures/game-v1-pattern.toml"))
        .unwrap();
    let mut rig = Rig::in_folder(&[], data);
    rig.play("LU");
    assert_eq!((rig.game().is_solved(), rig.game().moves()), (true, 3));
}
