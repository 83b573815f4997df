//! Floors that are yet to be entered. One depends only on the seed and its place in the run, so it
//! can be drawn, and its tables solved, while the floor above is played.

mod jobs;
mod keyed;
mod spots;
mod stock;
mod tasked;

use std::sync::{Arc, OnceLock};

use super::table::{Contents, Floors};
use super::{FloorPlan, RunTable};
use crate::chance::{Stream, dice};
use crate::game::rules::{Setting, World, tables_wanted};

pub(crate) struct ComingFloor {
    pub plan: FloorPlan,
    table: Arc<RunTable>,
    seed: u64,
    pub(super) depth: u32,
    stairs: usize,
    /// With a stand-in for the player, and at turn 0.
    setting: OnceLock<Setting>,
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
    pub(super) fn all_below(table: &Arc<RunTable>, seed: u64, depth: u32) -> Arc<[Self]> {
        let depth = depth.saturating_add(1);
        let floor = |(stairs, plan)| Self {
            plan,
            table: table.clone(),
            seed,
            depth,
            stairs,
            setting: OnceLock::new(),
            below: OnceLock::new(),
        };
        plans(table, seed, depth).into_iter().enumerate().map(floor).collect()
    }

    /// The floors that its own stairs lead to.
    pub(super) fn below(&self) -> Arc<[Self]> {
        self.below.get_or_init(|| Self::all_below(&self.table, self.seed, self.depth)).clone()
    }

    pub(super) fn setting(&self) -> &Setting {
        self.setting.get_or_init(|| {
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
        let world = World::new(self.setting().clone());
        for matchup in tables_wanted(&world) {
            world.tables().table(matchup);
        }
    }
}
