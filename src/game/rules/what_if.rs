//! Copies of a world that differ from it in some way, to be played on and thrown away.

use std::sync::Arc;

use super::World;
use crate::content::Terrain;
use crate::grid::Grid;
use crate::map::Tunnels;
use crate::pursuit::{DuelTables, Mind, Trail};

pub(crate) fn immortal(mut world: World) -> World {
    world.player.hearts = u32::MAX;
    world
}

pub(crate) fn with_flips(mut world: World, flips: u32) -> World {
    world.player.charges = Some(flips);
    world
}

/// No monster thinks with a better mind than `best`, and any that comes in has that one.
pub(crate) fn with_minds_up_to(mut world: World, best: Mind) -> World {
    for id in world.monsters.select(|_| true) {
        world.monsters[id].mind = world.own_mind(&world.monsters[id]).min(Some(best));
    }
    World { mind: Some(best), ..world }
}

/// `tables` are of the same floor, and may have been solved already.
pub(crate) fn sharing(world: World, tables: Arc<DuelTables>) -> World {
    World { tables, ..world }
}

/// `truth` on the ground that the player guesses, without what they have neither seen nor heard.
/// Until the floor is explored no table of it can be worked out, so its monsters think with at best
/// the `field` mind.
pub(crate) fn as_believed(
    truth: &World,
    terrain: Arc<Grid<Terrain>>,
    tables: Arc<DuelTables>,
    is_explored: bool,
) -> World {
    let mut world = World { terrain, tables, ..truth.clone() };
    world.arrivals = truth.announced().copied().collect();
    if truth.knowledge.sight.is_none() {
        return world;
    }
    for (id, monster) in truth.monsters.iter() {
        if !truth.shows(monster) {
            world.monsters.remove(id);
        } else if !is_explored {
            world.monsters[id].mind = truth.own_mind(monster).min(Some(Mind::Field));
        }
    }
    world.shots.retain(|shot| truth.shows_shot(shot));
    world.finds.retain(|&(at, _)| truth.knowledge.at(at).is_some());
    world.tunnels = Tunnels::of(&world.terrain);
    world.trail = Trail::default();
    world
}
