use puzzle_core::notation::{Entries, Reader};

use crate::assert_found;

const START: &str = "2 8 3/1 6 4/7 0 5";
const GOAL: &str = "1 2 3/8 0 4/7 6 5";
const BOTH: &str = "2 8 3/1 6 4/7 0 5 to 1 2 3/8 0 4/7 6 5";

/// The text with `<` for the start and `>` for the goal, in the form that `write` gives them.
fn filled(text: &str, write: impl Fn(&str) -> String) -> String {
    text.replace('<', &write(START)).replace('>', &write(GOAL))
}

fn found(entries: Entries<&[u8]>) -> Vec<String> {
    let entries = entries.map(|entry| match entry {
        Ok(entry) => {
            entry.goal.iter().fold(entry.start.to_string(), |start, goal| format!("{start} to {goal}"))
        }
        Err(error) => format!("!{error}"),
    });
    entries.collect()
}

#[track_caller]
fn assert_entries(text: &str, expected: &[&str]) {
    let text = filled(text, str::to_owned);
    assert_found(&found(Reader::new(text.as_bytes()).entries()), &text, expected);
}

#[test]
fn a_labelled_start_and_goal_are_one_puzzle_in_any_form() {
    let forms: [fn(&str) -> String; 6] = [
        str::to_owned,
        |board| board.replace('/', "\n"),
        |board| board.replace(['/', ' '], ""),
        |board| board.replace(['/', ' '], ","),
        |board| format!("[{}]", board.replace(['/', ' '], ", ")),
        |board| format!("[\n [{}]\n]", board.replace(' ', ", ").replace('/', "],\n [")),
    ];
    for text in [
        "Start:\n<\n\nGoal:\n>",
        "Homework 2\n\nInitial state\n<\nFinal state\n>\nEND",
        "GOAL\n>\nSTART\n<",
        "初始状态：\n<\n目标状态：\n>",
        "目标：>\n初始：<",
        "# start\n<\n# goal\n>",
        "=== Initial board ===\n<\n=== Target board ===\n>",
        "Enter the start state:\n<\nEnter the desired arrangement of the tiles:\n>",
        "3\nStart\n<\nFinal layout of all tiles\n>",
        "<\nGoal:\n>",
        "goal_state = >\ninitialState = <",
        "static final int[][] START = <;\nstatic final int[][] GOAL = >;",
        "from: <\nto: >",
        "S0:\n<\nSg:\n>",
        "Estado inicial\n<\nEstado final\n>",
        "Startzustand:\n<\nZielzustand:\n>",
    ] {
        for form in forms {
            assert_entries(&filled(text, form), &[BOTH]);
        }
    }
    for text in [
        "{\"start\": <, \"goal\": >}",
        "{\n \"goal\": >,\n \"size\": [3, 3],\n \"start\": <\n}",
        "start=< goal=>",
    ] {
        assert_entries(&filled(text, forms[4]), &[BOTH]);
        assert_entries(&filled(text, |board| format!("\"{board}\"")), &[BOTH]);
    }
    for text in [
        "start 283164705\ngoal 123804765",
        "start([2,8,3,1,6,4,7,0,5]).\ngoal([1,2,3,8,0,4,7,6,5]).",
        "(setq goal '(1 2 3 8 0 4 7 6 5))\n(setq start '((2 8 3) (1 6 4) (7 0 5)))",
        "283164705 → 123804765",
        "< → >",
        "Start    Goal\n2 8 3    1 2 3\n1 6 4 →  8 0 4\n7 0 5    7 6 5",
        "< # start\n> # goal",
        "id,goal,start\n1,>,<",
        "Start    Goal\n2 8 3    1 2 3\n1 6 4    8 0 4\n7 0 5    7 6 5",
    ] {
        assert_entries(text, &[BOTH]);
    }
    let gbk = encoding_rs::GBK.encode("目标\n123804765\n初始\n283164705").0;
    assert_eq!(found(Reader::new(&*gbk).entries()), [BOTH]);
}

#[test]
fn a_goal_may_have_a_name() {
    let to_snail = format!("{START} to snail");
    for text in
        [include_str!("fixtures/level-v1.toml"), "Goal:\nsnail\n<", "{\"start\": \"<\", \"goal\": \"Snail\"}"]
    {
        assert_entries(text, &[&to_snail]);
    }
    assert_entries("board = '<'\ngoal = 'snale'", &["!line 2: \"snale\" is not a goal"]);
}

#[test]
fn goals_in_a_batch() {
    assert_entries("start: <\ngoal: >\nstart: <\nstart: <\ngoal: >", &[BOTH, START, BOTH]);
    assert_entries("Goal: >\n<\n<", &[BOTH, BOTH]);
    assert_entries("[{\"start\": \"<\"}, {\"start\": \"<\", \"goal\": \">\"}]", &[START, BOTH]);
    assert_entries("start: <\nstart: <\ngoal: >", &[START, START, "!line 3: this board has no partner"]);
    assert_entries("start: <\ngoal: 12380476\nstart: 283164700\ngoal: >", &["!line 2", "!line 3"]);
}

#[test]
fn a_title_is_no_label() {
    for title in [
        "Final exam",
        "Final puzzle:",
        "The goal is to sort them",
        "Goal: sort the tiles",
        "# goal: 1 2 3/4 5 6/7 8 0",
    ] {
        assert_entries(&format!("{title}\n<\n\n>"), &[START, GOAL]);
    }
    assert_entries("goal = >", &[GOAL]);
}

#[test]
fn pairs_need_no_labels() {
    for (text, expected) in [
        ("<\n>\n<\n>", &[BOTH, BOTH][..]),
        ("1\n<\n>", &[BOTH]),
        ("2\n<\n>\n<\n>", &[BOTH, BOTH]),
        ("283164705 123804765", &[BOTH]),
        ("goal: >\nstart: <", &[BOTH]),
        ("283164700\n>\n<\n>\n<", &["!line 1", BOTH, "!line 5: this board has no partner"]),
    ] {
        let text = filled(text, str::to_owned);
        assert_found(&found(Reader::new(text.as_bytes()).pairs()), text, expected);
    }
}
