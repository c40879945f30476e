//! The progress line on a terminal.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use puzzle_solvers::Progress;

use super::units;
use crate::batch::lock;

/// The time between redraws, and before the first: quick work shows no progress at all.
const INTERVAL: Duration = Duration::from_millis(150);
const STEPS: u64 = 100;

#[derive(Default)]
pub struct Status(Mutex<State>);

struct State {
    bar: Option<ProgressBar>,
    drawn: Instant,
    answered: usize,
}

impl Default for State {
    fn default() -> Self {
        Self { bar: None, drawn: Instant::now(), answered: 0 }
    }
}

impl Status {
    pub fn show_search(&self, progress: Progress) {
        let stats = progress.stats;
        let best: String =
            progress.best_length.map(|length| format!(", best so far {length}")).unwrap_or_default();
        // A guess that is shorter than this would only flicker.
        let effort =
            match progress.pass_time_left.filter(|left| stats.elapsed + *left > Duration::from_secs(2)) {
                Some(left) => format!("about {} to test that", units::rough_time(left)),
                None => format!("{} nodes", units::grouped(stats.nodes)),
            };
        let text: String = match progress.building_tables {
            Some(_) => format!("building tables, {}", units::span(stats.elapsed)),
            None => format!(
                "searching, {}: at least {}{best}, {effort}",
                units::span(stats.elapsed),
                units::length(stats.lower_bound, stats.metric),
            ),
        };
        lock(&self.0).draw(&text, progress.building_tables);
    }

    /// For work that has no one bound to show.
    pub fn show_work(&self, what: &str, progress: Progress) {
        let (time, nodes) = (units::span(progress.stats.elapsed), units::grouped(progress.stats.nodes));
        lock(&self.0).draw(&format!("{what}, {time}: {nodes} nodes"), None);
    }

    pub fn show_drawn(&self, drawn: usize, moves: usize) {
        let text =
            format!("drawing move {} of {}", units::grouped(drawn as u64 + 1), units::grouped(moves as u64));
        lock(&self.0).draw(&text, Some(drawn as f32 / moves as f32));
    }

    pub fn show_count(&self, answered: usize) {
        let mut state = lock(&self.0);
        state.answered = answered;
        state.draw("working", None);
    }

    /// Clears the line, and keeps it clear while `write` runs.
    pub fn hide_for(&self, write: impl FnOnce()) {
        let mut state = lock(&self.0);
        if let Some(bar) = state.bar.take() {
            bar.finish_and_clear();
        }
        write();
        state.drawn = Instant::now();
    }
}

impl State {
    fn draw(&mut self, text: &str, share_done: Option<f32>) {
        if self.drawn.elapsed() < INTERVAL {
            return;
        }
        self.drawn = Instant::now();
        let template: &str =
            if share_done.is_some() { "{bar:30} {percent:>3}% {wide_msg}" } else { "{spinner} {wide_msg}" };
        let bar: &ProgressBar = self.bar.get_or_insert_with(|| ProgressBar::new(STEPS));
        bar.set_style(ProgressStyle::with_template(template).expect("the templates are well formed"));
        bar.set_message(match self.answered {
            0 => text.to_owned(),
            answered => format!("{} done; {text}", units::grouped(answered as u64)),
        });
        bar.set_position((share_done.unwrap_or(0.0) * STEPS as f32) as u64);
    }
}
