//! Solving tables off the input thread.

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

use crate::game::TablesWanted;
use crate::game::hunt::ComingFloor;

type Work = Box<dyn FnOnce() + Send>;

/// One thread, so that only one solver's memory is ever in use. Queued work holds its floor only
/// weakly, since a floor that has been left needs no table.
#[derive(Clone)]
pub(crate) struct BackgroundSolver(Sender<Work>);

impl BackgroundSolver {
    pub fn start() -> Self {
        let (outbox, inbox) = mpsc::channel::<Work>();
        std::thread::spawn(move || {
            for work in inbox {
                work();
            }
        });
        Self(outbox)
    }

    pub fn solve(&self, TablesWanted { tables, matchups }: &TablesWanted) {
        for &matchup in matchups.iter().filter(|&&it| !tables.is_ready(it)) {
            self.work_on(tables, move |tables| _ = tables.table(matchup));
        }
    }

    pub(super) fn prepare(&self, floors: &Arc<[ComingFloor]>) {
        for index in 0..floors.len() {
            self.work_on(floors, move |floors| floors[index].prepare());
        }
    }

    fn work_on<T: ?Sized + Send + Sync + 'static>(
        &self,
        shared: &Arc<T>,
        work: impl FnOnce(Arc<T>) + Send + 'static,
    ) {
        let weak = Arc::downgrade(shared);
        _ = self.0.send(Box::new(move || {
            if let Some(shared) = weak.upgrade() {
                work(shared);
            }
        }));
    }
}
