//! The base rules, which a map and a run share.
//!
//! ```text
//! Command --check--> Intent --+
//!                             +--> Turn, under Rules --> Events --> Reactions
//! tactic(&World) --> Intent --+
//! ```
//!
//! Nothing here knows a run, a terminal, a file or a clock.

mod check;
mod command;
mod event;
mod excerpt;
mod foresight;
mod goal;
mod intent;
mod items;
mod knowledge;
mod lines;
mod mind_choice;
mod monster;
mod resolve;
mod roster;
mod ruleset;
mod schedule;
mod tactics;
mod task;
mod world;

pub(crate) use command::{Command, Refusal};
pub(crate) use event::{Blow, Event, Resistance, Who};
pub(crate) use foresight::{Act, Explanation};
pub(crate) use goal::{Goal, MapGoals};
pub(crate) use intent::Intent;
pub(crate) use knowledge::Knowledge;
pub(crate) use lines::{Lines, RANGE, Shot};
pub(crate) use monster::{FlipStage, Monster, Mood};
pub(crate) use resolve::{Reactions, Turn};
pub(crate) use roster::{MonsterId, Roster};
pub(crate) use ruleset::{DASH_LENGTH, Rules, Tool};
pub(crate) use schedule::{Actor, Schedule, TURN, period};
pub(crate) use task::{Arrival, Task, TaskKind, TaskProgress};
pub(crate) use world::{Loss, Player, Status, World};
