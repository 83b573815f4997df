//! Whatever is flooded, toppled or shut, there is always a way on.

use std::collections::VecDeque;

use crate::game::rules::{Knack, Turn, World};
use crate::grid::{Dir, Pos};

/// While the task goes on, a player who can reach a lever is left to use it.
pub(super) fn keep_the_way_open(turn: &mut Turn) {
    for goal in goals(turn.world()) {
        let world = turn.world();
        let Some(region) = world.tables().region().filter(|_| !world.tables().covers(goal)) else {
            continue;
        };
        let has_a_switch = region.tiles().iter().any(|&at| world.terrain_at(at).is_switch());
        if (world.goal().is_exit_open() || !has_a_switch)
            && let Some(gap) = least_gap(world, goal)
        {
            turn.lay_planks(gap);
        }
    }
}

/// The stairs, and the quarry of a task that cannot be given up.
fn goals(world: &World) -> Vec<Pos> {
    let task = world.goal().task().filter(|_| !world.rules().has(Knack::MayGiveUp));
    let quarry = task.filter(|it| it.is_running()).and_then(|it| it.kind.quarry());
    let places = world.monsters().all().filter(|it| Some(it.kind) == quarry).map(|it| it.at);
    world.exits().chain(places).collect()
}

/// The fewest tiles that must be bridged or cleared to walk to `goal`. No wall is among them.
fn least_gap(world: &World, goal: Pos) -> Option<Vec<Pos>> {
    let start = world.player().at;
    let mut came_from = world.terrain().map(|_| None);
    came_from[start] = Some(start);
    let mut queue = VecDeque::from([start]);
    while let Some(at) = queue.pop_front() {
        for to in Dir::CARDINAL.map(|dir| at + dir) {
            let terrain = world.terrain_at(to);
            if (terrain.is_solid() && !terrain.is_machine()) || came_from[to].is_some() {
                continue;
            }
            came_from[to] = Some(at);
            // Ground that needs no plank is searched first.
            if terrain.is_walkable() {
                queue.push_front(to);
            } else {
                queue.push_back(to);
            }
        }
    }
    came_from[goal]?;
    let way = std::iter::successors(Some(goal), |&at| came_from[at].filter(|_| at != start));
    Some(way.filter(|&at| !world.terrain_at(at).is_walkable()).collect())
}
