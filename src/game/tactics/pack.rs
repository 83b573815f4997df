//! Chasers of one speed move as one, so that they can close in from both sides.

use crate::bestiary::Stance;
use crate::game::schedule::period;
use crate::game::turn::Turn;
use crate::game::{Actor, Monster, MonsterId, World};
use crate::grid::Pos;
use crate::pursuit::{Mind, Moment};

impl Turn<'_> {
    pub(super) fn hunt(&mut self, leader: MonsterId, mind: Mind) {
        let pack = self.muster(leader, mind);
        let goals = self.plan_hunt(&pack, mind);
        pack.iter().for_each(|&id| self.world.monsters[id].course = None);
        let mut moves: Vec<_> = pack.into_iter().zip(goals).collect();
        // One may be stepping to where another stands, so each goes when its tile is free.
        while let Some(next) = moves.iter().position(|&(_, to)| !self.world.monsters.occupies(to)) {
            let (id, to) = moves.remove(next);
            self.step(id, to);
        }
    }

    /// The leader and its fellows that are due at this tick, whose turns are hereby taken.
    fn muster(&mut self, leader: MonsterId, mind: Mind) -> Vec<MonsterId> {
        let mut schedule = std::mem::take(&mut self.world.schedule);
        let world = &*self.world;
        let pace = world.monsters[leader].kind.species().pace;
        let joins = |other: &Monster| {
            World::is_pack_kind(other)
                && (other.stance, other.kind.species().pace) == (Stance::Chase, pace)
                && world.mind_of(other, self.is_horde) == mind
                && world.can_act(other)
        };
        let mut pack = schedule.take_due(|id| world.monsters.get(id).is_some_and(joins));
        pack.iter().for_each(|&id| schedule.add(Actor::Monster(id), period(pace)));
        self.world.schedule = schedule;
        pack.insert(0, leader);
        pack
    }

    fn plan_hunt(&mut self, pack: &[MonsterId], mind: Mind) -> Vec<Pos> {
        let mut trail = std::mem::take(&mut self.world.trail);
        let world = &*self.world;
        let places: Vec<_> = pack.iter().map(|&id| world.monsters[id].at).collect();
        let (order, phase) = World::tempo(&world.monsters[pack[0]], world.schedule.now());
        let moment = Moment { order, phase, free: |at| world.is_vacant(at) };
        let goals = self.minds.hunt(mind, &places, world.lure(), moment, &mut trail);
        self.world.trail = trail;
        goals
    }
}
