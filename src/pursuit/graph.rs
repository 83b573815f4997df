//! The plain graph that a duel is fought on.

use std::collections::VecDeque;

use crate::grid::{Floor, Pos};

/// An undirected graph whose nodes are numbered from 0.
///
/// ```
/// let ring = quarry::pursuit::Graph::new(5, (0..5).map(|node| (node, (node + 1) % 5)));
/// assert_eq!(ring.nodes(), 5);
/// ```
#[derive(Clone, Debug)]
pub struct Graph {
    /// Each node's own number and then its neighbours', so that a wait is a move like any other.
    moves: Vec<u32>,
    /// Where each node's moves start, and where the last node's end.
    starts: Vec<u32>,
}

impl Graph {
    /// A graph of `nodes` nodes. Each edge can be walked both ways, and repeats do no harm.
    ///
    /// # Panics
    ///
    /// If an edge names a node that is not below `nodes`.
    pub fn new(nodes: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let mut pairs = Vec::new();
        for (a, b) in edges {
            assert!(a < nodes && b < nodes, "the edge ({a}, {b}) leaves a graph of {nodes} nodes");
            pairs.push((a as u32, b as u32));
        }
        // A counting sort by node leaves each one's moves in the order of its edges.
        let mut next = vec![0; nodes + 1];
        for &(a, b) in &pairs {
            next[a as usize + 1] += 1;
            next[b as usize + 1] += 1;
        }
        for node in 0..nodes {
            next[node + 1] += next[node];
        }
        let mut sorted = vec![0; 2 * pairs.len()];
        for (a, b) in pairs {
            for (from, to) in [(a as usize, b), (b as usize, a)] {
                sorted[next[from]] = to;
                next[from] += 1;
            }
        }

        let mut graph = Self { moves: Vec::with_capacity(nodes + sorted.len()), starts: vec![0] };
        let mut reached_from = vec![u32::MAX; nodes];
        let mut start = 0;
        for (from, &end) in (0..).zip(&next[..nodes]) {
            for &to in [from].iter().chain(&sorted[start..end]) {
                if std::mem::replace(&mut reached_from[to as usize], from) != from {
                    graph.moves.push(to);
                }
            }
            graph.starts.push(graph.moves.len() as u32);
            start = end;
        }
        graph
    }

    /// A floor's steps as a graph, and the tile of each node. The tiles are sorted, so
    /// `binary_search` gives a tile's node.
    ///
    /// ```
    /// use quarry::{grid::{Floor, Pos}, pursuit::Graph};
    ///
    /// let (graph, tiles) = Graph::from_floor(&Floor::new(3, 3, |at| at != Pos::new(1, 1)));
    /// assert_eq!(graph.nodes(), 8);
    /// assert_eq!(tiles.binary_search(&Pos::new(2, 2)), Ok(7));
    /// ```
    pub fn from_floor(floor: &Floor) -> (Self, Vec<Pos>) {
        let mut tiles = Vec::from_iter(floor.tiles());
        tiles.sort_unstable();
        (Self::of(floor, &tiles), tiles)
    }

    /// The steps between `tiles`, which are sorted.
    pub(super) fn of(floor: &Floor, tiles: &[Pos]) -> Self {
        let edges = tiles.iter().enumerate().flat_map(|(node, &at)| {
            let later = floor.steps(at).filter(move |&to| to > at);
            later.filter_map(|to| tiles.binary_search(&to).ok()).map(move |to| (node, to))
        });
        Self::new(tiles.len(), edges)
    }

    /// The steps from `source` to each node, or `usize::MAX` where there is no way.
    pub(super) fn distances(&self, source: usize) -> Vec<usize> {
        let mut distances = vec![usize::MAX; self.nodes()];
        let mut queue = VecDeque::from([source]);
        distances[source] = 0;
        while let Some(node) = queue.pop_front() {
            for to in self.moves(node) {
                if distances[to] == usize::MAX {
                    distances[to] = distances[node] + 1;
                    queue.push_back(to);
                }
            }
        }
        distances
    }

    /// The number of nodes.
    pub fn nodes(&self) -> usize {
        self.starts.len() - 1
    }

    /// `node` itself, then its neighbours.
    #[inline]
    pub(crate) fn moves(&self, node: usize) -> impl Iterator<Item = usize> + Clone {
        let span = self.starts[node] as usize..self.starts[node + 1] as usize;
        self.moves[span].iter().map(|&to| to as usize)
    }
}
