//! Floors that are yet to be entered. One depends only on the seed and its place in the run, so it
//! can be drawn, and its tables solved, while the floor above is played.

mod jobs;
mod keyed;
mod spots;
mod stock;
mod tasked;

use std::sync::{Arc, OnceLock};

use super::table::{Contents, Floors};
use super::{FloorPlan, Run, RunTable};
use crate::chance::{Stream, dice};
use crate::game::rules::{Player, World};

pub(crate) struct ComingFloor {
    pub plan: FloorPlan,
    table: Arc<RunTable>,
    seed: u64,
    depth: u32,
    stairs: usize,
    /// With a stand-in for the player, and at turn 0.
    world: OnceLock<World>,
    below: OnceLock<Arc<[Self]>>,
}

/// One for each way down to `depth`.
pub(super) fn plans(table: &RunTable, seed: u64, depth: u32) -> Vec<FloorPlan> {
    match &table.floors {
        floors if !(1..=floors.count()).contains(&depth) => Vec::new(),
        Floors::Fixed(plans) => vec![plans[depth as usize - 1]],
        Floors::Drawn(pools) => jobs::plans(pools, seed, depth),
    }
}

impl ComingFloor {
    pub(super) fn below(table: &Arc<RunTable>, seed: u64, depth: u32) -> Arc<[Self]> {
        let depth = depth.saturating_add(1);
        let floor = |(stairs, plan)| {
            let (world, below) = Default::default();
            Self { plan, table: table.clone(), seed, depth, stairs, world, below }
        };
        plans(table, seed, depth).into_iter().enumerate().map(floor).collect()
    }

    fn world(&self) -> &World {
        self.world.get_or_init(|| {
            let mut dice =
                dice(self.seed, Stream::Floor, u64::from(self.depth) | (self.stairs as u64) << 8);
            // A try fails if the terrain has no room for what must stand on it.
            let attempt = || match (self.plan.contents, &self.table.floors) {
                (Contents::Job(job), Floors::Drawn(pools)) => tasked::attempt(
                    &self.table,
                    pools,
                    self.plan.family,
                    job,
                    self.depth,
                    &mut dice,
                ),
                (Contents::Keyed(monsters), _) => {
                    keyed::attempt(&self.table, self.plan.family, monsters, &mut dice)
                }
                (Contents::Job(_), Floors::Fixed(_)) => unreachable!("a job is drawn from pools"),
            };
            std::iter::repeat_with(attempt).flatten().next().expect("the draws never end")
        })
    }

    /// Does all the slow work of entering the floor. It changes no outcome.
    pub fn prepare(&self) {
        let world = self.world();
        for matchup in world.tables_wanted() {
            world.tables.table(matchup);
        }
    }
}

impl Run {
    /// Takes one of the stairs on `turn`, and returns the floor that they lead to.
    pub(super) fn go_down(&mut self, stairs: usize, player: &Player, turn: u32) -> World {
        let floors = self.below.clone();
        let coming = &floors[stairs];
        let mut world = coming.world().clone();
        let entrance = world.player.at;
        self.entrance = entrance;
        self.wardens = 0;
        self.warden_turn = turn + coming.plan.patience;
        world.player = player.arriving_at(entrance);
        world.turn = turn;
        world.rules = self.rules();
        world.player.charges = world.player.charges.max(Some(self.table.floor_charges));
        for arrival in world.arrivals.iter_mut() {
            arrival.turn += turn;
        }
        if world.rules.scents_keys {
            world.reveal_exits();
        }
        self.depth = coming.depth;
        self.stairs = stairs;
        self.plan = coming.plan;
        self.below = coming
            .below
            .get_or_init(|| ComingFloor::below(&self.table, self.seed, self.depth))
            .clone();
        self.offer.clear();
        world
    }
}
