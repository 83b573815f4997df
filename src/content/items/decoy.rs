//! A decoy, which monsters take for the player.

use super::{ItemRow, Placement, Target};

const TURNS: u32 = 7;

pub(super) const DECOY: ItemRow = ItemRow {
    effect: "monsters chase it and evade it, not you, for 7 turns.",
    target: Target::BareFloor(Placement::AwayFromThePlayer),
    apply: |player, at| player.set_decoy(at, TURNS),
    kills_monsters: false,
    moves_the_player: false,
    reshapes_ground: false,
};
