//! What an actor has decided to do.

use super::MonsterId;
use crate::content::Item;
use crate::grid::{Dir, Pos, Ray};
use crate::pursuit::Trail;

/// It comes from a checked command or from a tactic, and so cannot fail.
#[derive(Clone, Debug)]
pub(crate) enum Intent {
    Wait,
    /// To a neighbouring tile. The player catches what is there, and a monster strikes the player.
    Step(Pos),

    // Only the player's.
    /// Pulling at a snare.
    Struggle,
    Shove(Dir),
    Dash(Dir),
    /// Opening the lock on this tile, from beside it.
    Unlock(Pos),
    /// Working the machine that stands this way.
    Push(Dir),
    GiveUp,
    /// Tab.
    Flip,
    /// Tab, back to the shadow on this tile.
    Recall(Pos),
    /// Turning through these headings, and then firing if there is a target.
    Swing(Vec<f64>, Option<Pos>),
    /// The item in a slot, on a tile.
    Use(usize, Item, Pos),
    Take,

    // Only a monster's.
    Wake,
    /// A cornered evader's step, with its warning.
    Bristle(Pos),
    /// Changing places with the monster on this tile.
    Barge(Pos),
    /// Stepping onto this hole, to come out of its twin.
    Dive(Pos),
    /// Eating the evader on this tile.
    Maul(Pos),
    WindUp(Option<Dir>),
    Release,
    /// Backing into the water that lies this way.
    Plunge(Dir),
    /// Turning toward a line of fire, and shooting if it comes to bear.
    Shoot(Ray),
    /// Turning toward a tile with no shot to take, and then stepping to `step`.
    Cover {
        toward: Pos,
        step: Pos,
    },
    /// The steps of a whole pack, the leader's first, and what it will remember of them.
    Together(Vec<(MonsterId, Pos)>, Trail),
}

impl Intent {
    /// Whether it takes the player's turn.
    pub fn takes_a_turn(&self) -> bool {
        !matches!(self, Self::Flip | Self::Recall(_) | Self::Use(..) | Self::Take | Self::GiveUp)
    }
}
