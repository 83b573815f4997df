//! Running the rules of the ground that is trodden on.

use super::Turn;
use crate::content::{Footfall, Machine, Stance, Tread, Walker};
use crate::game::rules::{Actor, Event, Knack};
use crate::grid::Pos;

struct Step<'t, 'w> {
    turn: &'t mut Turn<'w>,
    walker: Actor,
    tile: Pos,
    is_snared: bool,
}

/// For a walker who has just gone between two tiles. Returns whether the ground holds them.
#[inline]
pub(super) fn tread(turn: &mut Turn, walker: Actor, from: Pos, to: Pos) -> bool {
    if turn.world.has_machines {
        trip_machines(turn, walker, from, to);
    }
    let Some(rule) = turn.world.terrain[to].row().on_entering else { return false };
    let mut step = Step { turn, walker, tile: to, is_snared: false };
    rule(&mut step);
    step.is_snared
}

fn trip_machines(turn: &mut Turn, walker: Actor, from: Pos, to: Pos) {
    let walker = match walker {
        Actor::Monster(id) if turn.world.monsters[id].stance == Stance::Evade => Walker::Evader,
        Actor::Monster(_) | Actor::Shot(_) => Walker::Chaser,
        Actor::Player => Walker::Player,
    };
    for (at, tread) in [(from, Tread::Off(walker)), (to, Tread::Onto(walker))] {
        if let Some(Machine::Trodden { trips, .. }) = turn.world.terrain[at].row().machine
            && trips(tread)
        {
            turn.tripped.push(at);
        }
    }
}

impl Footfall for Step<'_, '_> {
    fn is_wary(&self) -> bool {
        self.walker == Actor::Player && self.turn.world.rules.has(Knack::StepsOverSnares)
    }

    fn snare(&mut self, turns: u32) {
        self.is_snared = true;
        if let Actor::Monster(id) = self.walker {
            self.turn.hold(id, turns);
            self.turn.emit(Event::Snared(Some(self.turn.who(id))));
        } else {
            let world = &mut *self.turn.world;
            world.player.free_turn = world.turn + turns;
            world.player.course = None;
            self.turn.emit(Event::Snared(None));
        }
    }

    fn change_ground(&mut self) {
        let terrain = self.turn.world.terrain[self.tile];
        let Some(becomes) = terrain.row().becomes else { panic!("the {terrain} needs `becomes`") };
        self.turn.change_ground(self.tile, becomes);
    }
}

/// Makes the changes of shape that have waited for everyone to move.
pub(super) fn settle(turn: &mut Turn) {
    for (at, terrain) in std::mem::take(&mut turn.shifting) {
        let world = &*turn.world;
        let has_a_site = world.goal.task().is_some_and(|task| task.sites.contains(&at));
        let has_a_find = world.finds.iter().any(|&(place, _)| place == at);
        let has_the_decoy = world.decoy.is_some_and(|(place, _)| place == at);
        if world.is_vacant(at) && !has_a_site && !has_a_find && !has_the_decoy {
            turn.set_terrain(at, terrain);
        }
    }
    let world = &*turn.world;
    // A tunnel, a leap or a swap can take the player out of the region that the tables are of.
    let has_strayed = (world.has_machines || world.rules.has_teamwork())
        && world.tables.region().is_some()
        && !world.tables.covers(world.player.at);
    // The monsters have had this turn on the old floor, so that it waited for no new table.
    if turn.is_reshaped || has_strayed {
        turn.learn_the_floor();
    }
}
