//! Turning chase into evade and back: by a horn, a howl, a single flip, or a flip's end.

use super::Turn;
use crate::content::{Stance, Trait};
use crate::game::rules::tactics::Thinker;
use crate::game::rules::{Event, FlipStage, Monster, MonsterId, Mood, Resistance, Who};

/// How long a monster cannot be flipped once a timed flip has ended.
const IMMUNE_TURNS: u32 = 3;
const HOWL_REACH: i32 = 5;
/// The turns from one blast of a rival's horn until he can raise it again.
const BREATH_TURNS: u32 = 5;

impl Turn<'_> {
    pub(super) fn sound_horn(&mut self) {
        let first = self.events.len();
        let mut flipped = 0;
        for id in self.once_per_pair(|monster| self.world.horn_reaches(monster)) {
            if self.world.horn_flips(&self.world.monsters[id]) {
                flipped += 1 + usize::from(self.twin(id).is_some());
                self.flip(id);
            } else {
                self.resist(id);
            }
        }
        self.events.insert(first, Event::HornBlown(flipped));
        // A horn with a limited reach costs nothing if nothing answers it.
        if flipped > 0 || self.world.rules.horn_reach.is_none() {
            self.world.player.pay(self.world.rules.flip_cost);
        }
    }

    fn resist(&mut self, id: MonsterId) {
        let monster = &self.world.monsters[id];
        let why = match monster.flip {
            _ if !monster.kind.species().can_flip => Resistance::Nature,
            FlipStage::Ready => Resistance::Deafness,
            FlipStage::Running(_) | FlipStage::Immune(_) => Resistance::Immunity,
        };
        self.emit(Event::Unflippable(self.world.monsters.who(id), why));
    }

    /// The monsters that pass `test`, but only one of two twins, since they flip together.
    fn once_per_pair(&self, test: impl Fn(&Monster) -> bool) -> Vec<MonsterId> {
        let mut ids = self.world.monsters.select(&test);
        ids.retain(|&id| {
            self.twin(id).is_none_or(|twin| id < twin || !test(&self.world.monsters[twin]))
        });
        ids
    }

    fn twin(&self, id: MonsterId) -> Option<MonsterId> {
        self.world.monsters[id].twin.filter(|&twin| self.world.monsters.get(twin).is_some())
    }

    /// Flips a monster and its twin if it can be, and returns its new stance.
    pub fn flip(&mut self, id: MonsterId) -> Option<Stance> {
        if !self.world.monsters[id].can_flip() {
            self.resist(id);
            return None;
        }
        let ends = self.world.rules.flip_turns.map(|turns| self.world.turn + turns);
        for id in [id].into_iter().chain(self.twin(id)) {
            let monster = &mut self.world.monsters[id];
            let stance = monster.stance.flipped();
            monster.stance = stance;
            monster.mood = Mood::Awake;
            monster.flip = ends.map_or(FlipStage::Ready, FlipStage::Running);
            let recoils = stance == Stance::Evade && monster.traits.has(Trait::Skittish);
            self.emit(Event::Flipped(self.world.monsters.who(id), stance));
            if recoils
                && let Some(to) = Thinker::new(self.world, self.minds, id, self.is_horde).recoil()
            {
                self.step(id, to);
            }
        }
        Some(self.world.monsters[id].stance)
    }

    /// Flips a monster only if it is still there, chases, and can be flipped.
    pub fn rout(&mut self, id: MonsterId) {
        if self.world.monsters.get(id).is_some_and(|it| it.stance == Stance::Chase && it.can_flip())
        {
            self.flip(id);
        }
    }

    /// Swaps a stance as a monster does it: by ending a flip that is running, or else by a flip.
    fn turn_about(&mut self, id: MonsterId) {
        if matches!(self.world.monsters[id].flip, FlipStage::Running(_)) {
            for id in [id].into_iter().chain(self.twin(id)) {
                self.end_flip(id);
            }
        } else if self.world.monsters[id].can_flip() {
            self.flip(id);
        }
    }

    pub(super) fn howl(&mut self, howler: Who) {
        self.emit(Event::Howled(howler));
        let hears =
            |it: &Monster| it.stance == Stance::Evade && it.at.steps_to(howler.at) <= HOWL_REACH;
        for id in self.once_per_pair(hears) {
            self.turn_about(id);
        }
    }

    pub(super) fn raise_horn(&mut self, id: MonsterId) {
        self.world.monsters[id].mood = Mood::Raising;
        self.emit(Event::RaisedHorn(self.world.monsters.who(id)));
    }

    pub(super) fn blow_horn(&mut self, id: MonsterId) {
        let rival = &mut self.world.monsters[id];
        rival.mood = Mood::Awake;
        rival.reload_turn = self.world.turn + BREATH_TURNS;
        let rival = rival.clone();
        self.emit(Event::BlewHorn(self.world.monsters.who(id)));
        for id in self.once_per_pair(|it| it.answers(&rival)) {
            self.turn_about(id);
        }
    }

    pub(super) fn wind_flips(&mut self) {
        if self.world.rules.flip_turns.is_none() {
            return;
        }
        let now = self.world.turn;
        for id in self.world.monsters.select(|monster| monster.flip != FlipStage::Ready) {
            match self.world.monsters[id].flip {
                FlipStage::Running(end) if now >= end => self.end_flip(id),
                FlipStage::Immune(end) if now >= end => {
                    self.world.monsters[id].flip = FlipStage::Ready
                }
                _ => {}
            }
        }
    }

    fn end_flip(&mut self, id: MonsterId) {
        let monster = &mut self.world.monsters[id];
        let stance = monster.stance.flipped();
        monster.stance = stance;
        monster.flip = FlipStage::Immune(self.world.turn + IMMUNE_TURNS);
        if monster.mood != Mood::Asleep {
            monster.mood = Mood::Awake;
        }
        self.emit(Event::Reverted(self.world.monsters.who(id), stance));
    }
}
