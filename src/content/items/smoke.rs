//! Smoke, in which the player is lost.

use super::{ItemRow, Target};

const TURNS: u32 = 6;

pub(super) const SMOKE: ItemRow = ItemRow {
    effect: "all but wardens lose you and doze off.",
    target: Target::None,
    apply: |player, _| player.vanish(TURNS),
    kills_monsters: false,
    moves_the_player: false,
    reshapes_ground: false,
};
