//! Turning chase into evade and back: by a horn, a howl, a single flip, or a flip's end.

use super::Turn;
use super::monsters::step;
use crate::content::{Stance, Trait};
use crate::game::rules::{Event, FlipStage, Monster, MonsterId, Mood, Resistance, Who};
use crate::grid::Pos;

/// How long a monster cannot be flipped once a timed flip has ended.
const IMMUNE_TURNS: u32 = 3;
const HOWL_REACH: i32 = 5;

pub(super) fn sound_horn(turn: &mut Turn) {
    let first = turn.events.len();
    let mut flipped = 0;
    for id in once_per_pair(turn, |monster| turn.world.horn_reaches(monster)) {
        if turn.world.horn_flips(&turn.world.monsters[id]) {
            flipped += 1 + usize::from(twin(turn, id).is_some());
            flip(turn, id);
        } else {
            resist(turn, id);
        }
    }
    turn.events.insert(first, Event::HornBlown(flipped));
    // A horn with a limited reach costs nothing if nothing answers it.
    if flipped > 0 || turn.world.rules.horn_reach.is_none() {
        turn.world.player.pay(turn.world.rules.flip_cost);
    }
}

fn resist(turn: &mut Turn, id: MonsterId) {
    let monster = &turn.world.monsters[id];
    let why = match monster.flip {
        _ if !monster.kind.species().can_flip => Resistance::Nature,
        FlipStage::Ready => Resistance::Deafness,
        FlipStage::Running(_) | FlipStage::Immune(_) => Resistance::Immunity,
    };
    turn.emit(Event::Unflippable(turn.who(id), why));
}

/// The monsters that pass `test`, but only one of two twins, since they flip together.
fn once_per_pair(turn: &Turn, test: impl Fn(&Monster) -> bool) -> Vec<MonsterId> {
    let mut ids = turn.world.monsters.select(&test);
    ids.retain(|&id| {
        twin(turn, id).is_none_or(|twin| id < twin || !test(&turn.world.monsters[twin]))
    });
    ids
}

fn twin(turn: &Turn, id: MonsterId) -> Option<MonsterId> {
    turn.world.monsters[id].twin.filter(|&twin| turn.world.monsters.get(twin).is_some())
}

/// Flips a monster and its twin if it can be, and returns its new stance.
pub(super) fn flip(turn: &mut Turn, id: MonsterId) -> Option<Stance> {
    if !turn.world.monsters[id].can_flip() {
        resist(turn, id);
        return None;
    }
    let ends = turn.world.rules.flip_turns.map(|turns| turn.world.turn + turns);
    for id in [id].into_iter().chain(twin(turn, id)) {
        let monster = &mut turn.world.monsters[id];
        let stance = monster.stance.flipped();
        monster.stance = stance;
        monster.mood = Mood::Awake;
        monster.flip = ends.map_or(FlipStage::Ready, FlipStage::Running);
        let recoils = stance == Stance::Evade && monster.traits.has(Trait::Skittish);
        turn.emit(Event::Flipped(turn.who(id), stance));
        if recoils && let Some(to) = turn.thinker(id).recoil() {
            step(turn, id, to);
        }
    }
    Some(turn.world.monsters[id].stance)
}

/// Flips a monster only if it is still there, chases, and can be flipped.
pub(crate) fn rout(turn: &mut Turn, id: MonsterId) {
    if turn.world.monsters.get(id).is_some_and(|it| it.stance == Stance::Chase && it.can_flip()) {
        flip(turn, id);
    }
}

/// Turns a monster about as another monster does it: by ending a flip that is running, or else by a flip.
fn turn_about(turn: &mut Turn, id: MonsterId) {
    if matches!(turn.world.monsters[id].flip, FlipStage::Running(_)) {
        for id in [id].into_iter().chain(twin(turn, id)) {
            end_flip(turn, id);
        }
    } else if turn.world.monsters[id].can_flip() {
        flip(turn, id);
    }
}

pub(super) fn howl(turn: &mut Turn, howler: Who) {
    turn.emit(Event::Howled(howler));
    let hears =
        |it: &Monster| it.stance == Stance::Evade && it.at.steps_to(howler.at) <= HOWL_REACH;
    for id in once_per_pair(turn, hears) {
        turn_about(turn, id);
    }
}

/// The horn of the monster on `blower`.
pub(super) fn sound_monsters_horn(turn: &mut Turn, blower: Pos, reach: i32) {
    for id in once_per_pair(turn, |it| it.listens_to(blower, reach)) {
        turn_about(turn, id);
    }
}

pub(super) fn wind_flips(turn: &mut Turn) {
    if turn.world.rules.flip_turns.is_none() {
        return;
    }
    let now = turn.world.turn;
    for id in turn.world.monsters.select(|monster| monster.flip != FlipStage::Ready) {
        match turn.world.monsters[id].flip {
            FlipStage::Running(end) if now >= end => end_flip(turn, id),
            FlipStage::Immune(end) if now >= end => turn.world.monsters[id].flip = FlipStage::Ready,
            _ => {}
        }
    }
}

fn end_flip(turn: &mut Turn, id: MonsterId) {
    let monster = &mut turn.world.monsters[id];
    let stance = monster.stance.flipped();
    monster.stance = stance;
    monster.flip = FlipStage::Immune(turn.world.turn + IMMUNE_TURNS);
    if monster.mood != Mood::Asleep {
        monster.mood = Mood::Awake;
    }
    turn.emit(Event::Reverted(turn.who(id), stance));
}
