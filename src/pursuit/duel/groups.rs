//! The graph renumbered into groups of 64 nodes that lie close together.
//!
//! Positions that are close have close values, so a block of them is settled within a few passes.
//! In reading order a block of a spiral would hold a piece of every ring, and change in every pass.

use std::array::from_fn;
use std::collections::VecDeque;

use super::block::{Block, SIDE};
use crate::pursuit::Graph;

pub(super) struct Groups {
    /// The new number of each node of the graph that was given.
    pub numbers: Vec<u16>,
    /// By the new numbers, with lone nodes added to fill the last group.
    pub graph: Graph,
    steps: Vec<Steps>,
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
        let steps = (0..count).map(|group| Steps::of(&graph, group)).collect();
        let reach: Vec<_> = (0..count).map(|group| reach(&graph, group)).collect();
        let mut reached_by = vec![Vec::new(); count];
        for (group, reach) in reach.iter().enumerate() {
            for &(other, nodes) in reach {
                reached_by[other].push((group, nodes));
            }
        }
        Self { numbers, graph, steps, reach, reached_by }
    }

    pub fn count(&self) -> usize {
        self.steps.len()
    }

    pub fn reach(&self, group: usize) -> &[(usize, u64)] {
        &self.reach[group]
    }

    pub fn reached_by(&self, group: usize) -> &[(usize, u64)] {
        &self.reached_by[group]
    }

    /// Gives each node of `group` the words of all its moves, joined into one. `line` has a word
    /// for every node.
    #[inline(always)]
    pub fn join_moves(
        &self,
        group: usize,
        line: &[u64],
        joined: &mut Block,
        join: impl Fn(u64, u64) -> u64,
    ) {
        let own = &line.as_chunks().0[group];
        let Steps { two, four, six, eight, more } = &self.steps[group];
        join_steps(two, own, line, joined, &join);
        join_steps(four, own, line, joined, &join);
        join_steps(six, own, line, joined, &join);
        join_steps(eight, own, line, joined, &join);
        join_steps(more, own, line, joined, &join);
    }
}

#[inline(always)]
fn join_steps(
    nodes: &[(u8, impl AsRef<[u16]>)],
    own: &Block,
    line: &[u64],
    joined: &mut Block,
    join: impl Fn(u64, u64) -> u64,
) {
    for (place, steps) in nodes {
        // The remainder changes nothing, and spares a check of the bounds.
        let place = usize::from(*place) % SIDE;
        let mut word = own[place];
        for &to in steps.as_ref() {
            word = join(word, line[usize::from(to)]);
        }
        joined[place] = word;
    }
}

/// Where the nodes of one group can step, each with its place in the group. They are kept apart by
/// how many steps they have, since a loop of a fixed length is unrolled.
#[derive(Default)]
struct Steps {
    two: Vec<(u8, [u16; 2])>,
    four: Vec<(u8, [u16; 4])>,
    six: Vec<(u8, [u16; 6])>,
    eight: Vec<(u8, [u16; 8])>,
    more: Vec<(u8, Vec<u16>)>,
}

impl Steps {
    fn of(graph: &Graph, group: usize) -> Self {
        let mut all = Self::default();
        for (place, node) in (0..).zip(group * SIDE..(group + 1) * SIDE) {
            let steps: Vec<_> = graph.moves(node).skip(1).map(|to| to as u16).collect();
            // A list that is too short is filled up with waits.
            let step = |index| steps.get(index).copied().unwrap_or(node as u16);
            match steps.len() {
                0..=2 => all.two.push((place, from_fn(step))),
                3..=4 => all.four.push((place, from_fn(step))),
                5..=6 => all.six.push((place, from_fn(step))),
                7..=8 => all.eight.push((place, from_fn(step))),
                _ => all.more.push((place, steps)),
            }
        }
        all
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
