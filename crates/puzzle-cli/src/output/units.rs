//! The figures that only the command line prints, beside those of the library.

use std::time::Duration;

use puzzle_core::Metric;
pub use puzzle_core::units::{bytes, counted, grouped, span};

/// So many moves or slides.
pub fn length(length: usize, metric: Metric) -> String {
    counted(length, move_name(metric))
}

pub fn move_name(metric: Metric) -> &'static str {
    if metric == Metric::Multi { "slide" } else { "move" }
}

/// A guess, to the nearest of its unit.
pub fn rough_time(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds @ ..100.0 => format!("{:.0} s", seconds.max(1.0)),
        seconds @ ..6000.0 => format!("{:.0} min", seconds / 60.0),
        seconds => format!("{:.0} h", seconds / 3600.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_take_a_fitting_unit() {
        assert_eq!(
            [0, 99, 200, 36_000].map(|s| rough_time(Duration::from_secs(s))),
            ["1 s", "99 s", "3 min", "10 h"]
        );
    }
}
