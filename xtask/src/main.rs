//! Chores of the workspace, a module each. Run them with `cargo xtask`.

mod assets;
mod bench;
mod cargo;
mod digits;
mod dist;
mod features;
mod fit;
mod fonts;
mod levels;
mod licences;
mod ports;
mod train;
mod web;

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
    /// Remake the weights of the network that reads numbers from images
    Digits(digits::Digits),
    /// Build a release archive into target/dist, then unpack it elsewhere and try it
    Dist(dist::Dist),
    /// Check each library with each of its features alone
    Features,
    /// Fit the weights by which the beam places a line, and print them
    Fit(fit::Fit),
    /// Remake the fonts in assets/fonts, after a catalogue has gained a character
    Fonts(fonts::Fonts),
    /// Generate the files of levels/ from their seeds
    Levels,
    /// Fail if any dependency lacks a permissive licence
    Licences,
    /// Try Windows, Wayland, ARM64 and macOS from Linux, or say what to install for it
    Ports(ports::Ports),
    /// Remake the weights of the beam's network, going on from where a run was stopped
    Train(train::Train),
    /// Build the web page into target/web
    Web(web::Web),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Assets => assets::run(cargo::root()),
        Task::Bench(bench) => bench.run(),
        Task::Digits(digits) => digits.run(),
        Task::Dist(dist) => dist.run(),
        Task::Features => features::check(),
        Task::Fit(fit) => fit.run(),
        Task::Fonts(fonts) => fonts.run(),
        Task::Levels => levels::generate(),
        Task::Licences => licences::check(),
        Task::Ports(ports) => ports.run(),
        Task::Train(train) => train.run(),
        Task::Web(web) => web.run(),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn every_task_that_the_manual_names_exists() {
        let mut named = 0;
        for page in fs::read_dir(cargo::root().join("docs")).unwrap() {
            let text = fs::read_to_string(page.unwrap().path()).unwrap();
            for rest in text.split("cargo xtask ").skip(1) {
                let line = rest.split(['`', '\n']).next().unwrap();
                let parsed = Task::try_parse_from(["xtask"].into_iter().chain(line.split_whitespace()));
                assert!(parsed.is_ok(), "cargo xtask {line}: {}", parsed.err().unwrap());
                named += 1;
            }
        }
        assert!(named > 0);
    }
}
