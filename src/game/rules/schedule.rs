//! Who acts next: integer ticks, and first in, first out within a tick.

use std::collections::VecDeque;

use super::MonsterId;
use crate::content::Pace;

/// The ticks in one turn of the player's.
pub(crate) const TURN: u64 = 12;

/// The actors that a new queue has room for.
const FIRST_ROOM: usize = 8;

/// The ticks from one move to the next.
pub(crate) fn period(pace: Pace) -> u64 {
    match pace {
        Pace::Even => TURN,
        Pace::Fast => TURN * 2 / 3,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Actor {
    Player,
    Monster(MonsterId),
    Shot(u32),
}

/// Between turns the player is due now, and is not in the queue.
#[derive(Clone, Debug, Default)]
pub(crate) struct Schedule {
    now: u64,
    /// One queue for each tick that anyone is due at, soonest first. There are only ever a few.
    ticks: VecDeque<(u64, VecDeque<Actor>)>,
}

impl Schedule {
    pub fn starting_at(now: u64) -> Self {
        Self { now, ticks: VecDeque::new() }
    }

    pub fn now(&self) -> u64 {
        self.now
    }

    pub fn add(&mut self, actor: Actor, delay: u64) {
        let due = self.now + delay;
        // Nearly everyone joins the last queue.
        if let Some((_, queue)) = self.ticks.back_mut().filter(|(tick, _)| *tick == due) {
            return queue.push_back(actor);
        }
        let place = self.ticks.iter().take_while(|(tick, _)| *tick < due).count();
        match self.ticks.get_mut(place) {
            Some((tick, queue)) if *tick == due => queue.push_back(actor),
            _ => {
                let mut queue = VecDeque::with_capacity(FIRST_ROOM);
                queue.push_back(actor);
                self.ticks.insert(place, (due, queue));
            }
        }
    }

    /// Moves time on to the next actor.
    pub(super) fn pop(&mut self) -> Option<Actor> {
        loop {
            let (tick, queue) = self.ticks.front_mut()?;
            if let Some(actor) = queue.pop_front() {
                self.now = *tick;
                return Some(actor);
            }
            self.ticks.pop_front();
        }
    }

    /// Those who have yet to act at this tick.
    pub(super) fn still_due(&self) -> impl Iterator<Item = Actor> {
        let now = self.ticks.front().filter(|(tick, _)| *tick == self.now);
        now.into_iter().flat_map(|(_, queue)| queue.iter().copied())
    }

    /// Puts off an actor that is [still due](Self::still_due).
    pub(super) fn postpone(&mut self, actor: Actor, delay: u64) {
        if let Some((_, queue)) = self.ticks.front_mut() {
            queue.retain(|&due| due != actor);
        }
        self.add(actor, delay);
    }

    /// Everyone in the order that they will act, with the ticks until then.
    pub fn entries(&self) -> impl Iterator<Item = (Actor, u64)> {
        self.ticks
            .iter()
            .flat_map(|(tick, queue)| queue.iter().map(|&actor| (actor, *tick - self.now)))
    }
}
