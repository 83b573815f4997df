//! Solving tables off the input thread.

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

use crate::game::TablesWanted;
use crate::run::ComingFloor;

type Job = Box<dyn FnOnce() + Send>;

/// One thread, so that only one solver's memory is ever in use. A job holds what it works on only
/// weakly, since a floor that has been left needs no table.
pub(crate) struct BackgroundSolver(Sender<Job>);

impl BackgroundSolver {
    pub fn start() -> Self {
        let (jobs, inbox) = mpsc::channel::<Job>();
        std::thread::spawn(move || inbox.into_iter().for_each(|job| job()));
        Self(jobs)
    }

    pub fn solve(&self, TablesWanted { tables, matchups }: &TablesWanted) {
        for &matchup in matchups.iter().filter(|&&it| !tables.is_ready(it)) {
            let tables = Arc::downgrade(tables);
            _ = self
                .0
                .send(Box::new(move || _ = tables.upgrade().inspect(|it| _ = it.table(matchup))));
        }
    }

    pub(super) fn prepare(&self, floors: &Arc<[ComingFloor]>) {
        for index in 0..floors.len() {
            let floors = Arc::downgrade(floors);
            _ = self
                .0
                .send(Box::new(move || _ = floors.upgrade().inspect(|it| it[index].prepare())));
        }
    }
}
