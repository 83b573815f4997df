//! A run: floor after floor with one life. It adds to the base rules by reacting to their events.

mod charges;
mod classic;
mod floor;
mod hunt;
mod hunters;
mod kit;
mod ranks;
mod reactions;
mod stairs;
mod table;
mod upgrades;
mod wardens;

use std::sync::Arc;

pub(crate) use floor::ComingFloor;
pub(crate) use hunt::PREMISE;
pub(crate) use hunters::Hunter;
pub(crate) use kit::Kit;
pub(crate) use ranks::{TOP_RANK, rule_of_rank};
pub(crate) use stairs::Ware;
pub(crate) use table::{Contents, FloorPlan, Hunt, Job, Pay, RunKind, RunTable};
pub(crate) use upgrades::Upgrade;

use crate::game::rules::{Player, Rules, Status, World};
use crate::grid::Pos;

/// How many wardens on a floor spare the last heart. If all did, a game could go on for ever.
const MERCIFUL_WARDENS: u32 = 1;

/// What a run adds to the state of a floor.
#[derive(Clone)]
pub(crate) struct Run {
    pub table: Arc<RunTable>,
    pub seed: u64,
    /// From 1.
    pub depth: u32,
    /// Which of the stairs led here, from 0.
    pub stairs: usize,
    pub plan: FloorPlan,
    /// The turns spent with no charge at all.
    pub dry_turns: u32,
    pub upgrades: Vec<Upgrade>,
    pub catches: u32,
    /// All that has been found, and what is left of it.
    pub loot: u32,
    pub purse: u32,
    /// Not empty while the player stands on the stairs, choosing.
    pub offer: Vec<Ware>,
    /// Where the player came in, and wardens do.
    pub entrance: Pos,
    pub warden_turn: u32,
    /// How many have come to this floor.
    pub wardens: u32,
    /// The floor that each of the stairs leads to.
    pub below: Arc<[ComingFloor]>,
}

impl Run {
    /// A run in which nothing has happened, on the floor below these stairs. `None` if there is no
    /// such floor.
    pub fn new(kind: RunKind, seed: u64, depth: u32, stairs: usize) -> Option<Self> {
        let table = Arc::new(kind.table());
        Some(Self {
            plan: *floor::plans(&table, seed, depth).get(stairs)?,
            below: ComingFloor::below(&table, seed, depth),
            table,
            seed,
            depth,
            stairs,
            dry_turns: 0,
            upgrades: Vec::new(),
            catches: 0,
            loot: 0,
            purse: 0,
            offer: Vec::new(),
            entrance: Pos::default(),
            warden_turn: 0,
            wardens: 0,
        })
    }

    pub fn start(kind: RunKind, seed: u64) -> (Self, World) {
        let mut run = Self::new(kind, seed, 1, 0).expect("every run has a first floor");
        run.below = ComingFloor::below(&run.table, seed, 0);
        let player = Player {
            charges: Some(run.table.charges),
            ..Player::new(Pos::default(), run.table.hearts)
        };
        let world = run.go_down(0, &player, 0);
        (run, world)
    }

    /// The table's rules, as the upgrades have changed them.
    pub fn rules(&self) -> Rules {
        let warden_spares = self.table.warden_leaves && self.wardens <= MERCIFUL_WARDENS;
        let mut rules = Rules { warden_spares, ..self.table.rules };
        for upgrade in self.table.powers(&self.upgrades) {
            (upgrade.row().adjust)(&mut rules);
        }
        rules
    }

    pub fn refill_in(&self, world: &World) -> Option<u32> {
        charges::refill_in(&self.table, self.dry_turns, world)
    }

    pub fn score(&self, world: &World) -> u32 {
        let victory =
            if world.status == Status::Won { 1000 + 100 * world.player.hearts } else { 0 };
        let points = 200 * (self.depth - 1) + 25 * self.catches + 20 * self.loot + victory;
        // Each rank adds a tenth.
        points + points / 10 * self.table.kind.hunt().map_or(0, |hunt| hunt.rank)
    }
}
