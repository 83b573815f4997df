//! The distances that a bot has worked out, kept for as long as its picture of the floor holds.

use std::sync::Arc;

use crate::grid::{Floor, Grid, Pos};
use crate::pursuit::DistanceField;
use crate::rules::World;

/// Stands for the distance to a tile that there is no way to.
const FAR: u32 = 60;

#[derive(Default)]
pub(super) struct Distances {
    /// The floor, and the field from each tile that has been asked about.
    known: Option<(Arc<Floor>, Grid<Option<DistanceField>>)>,
}

impl Distances {
    pub fn steps(&mut self, world: &World, from: Pos, to: Pos) -> i32 {
        let floor = world.tables.floor();
        self.known.take_if(|(known, _)| !Arc::ptr_eq(known, floor));
        let (_, fields) =
            self.known.get_or_insert_with(|| (floor.clone(), world.terrain.map(|_| None)));
        let field = fields[to].get_or_insert_with(|| DistanceField::measured(floor.clone(), &[to]));
        field.get(from).unwrap_or(FAR) as i32
    }

    /// The steps to the nearest of `places`, and which that is.
    pub fn nearest(
        &mut self,
        world: &World,
        from: Pos,
        places: impl IntoIterator<Item = Pos>,
    ) -> Option<(i32, Pos)> {
        places.into_iter().map(|at| (self.steps(world, from, at), at)).min()
    }
}
