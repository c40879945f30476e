use serde_json::json;

use crate::{SMALL, Sandbox};

const LETTERS: [&str; 3] = ["C 0 T/A A C", "--goal", "C A T/? ? ?"];

fn with<'a>(command: &'a str, options: &[&'a str]) -> Vec<&'a str> {
    [&[command], &LETTERS[..], options].concat()
}

#[test]
fn records_show_faces_and_the_board_that_is_reached() {
    let sandbox = Sandbox::new();
    let record = &sandbox.run(&with("solve", &["--json", "--steps"])).records()[0];
    assert_eq!([&record["board"], &record["goal"]], [LETTERS[0], LETTERS[2]]);
    assert_eq!([&record["moves"], &record["reached"]], ["U", "C A T/A 0 C"]);
    assert_eq!((&record["steps"], &record["optimal"]), (&json!(["C A T/A 0 C"]), &json!(true)));
    sandbox.run(&with("solve", &["--steps"])).assert(0, "Move 1: U (tile A up)\n  C A T\n  A 0 C");
    assert_eq!(
        sandbox.run(&with("compare", &["--json", "--solvers", "bfs,optimal"])).column("length"),
        [1, 1]
    );
}

#[test]
fn what_solve_prints_verifies() {
    let sandbox = Sandbox::new();
    for format in ["--json", "--csv"] {
        let key = sandbox.run(&with("solve", &[format])).out;
        sandbox.feed(&["verify", "-"], &key).assert(0, "verified");
    }
    sandbox.run(&with("verify", &["L"])).assert(1, "the board is C T 0/");
}

#[test]
fn check_explains_its_verdict_in_faces() {
    let sandbox = Sandbox::new();
    sandbox.run(&with("check", &[])).assert(0, "cannot tell two of the tiles apart");
    let run = sandbox.run(&["check", "--json", "C A/T 0", "--goal", "A C/T 0"]);
    assert_eq!((run.code, run.column("status")), (1, vec![json!("unsolvable")]));
    assert!(run.records()[0]["swap"][0].is_string());
}

#[test]
fn what_needs_one_goal_board_is_refused_by_name() {
    let sandbox = Sandbox::new();
    for options in [
        &["--all"][..],
        &["--explain", "-s", "human"],
        &["--trace", "3", "-s", "bfs"],
        &["--notation", "numbers"],
    ] {
        sandbox.run(&with("solve", options)).assert(2, options[0]);
    }
    sandbox.run(&with("review", &["U"])).assert(2, "review needs");
    sandbox.run(&["solve", "C A/T 0", "--goal", "A C/T 0", "--nearest"]).assert(2, "--nearest");
    sandbox.run(&["scramble", "--goal", "1 2 3/? ? ?"]).assert(2, "free cells");
    sandbox
        .run(&["solve", SMALL, "--goal", "? 2 ?/? ? ?/? ? ?", "--notation", "numbers"])
        .assert(0, "Moves     5 2");
}

#[test]
fn tiles_that_are_alike_are_drawn_alike_above_their_goal() {
    let sandbox = Sandbox::new();
    sandbox.run(&with("render", &["-o", "board.png", "--tile-size", "60"])).assert(0, "Wrote");
    sandbox.run(&with("render", &["-o", "way.gif"])).assert(0, "Wrote 1 move");
    let image = image::open(sandbox.path("board.png")).unwrap();
    let tile = |x: u32, y: u32| image.crop_imm(5 + 60 * x, 5 + 60 * y, 60, 60);
    assert!(tile(0, 1) == tile(1, 1) && tile(0, 0) == tile(2, 1) && tile(0, 0) != tile(0, 1));
    assert!(image.height() >= 2 * 60 + 2 * 20);
}
