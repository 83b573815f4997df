//! How well each of some maps has been won.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// One win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Finish {
    /// In this many turns.
    Unaided(u32),
    WithClues,
}

/// The best that has been done on a map. Later is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Standing {
    WithClues,
    Won,
    AtPar,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Results {
    /// The fewest turns of a win with no clue.
    best: BTreeMap<String, u32>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    with_clues: BTreeSet<String>,
}

impl Results {
    pub fn note(&mut self, map: &str, finish: Finish) {
        match finish {
            Finish::Unaided(turns) => {
                let best = self.best.entry(map.into()).or_insert(turns);
                *best = turns.min(*best);
            }
            Finish::WithClues => _ = self.with_clues.insert(map.into()),
        }
    }

    pub fn best(&self, map: &str) -> Option<u32> {
        self.best.get(map).copied()
    }

    pub fn standing(&self, map: &str, par: Option<u32>) -> Option<Standing> {
        match self.best(map) {
            Some(best) if par.is_some_and(|par| best <= par) => Some(Standing::AtPar),
            Some(_) => Some(Standing::Won),
            None => self.with_clues.contains(map).then_some(Standing::WithClues),
        }
    }

    pub fn is_won(&self, map: &str) -> bool {
        self.standing(map, None).is_some()
    }

    /// How many of the maps whose names start so are won unaided, and how many only with clues.
    pub fn tally(&self, prefix: &str) -> (usize, usize) {
        let unaided = self.best.keys().filter(|name| name.starts_with(prefix));
        let clued = self
            .with_clues
            .iter()
            .filter(|name| name.starts_with(prefix) && self.best(name).is_none());
        (unaided.count(), clued.count())
    }
}
