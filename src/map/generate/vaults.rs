//! Hand-made set pieces from `maps/vaults.txt`. The `@` of each marks its prize.

use std::sync::LazyLock;

use rand::RngExt;

use super::ground::{Ground, pieces};
use crate::chance::Dice;
use crate::grid::Pos;
use crate::map::Map;

static VAULTS: LazyLock<Vec<Map>> =
    LazyLock::new(|| pieces(include_str!("../../../maps/vaults.txt")));

/// Sets a vault into the ground, perhaps mirrored, and returns where its prize lies.
pub(super) fn stamp(ground: &mut Ground, dice: &mut Dice) -> Pos {
    let vault = &VAULTS[dice.random_range(0..VAULTS.len())];
    let width = vault.terrain.width();
    let height = vault.terrain.height();
    let left = dice.random_range(1..ground.width() - width);
    let top = dice.random_range(1..ground.height() - height);
    let mirrored = dice.random();
    let upended = dice.random();
    let place = |at: Pos| {
        let x = if mirrored { width - 1 - at.x } else { at.x };
        Pos::new(left + x, top + if upended { height - 1 - at.y } else { at.y })
    };
    for at in vault.terrain.positions() {
        ground[place(at)] = vault.terrain[at];
    }
    place(vault.start)
}
