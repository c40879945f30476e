use crate::{PROGRAM, Run, SMALL, Sandbox};

const SNAIL: &str = "1 2 3/8 0 4/7 6 5";
const STANDARD: &str = "1 2 3/4 5 6/7 8 0";

#[test]
fn a_file_gives_its_own_goal_unless_the_option_does() {
    let sandbox = Sandbox::new();
    for text in [
        "Start:\n2 8 3\n1 6 4\n7 0 5\n\nGoal:\n1 2 3\n8 0 4\n7 6 5\n",
        "name = 'Shell'\nboard = '2 8 3/1 6 4/7 0 5'\ngoal = 'snail'\npar = 5\n",
        r#"{"start": [2,8,3,1,6,4,7,0,5], "goal": [1,2,3,8,0,4,7,6,5], "moves": 5}"#,
    ] {
        assert_eq!(sandbox.feed(&["solve", "--json"], text).column("length"), [5], "{text}");
        assert_eq!(sandbox.feed(&["check", "--json", "--goal", "standard"], text).column("goal"), [STANDARD]);
        sandbox.feed(&["verify", "-", "DDRUL"], text).assert(0, "verified");
    }
}

#[test]
fn pairs_and_orders() {
    let sandbox = Sandbox::new();
    let pairs = sandbox.feed(&["check", "--json", "--pairs"], "283164705\n123804765\n253106478\n123456780\n");
    assert_eq!(pairs.column("goal"), [SNAIL, STANDARD]);
    assert_eq!(sandbox.run(&["check", "--json", "--pairs", "283164705", SNAIL]).column("goal"), [SNAIL]);
    for input in ["214507368", "name,board\nAda,214507368"] {
        let columns = sandbox.feed(&["check", "--json", "--order", "columns", "--goal", "187206345"], input);
        assert_eq!([columns.column("board"), columns.column("goal")], [[SMALL], [SNAIL]]);
    }
}

#[test]
fn an_unsolvable_board_is_first_suspected_of_a_slip() {
    let message = Sandbox::new().run(&["check", "--json", "2 1 3/4 5 6/7 8 0"]).out;
    let place = |words: &str| message.find(words).expect(words);
    assert!(place("1 inversion ") < place("copying") && place("copying") < place("--goal snail"));
}

#[test]
fn a_long_count_is_reported_as_it_is() {
    assert_eq!(Sandbox::new().run(&["verify", "--json", SMALL, "D300"]).column("length"), [300]);
}

#[test]
fn chinese_names_keep_the_columns_of_levels() {
    let sandbox = Sandbox::new();
    sandbox.write("data/levels/mine.toml", "name = '第一关'\nboard = '1 2/0 3'");
    let out = sandbox.run(&["levels"]).out.replace("第一关", "------");
    assert_eq!(out.lines().last().unwrap().find("2x2"), out.find("Size"));
}

#[test]
fn an_answer_file_may_be_saved_as_gbk() {
    let sandbox = Sandbox::new();
    // The name is 张三, and the move is 左.
    std::fs::write(sandbox.path("class.csv"), b"name,board,moves\r\n\xD5\xC5\xC8\xFD,1 2/0 3,\xD7\xF3\r\n")
        .unwrap();
    let run = sandbox.run(&["verify", "--json", "class.csv"]);
    assert_eq!((run.code, run.column("name")), (0, vec!["张三".into()]));
}

#[test]
fn a_usage_error_escapes_what_it_echoes() {
    let sandbox = Sandbox::new();
    for arguments in
        [&["\u{1b}]0;x\u{7}"][..], &["solve", "--solver", "\u{1b}]0;x\u{7}"], &["solve", "--\u{1b}]0;x\u{7}"]]
    {
        let run = Run::of(sandbox.command(PROGRAM, arguments).env("CLICOLOR_FORCE", "1"), "");
        run.assert(2, "\\u{1b}]0;x");
        assert!(!run.err.contains('\u{7}'));
    }
}
