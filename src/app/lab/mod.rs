//! Measuring the game: tournaments between the minds, and bots that play whole hunts.

pub(crate) mod balance;
pub(crate) mod tally;
pub(crate) mod tournament;
