//! The part of the save that says which hunt it is, how far it has come, and what its floor asks.

use serde::{Deserialize, Serialize};

use super::checks::{MAX_THINGS, counts, ensure, tile};
use crate::app::store::names::{Name, restore_traits};
use crate::app::store::{At, Checked, Unreadable};
use crate::content::{Breed, Place};
use crate::game::hunt::{self, Route, TOP_RANK};
use crate::game::rules;
use crate::grid::Floor;

#[derive(Serialize, Deserialize)]
pub(super) struct Terms {
    pub hunter: Name,
    pub rank: u32,
    /// The place of each act.
    pub route: [Name; 3],
    pub place: Name,
    /// Whether this floor's stairs win.
    pub is_last_floor: bool,
    pub chest: Option<Name>,
    pub purse: u32,
    pub task: Task,
    pub arrivals: Vec<Arrival>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Task {
    pub kind: Name,
    pub left: u32,
    pub spare: u32,
    pub sites: Vec<At>,
    pub progress: Name,
}

/// Turn, tile, kind and traits.
#[derive(Serialize, Deserialize)]
pub(super) struct Arrival(u32, At, Name, Vec<Name>);

impl Terms {
    pub fn restore(&self) -> Checked<hunt::Terms> {
        if self.rank > TOP_RANK {
            return Err(Unreadable::Newer(format!("it has rank {}", self.rank)));
        }
        Ok(hunt::Terms { hunter: self.hunter.restore()?, rank: self.rank, practice: None })
    }

    pub fn route(&self) -> Checked<Route> {
        let [first, second, third] = self.route.each_ref().map(Name::restore::<Place>);
        let places = [first?, second?, third?];
        let is_in_order = places.iter().enumerate().all(|(act, place)| place.act() == act);
        ensure(is_in_order, "the route is wrong")?;
        Ok(Route(places))
    }

    pub fn arrivals(&self, floor: &Floor) -> Checked<Vec<rules::Arrival>> {
        ensure(self.arrivals.len() <= MAX_THINGS, "a list is too long")?;
        self.arrivals.iter().map(|it| it.restore(floor)).collect()
    }
}

impl Task {
    pub fn of(rules::Task { kind, left, spare, sites, progress }: &rules::Task) -> Self {
        Self {
            kind: Name::of(*kind),
            left: *left,
            spare: *spare,
            sites: sites.iter().map(|at| at.pair()).collect(),
            progress: Name::of(*progress),
        }
    }

    pub fn restore(&self, floor: &Floor) -> Checked<rules::Task> {
        let Self { kind, left, spare, sites, progress } = self;
        counts(&[*left, *spare])?;
        ensure(sites.len() <= MAX_THINGS, "a list is too long")?;
        let sites: Vec<_> = sites.iter().map(|&at| tile(floor, at)).collect::<Checked<_>>()?;
        let task = rules::Task::new(kind.restore()?, *left, *spare, &sites);
        Ok(rules::Task { progress: progress.restore()?, ..task })
    }
}

impl Arrival {
    pub fn of(&rules::Arrival { turn, at, breed }: &rules::Arrival) -> Self {
        // Only a map gives a monster another stance or mind than its kind's.
        let Breed { kind, traits, stance: _, mind: _ } = breed;
        Self(turn, at.pair(), Name::of(kind), traits.iter().map(Name::of).collect())
    }

    fn restore(&self, floor: &Floor) -> Checked<rules::Arrival> {
        let Self(turn, at, kind, traits) = self;
        let breed = Breed { traits: restore_traits(traits)?, ..Breed::of(kind.restore()?) };
        Ok(rules::Arrival { turn: *turn, at: tile(floor, *at)?, breed })
    }
}
