//! Firing, and shots in flight. A prediction only decides where to fire: the flight decides the hit.

use super::Turn;
use super::effects::{hurt, run_down};
use super::flips::flip;
use crate::content::{Blow, Reach, Stance};
use crate::game::rules::{Actor, Bolt, Event, FlipStage, MonsterId, Shot, TURN, Who};
use crate::grid::{Pos, Ray};

const RELOAD_TURNS: u32 = 3;

pub(super) fn swing(turn: &mut Turn, headings: Vec<f64>, target: Option<Pos>) {
    let player = &mut turn.world.player;
    player.heading = headings.last().copied().unwrap_or(player.heading);
    turn.emit(Event::Swung(headings));
    if let Some(target) = target {
        turn.world.player.pay(1);
        launch(turn, None, turn.world.lines().aimed(turn.world.player.at, target));
    }
}

/// Runs a shooter's spinner for one turn, and returns whether it bears on `target`.
pub(super) fn turn_toward(turn: &mut Turn, id: MonsterId, target: Pos) -> bool {
    let shooter = &mut turn.world.monsters[id];
    let Reach::Shot { spin_frames } = shooter.kind.tactic().reach else { return false };
    shooter.spinner.aim(shooter.at.point(), target.point());
    (0..spin_frames).any(|_| shooter.spinner.tick())
}

pub(super) fn shoot(turn: &mut Turn, id: MonsterId, ray: Ray) {
    if turn_toward(turn, id, ray.toward) {
        turn.world.monsters[id].reload_turn = turn.world.turn + RELOAD_TURNS;
        launch(turn, Some(turn.who(id)), ray);
    }
}

/// A monster's shot first moves next turn, so that the player always sees it coming.
fn launch(turn: &mut Turn, shooter: Option<Who>, ray: Ray) {
    let id = turn.world.shots.last().map_or(0, |shot| shot.id + 1);
    turn.world.shots.push(Shot { id, shooter, ray, turns_flown: 0 });
    turn.emit(Event::Fired(shooter));
    match shooter {
        Some(_) => turn.world.schedule.add(Actor::Shot(id), TURN),
        None => fly(turn, id),
    }
}

pub(super) fn fly(turn: &mut Turn, id: u32) {
    let Ok(index) = turn.world.shots.binary_search_by_key(&id, |shot| shot.id) else { return };
    let shot = turn.world.shots[index];
    let mut tiles = Vec::new();
    let mut is_spent = !turn.is_live();
    for at in turn.world.lines().sweep(&shot).collect::<Vec<_>>() {
        if !is_spent {
            tiles.push(at);
            is_spent = !turn.world.is_vacant(at) && land(turn, &shot, at);
        }
    }
    turn.emit(Event::Flew { tiles, is_bolt: shot.shooter.is_none() });
    if is_spent || turn.world.lines().is_last_sweep(&shot) {
        turn.world.shots.remove(index);
    } else {
        turn.world.shots[index].turns_flown += 1;
        turn.world.schedule.add(Actor::Shot(id), TURN);
    }
}

/// Strikes whoever is on `at`, and returns whether that stops the shot.
fn land(turn: &mut Turn, shot: &Shot, at: Pos) -> bool {
    match (shot.shooter, turn.world.monsters.at(at)) {
        (Some(shooter), None) => hurt(turn, shooter, Blow::Shot),
        (Some(_), Some(victim)) if has_followed(turn, victim, shot) => return false,
        (Some(_), Some(victim)) => _ = run_down(turn, victim, Blow::Shot),
        (None, None) => return false,
        (None, Some(victim)) if turn.world.monsters[victim].is_tame() => return false,
        (None, Some(victim)) => return bolt(turn, victim),
    }
    true
}

/// Whether a slinger has walked onto its own line, behind its shot.
fn has_followed(turn: &Turn, id: MonsterId, shot: &Shot) -> bool {
    let monster = &turn.world.monsters[id];
    shot.shooter.is_some_and(|shooter| shooter.id == id)
        && monster.course.is_some()
        && monster.at.steps_to(shot.ray.from) <= shot.turns_flown as i32 + 1
}

/// Returns whether the bolt stops.
fn bolt(turn: &mut Turn, victim: MonsterId) -> bool {
    let pierces = turn.world.rules.bolt == Some(Bolt::Piercing);
    // A piercing bolt can meet the same monster on two turns running.
    if !(pierces && matches!(turn.world.monsters[victim].flip, FlipStage::Running(_))) {
        let who = turn.who(victim);
        let stance = flip(turn, victim);
        // One that turns on the player waits a turn, so that the player sees it coming.
        if stance == Some(Stance::Chase) {
            turn.hold(victim, 0);
        }
        turn.emit(Event::Bolted(who, stance));
    }
    !pierces
}
