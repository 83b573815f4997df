//! A run: floor after floor with one life. It adds to the base rules by reacting to their events.

mod classic;
mod floor;
mod reactions;
mod stairs;
mod table;
mod upgrades;

use std::sync::Arc;

pub(crate) use classic::CLASSIC;
pub(crate) use floor::ComingFloor;
pub(crate) use table::{FloorPlan, RunTable};
pub(crate) use upgrades::Upgrade;

use crate::grid::Pos;
use crate::rules::{Player, Rules, Status, World};

/// What a run adds to the state of a floor.
#[derive(Clone)]
pub(crate) struct Run {
    pub table: &'static RunTable,
    pub seed: u64,
    /// From 1.
    pub depth: u32,
    /// The turns spent with no charge at all.
    pub dry_turns: u32,
    pub upgrades: Vec<Upgrade>,
    pub catches: u32,
    pub loot: u32,
    /// Not empty while the player stands on the stairs, choosing.
    pub offer: Vec<Upgrade>,
    /// Where the player came in, and wardens do.
    pub entrance: Pos,
    pub warden_at: u32,
    /// How many have come to this floor.
    pub wardens: u32,
    /// The floor that each of the stairs leads to.
    pub below: Arc<[ComingFloor]>,
}

impl Run {
    /// A run at `depth` in which nothing has happened.
    pub fn new(table: &'static RunTable, seed: u64, depth: u32) -> Self {
        Self {
            table,
            seed,
            depth,
            dry_turns: 0,
            upgrades: Vec::new(),
            catches: 0,
            loot: 0,
            offer: Vec::new(),
            entrance: Pos::default(),
            warden_at: 0,
            wardens: 0,
            below: ComingFloor::below(table, seed, depth),
        }
    }

    pub fn start(table: &'static RunTable, seed: u64) -> (Self, World) {
        let mut run = Self::new(table, seed, 0);
        let player =
            Player { charges: Some(table.charges), ..Player::new(Pos::default(), table.hearts) };
        let world = run.go_down(0, &player, 0);
        (run, world)
    }

    pub fn plan(&self) -> &'static FloorPlan {
        &self.table.floors[self.depth as usize - 1]
    }

    pub fn floors(&self) -> u32 {
        self.table.floors.len() as u32
    }

    /// The table's rules, as the upgrades have changed them.
    pub fn rules(&self) -> Rules {
        let mut rules = self.table.rules;
        self.upgrades.iter().for_each(|upgrade| (upgrade.row().adjust)(&mut rules));
        rules
    }

    /// The turns until one who has no charge is given one.
    pub fn refill_in(&self, world: &World) -> Option<u32> {
        let is_dry = world.player.charges == Some(0);
        is_dry.then(|| self.table.refill_turns.saturating_sub(self.dry_turns))
    }

    pub fn score(&self, world: &World) -> u32 {
        let victory =
            if world.status == Status::Won { 1000 + 100 * world.player.hearts } else { 0 };
        200 * (self.depth - 1) + 25 * self.catches + 20 * self.loot + victory
    }
}
