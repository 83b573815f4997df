//! What can befall an actor, whoever causes it.

use std::cmp::Reverse;

use super::Turn;
use super::ground::tread;
use crate::content::{Blow, Find, Stance};
use crate::game::rules::{Actor, Event, FlipStage, Loss, Mercy, MonsterId, Mood, Who};
use crate::grid::{Dir, Pos};

const FLOORED_TURNS: u32 = 3;

pub(super) fn hurt(turn: &mut Turn, by: Who, blow: Blow) {
    let is_spared = turn.world.rules.mercy == Mercy::Robs && by.kind.species().takes_a_toll;
    if is_spared && turn.world.player.hearts == 1 {
        turn.emit(Event::Robbed(by));
    } else if turn.is_live() {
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
            return turn.emit(Event::Slammed(turn.who(id)));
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
    let mut blown =
        monsters.select(|it| it.stance == Stance::Chase && it.at.steps_to(here) <= reach);
    // The farthest first, to make room for the nearer.
    blown.sort_by_key(|&id| Reverse(monsters[id].at.steps_to(here)));
    for id in blown {
        let away = Dir::between(here, turn.world.monsters[id].at).unwrap_or(Dir::E);
        turn.hold(id, 1);
        push(turn, id, away, tiles);
    }
}

/// What another monster's blow does to a monster. Returns whether it is gone.
pub(super) fn run_down(turn: &mut Turn, id: MonsterId, blow: Blow) -> bool {
    let flip_end = turn.world.rules.flip_turns.map(|turns| turn.world.turn + turns);
    let monster = &mut turn.world.monsters[id];
    if !monster.kind.species().is_tough {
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

fn slay(turn: &mut Turn, id: MonsterId, blow: Blow) {
    let who = turn.who(id);
    turn.emit(Event::Slain(who, blow));
    if turn.world.monsters.remove(id).is_some_and(|monster| monster.has_key) {
        turn.world.finds.push((who.at, Find::Key));
        turn.world.knowledge.learn(who.at, turn.world.terrain[who.at]);
        turn.emit(Event::KeyDropped);
    }
}
