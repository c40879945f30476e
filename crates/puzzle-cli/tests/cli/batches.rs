use std::io::{BufRead, BufReader, Write};
#[cfg(unix)]
use std::os::unix::process::ExitStatusExt;
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::{HARD_LEVEL, PROGRAM, SMALL, Sandbox};

/// Far longer than any answer here takes; it only keeps a failing test from hanging.
const PATIENCE: Duration = Duration::from_secs(60);

fn lines_of(child: &mut Child) -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    let output = BufReader::new(child.stdout.take().unwrap());
    std::thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
    lines
}

fn hard_board(sandbox: &Sandbox) -> String {
    sandbox.run(&["check", "--level", HARD_LEVEL, "--json"]).column("board")[0].as_str().unwrap().to_owned()
}

#[test]
fn threads_keep_the_order() {
    let sandbox = Sandbox::new();
    let boards = sandbox.run(&["scramble", "--size", "3x3", "--count", "2000", "--seed", "3"]).out;
    let run = sandbox.feed(&["solve", "--json", "--threads", "5", "--solver", "optimal"], &boards);
    assert_eq!(run.column("board"), boards.lines().collect::<Vec<_>>());
    assert_eq!(run.column("index"), (1..=2000).collect::<Vec<_>>());
    assert_eq!((run.code, run.err.as_str()), (0, ""));
}

#[test]
fn a_batch_answers_every_board_and_exits_with_the_gravest_code() {
    let sandbox = Sandbox::new();
    let boards = [SMALL, "2 1/3 0", &hard_board(&sandbox), "1 1/2 0"];
    for (count, code) in [(1, 0), (2, 1), (3, 3), (4, 2)] {
        let input = format!("{}\n{SMALL}", boards[..count].join("\n"));
        let run = sandbox.feed(&["solve", "--json", "--solver", "bfs", "--memory-limit", "4"], &input);
        assert_eq!(
            run.column("status"),
            [&["solved", "unsolvable", "limit", "invalid"][..count], &["solved"]].concat()
        );
        assert_eq!(run.code, code);
    }
}

#[test]
fn a_board_that_fits_in_memory_alone_is_solved_in_company() {
    let sandbox = Sandbox::new();
    let board = "8 6 7/2 5 4/3 0 1\n";
    let bytes = sandbox.feed(&["solve", "--json", "--solver", "bfs"], board).column("peak_bytes")[0]
        .as_u64()
        .unwrap();
    let limit = ((bytes >> 20) + 1).to_string();
    let run = sandbox.feed(
        &["solve", "--json", "-s", "bfs", "--threads", "6", "--memory-limit", &limit],
        &board.repeat(6),
    );
    assert_eq!(run.column("length"), [31; 6]);
}

#[test]
fn several_files_or_an_unquoted_board() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", SMALL);
    sandbox.write("b.txt", "\n1 2/2 0");
    let run = sandbox.run(&["check", "a.txt", "b.txt", "--json"]);
    assert_eq!(run.column("file"), ["a.txt", "b.txt"]);
    run.assert(2, "b.txt: line 2: tile 2");
    let words: Vec<&str> = ["check", "--json"].into_iter().chain(SMALL.split(' ')).collect();
    assert_eq!(sandbox.run(&words).column("board"), [SMALL]);
}

#[test]
fn each_answer_comes_while_the_input_is_still_open() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command(PROGRAM, &["solve", "--json"]).spawn().unwrap();
    let (mut input, lines) = (child.stdin.take().unwrap(), lines_of(&mut child));
    for text in ["2 5 3 1 0 6 4 7 8\n", "2 5 3/1 0 6/4 7 8\n", "\n2 5 3\n1 0 6\n4 7 8\n\n"] {
        input.write_all(text.as_bytes()).unwrap();
        assert!(lines.recv_timeout(PATIENCE).unwrap().contains("\"moves\":\"DRUULL\""));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command(PROGRAM, &["scramble", "--count", "4000000000"]).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[cfg(unix)]
#[test]
fn an_interrupt_keeps_the_answers_so_far() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command(PROGRAM, &["solve", "--json", "--solver", "optimal"]).spawn().unwrap();
    let (mut input, lines) = (child.stdin.take().unwrap(), lines_of(&mut child));
    writeln!(input, "{SMALL}\n{}", hard_board(&sandbox)).unwrap();
    assert!(lines.recv_timeout(PATIENCE).unwrap().contains("solved"));
    sandbox.command("sh", &["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_eq!((child.wait().unwrap().signal(), lines.iter().count()), (Some(2), 0));
}

#[cfg(unix)]
#[test]
fn an_interrupt_prints_the_best_answer_in_hand() {
    let sandbox = Sandbox::new();
    let mut child =
        sandbox.command(PROGRAM, &["solve", "--json", "-t", "none", "--threads", "1"]).spawn().unwrap();
    let (mut input, lines) = (child.stdin.take().unwrap(), lines_of(&mut child));
    writeln!(input, "{SMALL}\n{}", hard_board(&sandbox)).unwrap();
    lines.recv_timeout(PATIENCE).unwrap();
    // Nothing tells when the second search has begun, but it has an answer a moment later.
    std::thread::sleep(Duration::from_millis(500));
    sandbox.command("sh", &["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(2));
    sandbox.feed(&["verify", "-"], &lines.recv_timeout(PATIENCE).unwrap()).assert(0, "verified");
}

#[test]
fn each_row_of_an_answer_file_is_marked_while_the_input_is_still_open() {
    let sandbox = Sandbox::new();
    for (header, row) in
        [("board,moves\r\n", "1 2/0 3,L\r\n"), ("", "{\"board\":\"1 2/0 3\",\"moves\":\"L\"}\n")]
    {
        let mut child = sandbox.command(PROGRAM, &["verify", "-", "--json"]).spawn().unwrap();
        let (mut input, lines) = (child.stdin.take().unwrap(), lines_of(&mut child));
        for text in [&format!("{header}{row}"), row] {
            input.write_all(text.as_bytes()).unwrap();
            assert!(lines.recv_timeout(PATIENCE).unwrap().contains("verified"));
        }
        drop(input);
        assert!(child.wait().unwrap().success());
    }
}
