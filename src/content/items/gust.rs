//! A gust, which can blow a chaser into water.

use super::{ItemRow, Target};

const REACH: i32 = 2;
const THROW: u32 = 4;

pub(super) const GUST: ItemRow = ItemRow {
    effect: "blows back every chaser within two tiles.",
    target: Target::None,
    apply: |player, _| player.blow_back(REACH, THROW),
    kills_monsters: true,
    moves_the_player: false,
    reshapes_ground: false,
};
