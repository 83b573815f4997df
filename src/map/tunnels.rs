//! Which hole leads to which.

use std::sync::Arc;

use crate::content::Terrain;
use crate::grid::{Grid, Pos};
use crate::sort;

/// Each hole that has a twin, in order, with that twin.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tunnels(Arc<[(Pos, Pos)]>);

impl Tunnels {
    /// The holes of one terrain pair off in reading order, and an odd one leads nowhere.
    pub fn of(terrain: &Grid<Terrain>) -> Self {
        let mut holes: Vec<_> = terrain.find(|it| it.is_machine() && it.is_tunnel()).collect();
        sort::by_key(&mut holes, |&at| terrain[at]);
        let mut ends = Vec::new();
        for alike in holes.chunk_by(|&a, &b| terrain[a] == terrain[b]) {
            for pair in alike.chunks_exact(2) {
                ends.extend([(pair[0], pair[1]), (pair[1], pair[0])]);
            }
        }
        ends.sort_unstable();
        Self(ends.into())
    }

    pub fn twin_of(&self, hole: Pos) -> Option<Pos> {
        self.0.binary_search_by_key(&hole, |it| it.0).ok().map(|index| self.0[index].1)
    }

    /// The holes within `steps` of a tile, each with its twin.
    pub fn near(&self, at: Pos, steps: i32) -> impl Iterator<Item = (Pos, Pos)> {
        let first = self.0.partition_point(|(hole, _)| hole.x < at.x - steps);
        let in_the_columns = self.0[first..].iter().take_while(move |it| it.0.x <= at.x + steps);
        in_the_columns.copied().filter(move |(hole, _)| hole.steps_to(at) <= steps)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
