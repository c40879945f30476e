//! No board can be studied for a record while its timer stands still.

use iced::keyboard::key::Named::{Escape, Space};

use super::*;

#[test]
fn the_editor_is_covered_while_the_game_is_paused() {
    let mut rig = Rig::new(&[FOUR_MOVES]);
    rig.play("U");
    rig.letter("e");
    rig.key(Space);
    rig.in_editor = true;
    assert_eq!(rig.grids().len(), 0);
    rig.key(Space);
    assert!(rig.game().is_running() && rig.grids().len() == 2);
    rig.key(Escape);
    assert!(rig.app.editor.is_none());
}

/// Whether a level that is left half done for these steps can still set a record when Undo has brought it back.
fn is_ranked_after(steps: fn(&mut Rig)) -> bool {
    let mut rig = Rig::new(&["--level", "10"]);
    rig.play("ULDR");
    let moves = rig.game().moves();
    steps(&mut rig);
    rig.settle();
    rig.in_editor = false;
    while !rig.app.model.session.history().replaced().is_empty() {
        rig.command("z");
    }
    assert!(moves > 0 && rig.game().moves() == moves);
    rig.game().ranking().is_ok()
}

fn edit(rig: &mut Rig, button: &str) {
    rig.letter("e");
    rig.in_editor = true;
    rig.click(button);
    rig.in_editor = false;
}

#[test]
fn a_copy_of_a_board_that_is_set_aside_is_help() {
    assert!(!is_ranked_after(|rig| edit(rig, "Play this board")));
    assert!(!is_ranked_after(|rig| ["e", "n"].into_iter().for_each(|key| rig.letter(key))));
    assert!(!is_ranked_after(|rig| ["r", "h"].into_iter().for_each(|key| rig.letter(key))));
    assert!(!is_ranked_after(|rig| {
        rig.letter("r");
        rig.play("UD");
    }));
    assert!(!is_ranked_after(|rig| {
        rig.command("c");
        rig.settle();
        rig.letter("n");
        rig.command("v");
    }));
}

#[test]
fn a_new_game_or_a_restart_by_mistake_costs_no_record() {
    assert!(is_ranked_after(|rig| rig.letter("r")));
    assert!(is_ranked_after(|rig| {
        edit(rig, "Cancel");
        rig.letter("n");
        rig.letter("g");
        rig.play("UD");
    }));
}
