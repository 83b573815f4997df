//! What an item must say of itself, and what it can do. Using one takes no turn.

use crate::content::Terrain;
use crate::grid::Pos;

pub(crate) struct ItemRow {
    pub effect: &'static str,
    pub target: Target,
    /// Given the target, or the player's own tile.
    pub apply: fn(&mut dyn Wielder, Pos),
    /// The solver relies on these three, and a test fails if the item does what they rule out.
    pub kills_monsters: bool,
    pub moves_the_player: bool,
    pub reshapes_ground: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    None,
    Monster,
    BareFloor(Placement),
}

/// Where the lab's bots try it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Placement {
    AwayFromThePlayer,
    BesideAMonster,
}

/// The player, in the act of using an item.
pub(crate) trait Wielder {
    fn set_decoy(&mut self, at: Pos, turns: u32);

    fn lay(&mut self, at: Pos, terrain: Terrain);

    /// Every monster that can be flipped falls asleep, and none wakes for so many turns.
    fn vanish(&mut self, turns: u32);

    /// Changes places with the monster on a tile.
    fn swap_with(&mut self, at: Pos);

    /// Throws every chaser within `reach` back by `tiles`, and stuns it.
    fn blow_back(&mut self, reach: i32, tiles: u32);

    /// Tramples every monster on the line that a shot at a tile would fly.
    fn trample_toward(&mut self, at: Pos);
}
