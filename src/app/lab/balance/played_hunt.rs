//! What is noted of a hunt that a bot has played.

use super::bots::Bot;
use crate::content::{Place, TaskKind};
use crate::game::Status;
use crate::game::hunt::{Route, Upgrade};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct PlayedHunt {
    pub bot: Bot,
    pub status: Status,
    pub turns: u32,
    pub upgrades: Vec<Upgrade>,
    /// For an act that it did not reach, the place that the seed would have given.
    pub route: Route,
    /// Every floor that it entered.
    pub floors: Vec<Visit>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Visit {
    pub turns: u32,
    pub tense_turns: u32,
    pub hearts_lost: u32,
    pub saw_warden: bool,
    pub place: Option<Place>,
    /// The monsters that it caught, and those that were killed.
    pub catches: u32,
    pub kills: u32,
    pub took_the_chest: bool,
    pub is_fatal: bool,
    /// With whether it was done.
    pub task: Option<(TaskKind, bool)>,
}
