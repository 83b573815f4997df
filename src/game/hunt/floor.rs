//! Floors that are yet to be entered. One depends only on the seed, the route and its depth, so it
//! can be drawn, and its tables solved, while the floor above is played.

mod furnishing;
mod spots;
mod start;
mod stock;
mod tasked;

use std::sync::{Arc, OnceLock};

use super::route::stage_of;
use super::{FLOORS, HuntTable, Job, Route, lift};
use crate::chance::{Stream, dice};
use crate::content::Place;
use crate::game::rules::{World, tables_wanted};
use crate::map::generate::Deck;
pub(super) use stock::Stock;
use tasked::Drawn;

pub(crate) struct ComingFloor {
    pub job: Job,
    table: Arc<HuntTable>,
    seed: u64,
    pub(super) route: Route,
    pub(super) depth: u32,
    drawn: OnceLock<Drawn>,
    below: OnceLock<Arc<[Self]>>,
}

impl ComingFloor {
    pub(super) fn new(table: &Arc<HuntTable>, seed: u64, route: Route, depth: u32) -> Self {
        Self {
            job: route.job_at(seed, depth),
            table: table.clone(),
            seed,
            route,
            depth,
            drawn: OnceLock::new(),
            below: OnceLock::new(),
        }
    }

    /// One for each way down from `depth`.
    pub(super) fn all_below(
        table: &Arc<HuntTable>,
        seed: u64,
        route: Route,
        depth: u32,
    ) -> Arc<[Self]> {
        let places = if depth < FLOORS { route.choices(depth + 1) } else { Vec::new() };
        places
            .into_iter()
            .map(|place| Self::new(table, seed, route.through(place), depth + 1))
            .collect()
    }

    /// The floors that its own stairs lead to.
    pub(super) fn below(&self) -> Arc<[Self]> {
        self.below
            .get_or_init(|| Self::all_below(&self.table, self.seed, self.route, self.depth))
            .clone()
    }

    pub(super) fn drawn(&self) -> &Drawn {
        self.drawn.get_or_init(|| self.draw(&self.rooms_above()))
    }

    /// With none of the rooms that have been `met`.
    fn draw(&self, met: &[&str]) -> Drawn {
        let place = self.job.place;
        let floor_dice =
            &mut dice(self.seed, Stream::Floor, u64::from(self.depth) | (place as u64) << 8);
        let stock = Stock { table: &self.table, place, depth: self.depth };
        if place == Place::Lift {
            return Drawn {
                setting: lift::setting(&stock, self.route, floor_dice),
                rooms: Vec::new(),
            };
        }
        let staircases = self.route.choices(self.depth + 1).len();
        let deck = Deck::of(place, met);
        let attempt = |failures| {
            tasked::attempt(&stock, &deck, self.job.task, staircases, failures, floor_dice)
        };
        (0..).find_map(attempt).expect("the attempts never end")
    }

    /// The rooms of this place's earlier floors. No save keeps them, so those are drawn again.
    fn rooms_above(&self) -> Vec<&'static str> {
        let first = self.depth - stage_of(self.depth) as u32;
        let mut met = Vec::new();
        for depth in first..self.depth {
            let above = Self::new(&self.table, self.seed, self.route, depth).draw(&met);
            met.extend(above.rooms);
        }
        met
    }

    /// The names of the rooms that it is made of.
    #[cfg(test)]
    pub fn rooms(&self) -> &[&'static str] {
        &self.drawn().rooms
    }

    /// Does all the slow work of entering the floor. It changes no outcome.
    pub fn prepare(&self) {
        let world = World::new(self.drawn().setting.clone());
        for matchup in tables_wanted(&world) {
            world.tables().table(matchup);
        }
    }
}
