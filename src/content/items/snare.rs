//! A snare that is still to be set.

use super::{ItemRow, Placement, Target};
use crate::content::Terrain;

pub(super) const SNARE: ItemRow = ItemRow {
    effect: "set it on any floor in sight.",
    target: Target::BareFloor(Placement::BesideAMonster),
    apply: |player, at| player.lay(at, Terrain::Snare),
    kills_monsters: false,
    moves_the_player: false,
    reshapes_ground: false,
};
