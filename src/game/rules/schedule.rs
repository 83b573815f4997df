//! Who acts next: integer ticks, and first in, first out within a tick.

use std::collections::VecDeque;

use super::MonsterId;
use crate::content::Pace;

/// The ticks in one turn of the player's.
pub(crate) const TURN: u64 = 12;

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
    /// Each actor with its tick, soonest first. Nearly everyone comes round again after one turn,
    /// and so joins the end.
    queue: VecDeque<(u64, Actor)>,
    /// The same for those that would have to push in, as the fast do. Of two that are due at one
    /// tick, the one here came later.
    fast_lane: VecDeque<(u64, Actor)>,
}

impl Schedule {
    pub fn starting_at(now: u64) -> Self {
        Self { now, ..Self::default() }
    }

    pub fn now(&self) -> u64 {
        self.now
    }

    pub fn add(&mut self, actor: Actor, delay: u64) {
        let due = self.now + delay;
        let is_last = self.queue.back().is_none_or(|last| last.0 <= due)
            && self.fast_lane.back().is_none_or(|last| last.0 < due);
        if is_last {
            self.queue.push_back((due, actor));
        } else {
            let place = self.fast_lane.partition_point(|other| other.0 <= due);
            self.fast_lane.insert(place, (due, actor));
        }
    }

    /// Moves time on to the next actor.
    pub(super) fn pop(&mut self) -> Option<Actor> {
        let is_fast = is_sooner(self.fast_lane.front(), self.queue.front());
        let (tick, actor) =
            if is_fast { &mut self.fast_lane } else { &mut self.queue }.pop_front()?;
        self.now = tick;
        Some(actor)
    }

    /// Those who have yet to act at this tick.
    pub(super) fn still_due(&self) -> impl Iterator<Item = Actor> {
        self.entries().take_while(|&(_, delay)| delay == 0).map(|(actor, _)| actor)
    }

    /// Puts off an actor that is [still due](Self::still_due).
    pub(super) fn postpone(&mut self, actor: Actor, delay: u64) {
        for lane in [&mut self.queue, &mut self.fast_lane] {
            let mut due = lane.iter().take_while(|it| it.0 == self.now);
            if let Some(place) = due.position(|it| it.1 == actor) {
                lane.remove(place);
            }
        }
        self.add(actor, delay);
    }

    /// Everyone in the order that they will act, with the ticks until then.
    pub fn entries(&self) -> impl Iterator<Item = (Actor, u64)> {
        let mut queue = self.queue.iter().peekable();
        let mut fast_lane = self.fast_lane.iter().peekable();
        std::iter::from_fn(move || {
            let is_fast = is_sooner(fast_lane.peek().copied(), queue.peek().copied());
            let &(tick, actor) = if is_fast { fast_lane.next() } else { queue.next() }?;
            Some((actor, tick - self.now))
        })
    }
}

fn is_sooner(first: Option<&(u64, Actor)>, second: Option<&(u64, Actor)>) -> bool {
    first.is_some_and(|first| second.is_none_or(|second| first.0 < second.0))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::chance::seeded_cases(200))]

        #[test]
        fn actors_come_by_their_ticks_and_then_as_they_were_added(
            steps in prop::collection::vec((0..=TURN, any::<bool>()), 0..40),
        ) {
            let mut schedule = Schedule::default();
            let mut expected = Vec::new();
            for (id, (delay, pops)) in (0..).zip(steps) {
                schedule.add(Actor::Shot(id), delay);
                expected.push((schedule.now() + delay, Actor::Shot(id)));
                expected.sort();
                if pops {
                    let actor = schedule.pop().unwrap();
                    prop_assert_eq!((schedule.now(), actor), expected.remove(0));
                }
                let entries = schedule.entries().map(|(actor, delay)| (schedule.now() + delay, actor));
                prop_assert_eq!(&Vec::from_iter(entries), &expected);
            }
        }
    }
}
