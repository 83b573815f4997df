//! A hunter's kit on a single map: the hunt's charges and upgrades, with no floors and no warden.

use std::sync::Arc;

use super::reactions::wake_everything;
use super::{Hunt, Hunter, RunKind, RunTable, Upgrade, charges};
use crate::game::rules::{Event, Loss, Reactions, Status, Turn, World};

#[derive(Clone)]
pub(crate) struct Kit {
    table: Arc<RunTable>,
    pub upgrades: Vec<Upgrade>,
    /// The turns spent with no charge at all.
    pub dry_turns: u32,
}

impl Kit {
    pub fn new(hunter: Hunter, upgrades: Vec<Upgrade>) -> Self {
        let table = Arc::new(RunKind::Hunt(Hunt { hunter, rank: 0 }).table());
        Self { table, upgrades, dry_turns: 0 }
    }

    pub fn hearts(&self) -> u32 {
        self.table.hearts
    }

    /// Puts a world under the hunter's rules. `charges` is in place of the usual start.
    pub fn equip(&self, world: &mut World, charges: Option<u32>) {
        world.rules = self.table.rules;
        world.player.charges = Some(self.table.charges);
        for upgrade in self.powers() {
            (upgrade.row().adjust)(&mut world.rules);
        }
        for upgrade in self.upgrades.iter() {
            (upgrade.row().grant)(world);
        }
        world.player.charges = charges.or(world.player.charges);
        world.rules.max_charges = world.rules.max_charges.max(charges);
        if world.rules.scents_keys {
            world.reveal_exits();
        }
    }

    /// The hunter's talents, and then the upgrades.
    pub fn powers(&self) -> impl Iterator<Item = Upgrade> {
        self.table.powers(&self.upgrades)
    }

    pub fn refill_in(&self, world: &World) -> Option<u32> {
        charges::refill_in(&self.table, self.dry_turns, world)
    }
}

impl Reactions for Kit {
    fn react(&mut self, turn: &mut Turn, event: &Event) {
        charges::refill(&self.table, &mut self.dry_turns, turn.world, event);
        let world = &mut *turn.world;
        match event {
            Event::IdolTaken => wake_everything(turn),
            Event::TaskFailed => world.status = Status::Lost(Loss::TaskFailed),
            _ => {}
        }
        for upgrade in self.powers() {
            (upgrade.row().react)(turn, event);
        }
    }
}
