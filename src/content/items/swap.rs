//! A charm that exchanges the player and a monster.

use super::{ItemRow, Target};

pub(super) const SWAP: ItemRow = ItemRow {
    effect: "change places with a monster in sight.",
    target: Target::Monster,
    apply: |player, at| player.swap_with(at),
    kills_monsters: false,
    moves_the_player: true,
    reshapes_ground: false,
};
