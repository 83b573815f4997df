//! A request to solve tables, which the game leaves to whoever has a thread to spare.

use std::sync::Arc;

use super::rules::{World, tables_wanted};
use crate::pursuit::{DuelTables, Matchup};

#[derive(Clone)]
pub(crate) struct TablesWanted {
    pub tables: Arc<DuelTables>,
    pub matchups: Vec<Matchup>,
}

impl TablesWanted {
    /// Those that a floor's monsters may ask for.
    pub(super) fn by(world: &World) -> Self {
        Self { tables: world.tables().clone(), matchups: tables_wanted(world) }
    }

    /// On this thread.
    pub fn solve(&self) {
        for &matchup in &self.matchups {
            self.tables.table(matchup);
        }
    }
}
