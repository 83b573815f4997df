//! A floor with a lamp is dark. The player knows its ground, but sees little of what is on it, and
//! the monsters go where they last knew the player to be.

use super::World;
use crate::grid::{Pos, Ray};

/// How far the player sees by no light.
pub(super) const BY_NO_LIGHT: i32 = 3;
const POOL: i32 = 2;

pub(super) fn is_in_lamplight(world: &World, at: Pos) -> bool {
    let shines = |lamp| Ray::sees(lamp, at, POOL + 1, |it| world.is_opaque(it));
    at.within(POOL).any(|lamp| world.terrain_at(lamp).is_lamp() && shines(lamp))
}

/// Whether every monster knows where the player is.
pub(super) fn is_given_away(world: &World) -> bool {
    let here = world.player.at;
    is_in_lamplight(world, here)
        || world
            .monsters
            .all()
            .any(|it| it.is_coming() && it.at.steps_to(here) <= it.kind.species().night_sight)
}
