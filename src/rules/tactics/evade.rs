//! Evading. Where the rules say so, an evader that cannot get clear warns for a turn and then bites.

use super::Thinker;
use crate::grid::Pos;
use crate::pursuit::{Mind, Moment};
use crate::rules::{Intent, Mood, World};

impl Thinker<'_> {
    pub(super) fn flee(&mut self) -> Intent {
        let (world, to) = (self.world, self.escape_route(self.mind));
        let in_reach = |at| world.floor().joins(at, world.player.at);
        let is_cornered = world.rules.cornered_bite && in_reach(self.me.at) && in_reach(to);
        match self.me.mood {
            _ if !is_cornered => Intent::Step(to),
            Mood::Bristling => Intent::Step(world.player.at),
            _ => Intent::Bristle(to),
        }
    }

    pub(super) fn escape_route(&mut self, mind: Mind) -> Pos {
        let world = self.world;
        let (order, phase) = World::tempo(self.me, world.schedule.now());
        let moment = Moment { order, phase, free: |at| world.is_vacant(at) };
        let is_idle = world.player.course.is_none();
        self.minds.flee(mind, self.me.at, &[world.lure()], is_idle, moment)
    }
}
