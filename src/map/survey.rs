//! What a player could reach on a map, and what not.

use super::Map;
use crate::content::{Find, Terrain};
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
                it.is_walkable() || (has_key && it == Terrain::Lock)
            })
        };
        let keys = || self.finds.iter().filter(|it| it.1 == Find::Key).map(|it| it.0);
        let mut region = walk(false);
        if keys().any(|at| region.contains(at)) {
            region = walk(true);
        }
        let all = |wanted| self.terrain.find(move |&terrain| terrain == wanted);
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
        report("the loot", &mut all(Terrain::Loot));
        report("the key", &mut keys());
        report("the exit", &mut all(Terrain::Exit));
        // With no other goal, the monsters are the goal.
        if all(Terrain::Loot).chain(all(Terrain::Exit)).next().is_none() {
            report("the monster", &mut self.monsters.iter().map(|&(_, at)| at));
        }
        Survey { reachable: region.size(), problems }
    }
}
