//! Counts as people read them.

/// A number with commas between its thousands.
///
/// ```
/// use puzzle_core::notation::grouped;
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
/// use puzzle_core::notation::counted;
///
/// assert_eq!([0, 1, 1200].map(|count| counted(count, "move")), ["0 moves", "1 move", "1,200 moves"]);
/// ```
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count as u64), if count == 1 { "" } else { "s" })
}
