//! Solving whole games. There are no dice in play, so a search over the real rules is a proof.
//!
//! The exact [`Search`] is A* over positions, with a [`bound`] on the turns that are left. It
//! meets each position once, by its [`key`], and tries only the [`bolts`] that can matter. Each of
//! those short cuts asks the floor's [`feats`] what it may rule out. Where the game is too large
//! for it, a [`beam`] still looks for some win.

mod appraisal;
mod beam;
mod bolts;
mod bound;
mod budget;
mod fallible;
mod feats;
mod guide;
mod hindsight;
mod key;
mod layers;
mod mover;
#[cfg(any(test, feature = "bench"))]
mod plain;
mod prover;
pub(crate) mod puzzle;
mod round_up;
mod search;
mod swings;
#[cfg(test)]
mod tests;
mod tour;
mod tree;
mod verdict;

pub(crate) use appraisal::{appraise, puzzle_fault};
pub(crate) use budget::Budget;
pub(crate) use hindsight::{Clue, LastChance, REPRIEVE, clue, last_chance};
#[cfg(any(test, feature = "bench"))]
pub(crate) use plain::plain_win;
pub(crate) use prover::prove;
pub(crate) use verdict::{Verdict, Win};
