//! Seeds from outside the rules: the day's, and one that nobody chose.

use std::hash::{BuildHasher, RandomState};

/// Below this a seed is short enough to read out to a friend.
pub(crate) const SHORT: u64 = 1_000_000_000;

pub(crate) fn fresh() -> u64 {
    RandomState::new().hash_one(()) % SHORT
}

/// The same all over the world.
pub(crate) fn daily() -> u64 {
    of_day(jiff::Timestamp::now())
}

fn of_day(now: jiff::Timestamp) -> u64 {
    now.strftime("%Y%m%d").to_string().parse().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_daily_seed_is_the_date_in_utc() {
        assert_eq!(super::of_day("2031-02-28T23:30:00-02:00".parse().unwrap()), 20310301);
    }
}
