//! Where the player starts on a new floor: near the machines of its place.

use std::ops::RangeInclusive;

use super::spots::Spots;
use crate::content::Terrain;
use crate::grid::{Dir, Grid, Pos};

/// No monster starts fewer steps than this from the player.
pub(super) const SAFE_START: u32 = 4;
/// The tiles from the start to the nearest of the place's machines. Any nearer, and a fight could
/// be won without a step, or would begin in the light of a lamp.
const TO_MACHINE: RangeInclusive<i32> = 3..=5;
/// The start is within this many tiles of the west or the east edge.
const TO_EDGE: i32 = 4;

pub(super) fn near(terrain: &Grid<Terrain>, machine: Terrain, spots: &mut Spots) -> Option<Pos> {
    let machines: Vec<_> = terrain.find(|&it| it == machine).collect();
    spots.take(|at| {
        let gap = machines.iter().map(|it| it.steps_to(at)).min();
        let to_edge = at.x.min(terrain.width() - 1 - at.x);
        gap.is_some_and(|it| TO_MACHINE.contains(&it)) && to_edge <= TO_EDGE
    })
}

/// A start behind a machine, and the far end of its course. With a monster there, the first move
/// in a place can show its rule.
pub(super) fn behind(
    terrain: &Grid<Terrain>,
    machine: Terrain,
    spots: &mut Spots,
) -> Option<(Pos, Pos)> {
    let push = machine.push()?;
    let lie = |at| terrain.get(at).copied().unwrap_or(Terrain::Wall);
    let victim_from = |start: Pos| {
        let mut dirs = Dir::CARDINAL.into_iter().filter(|&dir| lie(start + dir) == machine);
        let course = dirs.find_map(|dir| (push.course)(&lie, start + dir, dir))?;
        let end = *course.tiles.last()?;
        (lie(end).is_walkable() && end.steps_to(start) >= SAFE_START as i32).then_some(end)
    };
    let start = spots.take(|at| victim_from(at).is_some())?;
    let victim = victim_from(start)?;
    // Nothing else may be put there.
    spots.take(|at| at == victim);
    Some((start, victim))
}
