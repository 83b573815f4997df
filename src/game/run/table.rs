//! What tells one kind of run from another. It is all data.

use super::Upgrade;
use crate::content::{Item, Kind, TaskKind};
use crate::game::rules::Rules;
use crate::map::generate::Family;

pub(crate) struct RunTable {
    pub floors: Floors,
    pub rules: Rules,
    /// How far the player sees, if there is fog.
    pub sight: Option<i32>,
    pub hearts: u32,
    /// At the start of the run, and at least at the start of each floor.
    pub charges: u32,
    pub floor_charges: u32,
    /// A last charge comes back in this time, or a missed bolt could strand the player.
    pub refill_turns: u32,
    /// The upgrades that the player is born with.
    pub born_with: &'static [Upgrade],
    /// The pools. Their order is part of what a seed means.
    pub upgrades: &'static [Upgrade],
    pub items: &'static [Item],
    /// Without a shop, bandages take a place among the upgrades.
    pub shop: Option<Shop>,
    /// The turns from each warden to the next. The last is repeated, and is too short for them to
    /// be shoved into water as fast as they come.
    pub warden_intervals: &'static [u32],
    /// How many turns before a warden his tread is heard.
    pub warden_warning: u32,
    /// Whether a warden goes away once he has taken a heart. Then the first ones on each floor
    /// never take the last.
    pub warden_leaves: bool,
    /// How many turns sooner a blast of the horn brings the first.
    pub noise: u32,
}

pub(crate) enum Floors {
    /// One way down, with the same monsters for every seed.
    Fixed(&'static [FloorPlan]),
    /// Two ways down, each drawn by the seed.
    Drawn(Pools),
}

impl Floors {
    pub fn count(&self) -> u32 {
        match self {
            Self::Fixed(plans) => plans.len() as u32,
            Self::Drawn(pools) => pools.floors,
        }
    }
}

/// Prices, in loot.
#[derive(Clone, Copy)]
pub(crate) struct Shop {
    pub bandage: u32,
    pub item: u32,
    /// On a floor whose pay is something else.
    pub upgrade: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FloorPlan {
    pub name: &'static str,
    pub family: Family,
    /// The turns until the warden comes.
    pub patience: u32,
    pub contents: Contents,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Contents {
    /// How many of each monster. Every ermine has a key.
    Keyed(&'static [(usize, Kind)]),
    Job(Job),
}

impl FloorPlan {
    pub fn job(&self) -> Option<Job> {
        if let Contents::Job(job) = self.contents { Some(job) } else { None }
    }
}

/// What the stairs show of the floor below.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Job {
    pub task: TaskKind,
    /// Whether it has more monsters than its depth calls for.
    pub is_fierce: bool,
    pub pay: Pay,
}

/// What a task pays at its stairs, if it was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray, serde::Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Pay {
    #[strum(serialize = "gift")]
    #[serde(rename = "gift")]
    Upgrade,
    Purse,
    Rest,
    Heart,
    /// The last floor's.
    Freedom,
}

impl Pay {
    pub const PURSE: u32 = 4;

    pub fn in_words(self) -> &'static str {
        match self {
            Self::Upgrade => "an upgrade",
            Self::Purse => "4 loot",
            Self::Rest => "a full heal",
            Self::Heart => "a new heart",
            Self::Freedom => "the way out",
        }
    }
}

/// What drawn floors are drawn from.
pub(crate) struct Pools {
    pub floors: u32,
    /// Each depth that has the rival, and how many times he must be caught there.
    pub rivals: [(u32, u32); 2],
    pub tasks: &'static [TaskKind],
    pub grounds: &'static [(&'static str, Family)],
    pub calm_pay: &'static [Pay],
    pub fierce_pay: &'static [Pay],
    /// Each kind with the first depth at which it is met, and its weight.
    pub monsters: &'static [(Kind, u32, u32)],
    /// The menace that a floor starts with: on the first, for each one deeper, and more if fierce.
    pub menace: i32,
    pub menace_per_floor: i32,
    pub fierce_menace: i32,
    /// In a hundred, that a monster on the first floor has a trait. It rises with depth.
    pub trait_odds: u32,
    /// How many more in a hundred have one on a fierce floor.
    pub fierce_trait_odds: u32,
    /// The turns from each new monster to the next.
    pub reinforcement: u32,
    pub patience: u32,
}

impl Pools {
    /// How many times the rival must be caught at a depth, if he is there.
    pub fn rival_lives(&self, depth: u32) -> Option<u32> {
        self.rivals.iter().find(|&&(at, _)| at == depth).map(|&(_, lives)| lives)
    }
}
