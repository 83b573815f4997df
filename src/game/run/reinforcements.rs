//! Monsters that come because of what the player has done.

use crate::content::{Latecomers, Score, Stance, Verbs};
use crate::game::rules::{Arrival, Event, Turn};

/// The turns in which a monster answers a howl.
const HOWL_ANSWER: u32 = 2;
/// The turns in which quarry that has slipped away comes back.
const COMEBACK_TURNS: u32 = 1;
/// It comes back beyond this many of the tiles that are nearest to the player.
const COMEBACK_DISTANCE: usize = 70;

/// The turn of an arrival that waits to be called.
pub(super) const UNCALLED: u32 = 1_000_000;
/// The monsters in a wave, and the turns in which they come.
pub(super) const WAVE: usize = 3;
const WAVE_TURNS: u32 = 2;

pub(super) fn call_a_wave(turn: &mut Turn, event: &Event) {
    let Some(task) = turn.world().goal().task() else { return };
    if task.kind.row().latecomers != Latecomers::Waves || !task.is_gain(event) {
        return;
    }
    let due = turn.world().turn() + WAVE_TURNS;
    for arrival in turn.arrivals().iter_mut().filter(|it| it.turn >= UNCALLED).take(WAVE) {
        arrival.turn = due;
    }
}

/// Once the stairs are open, only those come that have been heard coming.
pub(super) fn call_off_the_rest(turn: &mut Turn) {
    let announced = turn.world().announced().copied().collect();
    *turn.arrivals() = announced;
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
