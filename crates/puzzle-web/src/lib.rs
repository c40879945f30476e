//! The web page. `model` is what it holds, `browser` what it asks of the browser, and `page` what it draws.
//!
//! The page and its worker load the same WebAssembly module. Only `model` and `benchmark` build for other targets.

pub mod benchmark;
#[cfg(target_family = "wasm")]
mod browser;
pub mod model;
#[cfg(target_family = "wasm")]
mod page;
