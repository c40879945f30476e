use std::fs;

use serde_json::json;

use crate::{SMALL, Sandbox};

#[test]
fn every_command_counts_slides() {
    let sandbox = Sandbox::new();
    let board = "2 3 0/1 5 6/4 7 8";
    let solved = sandbox.run(&["solve", board, "--metric", "multi", "--json"]);
    let record = &solved.records()[0];
    let fields = ["metric", "moves", "length", "lower_bound", "optimal"].map(|field| record[field].clone());
    assert_eq!(json!(fields), json!(["multi", "RRUULL", 3, 3, true]));
    sandbox.run(&["solve", board, "--metric", "multi"]).assert(0, "3 slides, proven shortest");
    sandbox.run(&["solve", board, "--metric", "multi", "--csv"]).assert(0, "heuristic,metric,length,");
    sandbox.feed(&["verify", "-", "--metric", "multi"], &solved.out).assert(0, "after 3 slides");
    let compared =
        sandbox.run(&["compare", board, "--metric", "multi", "--solvers", "optimal,bfs", "--json"]);
    assert_eq!(compared.column("length"), [3, 3]);

    let record = &sandbox.run(&["review", board, "RLRRUULL", "--metric", "multi", "--json"]).records()[0];
    let fields = ["length", "distances", "shorter", "saved"].map(|field| record[field].clone());
    assert_eq!(json!(fields), json!([5, [3, 3, 3, 2, 1, 0], "RRUULL", 2]));
    sandbox.run(&["review", board, "RLRRUULL", "--metric", "multi"]).assert(0, "Slides 1-2 (RL) lost 2");
}

#[test]
fn all_shortest_solutions_are_listed() {
    let sandbox = Sandbox::new();
    let record = &sandbox.run(&["solve", "0 3/2 1", "--all", "--json"]).records()[0];
    assert_eq!([&record["solutions"], &record["complete"]], [&json!(["ULDRUL", "LURDLU"]), &json!(true)]);
    sandbox.run(&["solve", "0 3/2 1", "--all"]).assert(0, "2 shortest solutions, and no other");
    sandbox.run(&["solve", "0 3/2 1", "--all", "--max-solutions", "1"]).assert(0, "the list was cut");
    sandbox.run(&["solve", SMALL, "--all", "--solver", "human"]).assert(2, "--all needs --solver optimal");
}

#[test]
fn a_damaged_or_outdated_large_table_is_named_with_the_command_that_mends_it() {
    let sandbox = Sandbox::new();
    let goal = "1 2 3/4 5 6/7 8 9/10 0 11";
    let build = ["tables", "build", "3x4", "--goal", goal, "--json"];
    let path = sandbox.run(&build).column("path")[0].as_str().unwrap().to_owned();
    let solve =
        || sandbox.run(&["solve", "11 10 9/8 7 6/5 4 3/2 1 0", "--goal", goal, "--nearest", "--json"]);
    let whole = solve();
    fs::remove_file(&path).unwrap();
    fs::write(&path, "cut short").unwrap();
    for damaged in [solve(), solve()] {
        assert_eq!((damaged.code, damaged.column("moves")), (whole.code, whole.column("moves")));
        assert!(
            damaged.err.contains(&format!("`puzzle tables build 3x4 --goal \"{goal}\"`")),
            "{}",
            damaged.err
        );
    }
    sandbox.run(&build).assert(0, "8-3");
    assert_eq!(solve().err, "");

    let outdated = path.replace("-v3.", "-v2.");
    fs::rename(&path, &outdated).unwrap();
    let told = solve().err;
    assert!(told.contains("old format") && told.contains("`puzzle tables build 3x4 --goal"), "{told}");
    assert!(!fs::exists(outdated).unwrap());
}
