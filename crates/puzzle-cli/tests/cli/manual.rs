//! Runs the examples of the manual and of each `--help`.

use std::path::Path;
use std::{env, fs};

use puzzle_core::{Board, Level};

use crate::{PROGRAM, Run, SMALL, Sandbox};

fn page(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(name))
        .unwrap()
        .replace("\r\n", "\n")
}

fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let blocks: Vec<&str> =
        page.split("```").filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect();
    assert!(!blocks.is_empty());
    blocks
}

fn shell(sandbox: &Sandbox, line: &str) -> Run {
    let mut folders = vec![Path::new(PROGRAM).parent().unwrap().to_owned()];
    folders.extend(env::split_paths(&env::var_os("PATH").unwrap()));
    let mut shell = if cfg!(windows) {
        // From a file, since cmd.exe does not read an argument's quotes as other programs do.
        sandbox.write("example.bat", &format!("@{}\r\n", line.trim()));
        sandbox.command("cmd", &["/c", "example.bat"])
    } else {
        sandbox.command("sh", &["-c", line])
    };
    Run::of(shell.env("PATH", env::join_paths(folders).unwrap()).env("HOME", sandbox.path("")), "")
}

/// Whether the text is the pattern, with anything in the place of each `...`.
fn fits(text: &str, pattern: &str) -> bool {
    match pattern.split_once("...") {
        None => text == pattern,
        Some((start, rest)) => text.strip_prefix(start).is_some_and(|text| {
            text.char_indices().map(|(at, _)| at).chain([text.len()]).any(|at| fits(&text[at..], rest))
        }),
    }
}

#[test]
#[cfg_attr(windows, ignore = "the examples use a Unix shell's tools")]
fn the_console_examples_print_what_they_show() {
    let has_parallel = shell(&Sandbox::new(), "parallel --version").out.starts_with("GNU");
    for page in [page("cli.md"), page("formats.md"), page("scan.md"), page("teaching.md")] {
        for block in blocks(&page, "console") {
            if block.contains("$ parallel") && !has_parallel {
                let is_optional = env::var_os("CI").is_none() || !cfg!(target_os = "linux");
                assert!(is_optional, "CI must install GNU parallel");
                continue;
            }
            let sandbox = Sandbox::new();
            for example in block.split("$ ").skip(1) {
                let (line, shown) = example.split_once('\n').unwrap();
                let run = shell(&sandbox, line);
                let exit = if run.code == 0 { String::new() } else { format!("[exit {}]\n", run.code) };
                let printed = format!("{}{}{exit}", run.out, run.err);
                assert!(fits(&printed, shown) && shown.ends_with(&exit), "$ {line}\n{printed}");
            }
        }
    }
}

#[test]
fn the_python_example_gets_a_reply_to_each_board() {
    let (sandbox, page) = (Sandbox::new(), page("cli.md"));
    let script = blocks(&page, "python")[0];
    sandbox.write("example.py", script);
    let run = shell(&sandbox, if cfg!(windows) { "python example.py" } else { "python3 example.py" });
    if run.out.is_empty() && cfg!(windows) && env::var_os("CI").is_none() {
        return eprintln!("Python is not installed: {}", run.err);
    }
    let promised: Vec<_> = script.lines().last().unwrap().split('"').skip(1).step_by(2).collect();
    assert_eq!((promised.len(), run.out.lines().collect::<Vec<_>>()), (3, promised), "{}", run.err);
}

#[test]
fn the_sample_files_read_as_the_manual_says() {
    let page = page("formats.md");
    for block in blocks(&page, "board") {
        assert_eq!(block.parse::<Board>().unwrap().to_string(), SMALL);
    }
    assert_eq!(Level::from_toml("sample", blocks(&page, "toml")[0]).unwrap().par(), Some(5));
}

#[test]
fn each_help_has_an_example_that_works() {
    let sandbox = Sandbox::new();
    let mut commands = vec!["puzzle".to_owned()];
    while let Some(command) = commands.pop() {
        let help = shell(&sandbox, &format!("{command} --help")).out;
        let examples: Vec<&str> = help.lines().filter(|line| line.starts_with("  puzzle ")).collect();
        assert!(!examples.is_empty(), "{command}");
        for example in examples {
            assert!(!example.contains('\''), "cmd.exe splits single quotes: {example}");
            let run = shell(&sandbox, example);
            assert_eq!((run.code, run.err.as_str()), (0, ""), "{example}");
        }
        let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
        // A long description goes on in a line that is indented further.
        let listed = listed.filter(|line| !line.starts_with("   "));
        let names = listed.map_while(|line| line.split_whitespace().next()).filter(|&name| name != "help");
        commands.extend(names.map(|name| format!("{command} {name}")));
    }
    let page = fs::read_to_string(sandbox.path("man1/puzzle-tables-build.1")).unwrap();
    assert!(page.contains(r#".TH puzzle-tables-build 1 \& "puzzle "#), "{page}");
}
