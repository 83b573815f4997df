//! The graph renumbered into groups of 64 nodes that lie close together.
//!
//! Positions that are close have close values, so a block of them is settled within a few passes.
//! In reading order a block of a spiral would hold a piece of every ring, and change in every pass.

use std::collections::VecDeque;
use std::iter::repeat;

use super::block::{Block, SIDE};
use crate::pursuit::Graph;

pub(super) struct Groups {
    /// The new number of each node of the graph that was given.
    pub numbers: Vec<u16>,
    /// By the new numbers, with lone nodes added to fill the last group.
    pub graph: Graph,
    /// For each group, where its nodes can step, with the same number of steps for each node.
    steps: Vec<Vec<u16>>,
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
        let steps = (0..count).map(|group| steps(&graph, group)).collect();
        let reach: Vec<_> = (0..count).map(|group| reach(&graph, group)).collect();
        let mut reached_by = vec![Vec::new(); count];
        for (group, reach) in reach.iter().enumerate() {
            for &(other, nodes) in reach.iter() {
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

    /// The groups that have a move to any of `nodes` of `group`.
    pub fn near(&self, group: usize, nodes: u64) -> impl Iterator<Item = usize> {
        self.reached_by[group].iter().filter(move |it| it.1 & nodes != 0).map(|it| it.0)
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
        let steps = &self.steps[group];
        // A fixed number of steps lets the inner loop be unrolled.
        match steps.len() / SIDE {
            2 => join_steps::<2>(own, steps, line, joined, join),
            4 => join_steps::<4>(own, steps, line, joined, join),
            8 => join_steps::<8>(own, steps, line, joined, join),
            each => {
                for ((word, &own), steps) in joined.iter_mut().zip(own).zip(steps.chunks(each)) {
                    *word = steps.iter().fold(own, |word, &to| join(word, line[usize::from(to)]));
                }
            }
        }
    }
}

#[inline(always)]
fn join_steps<const STEPS: usize>(
    own: &Block,
    steps: &[u16],
    line: &[u64],
    joined: &mut Block,
    join: impl Fn(u64, u64) -> u64,
) {
    for ((word, &own), steps) in joined.iter_mut().zip(own).zip(steps.as_chunks::<STEPS>().0) {
        *word = steps.iter().fold(own, |word, &to| join(word, line[usize::from(to)]));
    }
}

/// The same number of steps for each node of a group. A node that has run out of them waits.
fn steps(graph: &Graph, group: usize) -> Vec<u16> {
    let nodes = (group * SIDE..).take(SIDE);
    let most = nodes.clone().map(|node| graph.moves(node).count() - 1).fold(2, usize::max);
    let steps = |node| graph.moves(node).skip(1).chain(repeat(node)).take(most.next_power_of_two());
    nodes.flat_map(steps).map(|to| to as u16).collect()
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
