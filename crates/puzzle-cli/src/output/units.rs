//! Figures for people to read.

use std::time::Duration;

/// With commas between the thousands.
pub fn count(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", count(number / 1000), number % 1000),
    }
}

/// A count and its noun, such as `1 move` or `1,200 moves`.
pub fn plural(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", count(number as u64), if number == 1 { "" } else { "s" })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_take_a_fitting_unit() {
        assert_eq!([count(999), count(1000), count(12_005_067)], ["999", "1,000", "12,005,067"]);
        assert_eq!([plural(1, "move"), plural(0, "move")], ["1 move", "0 moves"]);
        assert_eq!([bytes(1023), bytes(1536), bytes(3 << 20)], ["1023 B", "1.5 KiB", "3.0 MiB"]);
        assert_eq!(
            [20, 250_000, 2_500_000].map(|micros| time(Duration::from_micros(micros))),
            ["0.02 ms", "250 ms", "2.5 s"]
        );
    }
}
