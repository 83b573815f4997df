//! The most that a map may have.

pub(crate) const MAX_SIDE: usize = 4096;
pub(crate) const MAX_MONSTERS: usize = 100_000;
pub(crate) const MAX_HEARTS: u32 = 1_000_000;
/// The rules keep finds and sites in plain lists, which they search at every step.
pub(super) const MAX_FINDS: usize = 1000;
