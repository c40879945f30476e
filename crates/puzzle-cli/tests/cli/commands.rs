use serde_json::json;

use crate::{HARD_LEVEL, PROGRAM, Run, SMALL, Sandbox};

#[test]
fn boards_that_other_solvers_get_wrong() {
    let sandbox = Sandbox::new();
    for (board, length) in [("1 2/3 0/5 4", 1), ("1 2 3 0/5 6 7 4", 1), ("7 8 0/6 5 4/1 2 3", 26)] {
        for solver in ["auto", "optimal", "astar", "bfs"] {
            let record =
                &sandbox.run(&["solve", board, "--solver", solver, "--json", "-t", "none"]).records()[0];
            assert_eq!(
                (&record["length"], &record["optimal"]),
                (&json!(length), &json!(true)),
                "{solver} on {board}"
            );
        }
    }
    sandbox.run(&["solve", "1 2 3/8 0 4/7 6 5"]).assert(1, "is the snail goal");
    sandbox.run(&["check", "2 8 3/1 6 4/7 0 5", "--json"]).assert(1, "it reaches the snail goal");
}

#[test]
fn nearest_moves_end_at_the_goal_with_the_swap() {
    let sandbox = Sandbox::new();
    let run = sandbox.run(&["solve", "2 1 3/4 5 6/0 7 8", "--nearest", "--json", "--steps"]);
    let record = &run.records()[0];
    assert_eq!((run.code, &record["status"], &record["swap"]), (1, &json!("nearest"), &json!([1, 2])));
    assert_eq!(record["steps"], json!(["2 1 3/4 5 6/7 0 8", "2 1 3/4 5 6/7 8 0"]));
    sandbox.run(&["solve", "2 1/3 0", "--nearest"]).assert(1, "none are needed");
}

#[test]
fn a_limit_is_named_with_what_to_try() {
    let sandbox = Sandbox::new();
    let hard =
        |options: &[&str]| sandbox.run(&[&["solve", "--level", HARD_LEVEL, "--json"], options].concat());
    hard(&["--solver", "optimal", "--time-limit", "0.05"]).assert(3, "raise --time-limit");
    hard(&["--solver", "bfs", "--memory-limit", "4"]).assert(3, "raise --memory-limit");
    hard(&["--time-limit", "0.05"]).assert(0, "\"optimal\":false");
    sandbox
        .run(&["compare", "--level", HARD_LEVEL, "--solvers", "bfs,human", "--memory-limit", "4"])
        .assert(3, "memory limit");
}

#[test]
fn bad_usage_gets_exit_2_and_its_cause() {
    let sandbox = Sandbox::new();
    for (arguments, words) in [
        (&["solve", "missing.txt"][..], "missing.txt: no such file"),
        (&["solve", SMALL, "--goal", "1 2/3 0"], "the board is 3x3 but the goal is 2x2"),
        (&["solve", SMALL, "--goal", "spiral"], "snail"),
        (&["solve", SMALL, "--time-limit", "-1"], "above 0"),
        (&["solve", SMALL, "--time-limit", "nan"], "above 0"),
        (&["solve", SMALL, "--level", "1"], "--level"),
        (&["solve", "--level", "999"], "no level \"999\""),
        (&["scramble", "--size", "257x2"], "256"),
        (&["verify", "-", "-"], "not both"),
        (&["verify", SMALL], "moves"),
        (&["verify", SMALL, "moves.txt"], "moves.txt"),
        (&["tables", "build", "30x30"], "30x30"),
    ] {
        let run = sandbox.run(arguments);
        run.assert(2, words);
        assert_eq!(run.out, "");
    }
}

#[test]
fn verify_takes_moves_from_anywhere_and_says_what_is_wrong() {
    let sandbox = Sandbox::new();
    sandbox.write("moves", "D R\nU2 L2\n");
    sandbox.run(&["verify", SMALL, "--json", "moves"]).assert(0, "\"status\":\"verified\",\"length\":6");
    sandbox.feed(&["verify", SMALL, "-"], "druull").assert(0, "verified");
    sandbox.feed(&["verify", "-", "druull"], SMALL).assert(0, "verified");
    sandbox.run(&["verify", SMALL, "DRUUL"]).assert(1, "the goal was missed");
    sandbox.run(&["verify", SMALL, "ULDDRR"]).assert(1, "--notation blank");
    sandbox
        .run(&["verify", SMALL, "UU", "--notation", "blank"])
        .assert(1, "move 2 is illegal: the blank cannot move up");
    sandbox
        .run(&["verify", SMALL, "5 8 2", "--notation", "numbers", "--json"])
        .assert(1, "\"length\":3,\"message\":\"move 2");
    sandbox.run(&["verify", SMALL, "DZ"]).assert(2, "\"Z\"");
    let moves = sandbox.run(&["solve", "--level", "7", "--json"]).column("moves");
    sandbox.run(&["verify", "--level", "7", moves[0].as_str().unwrap()]).assert(0, "(snail)");
}

#[test]
fn a_scramble_repeats_with_its_seed_and_suits_its_goal() {
    let sandbox = Sandbox::new();
    let first = sandbox.run(&["scramble", "--goal", "0 2 1/3 4 5", "--count", "20", "--json"]);
    let again = sandbox.run(&[
        "scramble",
        "--goal",
        "0 2 1/3 4 5",
        "--count",
        "20",
        "--seed",
        &first.column("seed")[0].to_string(),
    ]);
    assert_eq!(first.column("board"), again.out.lines().collect::<Vec<_>>());
    assert_eq!(sandbox.feed(&["check", "--goal", "0 2 1/3 4 5"], &again.out).code, 0);
    let near = sandbox.run(&["scramble", "--size", "9x9", "--moves", "3"]);
    assert_eq!(sandbox.feed(&["solve", "--json"], &near.out).column("length"), [3]);
}

#[test]
fn a_players_levels_are_listed_and_their_text_stays_text() {
    let sandbox = Sandbox::new();
    sandbox.write("data/levels/mine.toml", "name = \"Red \\u001b[31m\"\nboard = '1 2/0 3'");
    sandbox.write("data/levels/torn.toml", "name = 'Torn'\nboard = '1 2/0'");
    let listed = sandbox.run(&["levels"]);
    listed.assert(0, "torn.toml: line 2");
    assert!(listed.out.contains("Red \\u{1b}[31m") && !listed.out.contains('\u{1b}'));
    assert_eq!(sandbox.run(&["levels", "--json"]).column("name").last().unwrap(), "Red \u{1b}[31m");
    assert_eq!(sandbox.run(&["solve", "--level", "mine", "--json"]).column("moves"), ["L"]);
}

#[test]
fn tables_are_built_listed_and_cleared() {
    let sandbox = Sandbox::new();
    let built = sandbox.run(&["tables", "build", "3x3", "--json"]);
    assert_eq!(built.column("size"), ["3x3"]);
    sandbox.write("cache/notes.txt", "not ours");
    assert_eq!(sandbox.run(&["tables", "list", "--json"]).out, built.out);
    assert_eq!(sandbox.run(&["tables", "clear", "--json"]).out, built.out);
    sandbox.run(&["tables", "list"]).assert(0, "0 tables");
    assert!(sandbox.path("cache/notes.txt").exists());
}

#[test]
fn colour_comes_only_when_it_is_wanted() {
    let sandbox = Sandbox::new();
    let has_colour = |variables: &[&str]| {
        let mut command = sandbox.command(PROGRAM, &["check", SMALL]);
        Run::of(command.envs(variables.iter().map(|name| (name, "1"))), "").out.contains('\u{1b}')
    };
    assert_eq!(
        [&[][..], &["CLICOLOR_FORCE"], &["CLICOLOR_FORCE", "NO_COLOR"]].map(has_colour),
        [false, true, false]
    );
}
