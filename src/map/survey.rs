//! What a player could reach on a map, and what not.

use super::{Map, Terrain};
use crate::grid::{Pos, Region};

pub(crate) struct Survey {
    /// The tiles that the player could walk to, the start included, ignoring monsters.
    pub reachable: usize,
    pub problems: Vec<String>,
}

impl Map {
    pub fn survey(&self) -> Survey {
        let region = Region::around(&self.terrain, self.start, |terrain| terrain.is_walkable());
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
        report("the exit", &mut all(Terrain::Exit));
        // With no other goal, the monsters are the goal.
        if all(Terrain::Loot).chain(all(Terrain::Exit)).next().is_none() {
            report("the monster", &mut self.monsters.iter().map(|&(_, at)| at));
        }
        Survey { reachable: region.size(), problems }
    }
}
