//! The time of a frame in which a tile moves: `cargo bench -p puzzle-gui --bench frame`.

mod screen;

use std::path::Path;
use std::time::Duration;

use puzzle_core::Direction;
use puzzle_gui::probe::Headless;

use self::screen::Screen;

const MOVES: usize = 40;
const FRAME: Duration = Duration::from_millis(12);

/// The first frame, and the rest in order of their time.
fn measure(board: &str, picture: Option<&Path>, mut screen: Screen) -> (Duration, Vec<Duration>) {
    let data_dir = tempfile::tempdir().expect("there is a temporary folder");
    let mut game = Headless::open(&["--size", board, "--seed", "1"], picture, data_dir.path());
    let first: Duration = screen.frame(&game);
    let mut frames: Vec<Duration> = Vec::new();
    let circle = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
    for arrow in circle.into_iter().cycle().take(MOVES) {
        game.press(arrow);
        // The last frames of a slide may move it by less than a pixel.
        for _ in 0..4 {
            if game.wait(FRAME) {
                frames.push(screen.frame(&game));
            }
        }
    }
    frames.sort_unstable();
    (first, frames)
}

fn main() {
    let picture = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/", env!("ASSETS"), "/pictures/dusk.jpg"));
    println!(
        "| board | tiles | window | frames | median ms | worst ms | first frame ms |\n|---|---|---|---|---|---|---|"
    );
    for (board, width, height) in
        [("4x4", 1920, 1080), ("19x19", 1920, 1080), ("100x100", 1920, 1080), ("100x100", 3840, 2160)]
    {
        for (tiles, picture) in [("numbers", None), ("picture", Some(picture))] {
            let (first, frames) = measure(board, picture, Screen::new(width, height));
            let [median, worst, first] = [frames[frames.len() / 2], frames[frames.len() - 1], first]
                .map(|time| time.as_secs_f64() * 1e3);
            println!(
                "| {board} | {tiles} | {width}x{height} | {} | {median:.1} | {worst:.1} | {first:.0} |",
                frames.len()
            );
        }
    }
}
