//! The monsters' moves.

use super::Turn;
use crate::game::rules::schedule::period;
use crate::game::rules::{Actor, Blow, Event, MonsterId, Mood};
use crate::grid::{Dir, Pos};
use crate::pursuit::Trail;

impl Turn<'_> {
    pub(super) fn notice_player(&mut self, id: MonsterId) {
        self.wake(id);
        self.emit(Event::Woke(self.world.monsters.who(id)));
    }

    /// A step at the player is a strike. A step to a tile that is taken is lost.
    pub(super) fn step(&mut self, id: MonsterId, to: Pos) {
        self.world.monsters[id].mood = Mood::Awake;
        self.world.monsters[id].face(to);
        if to == self.world.player.at {
            self.hurt(self.world.monsters.who(id), Blow::Strike);
        } else if !self.world.monsters.occupies(to) && Some(to) != self.world.decoy.map(|it| it.0) {
            let monster = &mut self.world.monsters[id];
            monster.course = Dir::between(monster.at, to);
            self.move_monster(id, to);
        }
    }

    pub(super) fn bristle(&mut self, id: MonsterId, to: Pos) {
        self.step(id, to);
        self.world.monsters[id].mood = Mood::Bristling;
        // The warning must last until the player has seen it, however fast the monster.
        self.hold(id, 0);
        self.emit(Event::Bristled(self.world.monsters.who(id)));
    }

    pub(super) fn barge(&mut self, id: MonsterId, to: Pos) {
        let Some(other) = self.world.monsters.at(to) else { return };
        self.world.monsters.swap(id, other);
    }

    pub(super) fn move_pack(&mut self, mut steps: Vec<(MonsterId, Pos)>, trail: Trail) {
        self.world.trail = trail;
        // The others were due at this tick too, and have now had their turn.
        for &(id, _) in &steps[1..] {
            let monster = &mut self.world.monsters[id];
            monster.course = None;
            self.world.schedule.postpone(Actor::Monster(id), period(monster.kind.species().pace));
        }
        // One may be stepping to where another stands, so each goes when its tile is free.
        while let Some(next) = steps.iter().position(|&(_, to)| !self.world.monsters.occupies(to)) {
            let (id, to) = steps.remove(next);
            self.step(id, to);
        }
        for &(id, _) in steps.iter() {
            self.world.monsters[id].mood = Mood::Lurking;
        }
    }

    pub(super) fn mark_line(&mut self, id: MonsterId, dir: Dir) {
        self.world.monsters[id].mood = Mood::Charging(dir);
        self.emit(Event::MarkedLine(self.world.monsters.who(id)));
    }

    pub(super) fn charge(&mut self, id: MonsterId, dir: Dir) {
        let ram = self.world.monsters.who(id);
        self.world.monsters[id].mood = Mood::Awake;
        for at in self.world.lane(ram.at, dir).collect::<Vec<_>>() {
            if at == self.world.player.at {
                self.hurt(ram, Blow::Trample);
                continue;
            }
            if self.world.monsters.at(at).is_some_and(|it| !self.run_down(it, Blow::Trample)) {
                break;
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
