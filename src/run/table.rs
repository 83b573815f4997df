//! What tells one kind of run from another. It is all data.

use super::Upgrade;
use crate::bestiary::Kind;
use crate::map::generate::Family;
use crate::rules::{Item, Rules};

pub(crate) struct RunTable {
    pub floors: &'static [FloorPlan],
    pub rules: Rules,
    /// How far the player sees, if there is fog.
    pub sight: Option<i32>,
    pub hearts: u32,
    pub charges: u32,
    /// A last charge comes back in this time, or a missed bolt could strand the player.
    pub refill_turns: u32,
    /// The pools. Their order is part of what a seed means.
    pub gifts: &'static [Upgrade],
    pub items: &'static [Item],
    /// The turns from each warden to the next. The last is repeated, and is too short for them to
    /// be shoved into water as fast as they come.
    pub warden_intervals: &'static [u32],
    /// How many turns before a warden his tread is heard.
    pub warden_warning: u32,
}

pub(crate) struct FloorPlan {
    pub name: &'static str,
    pub family: Family,
    /// The turns until the warden comes.
    pub patience: u32,
    /// How many of each.
    pub monsters: &'static [(usize, Kind)],
}
