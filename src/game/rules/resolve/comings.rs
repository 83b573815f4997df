//! Monsters that come onto the floor, and quarry that leaves it, at the end of a turn.

use super::Turn;
use crate::content::Stance;
use crate::game::rules::schedule::period;
use crate::game::rules::{Actor, Event, Monster, MonsterId, TURN};
use crate::grid::Pos;

/// Nothing comes in nearer to the player than this, so waiting at the door gains little.
const ARRIVAL_GAP: i32 = 4;

pub(super) fn clear_sites(turn: &mut Turn) {
    let Some(task) = turn.world.goal.task() else { return };
    let Some(site) = task.kind.row().site else { return };
    let has_left = |it: &Monster| {
        Some(it.kind) == task.kind.quarry()
            && (site.row().takes_chasers || it.stance == Stance::Evade)
            && task.sites.contains(&it.at)
    };
    for id in turn.world.monsters.select(has_left) {
        turn.emit(Event::Reached(turn.who(id), site));
        turn.dismiss(id);
    }
}

pub(super) fn bring_arrivals(turn: &mut Turn) {
    let now = turn.world.turn;
    let due: Vec<_> = turn.world.arrivals.extract_if(.., |it| it.turn <= now).collect();
    for arrival in due {
        if let Some(id) = admit(turn, Monster::of(arrival.breed, arrival.at), ARRIVAL_GAP) {
            turn.emit(Event::Arrived(turn.who(id)));
        }
    }
}

/// Brings a monster in at the end of a turn: on the vacant tile nearest to its own that is at
/// least `gap` from the player.
pub(crate) fn admit(turn: &mut Turn, mut monster: Monster, gap: i32) -> Option<MonsterId> {
    let world = &*turn.world;
    let floor = turn.world.floor();
    let suits = |&at: &Pos| {
        floor.is_walkable(at) && world.is_vacant(at) && at.steps_to(world.player.at) >= gap
    };
    monster.at = floor.explore(monster.at, &mut floor.no_tiles()).find(suits)?;
    // In step with every other monster of its pace, which is what the tables assume.
    let now = turn.world.schedule.now();
    let period = period(monster.kind.species().pace);
    debug_assert!(now.is_multiple_of(TURN));
    let id = turn.world.monsters.add(monster);
    turn.world.schedule.add(Actor::Monster(id), now.next_multiple_of(period) - now);
    Some(id)
}
