//! The ram marks a line, charges down it a turn later, and then needs a turn to recover.

use super::Thinker;
use crate::game::rules::{Intent, Monster, Mood, World};
use crate::grid::{Dir, Pos};

const CHARGE_LENGTH: usize = 8;

impl World {
    /// The tiles that a monster is about to trample.
    pub fn marked_lane(&self, monster: &Monster) -> impl Iterator<Item = Pos> {
        let dir = if let Mood::Charging(dir) = monster.mood { Some(dir) } else { None };
        dir.into_iter().flat_map(|dir| self.lane(monster.at, dir))
    }

    pub(in crate::game::rules) fn lane(&self, from: Pos, dir: Dir) -> impl Iterator<Item = Pos> {
        self.straight(from, dir).take(CHARGE_LENGTH)
    }
}

impl Thinker<'_> {
    pub(super) fn ram(&mut self) -> Intent {
        let from = self.me.at;
        let prey = self.lure;
        let lines_up = |&dir: &Dir| {
            self.world.lane(from, dir).any(|at| at == prey)
                && !self.would_hit_a_friend(self.world.lane(from, dir), prey)
        };
        if let Mood::Charging(dir) = self.me.mood {
            Intent::Charge(dir)
        } else if let Some(dir) = Dir::between(from, prey).filter(lines_up) {
            Intent::MarkLine(dir)
        } else {
            Intent::Step(self.approach())
        }
    }
}
