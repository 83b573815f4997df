//! The plain graph that a duel is fought on.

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
        let mut lists: Vec<_> = (0..nodes as u32).map(|node| vec![node]).collect();
        for (a, b) in edges {
            assert!(a < nodes && b < nodes, "the edge ({a}, {b}) leaves a graph of {nodes} nodes");
            if !lists[a].contains(&(b as u32)) {
                lists[a].push(b as u32);
                lists[b].push(a as u32);
            }
        }
        let mut starts = vec![0];
        for list in &lists {
            starts.push(starts[starts.len() - 1] + list.len() as u32);
        }
        Self { moves: lists.concat(), starts }
    }

    /// The number of nodes.
    pub fn nodes(&self) -> usize {
        self.starts.len() - 1
    }

    /// `node` itself, then its neighbours.
    pub(crate) fn moves(&self, node: usize) -> impl Iterator<Item = usize> + Clone {
        let span = self.starts[node] as usize..self.starts[node + 1] as usize;
        self.moves[span].iter().map(|&to| to as usize)
    }
}
