//! A ram on a halter, which is let go.

use super::{ItemRow, Target};

pub(super) const RAM: ItemRow = ItemRow {
    effect: "let it go at a monster, and it tramples all on that line.",
    target: Target::Monster,
    apply: |player, at| player.trample_toward(at),
    kills_monsters: true,
    moves_the_player: false,
    reshapes_ground: false,
};
