//! Numbers, sizes and times, which read alike in every language.

use std::time::Duration;

use puzzle_core::Size;
use puzzle_core::units::grouped;
pub use puzzle_core::units::{bytes, span};

/// Stands for a figure that there is none of.
pub const NONE: &str = "–";

/// `4×3`.
pub fn size(size: Size) -> String {
    format!("{}×{}", size.width(), size.height())
}

/// `1,234,567`.
pub fn number(number: usize) -> String {
    grouped(number as u64)
}

/// `9,876`, `98.8k`, `9.9M`.
pub fn roughly(count: u64) -> String {
    match count {
        0..10_000 => number(count as usize),
        10_000..999_950 => format!("{:.1}k", count as f64 / 1e3),
        999_950..999_950_000 => format!("{:.1}M", count as f64 / 1e6),
        _ => format!("{:.1}G", count as f64 / 1e9),
    }
}

/// A running timer: `0:07`, `1:02:03`.
pub fn clock(time: Duration) -> String {
    let (minutes, seconds): (u64, u64) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

/// A result: `0:07.25`.
pub fn exact_clock(time: Duration) -> String {
    format!("{}.{:02}", clock(time), time.subsec_millis() / 10)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantities_read_as_people_write_them() {
        assert_eq!([0, 999, 1000, 1234567].map(number), ["0", "999", "1,000", "1,234,567"]);
        assert_eq!([9999, 12345, 999_999, 2_500_000_000].map(roughly), ["9,999", "12.3k", "1.0M", "2.5G"]);
        assert_eq!([1, 5 << 20, 3 << 29, 2 << 30].map(bytes), ["1 KiB", "5 MiB", "1.5 GiB", "2 GiB"]);
        let times = [7, 1250, 3_723_990].map(Duration::from_millis);
        assert_eq!(times.map(exact_clock), ["0:00.00", "0:01.25", "1:02:03.99"]);
        assert_eq!(times.map(span), ["7.0 ms", "1.25 s", "62.1 min"]);
    }
}
