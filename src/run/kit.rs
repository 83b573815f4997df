//! A hunter's kit on a single map: the hunt's charges and upgrades, with no floors and no warden.

use std::sync::Arc;

use super::{Hunt, Hunter, RunKind, RunTable, Upgrade};
use crate::rules::{Blow, Event, Mood, Reactions, Status, Turn, World};

#[derive(Clone)]
pub(crate) struct Kit {
    table: Arc<RunTable>,
    pub upgrades: Vec<Upgrade>,
    /// The turns spent with no charge at all.
    dry_turns: u32,
}

impl Kit {
    pub fn new(hunter: Hunter, upgrades: Vec<Upgrade>) -> Self {
        let table = Arc::new(RunKind::Hunt(Hunt { hunter, rank: 0 }).table());
        Self { table, upgrades, dry_turns: 0 }
    }

    pub fn hearts(&self) -> u32 {
        self.table.hearts
    }

    fn powers(&self) -> impl Iterator<Item = Upgrade> {
        self.table.talents.iter().chain(&self.upgrades).copied()
    }

    /// Puts a world under the hunter's rules. `charges` is in place of the usual start.
    pub fn equip(&self, world: &mut World, charges: Option<u32>) {
        (world.rules, world.player.charges) = (self.table.rules, Some(self.table.charges));
        self.powers().for_each(|upgrade| (upgrade.row().adjust)(&mut world.rules));
        self.upgrades.iter().for_each(|upgrade| (upgrade.row().grant)(world));
        world.player.charges = charges.or(world.player.charges);
        world.rules.max_charges = world.rules.max_charges.max(charges);
        if world.rules.scents_keys {
            world.reveal_exits();
        }
    }

    /// The turns until one who has no charge is given one.
    pub fn refill_in(&self, world: &World) -> Option<u32> {
        let is_dry = world.player.charges == Some(0);
        is_dry.then(|| self.table.refill_turns.saturating_sub(self.dry_turns))
    }
}

impl Reactions for Kit {
    fn react(&mut self, turn: &mut Turn, event: &Event) {
        let world = &mut *turn.world;
        match event {
            Event::Caught(_) | Event::Looted => world.gain_charges(1),
            Event::Slain(..) | Event::Penned(_) => {
                world.gain_charges(self.table.charges_for_a_kill)
            }
            Event::IdolTaken => {
                let sleepers = world.monsters.select(|monster| monster.mood == Mood::Asleep);
                sleepers.into_iter().for_each(|id| turn.wake(id));
            }
            // There is no floor below on which to make up for it.
            Event::TaskFailed => {
                let quarry = world.goal.task().and_then(|task| task.kind.quarry());
                world.status = quarry.map_or(world.status, |kind| Status::Lost(kind, Blow::Strike));
            }
            Event::TurnEnded => {
                self.dry_turns =
                    if world.player.charges == Some(0) { self.dry_turns + 1 } else { 0 };
                if self.refill_in(world) == Some(0) {
                    self.dry_turns = 0;
                    world.gain_charges(1);
                }
            }
            _ => {}
        }
        self.powers().for_each(|upgrade| (upgrade.row().react)(turn, event));
    }
}
