//! How a monster is referred to.

use crate::content::Kind;
use crate::grid::Pos;

/// Counted from 0 on each floor, and never reused there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct MonsterId(pub u32);

/// A monster as it was at the time, since it may be gone by the end of the turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Who {
    pub id: MonsterId,
    pub kind: Kind,
    pub at: Pos,
}
