//! The shortest walk past what is left of the loot and on to an exit, with nothing in the way.

use crate::game::rules::World;
use crate::grid::Pos;
use crate::pursuit::DistanceField;

pub(super) struct Tour {
    stops: Vec<(Pos, DistanceField)>,
    /// By a set of stops, as bits, and then by a stop: the steps from that stop past all of the set,
    /// and out. `None` if there is no way.
    onward: Vec<Vec<Option<u32>>>,
    to_exit: Option<DistanceField>,
}

impl Tour {
    /// Its table doubles with each stop. Without an exit the walk ends at the last stop.
    pub fn new(stops: Vec<(Pos, DistanceField)>, to_exit: Option<DistanceField>) -> Self {
        let mut tour = Self { stops, onward: Vec::new(), to_exit };
        // A set comes after all of its subsets.
        for set in 0..1 << tour.stops.len() {
            let row = tour.stops.iter().map(|&(at, _)| tour.steps_past(set, at)).collect();
            tour.onward.push(row);
        }
        tour
    }

    pub fn has_an_exit(&self) -> bool {
        self.to_exit.is_some()
    }

    pub fn steps_to_exit(&self, from: Pos) -> Option<u32> {
        self.to_exit.as_ref().map_or(Some(0), |field| field.get(from))
    }

    pub fn steps_left(&self, world: &World) -> Option<u32> {
        let mut left = 0;
        for (index, &(at, _)) in self.stops.iter().enumerate() {
            left |= usize::from(world.terrain()[at].is_loot()) << index;
        }
        self.steps_past(left, world.player().at)
    }

    fn steps_past(&self, set: usize, from: Pos) -> Option<u32> {
        if set == 0 {
            return self.steps_to_exit(from);
        }
        let by_way_of = |first: usize| {
            Some(self.stops[first].1.get(from)? + self.onward[set ^ 1 << first][first]?)
        };
        (0..self.stops.len()).filter(|first| set >> first & 1 == 1).filter_map(by_way_of).min()
    }
}
