//! Counts, sizes and times as people read them.

use std::time::Duration;

/// A number with commas between its thousands.
///
/// ```
/// use puzzle_core::units::grouped;
///
/// assert_eq!([999, 1000, 12_005_067].map(grouped), ["999", "1,000", "12,005,067"]);
/// ```
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A count and its noun, whose plural ends in `s`.
///
/// ```
/// use puzzle_core::units::counted;
///
/// assert_eq!([0, 1, 1200].map(|count| counted(count, "move")), ["0 moves", "1 move", "1,200 moves"]);
/// ```
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count as u64), if count == 1 { "" } else { "s" })
}

/// `12 KiB`, `512 MiB`, `2 GiB`.
pub fn bytes(bytes: usize) -> String {
    match bytes {
        0..0x10_0000 => format!("{} KiB", bytes.div_ceil(1 << 10)),
        0x10_0000..0x4000_0000 => format!("{} MiB", bytes >> 20),
        _ => format!("{} GiB", (bytes as f64 / f64::from(1 << 30) * 10.0).round() / 10.0),
    }
}

/// A search's time: `0.03 ms`, `45 ms`, `1.25 s`, `5 min`.
pub fn span(time: Duration) -> String {
    let seconds: f64 = time.as_secs_f64();
    match time.as_millis() {
        0 => format!("{:.2} ms", seconds * 1e3),
        1..10 => format!("{:.1} ms", seconds * 1e3),
        millis @ 10..1_000 => format!("{millis} ms"),
        1_000..120_000 => format!("{} s", (seconds * 100.0).round() / 100.0),
        _ => format!("{} min", (seconds / 6.0).round() / 10.0),
    }
}
