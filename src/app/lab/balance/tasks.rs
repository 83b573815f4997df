//! How a bot goes about each task.

use super::notes::FloorNotes;
use super::objective::Objective;
use crate::content::{Approach, Find, Kind, TaskKind, Terrain};
use crate::game::rules::{Monster, Task, World};
use crate::grid::{Dir, Pos};
use crate::text::Named;

/// `None` if there is nothing in sight to go for.
pub(super) fn goal(
    world: &World,
    task: &Task,
    uses_machines: bool,
    notes: &mut FloorNotes,
) -> Option<Objective> {
    let here = world.player().at;
    let places = || quarry(world, task).map(|it| it.at);
    let wanted = |find: Find| Some(find) == task.kind.prize() || find.opens_locks();
    let prizes = world.finds().iter().filter(|it| wanted(it.1)).map(|it| it.0);
    if let Some((_, at)) = notes.nearest(here, prizes) {
        return Some(Objective::Tile(at));
    }
    match task.kind.row().approach {
        Approach::Wait | Approach::Fetch => None,
        Approach::Contrive => {
            Some(ambush(world, uses_machines, notes).unwrap_or(Objective::Post(here)))
        }
        Approach::Drive => {
            let posts: Vec<_> =
                places().map(|goat| post_behind(world, task, goat, notes)).collect();
            let (_, post) = notes.nearest(here, posts)?;
            Some(Objective::Tile(post))
        }
        Approach::Pursue => notes.nearest(here, places()).map(|(_, at)| Objective::Quarry(at)),
        Approach::Waylay => match notes.nearest(here, places()) {
            Some((_, at)) => Some(Objective::Quarry(at)),
            None => Some(Objective::Tile(task.sites.first().copied().unwrap_or(here))),
        },
    }
}

/// Whether nothing is left on the floor that the task could be done with.
pub(super) fn is_hopeless(world: &World, task: &Task, uses_machines: bool) -> bool {
    let has_a_latch = uses_machines && world.terrain().cells().contains(&Terrain::Latch);
    task.kind == TaskKind::Feed && !has_a_latch && !has_a_jackal(world)
}

pub(super) fn has_a_jackal(world: &World) -> bool {
    world.monsters().all().any(|it| it.kind == Kind::Jackal)
}

/// The nearest place from which to work a machine, or else to shove something into deep ground.
fn ambush(world: &World, uses_machines: bool, notes: &mut FloorNotes) -> Option<Objective> {
    let here = world.player().at;
    let latches =
        world.terrain().find(|&it| uses_machines && it == Terrain::Latch && !has_a_jackal(world));
    if let Some((_, at)) = notes.nearest(here, latches) {
        return Some(Objective::Tile(at));
    }
    let posts = world.floor().tiles().filter(|&at| uses_machines && is_a_post(world, at));
    let shores = || world.floor().tiles().filter(|&at| is_a_shore(world, at));
    let (_, at) = notes.nearest(here, posts).or_else(|| notes.nearest(here, shores()))?;
    Some(Objective::Post(at))
}

/// Whether one step from a tile would roll a cart, or flood a channel that is near.
fn is_a_post(world: &World, at: Pos) -> bool {
    let is_by_a_channel =
        |lever: Pos| lever.within(3).any(|it| world.terrain_at(it) == Terrain::Channel);
    let works = |dir: Dir| {
        let terrain = world.terrain_at(at + dir);
        let course =
            terrain.push().and_then(|it| (it.course)(&|at| world.terrain_at(at), at + dir, dir));
        course.is_some_and(|it| it.tiles.len() >= 2)
            || (terrain == Terrain::Lever && is_by_a_channel(at + dir))
    };
    world.terrain_at(at) == Terrain::Floor && Dir::CARDINAL.into_iter().any(works)
}

/// Whether a monster beside a tile could be shoved into deep ground.
pub(super) fn is_a_shore(world: &World, at: Pos) -> bool {
    let drowns = |dir: &&Dir| {
        world.floor().can_step(at, **dir) && world.terrain_at(at.ahead(**dir, 2)).fall().is_some()
    };
    Dir::ALL.iter().filter(drowns).count() >= 2
}

pub(super) fn quarry<'a>(world: &'a World, task: &Task) -> impl Iterator<Item = &'a Monster> {
    let kind = task.kind.quarry();
    world.monsters().all().filter(move |it| Some(it.kind) == kind)
}

pub(super) fn steps_to_site(task: &Task, from: Pos, notes: &mut FloorNotes) -> i32 {
    notes.nearest(from, task.sites.iter().copied()).map_or(0, |(steps, _)| steps)
}

/// The tile beside a goat from which it is driven most toward the pen.
pub(super) fn post_behind(world: &World, task: &Task, goat: Pos, notes: &mut FloorNotes) -> Pos {
    let floor = world.floor();
    let drives = Dir::ALL.iter().filter(|&&dir| {
        floor.can_step(goat, dir)
            && floor.can_step(goat.ahead(dir, -1), dir)
            && floor.is_walkable(goat.ahead(dir, -1))
    });
    let best =
        drives.min_by_key(|&&dir| (steps_to_site(task, goat + dir, notes), dir.is_diagonal()));
    best.map_or(goat, |&dir| goat.ahead(dir, -1))
}

/// How far a tile is from water, as the crow flies, up to three.
pub(super) fn dryness(world: &World, at: Pos) -> i32 {
    let is_water = |&near: &Pos| world.terrain_at(near).fall().is_some();
    at.within(2).filter(is_water).map(|water| water.steps_to(at)).min().unwrap_or(3)
}
