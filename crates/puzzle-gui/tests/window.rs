//! The real program, in a real window. It needs xvfb, xauth, xdotool, openbox and ImageMagick:
//!
//!     xvfb-run -a -s "-screen 0 1280x900x24 -noreset" cargo test -p puzzle-gui --test window -- --include-ignored
//!
//! Without `-noreset` the server restarts whenever its last client leaves, which can cut off Openbox as it starts.

#![cfg(target_os = "linux")]

use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

const PATIENCE: Duration = Duration::from_secs(90);

/// A process that does not outlive the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[track_caller]
fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(30));
    }
}

fn xdotool(words: &str) -> Option<String> {
    let output = Command::new("xdotool").args(words.split_whitespace()).env("LC_ALL", "C.UTF-8").output();
    let output = output.expect("xdotool is installed");
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

fn program(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_puzzle-gui"));
    command.env("PUZZLE_DATA_DIR", folder).env("PUZZLE_CACHE_DIR", folder.join("cache"));
    command.env("WINIT_X11_SCALE_FACTOR", "1").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command.env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE");
    command
}

struct Window(String);

impl Window {
    fn find(process: &Running, title: &str) -> Self {
        let search = format!("search --all --onlyvisible --pid {} --name {title}", process.0.id());
        let window = Self(wait_for(title, || xdotool(&search)));
        window.focus();
        window
    }

    fn focus(&self) {
        wait_for("the focus", || {
            xdotool(&format!("windowactivate {}", self.0))?;
            (xdotool("getwindowfocus")? == self.0).then_some(())
        });
    }

    fn keys(&self, keys: &str) {
        xdotool(&format!("key --delay 0 {keys}")).unwrap();
    }

    #[track_caller]
    fn reaches(&self, ending: &str) {
        wait_for(ending, || xdotool(&format!("getwindowname {}", self.0))?.ends_with(ending).then_some(()));
    }

    fn comes_to_show(&self, what: &str, colour: [u8; 3], pixels: usize) {
        wait_for(what, || (self.pixels_of(colour) >= pixels).then_some(()));
    }

    fn pixels_of(&self, colour: [u8; 3]) -> usize {
        let shot = Command::new("import").args(["-window", &self.0, "-depth", "8", "rgb:-"]).output();
        shot.expect("ImageMagick is installed").stdout.chunks(3).filter(|pixel| *pixel == colour).count()
    }
}

fn open(folder: &Path, arguments: &[&str]) -> (Running, Window) {
    let process = Running(program(folder).args(arguments).spawn().unwrap());
    let window = Window::find(&process, "Sliding");
    (process, window)
}

#[track_caller]
fn wait_for_save(folder: &Path, file: &str, text: &str) {
    wait_for(text, || fs::read_to_string(folder.join(file)).ok()?.contains(text).then_some(()));
}

#[test]
#[ignore = "needs an X server of its own"]
fn a_game_in_each_language() {
    let _manager =
        Running(Command::new("openbox").stderr(Stdio::null()).spawn().expect("openbox is installed"));
    wait_for("the window manager", || xdotool("get_num_desktops"));
    // One after the other, since they share the keyboard.
    play_search_edit_load_a_picture_and_resume(tempfile::tempdir().unwrap().path());
    play_by_dragging_in_the_systems_chinese(tempfile::tempdir().unwrap().path());
    review_retry_find_again_learn_and_step(tempfile::tempdir().unwrap().path());
}

fn review_retry_find_again_learn_and_step(folder: &Path) {
    // Of the light theme: a board's tray, which also fills an expanded node; a new try's line; and good news.
    let (tray, bold_line, good_news) = ([0xd6, 0xcf, 0xc1], [0xdd, 0x74, 0x09], [0xdb, 0xe9, 0xe5]);
    fs::write(folder.join("settings.toml"), "version = 1\ndark = false").unwrap();
    let (game, window) = open(folder, &["0 2 3/1 5 6/4 7 8"]);
    window.keys("Up Up Left Down Up Left");
    window.reaches("Solved");
    window.keys("v");
    window.reaches("Review");
    // The graph shades the mistake, whose Try again is the last control.
    window.comes_to_show("the mistake", [0xf6, 0xe2, 0xcd], 3000);
    window.keys("shift+Tab Return");
    window.comes_to_show("the new try", bold_line, 10);
    let before = window.pixels_of(good_news);
    window.keys("Left");
    window.comes_to_show("that it is better", good_news, before + 15_000);
    wait_for_save(folder, "solves.jsonl", "UULDUL");
    drop(game);

    let (_game, window) = open(folder, &["--size", "5x5"]);
    window.keys("x");
    window.reaches("Lab");
    let of_the_goal = wait_for("the goal in the board's place", || {
        Some(window.pixels_of(tray)).filter(|pixels| (500..2000).contains(pixels))
    });
    window.keys("period period");
    window.comes_to_show("an expanded node", tray, of_the_goal + 1000);
    window.keys("s");
    window.reaches("Solves");
    window.comes_to_show("the solve's board", tray, 10_000);

    window.keys("t");
    window.reaches("Learn");
    // Wherever the gap is wanted, a tour of every cell gets it there.
    let (left, right) = ("Left ".repeat(3), "Right ".repeat(3));
    window.keys(&format!("Down Down Down {right}{left}Up {right}Up {left}Up {right}space ").repeat(3));
    wait_for_save(folder, "records.toml", "lessons = [\"blank\"]");
}

fn play_by_dragging_in_the_systems_chinese(folder: &Path) {
    let game =
        Running(program(folder).env("LC_ALL", "zh_CN.UTF-8").arg("0 2 3/1 5 6/4 7 8").spawn().unwrap());
    let window = Window::find(&game, ".");
    window.reaches("滑块拼图 — 3×3 — 就绪");
    let at = |x: u32, y: u32| format!("mousemove --window {} {x} {y}", window.0);
    xdotool(&format!("{} mousedown 1 {} {} mouseup 1", at(190, 500), at(190, 440), at(190, 350))).unwrap();
    window.reaches("进行中");
    window.keys("Left Left");
    window.reaches("已完成");
    window.keys("l");
    window.reaches("关卡");
    xdotool(&format!("windowsize {} 900 600", window.0)).unwrap();
    wait_for_save(folder, "settings.toml", "window = [900, 600]");
}

fn play_search_edit_load_a_picture_and_resume(folder: &Path) {
    let (game, window) = open(folder, &["0 2 3/1 5 6/4 7 8"]);
    window.reaches("3×3 — Ready");
    xdotool(&format!("mousemove --window {} 190 500 click 1", window.0)).unwrap();
    window.reaches("Playing");
    window.keys("Left Left");
    window.reaches("Solved");

    window.keys("n");
    window.reaches("4×4 — Ready");
    window.keys("F5");
    window.reaches("Found");
    window.keys("space");
    window.reaches("Playing");
    window.keys("F2 F2 F2 F2 F2 F2");
    window.reaches("Solved");

    // Back to the first game, whose board is custom, and into the editor's first text field.
    window.keys("Home ctrl+z ctrl+z ctrl+z e");
    let editor = Window::find(&game, "Edit");
    xdotool(&format!(
        "mousemove --window {} 300 480 click 1 key ctrl+a type 0,1,2,3/4,5,6,7/8,9,10,11",
        editor.0
    ))
    .unwrap();
    editor.keys("Return");
    window.reaches("4×3 — Ready");

    window.focus();
    window.keys(&"Left Up Right Down ".repeat(50));
    let burst = format!("moves = \"{}\"", "LURD".repeat(50));
    wait_for_save(folder, "game.toml", &burst);
    drop(game);

    let picture = folder.join("flat.png");
    image::RgbImage::from_pixel(300, 200, image::Rgb([200, 30, 160])).save(&picture).unwrap();
    let (mut game, window) = open(folder, &["--picture", picture.to_str().unwrap()]);
    window.reaches("4×3 — Paused");
    assert_eq!(window.pixels_of([200, 30, 160]) / 100_000, 0, "a paused board is covered");
    window.keys("space");
    wait_for("the picture", || (window.pixels_of([200, 30, 160]) > 100_000).then_some(()));
    window.keys("Left alt+F4");
    assert!(wait_for("the program to end", || game.0.try_wait().unwrap()).success());
    wait_for_save(folder, "game.toml", "LURDL\"");
    wait_for_save(folder, "settings.toml", "file = \"picture\"");
}

#[test]
fn without_a_display_it_exits_with_one_line() {
    let folder = tempfile::tempdir().unwrap();
    let output = program(folder.path()).env_remove("DISPLAY").output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1), "{message}");
    assert!(message.contains("no display"), "{message}");
}
