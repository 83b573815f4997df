//! Monsters that come onto the floor, and quarry that leaves it, at the end of a turn.

use super::Turn;
use crate::content::{Find, Stance, Trait};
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

/// A thief takes the heart that it stands on, and leaves by an exit once there is none to take.
pub(super) fn let_thieves_work(turn: &mut Turn) {
    for id in turn
        .world
        .monsters
        .select(|it| it.traits.has(Trait::Thieving) && it.stance == Stance::Evade)
    {
        let who = turn.who(id);
        let finds = &mut turn.world.finds;
        let has_heart = turn.world.monsters[id].has_heart;
        if !has_heart && let Some(index) = finds.iter().position(|&it| it == (who.at, Find::Heart))
        {
            finds.remove(index);
            turn.world.monsters[id].has_heart = true;
            turn.emit(Event::Stole(who));
        } else if turn.world.terrain[who.at].is_exit()
            && (has_heart || finds.iter().all(|it| it.1 != Find::Heart))
        {
            turn.dismiss(id);
            turn.emit(Event::Fled(who));
        }
    }
}

pub(super) fn bring_arrivals(turn: &mut Turn) {
    let now = turn.world.turn;
    let due: Vec<_> = turn.world.arrivals.extract_if(.., |it| it.turn <= now).collect();
    for arrival in due {
        let gap = if arrival.breed.kind.species().is_tame { 1 } else { ARRIVAL_GAP };
        match admit(turn, Monster::of(arrival.breed, arrival.at), gap) {
            Some(id) => turn.emit(Event::Arrived(turn.who(id))),
            // It tries again, since it may be the task's quarry.
            None => turn.world.arrivals.push(arrival),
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
    // Its own tile may have been flooded, or have fallen in.
    let door = if floor.is_walkable(monster.at) { monster.at } else { world.player.at };
    monster.at = floor.explore(door, &mut floor.no_tiles()).find(suits)?;
    // In step with every other monster of its pace, which is what the tables assume.
    let now = turn.world.schedule.now();
    let period = period(monster.kind.species().pace);
    debug_assert!(now.is_multiple_of(TURN));
    let id = turn.world.monsters.add(monster);
    turn.world.schedule.add(Actor::Monster(id), now.next_multiple_of(period) - now);
    Some(id)
}
