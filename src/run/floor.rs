//! Floors that are yet to be entered. One depends only on the seed and its place in the run, so it
//! can be drawn, and its tables solved, while the floor above is played.

mod keyed;

use std::sync::{Arc, OnceLock};

use super::{Run, RunTable};
use crate::grid::Pos;
use crate::rules::{Player, World};

pub(crate) struct ComingFloor {
    table: &'static RunTable,
    seed: u64,
    depth: u32,
    /// With a stand-in for the player, and at turn 0.
    world: OnceLock<World>,
    below: OnceLock<Arc<[Self]>>,
}

impl ComingFloor {
    pub(super) fn below(table: &'static RunTable, seed: u64, depth: u32) -> Arc<[Self]> {
        let floor = || Self {
            table,
            seed,
            depth: depth + 1,
            world: OnceLock::new(),
            below: OnceLock::new(),
        };
        ((depth as usize) < table.floors.len()).then(floor).into_iter().collect()
    }

    fn world(&self) -> &World {
        self.world.get_or_init(|| keyed::draw(self.table, self.seed, self.depth))
    }

    /// Does all the slow work of entering the floor. It changes no outcome.
    pub fn prepare(&self) {
        let world = self.world();
        world.tables_wanted().into_iter().for_each(|matchup| _ = world.tables.table(matchup));
    }
}

impl Run {
    /// Takes one of the stairs on `turn`, and returns the floor that they lead to.
    pub(super) fn go_down(&mut self, stairs: usize, player: &Player, turn: u32) -> World {
        let floors = self.below.clone();
        let coming = &floors[stairs];
        let mut world = coming.world().clone();
        let entrance: Pos = world.player.at;
        (world.player, world.turn, world.rules) =
            (player.arriving_at(entrance), turn, self.rules());
        self.depth = coming.depth;
        self.below = coming
            .below
            .get_or_init(|| ComingFloor::below(self.table, self.seed, self.depth))
            .clone();
        (self.entrance, self.wardens, self.warden_at) = (entrance, 0, turn + self.plan().patience);
        self.offer.clear();
        if world.rules.scents_keys {
            world.reveal_exits();
        }
        world
    }
}
