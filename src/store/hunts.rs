//! The record of the hunt: the last hunter and rank, the wins, and the tips that have been shown.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use serde::{Deserialize, Serialize};

use super::{Home, files, json_line, load_record};
use crate::run::{Hunt, Hunter, TOP_RANK};
use crate::text::Named;

const FORMAT: u64 = 1;
const FILE: &str = "hunts.json";

/// Names stay as text, so that those of a later release are kept when it is written again.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct HuntRecord {
    format: u64,
    last: Option<(String, u32)>,
    /// How many, by hunter and by rank.
    wins: BTreeMap<String, BTreeMap<u32, u32>>,
    tips: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum HuntNews {
    Started(Hunt),
    Won(Hunt),
    Tip(&'static str),
}

impl HuntRecord {
    pub fn load(home: &Home) -> io::Result<Self> {
        load_record(home, FILE, FORMAT)
    }

    /// Reads the file afresh, since another copy of the game may have added to it.
    pub fn store(home: &Home, news: HuntNews) -> io::Result<()> {
        let mut record = Self { format: FORMAT, ..Self::load(home)? };
        record.note(news);
        files::replace(&home.file(FILE), &json_line(&record))
    }

    pub fn note(&mut self, news: HuntNews) {
        match news {
            HuntNews::Started(Hunt { hunter, rank }) => {
                self.last = Some((hunter.to_string(), rank))
            }
            HuntNews::Won(Hunt { hunter, rank }) => {
                let wins =
                    self.wins.entry(hunter.to_string()).or_default().entry(rank).or_default();
                *wins = wins.saturating_add(1);
            }
            HuntNews::Tip(name) => _ = self.tips.insert(name.into()),
        }
    }

    pub fn last(&self) -> Hunt {
        let known = |(hunter, rank): &(String, u32)| {
            Some(Hunt { hunter: Hunter::named(hunter).ok()?, rank: TOP_RANK.min(*rank) })
        };
        self.last.as_ref().and_then(known).unwrap_or(Hunt::FIRST)
    }

    pub fn wins(&self, Hunt { hunter, rank }: Hunt) -> u32 {
        self.wins.get(hunter.name()).and_then(|by_rank| by_rank.get(&rank)).copied().unwrap_or(0)
    }

    /// The highest rank that the menu offers: the one above the best that this hunter has won.
    pub fn open_rank(&self, hunter: Hunter) -> u32 {
        (1..=TOP_RANK)
            .rev()
            .find(|&rank| (rank - 1..=rank).any(|rank| self.wins(Hunt { hunter, rank }) > 0))
            .unwrap_or(0)
    }

    pub fn has_shown(&self, tip: &str) -> bool {
        self.tips.contains(tip)
    }
}
