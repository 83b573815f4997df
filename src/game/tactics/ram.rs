//! The ram marks a line, charges down it a turn later, and then needs a turn to recover.

use crate::game::turn::Turn;
use crate::game::{Blow, Event, Monster, MonsterId, Mood, World};
use crate::grid::{Dir, Pos};
use crate::pursuit::Mind;

const CHARGE_LENGTH: usize = 8;

impl World {
    /// The tiles that a monster is about to trample.
    pub(in crate::game) fn marked_lane(&self, monster: &Monster) -> impl Iterator<Item = Pos> {
        let dir = if let Mood::Charging(dir) = monster.mood { Some(dir) } else { None };
        dir.into_iter().flat_map(|dir| self.lane(monster.at, dir))
    }

    fn lane(&self, from: Pos, dir: Dir) -> impl Iterator<Item = Pos> {
        self.straight(from, dir).take(CHARGE_LENGTH)
    }
}

impl Turn<'_> {
    pub(super) fn ram(&mut self, id: MonsterId, mind: Mind) {
        let (ram, prey) = (&self.world.monsters[id], self.world.lure());
        let lines_up = |&dir: &Dir| self.world.lane(ram.at, dir).any(|at| at == prey);
        if let Mood::Charging(dir) = ram.mood {
            self.charge(id, dir);
        } else if let Some(dir) = Dir::between(ram.at, prey).filter(lines_up) {
            self.world.monsters[id].mood = Mood::Charging(dir);
            self.events.push(Event::MarkedLine(self.world.monsters.who(id)));
        } else {
            self.approach(id, mind);
        }
    }

    fn charge(&mut self, id: MonsterId, dir: Dir) {
        let ram = self.world.monsters.who(id);
        self.world.monsters[id].mood = Mood::Awake;
        for at in self.world.lane(ram.at, dir).collect::<Vec<_>>() {
            if at == self.world.player.at {
                self.hurt(ram, Blow::Trample);
                continue;
            }
            if let Some(victim) = self.world.monsters.at(at) {
                self.slay(victim, Blow::Trample);
            }
            self.move_monster(id, at);
            let is_snared = !self.world.can_act(&self.world.monsters[id]);
            if is_snared {
                break;
            }
        }
        self.hold(id, 1);
    }
}
