//! What a bot has worked out about a floor: how far things are, and where it has been.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::content::Terrain;
use crate::game::rules::World;
use crate::grid::{Floor, Grid, Pos};
use crate::map::floor_of;
use crate::pursuit::DistanceField;

/// Stands for the distance to a tile that there is no way to.
pub(super) const FAR: u32 = 60;

#[derive(Default)]
pub(super) struct FloorNotes {
    chart: Option<Chart>,
    /// How many turns it has spent on each tile.
    trodden: BTreeMap<Pos, i32>,
}

/// The ground as it was when the bot last looked. A plan is measured on that, whatever it changes.
struct Chart {
    /// The true floor, to tell when it has changed.
    source: Arc<Floor>,
    /// With the chamber open.
    floor: Arc<Floor>,
    tunnels: Vec<(Pos, Pos)>,
    /// From each tile that has been asked about.
    fields: Grid<Option<DistanceField>>,
}

impl Chart {
    fn on_foot(&mut self, from: Pos, to: Pos) -> u32 {
        let floor = &self.floor;
        let field =
            self.fields[to].get_or_insert_with(|| DistanceField::measured(floor.clone(), &[to]));
        let by_a_neighbour = || from.neighbours().filter_map(|at| Some(field.get(at)? + 1)).min();
        field
            .get(from)
            .or_else(|| by_a_neighbour().filter(|_| !floor.is_walkable(from)))
            .unwrap_or(FAR)
    }
}

impl FloorNotes {
    pub fn look_at(&mut self, world: &World, uses_tunnels: bool) {
        let source = world.tables().floor();
        let holes = world.terrain().find(|it| uses_tunnels && it.is_tunnel());
        let tunnels = holes.filter_map(|at| Some((at, world.tunnels().twin_of(at)?))).collect();
        if let Some(chart) = self.chart.as_mut().filter(|it| Arc::ptr_eq(&it.source, source)) {
            chart.tunnels = tunnels;
            return;
        }
        let opened =
            world.terrain().map(|&it| if it == Terrain::Seal { Terrain::Floor } else { it });
        self.chart = Some(Chart {
            source: source.clone(),
            floor: Arc::new(floor_of(&opened)),
            tunnels,
            fields: opened.map(|_| None),
        });
    }

    pub fn tread(&mut self, at: Pos) {
        *self.trodden.entry(at).or_default() += 1;
    }

    pub fn times_trodden(&self, at: Pos) -> i32 {
        self.trodden.get(&at).copied().unwrap_or(0)
    }

    pub fn steps(&mut self, from: Pos, to: Pos) -> i32 {
        let chart = self.chart.as_mut().expect("the bot has looked at the floor");
        let mut steps = chart.on_foot(from, to);
        for index in 0..chart.tunnels.len() {
            let (hole, twin) = chart.tunnels[index];
            // One who stands on a hole must step off it and on again.
            let to_hole = if from == hole { 2 } else { chart.on_foot(from, hole) };
            steps = steps.min(to_hole + chart.on_foot(twin, to));
        }
        steps as i32
    }

    /// The steps to the nearest of `places`, and which that is.
    pub fn nearest(
        &mut self,
        from: Pos,
        places: impl IntoIterator<Item = Pos>,
    ) -> Option<(i32, Pos)> {
        places.into_iter().map(|at| (self.steps(from, at), at)).min()
    }
}
