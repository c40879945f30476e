//! Figures for people to read.

use std::time::Duration;

use puzzle_core::Metric;
pub use puzzle_core::notation::{counted, grouped};

/// So many moves or slides.
pub fn length(length: usize, metric: Metric) -> String {
    counted(length, move_name(metric))
}

pub fn move_name(metric: Metric) -> &'static str {
    if metric == Metric::Multi { "slide" } else { "move" }
}

pub fn bytes(bytes: u64) -> String {
    match bytes {
        0..1024 => format!("{bytes} B"),
        1024..0x10_0000 => format!("{:.1} KiB", bytes as f64 / 1024.0),
        _ => format!("{:.1} MiB", bytes as f64 / 1024.0 / 1024.0),
    }
}

pub fn time(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds @ ..0.01 => format!("{:.2} ms", seconds * 1e3),
        seconds @ ..1.0 => format!("{:.0} ms", seconds * 1e3),
        seconds => format!("{seconds:.1} s"),
    }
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
        assert_eq!([bytes(1023), bytes(1536), bytes(3 << 20)], ["1023 B", "1.5 KiB", "3.0 MiB"]);
        assert_eq!(
            [20, 250_000, 2_500_000].map(|micros| time(Duration::from_micros(micros))),
            ["0.02 ms", "250 ms", "2.5 s"]
        );
        assert_eq!(
            [0, 99, 200, 36_000].map(|s| rough_time(Duration::from_secs(s))),
            ["1 s", "99 s", "3 min", "10 h"]
        );
    }
}
