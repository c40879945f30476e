//! The time of a frame in which a tile moves: `cargo bench -p puzzle-gui`.
//!
//! Each frame does what iced does with one on the CPU: build the view, lay it out, list its shapes, find
//! what changed, and paint that. Only handing the pixels to the display is left out.

use std::path::Path;
use std::time::{Duration, Instant};

use iced::advanced::graphics::{Viewport, damage, text};
use iced::{Color, Rectangle, Size, mouse};
use iced_test::runtime::user_interface::{Cache, UserInterface};
use iced_tiny_skia::{Layer, Renderer};
use puzzle_core::Direction;
use puzzle_gui::probe::{self, Headless};

const MOVES: usize = 40;
const FRAME: Duration = Duration::from_millis(12);

struct Screen {
    renderer: Renderer,
    viewport: Viewport,
    pixels: tiny_skia::Pixmap,
    mask: tiny_skia::Mask,
    widgets: Cache,
    last_frame: Vec<Layer>,
}

impl Screen {
    fn new(width: u32, height: u32) -> Self {
        let settings: iced::Settings = probe::settings();
        Self {
            renderer: Renderer::new(settings.default_font, settings.default_text_size),
            viewport: Viewport::with_physical_size(Size::new(width, height), 1.0),
            pixels: tiny_skia::Pixmap::new(width, height).expect("the screen has a size"),
            mask: tiny_skia::Mask::new(width, height).expect("the screen has a size"),
            widgets: Cache::new(),
            last_frame: Vec::new(),
        }
    }

    fn frame(&mut self, game: &Headless) -> Duration {
        let began = Instant::now();
        let (size, (view, theme, style)) = (self.viewport.logical_size(), game.view());
        let mut interface =
            UserInterface::build(view, size, std::mem::take(&mut self.widgets), &mut self.renderer);
        interface.draw(&mut self.renderer, &theme, &style, mouse::Cursor::Unavailable);
        self.widgets = interface.into_cache();
        let changes =
            damage::diff(&self.last_frame, self.renderer.layers(), |layer| vec![layer.bounds], Layer::damage);
        self.last_frame = self.renderer.layers().to_vec();
        let changes: Vec<Rectangle> = damage::group(changes, Rectangle::with_size(size));
        assert!(!changes.is_empty(), "a frame that changes nothing measures nothing");
        self.renderer.draw(&mut self.pixels.as_mut(), &mut self.mask, &self.viewport, &changes, Color::WHITE);
        began.elapsed()
    }
}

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
    for font in probe::settings().fonts {
        text::font_system().write().expect("no thread has panicked").load_font(font);
    }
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
