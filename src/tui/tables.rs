//! Solving duels off the input thread.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Weak};

use crate::pursuit::{Atlas, Matchup};

/// One thread, so that only one solver's memory is ever in use.
pub(super) struct Tables(Sender<(Weak<Atlas>, Matchup)>);

impl Tables {
    pub fn start() -> Self {
        let (orders, inbox) = mpsc::channel::<(Weak<Atlas>, _)>();
        std::thread::spawn(move || {
            for (atlas, matchup) in inbox {
                // A floor that has been left needs no table.
                atlas.upgrade().inspect(|atlas| _ = atlas.table(matchup));
            }
        });
        Self(orders)
    }

    pub fn order(&self, atlas: &Arc<Atlas>, matchups: &[Matchup]) {
        for &matchup in matchups.iter().filter(|&&it| !atlas.is_ready(it)) {
            _ = self.0.send((Arc::downgrade(atlas), matchup));
        }
    }
}
