//! Monsters that come in while a floor is played.

use std::ops::RangeInclusive;

use crate::content::{Latecomers, Score, Stance, Terrain, Verbs};
use crate::game::rules::{Arrival, Event, Mood, NOTICE_TURNS, Turn};
use crate::grid::Pos;
use crate::pursuit::DistanceField;

/// The turns in which a monster answers a howl.
const HOWL_ANSWER: u32 = 2;
/// The turns in which quarry that has slipped away comes back.
const COMEBACK_TURNS: u32 = 1;
/// It comes back beyond this many of the tiles that are nearest to the player.
const COMEBACK_DISTANCE: usize = 70;

/// The turn of an arrival that waits to be called.
pub(super) const UNCALLED: u32 = 1_000_000;
/// The monsters in a wave.
pub(super) const WAVE: usize = 4;
/// The steps from the player at which a latecomer is heard coming.
const FLANK: RangeInclusive<u32> = 4..=5;

pub(super) fn call_a_wave(turn: &mut Turn, event: &Event) {
    let Some(task) = turn.world().goal().task() else { return };
    if task.kind.row().latecomers != Latecomers::Waves || !task.is_gain(event) {
        return;
    }
    let due = turn.world().turn() + NOTICE_TURNS;
    for arrival in turn.arrivals().iter_mut().filter(|it| it.turn >= UNCALLED).take(WAVE) {
        arrival.turn = due;
    }
}

/// Whether a chaser is about to be heard coming.
fn is_setting_out(arrival: &Arrival, now: u32) -> bool {
    arrival.turn == now + NOTICE_TURNS && arrival.breed.first_stance() == Stance::Chase
}

/// Turns back those that are setting out, once `most_awake` are on the floor or on their way.
/// A task's quarry always comes.
pub(super) fn cap_the_crowd(turn: &mut Turn, most_awake: usize) {
    let world = turn.world();
    let now = world.turn();
    let quarry = world.goal().task().and_then(|it| it.kind.quarry());
    let is_optional = |it: &Arrival| is_setting_out(it, now) && Some(it.breed.kind) != quarry;
    if !world.parts().arrivals.iter().any(is_optional) {
        return;
    }
    let mut crowd = world.monsters().all().filter(|it| it.mood != Mood::Asleep).count()
        + world.announced().filter(|it| !is_optional(it)).count();
    turn.arrivals().retain(|it| {
        crowd += usize::from(is_optional(it));
        !is_optional(it) || crowd <= most_awake
    });
}

/// Sends each chaser that is setting out to the side of the player that is freest.
pub(super) fn outflank(turn: &mut Turn) {
    let world = turn.world();
    let now = world.turn();
    if !world.parts().arrivals.iter().any(|it| is_setting_out(it, now)) {
        return;
    }
    let from_player = DistanceField::measured(world.tables().floor().clone(), &[world.player().at]);
    let is_a_door = |&at: &Pos| {
        world.terrain_at(at) == Terrain::Floor && FLANK.contains(&from_player.height(at))
    };
    let doors: Vec<_> = world.floor().tiles().filter(is_a_door).collect();
    let mut taken: Vec<_> =
        world.monsters().all().filter(|it| it.is_coming()).map(|it| it.at).collect();
    for arrival in turn.arrivals().iter_mut().filter(|it| is_setting_out(it, now)) {
        let room = |door: &&Pos| taken.iter().map(|at| at.distance_squared(**door)).min();
        arrival.at = doors.iter().max_by_key(room).copied().unwrap_or(arrival.at);
        taken.push(arrival.at);
    }
}

/// The next chaser that is due comes sooner.
pub(super) fn answer_a_howl(turn: &mut Turn) {
    let soon = turn.world().turn() + HOWL_ANSWER;
    let later = turn.arrivals().iter_mut().filter(|it| (soon + 1..UNCALLED).contains(&it.turn));
    let chasers = later.filter(|it| it.breed.first_stance() == Stance::Chase);
    if let Some(next) = chasers.min_by_key(|it| it.turn) {
        next.turn = soon;
    }
}

/// After a gain in a task that has more to come, its row may bring monsters in across the floor.
pub(super) fn stage_a_comeback(turn: &mut Turn, event: &Event) {
    let world = turn.world();
    let Some(task) = world.goal().task() else { return };
    let Some(comeback) = task.kind.row().comeback else { return };
    if task.score(event) != Some(Score::Gain) {
        return;
    }
    let verbs = Verbs { has_bolt: world.rules().has_bolt(), has_dash: world.rules().has_dash() };
    let floor = world.floor();
    let farthest =
        floor.explore(world.player().at, &mut floor.no_tiles()).take(COMEBACK_DISTANCE).last();
    let at = farthest.unwrap_or(world.player().at);
    let due = world.turn() + COMEBACK_TURNS;
    for breed in comeback(task.left, verbs) {
        turn.arrivals().push(Arrival { turn: due, at, breed });
    }
}
