//! A window without a display.
//!
//! Each frame does what iced does with one on the CPU: build the view, lay it out, list its shapes, find
//! what changed, and paint that. Only handing the pixels to the display is left out.

use std::time::{Duration, Instant};

use iced::advanced::graphics::{Viewport, damage, text};
use iced::{Color, Rectangle, Size, mouse};
use iced_test::runtime::user_interface::{Cache, UserInterface};
use iced_tiny_skia::{Layer, Renderer};
use puzzle_gui::probe::{self, Headless};

pub struct Screen {
    pub renderer: Renderer,
    pub viewport: Viewport,
    pixels: tiny_skia::Pixmap,
    mask: tiny_skia::Mask,
    pub widgets: Cache,
    last_frame: Vec<Layer>,
}

impl Screen {
    pub fn new(width: u32, height: u32) -> Self {
        for font in probe::settings().fonts {
            text::font_system().write().expect("no thread has panicked").load_font(font);
        }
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

    pub fn frame(&mut self, game: &Headless) -> Duration {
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
