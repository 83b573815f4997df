//! A piece of a floor as a plain graph.

use std::sync::OnceLock;

use super::Graph;
use crate::grid::{Floor, Grid, Pos, Tiling};

/// On a floor of up to this many tiles, a node is looked up and not searched for.
const MOST_TILES_TO_INDEX: usize = 4096;

pub(crate) struct TileGraph {
    tiling: Tiling,
    /// Sorted, so that a tile's node does not depend on where the area was started.
    tiles: Vec<Pos>,
    /// By tile, on a small floor.
    nodes: Option<Grid<Option<u16>>>,
    graph: Graph,
    distances: Vec<OnceLock<Vec<i16>>>,
}

impl TileGraph {
    /// Further than any two tiles of an area that fits a search.
    pub const FAR: i16 = i16::MAX / 4;

    /// The `limit` tiles that are the fewest steps from `centre`.
    pub fn around(floor: &Floor, centre: Pos, limit: usize) -> Self {
        Self::of(floor, floor.nearest(centre, limit))
    }

    pub(super) fn of(floor: &Floor, mut tiles: Vec<Pos>) -> Self {
        tiles.sort_unstable();
        let graph = Graph::of(floor, &tiles);
        let distances = vec![OnceLock::new(); tiles.len()];
        let nodes = floor.is_grid_within(MOST_TILES_TO_INDEX).then(|| {
            let (width, height) = floor.size();
            let mut nodes = Grid::filled(width.into(), height.into(), None);
            for (node, &at) in (0..).zip(&tiles) {
                nodes[at] = Some(node);
            }
            nodes
        });
        Self { tiling: floor.tiling(), tiles, nodes, graph, distances }
    }

    /// For telling the straighter of two steps.
    pub fn distance_squared(&self, from: usize, to: usize) -> u64 {
        self.tiling.distance_squared(self.tiles[from], self.tiles[to])
    }

    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    pub fn tiles(&self) -> &[Pos] {
        &self.tiles
    }

    #[inline]
    pub fn node(&self, at: Pos) -> Option<usize> {
        match &self.nodes {
            Some(nodes) => nodes.get(at)?.map(usize::from),
            None => self.tiles.binary_search(&at).ok(),
        }
    }

    /// The steps from `source` to every node, worked out when first asked for.
    pub fn distances(&self, source: usize) -> &[i16] {
        self.distances[source].get_or_init(|| {
            let mut distances = vec![Self::FAR; self.tiles.len()];
            // The search floods often, so this has no branch: every node is written to the queue,
            // and only a new one moves its end on. Hence the spare place.
            let mut queue = vec![source; self.tiles.len() + 1];
            let mut head = 0;
            let mut end = 1;
            distances[source] = 0;
            while head < end {
                let further = distances[queue[head]] + 1;
                for to in self.graph.moves(queue[head]).skip(1) {
                    queue[end] = to;
                    end += usize::from(distances[to] == Self::FAR);
                    distances[to] = distances[to].min(further);
                }
                head += 1;
            }
            distances
        })
    }
}
