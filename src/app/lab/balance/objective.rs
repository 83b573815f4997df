//! Where a bot is making for.

use crate::grid::Pos;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Objective {
    /// A monster to be caught, which is in sight there.
    Quarry(Pos),
    Tile(Pos),
    /// A tile to wait on, for monsters to come where a machine can get them.
    Post(Pos),
}

impl Objective {
    pub fn at(self) -> Pos {
        let (Self::Quarry(at) | Self::Tile(at) | Self::Post(at)) = self;
        at
    }
}
