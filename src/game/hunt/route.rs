//! The way down: three acts of three floors, each act in one of its two places, and then the lift.

use rand::seq::IndexedRandom;

use crate::chance::{Stream, dice};
use crate::content::{Place, TaskKind};

pub(super) const FLOORS_IN_AN_ACT: u32 = 3;

/// The place of each act. For an act that is yet to come, it is the seed's guess.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Route(pub [Place; 3]);

/// What the stairs show of the floor below.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Job {
    pub place: Place,
    pub task: TaskKind,
}

/// From 0.
pub(super) fn act_of(depth: u32) -> usize {
    (depth.saturating_sub(1) / FLOORS_IN_AN_ACT) as usize
}

/// Which floor of its place a depth is, from 0.
pub(super) fn stage_of(depth: u32) -> usize {
    (depth.saturating_sub(1) % FLOORS_IN_AN_ACT) as usize
}

impl Route {
    pub fn drawn(seed: u64) -> Self {
        let dice = &mut dice(seed, Stream::Jobs, 0);
        Self(Place::ACTS.map(|places| *places.choose(dice).expect("an act has places")))
    }

    pub fn through(mut self, place: Place) -> Self {
        if let Some(act) = self.0.get_mut(place.act()) {
            *act = place;
        }
        self
    }

    pub fn place_at(self, depth: u32) -> Place {
        self.0.get(act_of(depth)).copied().unwrap_or(Place::Lift)
    }

    /// The places that the stairs down to `depth` offer.
    pub(super) fn choices(self, depth: u32) -> Vec<Place> {
        match Place::ACTS.get(act_of(depth)) {
            Some(places) if stage_of(depth) == 0 && depth > 1 => places.to_vec(),
            _ => vec![self.place_at(depth)],
        }
    }

    pub(super) fn job_at(self, seed: u64, depth: u32) -> Job {
        let place = self.place_at(depth);
        let row = place.row();
        let other = row.other_tasks.choose(&mut dice(seed, Stream::Jobs, depth.into()));
        Job { place, task: other.copied().filter(|_| stage_of(depth) == 1).unwrap_or(row.task) }
    }
}
