//! Chores of the workspace, a module each. Run them with `cargo xtask`.

mod assets;
mod bench;
mod cargo;
mod dist;
mod fonts;
mod levels;
mod licences;
mod ports;

use anyhow::Result;
use clap::Parser;

/// Chores of the workspace
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Draw the game's icon and built-in pictures into assets/
    Assets,
    /// Compare the strategies, and write a table and a chart into target/bench
    Bench(bench::Bench),
    /// Build a release archive into target/dist, then unpack it elsewhere and try it
    Dist(dist::Dist),
    /// Remake the fonts in assets/fonts, after a catalogue has gained a character
    Fonts(fonts::Fonts),
    /// Generate the files of levels/ from their seeds
    Levels,
    /// Fail if any dependency lacks a permissive licence
    Licences,
    /// Try Windows, Wayland, ARM64 and macOS from Linux, or say what to install for it
    Ports(ports::Ports),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Assets => assets::run(cargo::root()),
        Task::Bench(bench) => bench.run(),
        Task::Dist(dist) => dist.run(),
        Task::Fonts(fonts) => fonts.run(),
        Task::Levels => levels::generate(),
        Task::Licences => licences::check(),
        Task::Ports(ports) => ports.run(),
    }
}
