//! The rules: a [`Command`] goes in, and [`Event`]s and a [`Scene`] come out.
//!
//! Nothing here knows a terminal, a file or a clock. The same seed and commands give the same game.

mod actions;
mod command;
mod event;
mod gunnery;
mod insight;
mod knowledge;
mod narrate;
mod roster;
pub(crate) mod run;
mod scene;
mod schedule;
mod setup;
mod shots;
mod tactics;
#[cfg(test)]
pub(crate) mod tests;
mod threats;
mod travel;
mod turn;
mod wits;
mod world;

pub(crate) use command::{Command, Refusal};
pub(crate) use event::{Blow, Event, Who};
pub(crate) use gunnery::Aim;
pub(crate) use insight::{Insight, Overlay};
pub(crate) use knowledge::Knowledge;
pub(crate) use narrate::{Message, Tone, narrate};
pub(crate) use roster::{Flip, Monster, MonsterId, Mood, Roster};
pub(crate) use scene::{Condition, Gauge, MonsterView, PlayerView, Scene, ShotView};
pub(crate) use schedule::{Actor, Schedule, TURN};
pub(crate) use setup::Options;
pub(crate) use shots::Shot;
pub(crate) use threats::Peril;
pub(crate) use travel::{Destination, Halt, Journey};
pub(crate) use world::{Mode, Player, Status, World};

use crate::pursuit::{Mind, Minds};
use turn::Turn;

/// A world, and the caches that its monsters think with.
#[derive(Clone)]
pub(crate) struct Game {
    world: World,
    minds: Minds,
    is_patient: bool,
}

impl Game {
    pub fn new(mut world: World) -> Self {
        world.look();
        Self { minds: Minds::new(world.tables.clone()), world, is_patient: false }
    }

    /// The whole truth, for saving. What a player may know is the [`scene`](Self::scene).
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Plays a command and runs the world until the player is due again, or refuses it and changes
    /// nothing. Returns the events that the player could notice.
    pub fn play(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let action = self.world.check(command)?;
        let mut events = Turn::resolve(&mut self.world, &mut self.minds, action);
        let before = self.world.knowledge.lit.clone();
        self.world.look();
        let world = &self.world;
        let was_lit = |at| before.as_ref().is_some_and(|lit| lit.binary_search(&at).is_ok());
        let is_sensed =
            |at| world.monsters.at(at).is_some_and(|id| world.shows(&world.monsters[id]));
        let is_noticed = |at| was_lit(at) || world.knowledge.is_lit(at) || is_sensed(at);
        events.retain_mut(|event| event.witnessed(is_noticed));
        Ok(events)
    }

    /// The world that a command would lead to from `world`, without touching this game.
    pub fn rehearse(&mut self, world: &World, command: Command) -> Option<(World, Vec<Event>)> {
        let action = world.check(command).ok()?;
        let mut world = world.clone();
        let events = Turn::resolve(&mut world, &mut self.minds, action);
        Some((world, events))
    }

    /// Makes the marks of danger wait for any table that they need, as a turn does. It is for a
    /// caller that builds none in the background, and whose marks would always assume `field`.
    pub fn patient(self) -> Self {
        Self { is_patient: true, ..self }
    }

    /// Gives every walking monster one mind, or with `None` its own.
    pub fn set_mind(&mut self, mind: Option<Mind>) {
        self.world.mind = mind;
    }
}
