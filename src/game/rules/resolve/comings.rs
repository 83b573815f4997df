//! Monsters that come onto the floor, and quarry that leaves it, at the end of a turn.

use super::Turn;
use crate::content::Stance;
use crate::game::rules::schedule::period;
use crate::game::rules::{Actor, Event, Monster, MonsterId, TURN, TaskKind};
use crate::grid::Pos;

/// Nothing comes in nearer to the player than this, so waiting at the door gains little.
const ARRIVAL_GAP: i32 = 4;

impl Turn<'_> {
    /// A goat on a site of the task is penned. A hare there goes to ground, unless it is chasing.
    pub(super) fn clear_sites(&mut self) {
        let Some(task) = self.world.goal.task().filter(|task| !task.sites.is_empty()) else {
            return;
        };
        let has_left = |it: &Monster| {
            Some(it.kind) == task.kind.quarry()
                && (task.kind == TaskKind::Herd || it.stance == Stance::Evade)
                && task.sites.contains(&it.at)
        };
        let event = if task.kind == TaskKind::Herd { Event::Penned } else { Event::Escaped };
        for id in self.world.monsters.select(has_left) {
            self.emit(event(self.world.monsters.who(id)));
            self.world.monsters.remove(id);
        }
    }

    pub(super) fn bring_arrivals(&mut self) {
        let now = self.world.turn;
        let due: Vec<_> = self.world.arrivals.extract_if(.., |it| it.turn <= now).collect();
        for arrival in due {
            if let Some(id) = self.admit(Monster::of(arrival.breed, arrival.at), ARRIVAL_GAP) {
                self.emit(Event::Arrived(self.world.monsters.who(id)));
            }
        }
    }

    /// Brings a monster in at the end of a turn: on the vacant tile nearest to its own that is at
    /// least `gap` from the player.
    pub fn admit(&mut self, mut monster: Monster, gap: i32) -> Option<MonsterId> {
        let world = &*self.world;
        let floor = self.world.floor();
        let suits = |&at: &Pos| world.is_vacant(at) && at.steps_to(world.player.at) >= gap;
        monster.at = floor.explore(monster.at, &mut floor.no_tiles()).find(suits)?;
        // In step with every other monster of its pace, which is what the tables assume.
        let now = self.world.schedule.now();
        let period = period(monster.kind.species().pace);
        debug_assert!(now.is_multiple_of(TURN));
        let id = self.world.monsters.add(monster);
        self.world.schedule.add(Actor::Monster(id), now.next_multiple_of(period) - now);
        Some(id)
    }
}
