//! Bringing what the player knows up to date. No rule but an item's aim depends on it.

use super::darkness::{BY_NO_LIGHT, is_in_lamplight};
use super::{Mood, World};
use crate::content::Area;
use crate::grid::{Pos, visible_from};

pub(crate) fn update_sight(world: &mut World) {
    let Some(radius) = world.knowledge.sight else { return };
    let lit = tiles_in_sight(world, radius);
    for &at in &lit {
        world.knowledge.learn(at, world.terrain[at]);
    }
    world.knowledge.lit = Some(lit.into());
    for at in tiles_heard(world) {
        world.knowledge.learn(at, world.terrain[at]);
    }
    remember_sleepers(world);
}

/// Sorted.
fn tiles_in_sight(world: &World, radius: i32) -> Vec<Pos> {
    let is_wall = |at| world.terrain_at(at).is_solid();
    let eye = world.player.at;
    let mut lit = visible_from(eye, radius, |at| world.is_opaque(at), is_wall);
    // Grass on both sides of a diagonal must not hide a tile that is only a step away.
    let is_walled_off = |at: Pos| is_wall(Pos::new(at.x, eye.y)) && is_wall(Pos::new(eye.x, at.y));
    lit.extend(eye.neighbours().filter(|&at| !is_walled_off(at)));
    lit.retain(|&at| world.terrain.contains(at));
    if world.trace.is_some() {
        lit.retain(|&at| at.steps_to(eye) <= BY_NO_LIGHT || is_in_lamplight(world, at));
    }
    lit.sort_unstable();
    lit.dedup();
    lit
}

/// The ground under whatever is heard, and whatever is about to be struck or crossed.
fn tiles_heard(world: &World) -> Vec<Pos> {
    let heard = world.monsters.all().filter(|monster| world.hears(monster));
    let mut tiles: Vec<_> = heard.map(|monster| monster.at).collect();
    for monster in world.monsters.all() {
        match (monster.mood, monster.kind.wind_up().map(|it| it.area)) {
            (Mood::WoundUp(Some(dir)), Some(Area::Thrust(length))) => {
                tiles
                    .extend((0..length).flat_map(|steps| monster.at.ahead(dir, steps).passed(dir)));
            }
            // The corners that it passes, and what stops it, tell how far the line goes.
            (Mood::WoundUp(Some(dir)), _) => {
                let steps = [monster.at].into_iter().chain(world.marked_tiles(monster));
                tiles.extend(steps.flat_map(|at| at.passed(dir)));
            }
            // The gaps in its area tell where nothing can stand.
            (Mood::WoundUp(None), Some(Area::Around(reach))) => {
                tiles.extend(monster.at.within(reach))
            }
            _ => {}
        }
    }
    for shot in world.shots.iter().filter(|shot| world.shows_shot(shot)) {
        tiles.extend(world.lines().sweep(shot).chain([shot.at()]).flat_map(|at| at.within(1)));
    }
    tiles.retain(|&at| world.terrain.contains(at));
    tiles
}

fn remember_sleepers(world: &mut World) {
    let mut sleepers = std::mem::take(&mut world.knowledge.sleepers);
    sleepers.retain(|&(id, at)| !world.knowledge.is_lit(at) && world.shown(id).is_none());
    let asleep = world.monsters.iter().filter(|(_, it)| it.mood == Mood::Asleep && world.shows(it));
    sleepers.extend(asleep.map(|(id, monster)| (id, monster.at)));
    world.knowledge.sleepers = sleepers;
}
