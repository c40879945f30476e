//! How soon Solves, Review and Lab answer: `cargo bench -p puzzle-gui --bench pages`.

mod screen;

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use iced::advanced::clipboard;
use iced::futures::executor::block_on_stream;
use iced::keyboard::Key;
use iced::{Event, Point, mouse};
use iced_test::runtime::user_interface::UserInterface;
use iced_test::runtime::{Action, task};
use iced_test::simulator;
use puzzle_core::{Board, Direction, Puzzle, Scrambler, Size};
use puzzle_gui::probe::{Headless, Input};
use puzzle_solvers::Stages;

use self::screen::Screen;

const SOLVES: usize = 100_000;
const REVIEWS: usize = 20;
const FRAMES: usize = 100;

struct Window {
    game: Headless,
    screen: Screen,
}

impl Window {
    fn open(folder: &Path) -> Self {
        Self { game: Headless::open(&["--seed", "1"], None, folder), screen: Screen::new(1280, 800) }
    }

    /// Delivers an event over the middle of the window's lower half. Returns when each answer to it came.
    fn deliver(&mut self, event: Event) -> Vec<Duration> {
        let (began, screen, mut inputs) = (Instant::now(), &mut self.screen, Vec::new());
        let (size, widgets) = (screen.viewport.logical_size(), std::mem::take(&mut screen.widgets));
        let mut interface = UserInterface::build(self.game.view().0, size, widgets, &mut screen.renderer);
        let cursor = mouse::Cursor::Available(Point::new(size.width * 0.5, size.height * 0.75));
        let _ = interface.update(&[event], cursor, &mut screen.renderer, &mut clipboard::Null, &mut inputs);
        screen.widgets = interface.into_cache();
        let mut answers = Vec::new();
        inputs.into_iter().for_each(|input| self.follow(input, &mut answers));
        answers.into_iter().map(|time| time - began).collect()
    }

    fn follow(&mut self, input: Input, answers: &mut Vec<Instant>) {
        for action in task::into_stream(self.game.update(input)).into_iter().flat_map(block_on_stream) {
            if let Action::Output(input) = action {
                answers.push(Instant::now());
                self.follow(input, answers);
            }
        }
    }

    fn press(&mut self, letter: &str) -> Vec<Duration> {
        self.deliver(simulator::press_key(Key::Character(letter.into()), None))
    }

    /// From each of these events to the end of its frame.
    fn frames(&mut self, event: &Event) -> Vec<Duration> {
        self.screen.frame(&self.game);
        let frame = |_| {
            let began = Instant::now();
            self.deliver(event.clone());
            began.elapsed() + self.screen.frame(&self.game)
        };
        (0..FRAMES).map(frame).collect()
    }
}

/// Lines of the log: random 4×4 boards solved row by row, in 140 to 160 moves.
fn solves() -> impl Iterator<Item = String> {
    let mut scrambler = Scrambler::new(Board::standard(Size::default()), 1);
    let line = |puzzle: Puzzle| {
        let moves: String =
            Stages::new(&puzzle).ok()?.flat_map(|stage| stage.moves).map(Direction::letter).collect();
        let line = serde_json::json!({
            "version": 1, "date": "2026-01-01T12:00:00+00:00", "source": "random", "helped": false,
            "board": puzzle.start(), "goal": puzzle.goal(), "moves": moves,
            "times": (0..moves.len()).map(|made| made * 300).collect::<Vec<_>>(),
        });
        (140..=160).contains(&moves.len()).then(|| format!("{line}\n"))
    };
    std::iter::repeat_with(move || scrambler.shuffle()).filter_map(line)
}

fn folder_with(log: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    fs::write(folder.path().join("solves.jsonl"), log).expect("the log can be written");
    folder
}

fn report(what: &str, times: impl IntoIterator<Item = Duration>) {
    let mut millis: Vec<f64> = times.into_iter().map(|time| time.as_secs_f64() * 1e3).collect();
    millis.sort_by(f64::total_cmp);
    println!(
        "| {what} | {} | {:.1} | {:.1} |",
        millis.len(),
        millis[millis.len() / 2],
        millis[millis.len() - 1]
    );
}

fn main() {
    println!("| what | runs | median ms | worst ms |\n|---|---|---|---|");
    let lines: Vec<_> = solves().take(1000).collect();
    for count in [0, 1000, SOLVES] {
        let folder = folder_with(&lines.concat().repeat(count / lines.len()));
        let start = |_| {
            let (mut screen, began) = (Screen::new(1280, 800), Instant::now());
            screen.frame(&Headless::open(&["--seed", "1"], None, folder.path()));
            began.elapsed()
        };
        report(&format!("start to first frame, {count} solves"), (0..15).map(start));
        if count > 0 {
            let mut window = Window::open(folder.path());
            report(&format!("Solves lists {count}"), window.press("s").pop());
            let delta = mouse::ScrollDelta::Lines { x: 0.0, y: -1.0 };
            report(
                "a frame of scrolling them",
                window.frames(&Event::Mouse(mouse::Event::WheelScrolled { delta })),
            );
        }
    }
    let review = |line: &String| {
        let folder = folder_with(line);
        let mut window = Window::open(folder.path());
        window.press("s");
        // Besides the review's reports, one answer is the store's.
        let answers = window.press("v");
        (answers[1], answers[answers.len() - 1])
    };
    let (first, last): (Vec<_>, Vec<_>) = lines[..REVIEWS].iter().map(review).unzip();
    report("Review shows a graph", first);
    report("Review ends, with no tables at first", last);

    let folder = folder_with("");
    let mut window = Window::open(folder.path());
    window.press("x");
    report("a step of the Lab", window.frames(&simulator::press_key(Key::Character(".".into()), None)));
}
