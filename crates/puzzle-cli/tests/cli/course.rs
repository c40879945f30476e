use serde_json::{Value, json};

use crate::{HARD_LEVEL, SMALL, Sandbox};

const HARDEST: &str = "8 6 7/2 5 4/3 0 1";

#[test]
fn a_review_has_the_distances_and_the_shortcuts() {
    let sandbox = Sandbox::new();
    let record = &sandbox.run(&["review", SMALL, "DLRRUU", "--json"]).records()[0];
    assert_eq!(record["distances"], json!([6, 5, 6, 5, 4, 3, 2]));
    assert_eq!(record["shortcuts"], json!([{"from": 1, "to": 3, "moves": ""}]));
    assert_eq!(
        [&record["shorter"], &record["solved"], &record["exact"]],
        [&json!("DRUU"), &json!(false), &json!(true)]
    );
    sandbox
        .run(&["review", SMALL, "5 3 3 2", "--notation", "numbers"])
        .assert(0, "Move 2 (3) lost 2: the best way was 2 1 4 7 8");
    sandbox.run(&["review", SMALL, ""]).assert(0, "not solved after 0 moves");
    sandbox.run(&["review", SMALL, "DD", "--json"]).assert(1, "\"status\":\"failed\"");
    sandbox.run(&["review", "2 1/3 0", "D", "--json"]).assert(1, "\"status\":\"unsolvable\"");
    sandbox
        .feed(&["review", SMALL, "-", "--json", "--memory-limit", "1"], &"DU".repeat(50_000))
        .assert(3, "\"limit\":\"memory\"");
}

#[test]
fn a_trace_and_the_stages_follow_the_solution() {
    let sandbox = Sandbox::new();
    let trace =
        &sandbox.run(&["solve", SMALL, "-s", "astar", "--trace", "99", "--json"]).records()[0]["trace"];
    assert_eq!(trace.as_array().unwrap().len(), 6);
    assert_eq!(trace[1], json!({"board": "2 0 3/1 5 6/4 7 8", "g": 1, "h": 5, "parent": 0}));
    let record = &sandbox
        .run(&["solve", "2 1 3/8 6 7/4 0 5", "-s", "human", "--nearest", "--explain", "--json"])
        .records()[0];
    let stages = record["stages"].as_array().unwrap().iter();
    assert_eq!(stages.map(|stage| stage["moves"].as_str().unwrap()).collect::<String>(), record["moves"]);
}

#[test]
fn a_setting_that_would_change_nothing_is_refused() {
    let sandbox = Sandbox::new();
    for (options, words) in [
        (&["solve", "-s", "bfs", "--heuristic", "manhattan"][..], "take a heuristic"),
        (&["compare", "--solvers", "human", "--heuristics", "manhattan"], "take a heuristic"),
        (&["solve", "-s", "astar", "--weights", "1,2,0"], "weighted-astar"),
        (&["solve", "-s", "weighted-astar", "--weights", "1,2"], "three numbers"),
        (&["solve", "-s", "weighted-astar", "--weights", "-1,2,0"], "not negative"),
        (&["solve", "--explain"], "--solver human"),
        (&["solve", "--trace", "3"], "astar"),
    ] {
        sandbox.run(&[options, &[SMALL]].concat()).assert(2, words);
    }
}

#[test]
fn a_node_limit_is_named_and_a_count_owes_nothing_to_earlier_searches() {
    let sandbox = Sandbox::new();
    let stopped =
        sandbox.run(&["solve", "--level", HARD_LEVEL, "-s", "idastar", "--node-limit", "999", "--json"]);
    stopped.assert(3, "raise --node-limit");
    assert_eq!(
        (stopped.column("limit"), stopped.column("expanded")),
        (vec![json!("nodes")], vec![json!(999)])
    );
    let nodes = sandbox.run(&["compare", HARDEST, "--solvers", "optimal,optimal", "--json"]).column("nodes");
    assert_eq!(nodes[0], nodes[1]);
}

#[test]
fn a_summary_has_the_means_of_the_records() {
    let sandbox = Sandbox::new();
    let boards = sandbox.run(&["scramble", "--size", "3x3", "--distance", "9", "-n", "4", "--seed", "1"]).out;
    let compare = ["compare", "--solvers", "human,idastar", "--heuristics", "misplaced,conflicts", "--json"];
    let records = sandbox.feed(&compare, &boards).records();
    let summary = sandbox.feed(&[&compare[..], &["--summary"]].concat(), &format!("2 1/3 0\n{boards}"));
    summary.assert(1, "board 1 is unsolvable");
    assert_eq!(summary.column("heuristic"), [Value::Null, json!("misplaced"), json!("conflicts")]);
    for (row, means) in summary.records().iter().enumerate().skip(1) {
        let sum: f64 =
            records.iter().skip(row).step_by(3).map(|record| record["generated"].as_f64().unwrap()).sum();
        assert_eq!((&means["generated"], &means["length"]), (&json!(sum / 4.0), &json!(9.0)));
    }
    assert_eq!(sandbox.run(&["compare", SMALL, "--json"]).records().len(), 8);
}

#[test]
fn a_distance_out_of_reach_is_refused_with_the_reason() {
    let sandbox = Sandbox::new();
    sandbox.run(&["scramble", "--size", "3x2", "--distance", "22"]).assert(2, "more than 21 moves");
    sandbox
        .run(&["scramble", "--size", "5x5", "--distance", "120", "--node-limit", "999"])
        .assert(3, "raise --node-limit");
}

#[test]
fn plain_text_fits_80_columns() {
    let sandbox = Sandbox::new();
    let game = sandbox.run(&["solve", HARDEST, "-s", "greedy", "--heuristic", "misplaced", "--json"]).out;
    for arguments in [
        &["review", "-"][..],
        &["verify", "-", "--notation", "blank"],
        &["solve", "-s", "human", "--explain"],
        &["solve", "-s", "weighted-astar", "--heuristic", "misplaced", "--trace", "9"],
        &["compare", "--solvers", "weighted-astar,human", "--heuristics", "misplaced"],
        &["compare", "--solvers", "weighted-astar,human", "--summary"],
        &["solve", "--help"],
        &["compare", "--help"],
        &["--help"],
    ] {
        let text = sandbox.feed(arguments, &game).out;
        assert!(text.lines().count() > 2 && text.lines().all(|line| line.chars().count() <= 80), "{text}");
    }
}
