//! What can befall an actor, whoever causes it.

use super::Turn;
use crate::content::{Find, Kind, Stance, Terrain};
use crate::game::rules::{Blow, Event, FlipStage, Loss, MonsterId, Mood, Status, Who};
use crate::grid::{Dir, Pos};

pub(super) const SNARE_TURNS: u32 = 2;
const FLOORED_TURNS: u32 = 3;

impl Turn<'_> {
    pub(super) fn hurt(&mut self, by: Who, blow: Blow) {
        let is_spared = self.world.rules.warden_spares && by.kind == Kind::Warden;
        if is_spared && self.world.player.hearts == 1 {
            self.emit(Event::Robbed(by));
        } else if self.is_live() {
            self.world.player.hearts -= 1;
            self.emit(Event::Hit(by, blow));
            if self.world.player.hearts == 0 {
                self.world.status = Status::Lost(Loss::Slain(by.kind, blow));
            }
        }
    }

    /// Puts a monster on a vacant tile, where a snare may take it.
    pub(super) fn move_monster(&mut self, id: MonsterId, to: Pos) {
        self.world.monsters.relocate(id, to);
        if self.spring_snare(to) {
            self.hold(id, SNARE_TURNS);
            self.emit(Event::Snared(Some(self.world.monsters.who(id))));
        }
    }

    /// Whether `at` had a snare, which is now spent.
    pub(super) fn spring_snare(&mut self, at: Pos) -> bool {
        let is_set = self.world.terrain[at] == Terrain::Snare;
        if is_set {
            self.world.set_terrain(at, Terrain::Floor);
        }
        is_set
    }

    /// Makes a monster, if it is still there, lose what is left of this turn, and `turns` more.
    pub fn hold(&mut self, id: MonsterId, turns: u32) {
        if let Some(monster) = self.world.monsters.get_mut(id) {
            monster.held_through = monster.held_through.max(self.world.turn + turns);
        }
    }

    /// Waking takes the whole turn, so that a sleeper is never a hidden threat.
    pub fn wake(&mut self, id: MonsterId) {
        self.world.monsters[id].mood = Mood::Awake;
        self.hold(id, 0);
    }

    /// Pushes a monster up to `tiles` tiles, as far as there is room.
    pub fn push(&mut self, id: MonsterId, dir: Dir, tiles: u32) {
        match self.world.monsters[id].mood {
            Mood::Asleep => self.wake(id),
            _ => self.world.monsters[id].mood = Mood::Awake,
        }
        for _ in 0..tiles {
            let Some(to) = self.world.shoved_to(self.world.monsters[id].at, dir) else {
                return self.emit(Event::Slammed(self.world.monsters.who(id)));
            };
            let terrain = self.world.terrain[to];
            if terrain == Terrain::Water {
                return self.slay(id, Blow::Water);
            }
            self.move_monster(id, to);
            if terrain == Terrain::Snare {
                return;
            }
        }
    }

    /// What a shot or a ram does to a monster. Returns whether it is gone.
    pub(super) fn run_down(&mut self, id: MonsterId, blow: Blow) -> bool {
        let now = self.world.turn;
        let monster = &mut self.world.monsters[id];
        if !monster.kind.species().is_tough {
            self.slay(id, blow);
            return true;
        }
        // While it is down it can be caught, if it ever can.
        if monster.stance == Stance::Chase && monster.is_prey() {
            monster.stance = Stance::Evade;
            monster.flip = self
                .world
                .rules
                .flip_turns
                .map_or(FlipStage::Ready, |it| FlipStage::Running(now + it));
        }
        monster.mood = Mood::Awake;
        self.hold(id, FLOORED_TURNS);
        self.emit(Event::Floored(self.world.monsters.who(id)));
        false
    }

    fn slay(&mut self, id: MonsterId, blow: Blow) {
        let who = self.world.monsters.who(id);
        self.emit(Event::Slain(who, blow));
        if self.world.monsters.remove(id).is_some_and(|monster| monster.has_key) {
            self.world.finds.push((who.at, Find::Key));
            self.world.knowledge.learn(who.at, self.world.terrain[who.at]);
            self.emit(Event::KeyDropped);
        }
    }
}
