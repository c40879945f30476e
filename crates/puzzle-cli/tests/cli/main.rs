//! Runs the `puzzle` program as a user would.

mod answers;
mod batches;
mod commands;
mod course;
mod faces;
mod images;
mod manual;
mod metrics;
mod reading;
mod render;
mod scripts;

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_puzzle");
const SMALL: &str = "2 5 3/1 0 6/4 7 8";
/// No exact solver finishes this in a test's time or memory.
const HARD_LEVEL: &str = "city-blocks";

/// An empty working folder, cache and data folder.
struct Sandbox(tempfile::TempDir);

struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Sandbox {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn command(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .current_dir(self.0.path())
            .env_remove("CLICOLOR_FORCE")
            .env_remove("NO_COLOR");
        command.env("PUZZLE_CACHE_DIR", self.path("cache")).env("PUZZLE_DATA_DIR", self.path("data"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, arguments: &[&str]) -> Run {
        self.feed(arguments, "")
    }

    fn feed(&self, arguments: &[&str], input: &str) -> Run {
        Run::of(&mut self.command(PROGRAM, arguments), input)
    }
}

impl Run {
    fn of(command: &mut Command, input: &str) -> Self {
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input.as_bytes()));
            child.wait_with_output().unwrap()
        });
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }

    fn records(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn column(&self, field: &str) -> Vec<Value> {
        self.records().iter().map(|record| record[field].clone()).collect()
    }

    #[track_caller]
    fn assert(&self, code: i32, words: &str) {
        let all = format!("{}{}", self.out, self.err);
        assert!(
            self.code == code && all.contains(words),
            "exit {}, wanted {code} and {words:?}:\n{all}",
            self.code
        );
    }
}
