//! The monsters' moves.

use super::Turn;
use super::effects::{hurt, move_monster, run_down};
use super::machines::cave_in;
use crate::content::{Blow, Work};
use crate::game::rules::schedule::period;
use crate::game::rules::{Actor, Event, MonsterId, Mood};
use crate::grid::{Dir, Pos};
use crate::pursuit::Trail;

const MEAL_TURNS: u32 = 2;

pub(super) fn notice_player(turn: &mut Turn, id: MonsterId) {
    turn.wake(id);
    turn.emit(Event::Woke(turn.who(id)));
}

/// A step at the player is a strike. A step to a tile that is taken is lost.
pub(super) fn step(turn: &mut Turn, id: MonsterId, to: Pos) {
    let monster = &mut turn.world.monsters[id];
    monster.mood = Mood::Awake;
    monster.face(to);
    if to == turn.world.player.at {
        hurt(turn, turn.who(id), Blow::Strike);
    } else if !turn.world.monsters.occupies(to) && Some(to) != turn.world.decoy.map(|it| it.0) {
        let monster = &mut turn.world.monsters[id];
        let from = monster.at;
        let leaves = monster.kind.species().leaves;
        monster.course = Dir::between(from, to);
        move_monster(turn, id, to);
        if let Some(terrain) = leaves {
            turn.lay(from, terrain);
        }
    }
}

pub(super) fn dive(turn: &mut Turn, id: MonsterId, hole: Pos) {
    let Some(twin) = turn.world.tunnels.twin_of(hole) else { return };
    turn.world.monsters[id].mood = Mood::Awake;
    if twin == turn.world.player.at {
        return cave_in(turn, hole, twin);
    }
    move_monster(turn, id, twin);
    // The player must see it come out before it bites, however fast it is.
    turn.hold(id, 0);
    turn.emit(Event::Worked(Work::Tunnelled, vec![hole, twin]));
}

pub(super) fn maul(turn: &mut Turn, id: MonsterId, at: Pos) {
    let Some(meal) = turn.world.monsters.at(at) else { return };
    // Only a wild beast's meal counts as feeding.
    let blow = if turn.world.monsters[id].is_tame() { Blow::Strike } else { Blow::Maul };
    run_down(turn, meal, blow);
    turn.hold(id, MEAL_TURNS);
}

pub(super) fn bristle(turn: &mut Turn, id: MonsterId, to: Pos) {
    step(turn, id, to);
    turn.world.monsters[id].mood = Mood::Bristling;
    // The warning must last until the player has seen it, however fast the monster.
    turn.hold(id, 0);
    turn.emit(Event::Bristled(turn.who(id)));
}

pub(super) fn barge(turn: &mut Turn, id: MonsterId, to: Pos) {
    let Some(other) = turn.world.monsters.at(to) else { return };
    turn.world.monsters.swap(id, other);
}

pub(super) fn move_pack(turn: &mut Turn, mut steps: Vec<(MonsterId, Pos)>, trail: Trail) {
    turn.world.trail = trail;
    // The others were due at this tick too, and have now had their turn.
    for &(id, _) in &steps[1..] {
        let monster = &mut turn.world.monsters[id];
        monster.course = None;
        turn.world.schedule.postpone(Actor::Monster(id), period(monster.kind.species().pace));
    }
    // One may be stepping to where another stands, so each goes when its tile is free.
    while let Some(next) = steps.iter().position(|&(_, to)| !turn.world.monsters.occupies(to)) {
        let (id, to) = steps.remove(next);
        step(turn, id, to);
    }
    for &(id, _) in &steps {
        turn.world.monsters[id].mood = Mood::Lurking;
    }
}
