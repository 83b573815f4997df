//! Turning chase into evade and back: the horn, one flip, and a flip's end.

use super::Turn;
use crate::bestiary::Stance;
use crate::rules::{Event, Flip, MonsterId, Mood};

/// How long a monster cannot be flipped once a timed flip has ended.
const IMMUNE_TURNS: u32 = 3;

impl Turn<'_> {
    pub(super) fn call(&mut self) {
        let first = self.events.len();
        let reached = self.world.monsters.select(|monster| self.world.horn_reaches(monster));
        let flipped = reached.into_iter().filter_map(|id| self.flip(id)).count();
        self.events.insert(first, Event::Toggled(flipped));
        // A horn with a limited reach costs nothing if nothing answers it.
        if flipped > 0 || self.world.rules.horn_reach.is_none() {
            self.world.player.pay(self.world.rules.call_cost);
        }
    }

    /// Flips a monster if it can be, and returns its new stance.
    pub fn flip(&mut self, id: MonsterId) -> Option<Stance> {
        let ends = self.world.rules.flip_turns.map(|turns| self.world.turn + turns);
        let who = self.world.monsters.who(id);
        let monster = &mut self.world.monsters[id];
        if !monster.can_flip() {
            self.emit(Event::Unflippable(who));
            return None;
        }
        let stance = monster.stance.flipped();
        (monster.stance, monster.mood) = (stance, Mood::Awake);
        monster.flip = ends.map_or(Flip::Ready, Flip::Running);
        self.emit(Event::Flipped(who, stance));
        Some(stance)
    }

    /// Flips a monster only if it is still there, chases, and can be flipped.
    pub fn rout(&mut self, id: MonsterId) {
        if self.world.monsters.get(id).is_some_and(|it| it.stance == Stance::Chase && it.can_flip())
        {
            self.flip(id);
        }
    }

    pub(super) fn wind_flips(&mut self) {
        if self.world.rules.flip_turns.is_none() {
            return;
        }
        let now = self.world.turn;
        for id in self.world.monsters.select(|monster| monster.flip != Flip::Ready) {
            let who = self.world.monsters.who(id);
            let monster = &mut self.world.monsters[id];
            match monster.flip {
                Flip::Running(end) if now >= end => {
                    let stance = monster.stance.flipped();
                    (monster.stance, monster.flip) = (stance, Flip::Immune(now + IMMUNE_TURNS));
                    if monster.mood != Mood::Asleep {
                        monster.mood = Mood::Awake;
                    }
                    self.emit(Event::Reverted(who, stance));
                }
                Flip::Immune(end) if now >= end => monster.flip = Flip::Ready,
                _ => {}
            }
        }
    }
}
