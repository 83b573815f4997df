//! The base rules, which a map and a hunt share.
//!
//! ```text
//! Command --check--> Intent --+
//!                             +--> Turn, under Rules --> Events --> Reactions
//! Tactic --Thinker--> Intent -+
//! ```
//!
//! Nothing here knows a terminal, a file or a clock. A hunt adds its rules through [`Rules`] and
//! [`Reactions`].

mod check;
mod command;
mod darkness;
mod event;
mod excerpt;
mod foresight;
mod goal;
mod intent;
mod knowledge;
mod lines;
mod mind_choice;
mod monster;
mod perception;
mod player;
mod reach;
mod resolve;
mod roster;
mod ruleset;
mod schedule;
mod sight;
mod task;
mod thinker;
pub(crate) mod what_if;
mod who;
mod world;

pub(crate) use check::check;
pub(crate) use command::{Ability, Command, Refusal};
pub(crate) use event::{Event, Resistance};
pub(crate) use excerpt::{Excerpt, linked_monsters};
pub(crate) use foresight::{Act, Explanation, explain, moving_twice};
pub(crate) use goal::{Goal, MapGoals};
pub(crate) use intent::Intent;
pub(crate) use knowledge::Knowledge;
pub(crate) use lines::{Lines, Shot};
pub(crate) use mind_choice::{has_table, is_ready, minds_in_use, tables_wanted};
pub(crate) use monster::{FlipStage, Monster, Mood};
pub(crate) use player::Player;
pub(crate) use resolve::{
    Reactions, Turn, admit, blow_back, flip_alone, push, refit, resolve, rout, run_down,
};
pub(crate) use roster::Roster;
pub(crate) use ruleset::{Bolt, DASH_LENGTH, Knack, Rules, Temper, Tool};
pub(crate) use schedule::{Actor, Schedule, TURN, period};
pub(crate) use sight::update_sight;
pub(crate) use task::{Task, TaskProgress};
pub(crate) use who::{MonsterId, Who};
pub(crate) use world::{Arrival, Loss, Midgame, NOTICE_TURNS, Parts, Setting, Status, World};
