//! What can befall an actor, whoever causes it.

use std::cmp::Reverse;

use super::Turn;
use super::ground::tread;
use crate::content::{Blow, Find, Stance, Struck};
use crate::game::rules::{Actor, Event, FlipStage, Loss, MonsterId, Mood, Who};
use crate::grid::{Dir, Pos};
use crate::sort;

const FLOORED_TURNS: u32 = 3;

pub(super) fn hurt(turn: &mut Turn, by: Who, blow: Blow) {
    if turn.is_live() {
        turn.world.player.hearts -= 1;
        turn.emit(Event::Hit(by, blow));
        if turn.world.player.hearts == 0 {
            turn.lose(Loss::Slain(by.kind, blow));
        }
    }
}

/// Puts a monster on a vacant tile, and returns whether the ground holds it there.
pub(super) fn move_monster(turn: &mut Turn, id: MonsterId, to: Pos) -> bool {
    let from = turn.world.monsters.relocate(id, to);
    tread(turn, Actor::Monster(id), from, to)
}

/// Pushes a monster up to `tiles` tiles, as far as there is room.
pub(crate) fn push(turn: &mut Turn, id: MonsterId, dir: Dir, tiles: u32) {
    match turn.world.monsters[id].mood {
        Mood::Asleep => turn.wake(id),
        _ => turn.world.monsters[id].mood = Mood::Awake,
    }
    for _ in 0..tiles {
        let Some(to) = turn.world.pushed_to(turn.world.monsters[id].at, dir) else {
            return turn.emit(Event::Slammed(turn.who(id), dir));
        };
        if let Some(blow) = turn.world.terrain[to].fall() {
            return slay(turn, id, blow);
        } else if move_monster(turn, id, to) {
            return;
        }
    }
}

/// Throws every chaser within `reach` of the player back by `tiles`, and stuns it.
pub(crate) fn blow_back(turn: &mut Turn, reach: i32, tiles: u32) {
    let here = turn.world.player.at;
    let monsters = &turn.world.monsters;
    let mut blown = monsters
        .select(|it| it.stance == Stance::Chase && !it.is_tame() && it.at.steps_to(here) <= reach);
    // The farthest first, to make room for the nearer.
    sort::by_key(&mut blown, |&id| Reverse(monsters[id].at.steps_to(here)));
    for id in blown {
        let away = Dir::between(here, turn.world.monsters[id].at).unwrap_or(Dir::E);
        turn.hold(id, 1);
        push(turn, id, away, tiles);
    }
}

/// A blow at whoever is on a tile. Only a monster's hurts the player.
pub(super) fn strike(turn: &mut Turn, at: Pos, blow: Blow, by: Option<Who>) -> Struck {
    if at == turn.world.player.at {
        if let Some(by) = by {
            hurt(turn, by, blow);
        }
        return Struck::Player;
    }
    match turn.world.monsters.at(at) {
        Some(id) if by.is_some_and(|by| by.id == id) || !run_down(turn, id, blow) => {
            Struck::Survivor
        }
        _ => Struck::Cleared,
    }
}

/// What a blow does to a monster. Returns whether it is gone.
pub(crate) fn run_down(turn: &mut Turn, id: MonsterId, blow: Blow) -> bool {
    let flip_end = turn.world.rules.flip_turns.map(|turns| turn.world.turn + turns);
    // In a hunt the warden is not got rid of so cheaply.
    let is_a_warden = turn.world.barges(&turn.world.monsters[id]);
    let monster = &mut turn.world.monsters[id];
    if !monster.kind.species().is_tough && !is_a_warden {
        slay(turn, id, blow);
        return true;
    }
    // While it is down it can be caught, if it ever can.
    if monster.stance == Stance::Chase && monster.is_prey() {
        monster.stance = Stance::Evade;
        monster.flip = flip_end.map_or(FlipStage::Ready, FlipStage::Running);
    }
    monster.mood = Mood::Awake;
    turn.hold(id, FLOORED_TURNS);
    turn.emit(Event::Floored(turn.who(id)));
    false
}

pub(super) fn slay(turn: &mut Turn, id: MonsterId, blow: Blow) {
    let who = turn.who(id);
    turn.emit(Event::Slain(who, blow));
    let Some(monster) = turn.world.monsters.remove(id) else { return };
    if monster.has_heart {
        turn.world.finds.push((who.at, Find::Heart));
    }
    if monster.has_key {
        turn.world.finds.push((who.at, Find::Key));
        turn.world.knowledge.learn(who.at, turn.world.terrain[who.at]);
        turn.emit(Event::KeyDropped);
    }
}
