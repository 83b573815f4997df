//! Evading. In a run, an evader that cannot get clear warns for a turn and then bites.

use crate::game::turn::Turn;
use crate::game::{Event, MonsterId, Mood, World};
use crate::grid::Pos;
use crate::pursuit::{Mind, Moment};

impl Turn<'_> {
    pub(super) fn flee(&mut self, id: MonsterId, mind: Mind) {
        let (from, to) = (self.world.monsters[id].at, self.escape_route(id, mind));
        let in_reach = |at| self.world.floor().joins(at, self.world.player.at);
        let is_cornered = self.world.run().is_some() && in_reach(from) && in_reach(to);
        let mood = std::mem::replace(&mut self.world.monsters[id].mood, Mood::Awake);
        if is_cornered && mood == Mood::Bristling {
            return self.strike(id);
        }
        self.step(id, to);
        if is_cornered {
            self.world.monsters[id].mood = Mood::Bristling;
            // The warning must last until the player has seen it, however fast the monster.
            self.hold(id, 0);
            self.events.push(Event::Bristled(self.world.monsters.who(id)));
        }
    }

    pub(super) fn escape_route(&mut self, id: MonsterId, mind: Mind) -> Pos {
        let world = &*self.world;
        let monster = &world.monsters[id];
        let (order, phase) = World::tempo(monster, world.schedule.now());
        let moment = Moment { order, phase, free: |at| world.is_vacant(at) };
        let is_idle = world.player.course.is_none();
        self.minds.flee(mind, monster.at, &[world.lure()], is_idle, moment)
    }
}
