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
    /// One or two pursuers in an order that the game has no table for.
    Other(Order, usize),
}

impl Matchup {
    /// Those of the game.
    pub const ALL: [Self; 4] = [Self::Even, Self::FastPursuer, Self::FastEvader, Self::Pair];

    pub fn of(order: Order, pursuers: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|it| (it.order(), it.pursuers()) == (order, pursuers))
    }

    pub fn order(self) -> Order {
        match self {
            Self::Even | Self::Pair => Order::EVEN,
            Self::FastPursuer => Order::FAST_PURSUER,
            Self::FastEvader => Order::FAST_EVADER,
            Self::Other(order, _) => order,
        }
    }

    pub fn pursuers(self) -> usize {
        match self {
            Self::Even | Self::FastPursuer | Self::FastEvader => 1,
            Self::Pair => 2,
            Self::Other(_, pursuers) => pursuers,
        }
    }

    /// The most tiles for which the table is built. The game's four together fit in 128 MiB. A
    /// table has a layer for each phase, so a longer order gets fewer tiles.
    pub fn tile_limit(self) -> usize {
        match (self.pursuers(), self.order().phases()) {
            (1, ..=5) => 2048,
            (1, _) => 1024,
            (_, 2) => 420,
            (_, ..=5) => 300,
            (_, _) => 200,
        }
    }
}

/// Shared between a game, its rehearsals and whichever thread builds the tables.
pub(crate) struct DuelTables {
    floor: Arc<Floor>,
    /// The region that the prey is in, if it is small enough for any table.
    region: Option<Arc<TileGraph>>,
    tables: Vec<(Matchup, OnceLock<Option<Duel>>)>,
}

impl DuelTables {
    /// The game's tables.
    pub fn new(floor: impl Into<Arc<Floor>>, start: Pos) -> Arc<Self> {
        Self::of(floor.into(), start, &Matchup::ALL)
    }

    /// The tables of one pursuer and of two, in one order.
    pub(super) fn in_order(floor: Arc<Floor>, start: Pos, order: Order) -> Arc<Self> {
        let matchup = |size| Matchup::of(order, size).unwrap_or(Matchup::Other(order, size));
        Self::of(floor, start, &[1, 2].map(matchup))
    }

    fn of(floor: Arc<Floor>, start: Pos, matchups: &[Matchup]) -> Arc<Self> {
        let limit = Matchup::Even.tile_limit();
        let tiles = floor.nearest(start, limit + 1);
        let region = (tiles.len() <= limit).then(|| Arc::new(TileGraph::of(&floor, tiles)));
        let tables = matchups.iter().map(|&it| (it, OnceLock::new())).collect();
        Arc::new(Self { floor, region, tables })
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

    pub(super) fn has_order(&self, order: Order) -> bool {
        self.tables.iter().any(|(matchup, _)| matchup.order() == order)
    }

    /// The duel of so many pursuers, if it is one of these and the region is small enough.
    pub(super) fn matchup(&self, order: Order, pursuers: usize) -> Option<Matchup> {
        let mut matchups = self.tables.iter().map(|&(matchup, _)| matchup);
        matchups.find(|&it| (it.order(), it.pursuers()) == (order, pursuers) && self.can_solve(it))
    }

    fn slot(&self, matchup: Matchup) -> Option<&OnceLock<Option<Duel>>> {
        let (_, slot) = self.tables.iter().find(|it| it.0 == matchup)?;
        self.can_solve(matchup).then_some(slot)
    }

    /// Whether [`table`](Self::table) would answer at once.
    pub fn is_ready(&self, matchup: Matchup) -> bool {
        self.slot(matchup).is_none_or(|slot| slot.get().is_some())
    }

    /// The table, if the region is small enough. This builds it, or waits for the thread that is
    /// building it, so that timing never changes a move.
    pub fn table(&self, matchup: Matchup) -> Option<Table<'_>> {
        let area = self.region.as_ref()?;
        let duel = self.slot(matchup)?.get_or_init(|| {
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
