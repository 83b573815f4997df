//! Solving duels off the input thread.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Weak};

use crate::pursuit::{DuelTables, Matchup};

/// One thread, so that only one solver's memory is ever in use.
pub(super) struct BackgroundSolver(Sender<(Weak<DuelTables>, Matchup)>);

impl BackgroundSolver {
    pub fn start() -> Self {
        let (orders, inbox) = mpsc::channel::<(Weak<DuelTables>, _)>();
        std::thread::spawn(move || {
            for (tables, matchup) in inbox {
                // A floor that has been left needs no table.
                tables.upgrade().inspect(|tables| _ = tables.table(matchup));
            }
        });
        Self(orders)
    }

    pub fn order(&self, tables: &Arc<DuelTables>, matchups: &[Matchup]) {
        for &matchup in matchups.iter().filter(|&&it| !tables.is_ready(it)) {
            _ = self.0.send((Arc::downgrade(tables), matchup));
        }
    }
}
