//! The player's own date, and the day numbers of the daily board.

use chrono::{DateTime, FixedOffset, Local, NaiveDate};

pub fn now() -> DateTime<FixedOffset> {
    Local::now().fixed_offset()
}

pub fn today() -> u32 {
    now().date_naive().to_epoch_days().max(0) as u32
}

/// `2026-12-25`.
pub fn date_of(day: u32) -> String {
    NaiveDate::from_epoch_days(day as i32).unwrap_or_default().to_string()
}
