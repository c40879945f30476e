//! What the page asks of the browser. Nothing here draws.

pub mod address;
pub mod images;
pub mod store;
pub mod worker;

use puzzle_guide::words::Language;
use web_sys::{Document, Window};

pub fn window() -> Window {
    web_sys::window().expect("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

/// The first of the browser's languages that has a catalogue.
pub fn language() -> Language {
    let tags = window().navigator().languages();
    tags.iter().find_map(|tag| Language::from_tag(&tag.as_string()?)).unwrap_or_default()
}

/// The standard library has no entropy here.
pub fn fresh_seed() -> u64 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u64
}
