//! What scripts and spreadsheets rely on.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Read, Write};

use crate::{PROGRAM, SMALL, Sandbox};

#[test]
fn names_survive_an_old_code_page() {
    let sandbox = Sandbox::new();
    let classes: [(&[&[u8]], &[&str]); 2] = [
        (&[b"M\xFCller", b"Smith"], &["Müller", "Smith"]),
        (&[b"\xD6\xA3\xCE\xB0", b"\xCD\xF5\xB7\xBC", b"\xC0\xEE\xC4\xC8"], &["郑伟", "王芳", "李娜"]),
    ];
    for (saved, names) in classes {
        let rows = saved.iter().flat_map(|name| [name, &b",1 2/0 3,L\r\n"[..]].concat());
        std::fs::write(
            sandbox.path("class.csv"),
            b"name,board,moves\r\n".iter().copied().chain(rows).collect::<Vec<_>>(),
        )
        .unwrap();
        assert_eq!(sandbox.run(&["verify", "class.csv", "--json"]).column("name"), names);
    }
}

#[test]
fn rows_keep_their_id_and_obey_the_option_for_the_goal() {
    let sandbox = Sandbox::new();
    let rows = [
        format!("id,board,goal\n007,{SMALL},standard\n"),
        format!("[\n {{\n  \"id\": \"007\",\n  \"board\": \"{SMALL}\",\n  \"goal\": \"standard\"\n }}\n]"),
        format!("```json\n// mine\n{{\"id\": \"007\", \"board\": \"{SMALL}\"}},\n```"),
    ];
    for rows in rows {
        let records = sandbox.feed(&["check", "--json", "--goal", "snail"], &rows).records();
        let [record] = &records[..] else { panic!("{records:?}") };
        assert_eq!([&record["id"], &record["goal"]], ["007", "1 2 3/8 0 4/7 6 5"]);
    }
}

#[test]
fn a_sheet_without_rows_or_with_a_vast_one_is_refused() {
    let sandbox = Sandbox::new();
    for command in ["solve", "check", "verify"] {
        sandbox.feed(&[command, "-"], "name,board,moves\n").assert(2, "no rows");
    }
    sandbox
        .feed(&["check"], &format!("name,board\n{}\n", ",".repeat(100_000)))
        .assert(2, "more cells than any");
}

#[test]
fn a_key_in_any_notation_and_metric_verifies() {
    let sandbox = Sandbox::new();
    for (notation, metric, moves) in [
        ("tile", "single", "RRUULL"),
        ("blank", "single", "LLDDRR"),
        ("numbers", "single", "3 2 1 4 7 8"),
        ("numbers", "multi", "2 4 8"),
    ] {
        let key =
            sandbox.run(&["solve", "2 3 0/1 5 6/4 7 8", "--csv", "--notation", notation, "--metric", metric]);
        key.assert(0, &format!(",{moves},{notation},,\n"));
        sandbox.feed(&["verify", "-"], &key.out).assert(0, "verified");
    }
}

#[test]
fn a_long_solution_is_grouped_and_reads_back() {
    let sandbox = Sandbox::new();
    let board = sandbox.run(&["scramble", "--size", "6x6", "--seed", "1"]).out;
    for (notation, metric) in
        [("tile", "single"), ("blank", "multi"), ("numbers", "single"), ("numbers", "multi")]
    {
        let options = ["--notation", notation, "--metric", metric];
        let run = sandbox.feed(&[&["solve", "--solver", "human"], &options[..]].concat(), &board);
        run.assert(0, "--solver auto");
        let lines = run.out.lines().skip_while(|line| !line.starts_with("Moves"));
        let lines: Vec<_> = lines.take_while(|line| !line.contains('(')).collect();
        assert!(lines.len() > 3 && lines.iter().all(|line| line.len() <= 80), "{}", run.out);
        if notation == "tile" {
            assert!(
                lines[1].starts_with("      51: ") && lines[1][10..].split(' ').all(|group| group.len() == 5)
            );
        }
        sandbox
            .feed(&[&["verify", board.trim(), "-"], &options[..]].concat(), &lines.join("\n"))
            .assert(0, "verified");
    }
}

#[test]
fn exercises_differ_until_all_are_given() {
    // 116 boards are 8 moves from the goal on 3x3, and 24 are 4 moves from it on 4x4.
    for (size, distance, all) in [("3x3", "8", 116), ("4x4", "4", 24)] {
        let count = (2 * all).to_string();
        let run = Sandbox::new().run(&[
            "scramble",
            "--size",
            size,
            "--distance",
            distance,
            "-n",
            &count,
            "--seed",
            "1",
        ]);
        let boards: Vec<_> = run.out.lines().collect();
        assert_eq!(
            boards.chunks(all).map(|round| round.iter().collect::<HashSet<_>>().len()).collect::<Vec<_>>(),
            [all; 2]
        );
    }
}

#[test]
fn each_request_gets_one_reply_while_the_pipe_stays_open() {
    let requests = [
        ("1 2 3/4 5 6/7 7 0", "invalid"),
        (SMALL, "solved"),
        ("1 2 3/4 5", "invalid"),
        ("either/or", "invalid"),
        ("[[1,2],[0,3]]", "solved"),
        ("[1,2,3]", "invalid"),
        ("[]", "invalid"),
        ("{}", "invalid"),
        (r#"{"colour": "red"}"#, "invalid"),
        (r#"{"start": "1 2/0 3"}"#, "solved"),
        (r#"{"board": "1 2/0 3", "goal": "1 0/3 2"}"#, "solved"),
        (r#"{"board": "oops"}"#, "invalid"),
        ("2 1/3 0", "unsolvable"),
    ];
    // The first line decides how the rest are read, so each takes its turn at being first.
    std::thread::scope(|scope| {
        for first in 0..requests.len() {
            scope.spawn(move || {
                let sandbox = Sandbox::new();
                let mut child = sandbox.command(PROGRAM, &["solve", "--json"]).spawn().unwrap();
                let (mut stdin, mut replies) =
                    (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
                let (sender, receiver) = std::sync::mpsc::channel();
                std::thread::spawn(move || replies.try_for_each(|reply| sender.send(reply.unwrap())));
                for (request, status) in requests[first..].iter().chain(&requests[..first]) {
                    writeln!(stdin, "{request}").unwrap();
                    let reply = receiver.recv_timeout(std::time::Duration::from_secs(30)).expect(request);
                    assert!(
                        reply.contains(&format!(r#""status":"{status}""#)),
                        "{first}, {request}: {reply}"
                    );
                }
                drop(stdin);
                assert!(child.wait().unwrap().code() == Some(2) && receiver.recv().is_err());
            });
        }
    });
}

#[test]
fn a_failure_outlives_a_closed_pipe() {
    let (sandbox, right) = (Sandbox::new(), "1 2/0 3,L\n".repeat(5000));
    for (command, rows, code) in [
        ("verify", right.clone(), 0),
        ("verify", format!("{right}1 2/0 3,D\n"), 1),
        ("solve", format!("2 1/3 0,\n{right}"), 1),
    ] {
        sandbox.write("class.csv", &format!("board,moves\n{rows}"));
        let mut child = sandbox.command(PROGRAM, &[command, "class.csv"]).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 200]).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(code), "{command}");
    }
}

#[test]
fn help_gives_each_command_its_own_default_limit() {
    for command in ["review", "scramble"] {
        Sandbox::new().run(&[command, "--help"]).assert(0, "or `none` [default: 60]");
    }
}
