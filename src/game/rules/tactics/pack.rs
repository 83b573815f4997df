//! Chasers of one speed move as one, so that they can close in from both sides.

use super::Thinker;
use crate::game::rules::{Actor, Intent, MonsterId};
use crate::pursuit::Chase;

impl Thinker<'_> {
    pub(super) fn hunt(&mut self) -> Intent {
        let world = self.world;
        let pack = self.pack();
        let places: Vec<_> = pack.iter().map(|&id| world.monsters[id].at).collect();
        let (order, phase) = self.me.tempo(world.schedule.now());
        let is_free = |at| world.is_vacant(at);
        let mut trail = world.trail.clone();
        let chase = Chase::new(&places, self.lure).in_order(order, phase).only_onto(&is_free);
        let steps = self.minds.hunt(self.mind, chase.along(&mut trail)).unwrap_or(places);
        Intent::Together(pack.into_iter().zip(steps).collect(), trail)
    }

    /// This monster, and its fellows that have yet to act at this tick.
    fn pack(&self) -> Vec<MonsterId> {
        let world = self.world;
        let fellows = world.schedule.still_due().filter_map(|actor| {
            let Actor::Monster(id) = actor else { return None };
            let other = world.monsters.get(id)?;
            (world.hunt_together(self.me, other) && world.can_act(other)).then_some(id)
        });
        [self.id].into_iter().chain(fellows).collect()
    }
}
