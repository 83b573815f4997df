//! How a bot goes about each task.

use super::notes::FloorNotes;
use super::objective::Objective;
use crate::content::Approach;
use crate::game::rules::{Monster, Task, World};
use crate::grid::{Dir, Pos};
use crate::text::Named;

/// `None` if there is nothing to do but wait by the stairs.
pub(super) fn goal(world: &World, task: &Task, notes: &mut FloorNotes) -> Option<Objective> {
    let here = world.player().at;
    let places = || quarry(world, task).map(|it| it.at);
    match task.kind.row().approach {
        Approach::Wait => None,
        Approach::Fetch => world
            .finds()
            .iter()
            .find(|it| Some(it.1) == task.kind.prize())
            .map(|it| Objective::Tile(it.0)),
        Approach::Drive => {
            let posts: Vec<_> =
                places().map(|goat| post_behind(world, task, goat, notes)).collect();
            let (_, post) = notes.nearest(world, here, posts)?;
            Some(Objective::Tile(post))
        }
        Approach::Pursue => {
            notes.nearest(world, here, places()).map(|(_, at)| Objective::Quarry(at))
        }
        Approach::Waylay => match notes.nearest(world, here, places()) {
            Some((_, at)) => Some(Objective::Quarry(at)),
            None => Some(Objective::Tile(task.sites.first().copied().unwrap_or(here))),
        },
    }
}

pub(super) fn quarry<'a>(world: &'a World, task: &Task) -> impl Iterator<Item = &'a Monster> {
    let kind = task.kind.quarry();
    world.monsters().all().filter(move |it| Some(it.kind) == kind)
}

pub(super) fn steps_to_site(world: &World, task: &Task, from: Pos, notes: &mut FloorNotes) -> i32 {
    notes.nearest(world, from, task.sites.iter().copied()).map_or(0, |(steps, _)| steps)
}

/// The tile beside a goat from which it is driven most toward the pen.
pub(super) fn post_behind(world: &World, task: &Task, goat: Pos, notes: &mut FloorNotes) -> Pos {
    let floor = world.floor();
    let drives = Dir::ALL.iter().filter(|&&dir| {
        floor.can_step(goat, dir)
            && floor.can_step(goat.ahead(dir, -1), dir)
            && floor.is_walkable(goat.ahead(dir, -1))
    });
    let best = drives
        .min_by_key(|&&dir| (steps_to_site(world, task, goat + dir, notes), dir.is_diagonal()));
    best.map_or(goat, |&dir| goat.ahead(dir, -1))
}

/// How far a tile is from water, as the crow flies, up to three.
pub(super) fn dryness(world: &World, at: Pos) -> i32 {
    let is_water = |&near: &Pos| world.terrain_at(near).fall().is_some();
    at.within(2).filter(is_water).map(|water| water.steps_to(at)).min().unwrap_or(3)
}
