//! The dates of files.

use chrono::{DateTime, Datelike, Local, NaiveDateTime};

/// When a file was written, in local time.
pub fn date(modified: i64) -> String {
    let time = DateTime::from_timestamp_millis(modified).unwrap_or_default();
    in_words(time.with_timezone(&Local).naive_local())
}

fn in_words(time: NaiveDateTime) -> String {
    let weekday = tr!(
        "library-weekday",
        weekday = time.weekday().number_from_monday()
    );
    let month = tr!("library-month", month = time.month());
    let clock = time.format("%H:%M").to_string();
    tr!(
        "library-date",
        weekday = weekday,
        day = time.day(),
        month = month,
        year = time.year(),
        time = clock
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::pseudo::{assert_translated, speaking};

    #[test]
    fn a_date_is_worded_by_fluent() {
        let time = "2026-03-03T14:05:00".parse().unwrap();

        assert_eq!(in_words(time), "Tue 3 Mar 2026, 14:05");
        assert_translated(&speaking(|| in_words(time)), "");
    }
}
