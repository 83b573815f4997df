//! What each kind of monster does with its turn.

mod adder;
mod flight;
mod pack;
mod ram;
mod slinger;

use super::run::Upgrade;
use super::turn::Turn;
use super::{Blow, Event, Monster, MonsterId, Mood, World};
use crate::bestiary::{Stance, Tactic};
use crate::grid::{Dir, Pos, Ray};
use crate::pursuit::Mind;

/// How far a sleeper sees.
const WAKING_SIGHT: i32 = 6;
const SOFT_STEP_SIGHT: i32 = 2;

impl World {
    /// Where the monsters think that the player is.
    pub(super) fn lure(&self) -> Pos {
        self.run().and_then(|run| run.decoy).map_or(self.player.at, |(at, _)| at)
    }

    fn can_act(&self, monster: &Monster) -> bool {
        monster.mood != Mood::Asleep && self.turn > monster.held_through
    }

    fn is_woken(&self, monster: &Monster) -> bool {
        let radius = if self.has(Upgrade::SoftStep) { SOFT_STEP_SIGHT } else { WAKING_SIGHT };
        monster.mood == Mood::Asleep
            && self.run().is_none_or(|run| self.turn > run.veiled_through)
            && Ray::sees(monster.at, self.player.at, radius, |at| self.is_opaque(at))
    }
}

impl Turn<'_> {
    pub(super) fn act(&mut self, id: MonsterId) {
        self.world.monsters[id].course = None;
        if self.world.is_woken(&self.world.monsters[id]) {
            self.wake(id);
            self.events.push(Event::Woke(self.world.monsters.who(id)));
        }
        let monster = &self.world.monsters[id];
        if !self.world.can_act(monster) {
            return;
        }
        let mind = self.world.mind_of(monster, self.is_horde);
        match (monster.kind.species().tactic, monster.stance) {
            (Tactic::Guard, _) => _ = self.work_gun(id),
            (Tactic::Ambush, Stance::Evade) => self.hide(id, mind),
            (_, Stance::Evade) => self.flee(id, mind),
            (Tactic::Plod | Tactic::Hunt, _) if mind > Mind::Field => self.hunt(id, mind),
            (Tactic::Plod | Tactic::Hunt, _) => self.approach(id, mind),
            (Tactic::Skirmish, _) => self.skirmish(id, mind),
            (Tactic::Charge, _) => self.ram(id, mind),
            (Tactic::Ambush, _) => self.ambush(id, mind),
        }
    }

    /// Waking takes the whole turn, so that a sleeper is never a hidden threat.
    pub(super) fn wake(&mut self, id: MonsterId) {
        self.world.monsters[id].mood = Mood::Awake;
        self.hold(id, 0);
    }

    /// A monster's step, which is a strike if it is at the player.
    fn step(&mut self, id: MonsterId, to: Pos) {
        if to == self.world.player.at {
            self.strike(id);
        } else if !self.world.monsters.occupies(to) && to != self.world.lure() {
            let monster = &mut self.world.monsters[id];
            monster.course = Dir::between(monster.at, to);
            self.move_monster(id, to);
        }
    }

    fn strike(&mut self, id: MonsterId) {
        self.hurt(self.world.monsters.who(id), Blow::Strike);
        let monster = &self.world.monsters[id];
        if self.world.has(Upgrade::Startle) && monster.can_flip() && monster.stance == Stance::Chase
        {
            self.flip(id);
        }
    }

    fn approach(&mut self, id: MonsterId, mind: Mind) {
        let world = &*self.world;
        let (from, prey) = (world.monsters[id].at, world.lure());
        let to = self.minds.chase(mind, from, prey, |at| world.is_vacant(at));
        self.step(id, to);
    }
}
