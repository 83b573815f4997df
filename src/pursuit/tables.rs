//! What is known about one floor for good: its steps, and the exact tables of its duels.

use std::sync::{Arc, OnceLock};

use super::{Duel, Order, TileGraph};
use crate::grid::{Floor, Pos};

/// A duel that has a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Matchup {
    Even,
    FastPursuer,
    FastEvader,
    Pair,
}

impl Matchup {
    pub const ALL: [Self; 4] = [Self::Even, Self::FastPursuer, Self::FastEvader, Self::Pair];

    pub fn of(order: Order, pursuers: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|it| (it.order(), it.pursuers()) == (order, pursuers))
    }

    pub fn order(self) -> Order {
        match self {
            Self::Even | Self::Pair => Order::EVEN,
            Self::FastPursuer => Order::FAST_PURSUER,
            Self::FastEvader => Order::FAST_EVADER,
        }
    }

    pub fn pursuers(self) -> usize {
        if self == Self::Pair { 2 } else { 1 }
    }

    /// The most tiles for which a game builds the table. All four together fit in 128 MiB.
    pub const fn tile_limit(self) -> usize {
        if matches!(self, Self::Pair) { 420 } else { 2048 }
    }
}

/// Shared between a game, its rehearsals and whichever thread builds the tables.
pub(crate) struct DuelTables {
    floor: Arc<Floor>,
    /// The region that the prey is in, if it is small enough for any table.
    region: Option<Arc<TileGraph>>,
    tables: [OnceLock<Option<Duel>>; 4],
}

impl DuelTables {
    pub fn new(floor: impl Into<Arc<Floor>>, start: Pos) -> Arc<Self> {
        let (floor, limit) = (floor.into(), Matchup::Even.tile_limit());
        let tiles = floor.nearest(start, limit + 1);
        let region = (tiles.len() <= limit).then(|| Arc::new(TileGraph::of(&floor, tiles)));
        Arc::new(Self { floor, region, tables: Default::default() })
    }

    /// For a floor on which nobody has been placed yet.
    pub(super) fn without_region(floor: Arc<Floor>) -> Arc<Self> {
        Arc::new(Self { floor, region: None, tables: Default::default() })
    }

    /// Whether `at` is in the region that the tables are of.
    pub fn covers(&self, at: Pos) -> bool {
        self.region.as_ref().is_some_and(|region| region.node(at).is_some())
    }

    pub fn floor(&self) -> &Arc<Floor> {
        &self.floor
    }

    pub fn region(&self) -> Option<&Arc<TileGraph>> {
        self.region.as_ref()
    }

    pub fn can_solve(&self, matchup: Matchup) -> bool {
        self.region.as_ref().is_some_and(|area| area.tiles().len() <= matchup.tile_limit())
    }

    /// Whether [`table`](Self::table) would answer at once.
    pub fn is_ready(&self, matchup: Matchup) -> bool {
        !self.can_solve(matchup) || self.tables[matchup as usize].get().is_some()
    }

    /// The table, if the region is small enough. This builds it, or waits for the thread that is
    /// building it, so that timing never changes a move.
    pub fn table(&self, matchup: Matchup) -> Option<Table<'_>> {
        let area = self.region.as_ref().filter(|_| self.can_solve(matchup))?;
        let duel = self.tables[matchup as usize].get_or_init(|| {
            Duel::solve(area.graph().clone(), matchup.order(), matchup.pursuers()).ok()
        });
        Some(Table { area, duel: duel.as_ref()? })
    }
}

/// A solved duel, asked about by tile.
#[derive(Clone, Copy)]
pub(crate) struct Table<'a> {
    area: &'a TileGraph,
    duel: &'a Duel,
}

impl Table<'_> {
    /// The value of a position that the evader wins.
    pub const NEVER: u32 = u32::MAX;

    /// The pursuers' turns until the capture. Anyone outside the region never meets the others.
    pub fn value(&self, phase: usize, pursuers: &[Pos], evader: Pos) -> u32 {
        let value = || {
            let node = |at| self.area.node(at);
            let pair = [node(pursuers[0])?, node(pursuers[pursuers.len() - 1])?];
            self.duel.value(phase, &pair[..pursuers.len()], node(evader)?)
        };
        value().unwrap_or(Self::NEVER)
    }
}
