//! What a bot has worked out about a floor: how far things are, and where it has been.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::game::rules::World;
use crate::grid::{Floor, Grid, Pos};
use crate::pursuit::DistanceField;

/// Stands for the distance to a tile that there is no way to.
const FAR: u32 = 60;

#[derive(Default)]
pub(super) struct FloorNotes {
    /// The floor, and the field from each tile that has been asked about.
    known: Option<(Arc<Floor>, Grid<Option<DistanceField>>)>,
    /// How many turns it has spent on each tile.
    trodden: BTreeMap<Pos, i32>,
}

impl FloorNotes {
    pub fn tread(&mut self, at: Pos) {
        *self.trodden.entry(at).or_default() += 1;
    }

    pub fn times_trodden(&self, at: Pos) -> i32 {
        self.trodden.get(&at).copied().unwrap_or(0)
    }

    pub fn steps(&mut self, world: &World, from: Pos, to: Pos) -> i32 {
        let floor = world.tables().floor();
        self.known.take_if(|(known, _)| !Arc::ptr_eq(known, floor));
        let (_, fields) =
            self.known.get_or_insert_with(|| (floor.clone(), world.terrain().map(|_| None)));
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
