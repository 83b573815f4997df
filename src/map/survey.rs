//! What a player could reach on a map, and what not.

use super::Map;
use crate::content::Terrain;
use crate::grid::{Pos, Region};

pub(crate) struct Survey {
    /// The tiles that the player could walk to, the start included, ignoring monsters.
    /// With a key in reach, every lock counts as open.
    pub reachable: usize,
    pub problems: Vec<String>,
}

impl Map {
    pub fn survey(&self) -> Survey {
        let walk = |has_key: bool| {
            Region::around(&self.terrain, self.start, |&it| {
                it.is_walkable() || (has_key && it.is_locked())
            })
        };
        let keys = || self.finds.iter().filter(|it| it.1.opens_locks()).map(|it| it.0);
        let mut region = walk(false);
        if keys().any(|at| region.contains(at)) {
            region = walk(true);
        }
        let all = |is_it: fn(Terrain) -> bool| self.terrain.find(move |&terrain| is_it(terrain));
        let mut problems = Vec::new();
        let mut report = |what: &str, places: &mut dyn Iterator<Item = Pos>| {
            let mut cut_off = places.filter(|&at| !region.contains(at));
            if let Some(first) = cut_off.next() {
                let others = match cut_off.count() {
                    0 => String::new(),
                    more => format!(", nor can {more} more"),
                };
                problems.push(format!("{what} at {:?} cannot be reached{others}", first.pair()));
            }
        };
        report("the loot", &mut all(Terrain::is_loot));
        report("the key", &mut keys());
        report("the exit", &mut all(Terrain::is_exit));
        // With no other goal, the monsters are the goal.
        if all(Terrain::is_loot).chain(all(Terrain::is_exit)).next().is_none() {
            report("the monster", &mut self.monsters.iter().map(|&(_, at)| at));
        }
        Survey { reachable: region.size(), problems }
    }
}
