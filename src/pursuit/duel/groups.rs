//! The graph renumbered into groups of 64 nodes that lie close together.
//!
//! Positions that are close have close values, so a block of them is settled within a few passes.
//! In reading order a block of a spiral would hold a piece of every ring, and change in every pass.

use std::collections::VecDeque;

use super::block::SIDE;
use super::joins::Joins;
use crate::pursuit::Graph;

pub(super) struct Groups {
    /// The new number of each node of the graph that was given.
    pub numbers: Vec<u16>,
    /// By the new numbers, with lone nodes added to fill the last group.
    pub graph: Graph,
    joins: Vec<Joins>,
    /// For each group, the groups that it has a move into, and the nodes there that it can reach.
    reach: Vec<Vec<(usize, u64)>>,
    /// For each group, the groups that have a move into it, and the nodes here that they can reach.
    reached_by: Vec<Vec<(usize, u64)>>,
}

impl Groups {
    pub fn of(given: &Graph) -> Self {
        let numbers = clustered(given);
        let count = given.nodes().div_ceil(SIDE);
        let number = |node: usize| usize::from(numbers[node]);
        let edges = (0..given.nodes())
            .flat_map(|node| given.moves(node).map(move |to| (number(node), number(to))));
        let graph = Graph::new(count * SIDE, edges);
        let joins = (0..count).map(|group| Joins::of(&graph, group)).collect();
        let reach: Vec<_> = (0..count).map(|group| reach(&graph, group)).collect();
        let mut reached_by = vec![Vec::new(); count];
        for (group, reach) in reach.iter().enumerate() {
            for &(other, nodes) in reach {
                reached_by[other].push((group, nodes));
            }
        }
        Self { numbers, graph, joins, reach, reached_by }
    }

    pub fn count(&self) -> usize {
        self.joins.len()
    }

    pub fn reach(&self, group: usize) -> &[(usize, u64)] {
        &self.reach[group]
    }

    pub fn reached_by(&self, group: usize) -> &[(usize, u64)] {
        &self.reached_by[group]
    }

    #[inline(always)]
    pub fn joins(&self, group: usize) -> &Joins {
        &self.joins[group]
    }
}

fn reach(graph: &Graph, group: usize) -> Vec<(usize, u64)> {
    let mut nodes = vec![0; graph.nodes() / SIDE];
    for to in (group * SIDE..).take(SIDE).flat_map(|node| graph.moves(node)) {
        nodes[to / SIDE] |= 1 << (to % SIDE);
    }
    nodes.into_iter().enumerate().filter(|&(_, nodes)| nodes != 0).collect()
}

/// New numbers. Each group grows breadth first, from where the last one stopped.
fn clustered(graph: &Graph) -> Vec<u16> {
    let mut numbers = vec![None; graph.nodes()];
    let mut queue = VecDeque::new();
    let mut seeds = Vec::from_iter((0..graph.nodes()).rev());
    let mut next = 0;
    while let Some(node) = queue.pop_front().or_else(|| seeds.pop()) {
        if numbers[node].is_none() {
            numbers[node] = Some(next as u16);
            next += 1;
            queue.extend(graph.moves(node).skip(1));
            if next % SIDE == 0 {
                seeds.extend(queue.drain(..).rev());
            }
        }
    }
    numbers.into_iter().flatten().collect()
}
