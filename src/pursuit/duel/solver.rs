//! Retrograde analysis on bitsets: the positions won within 1 turn, then 2, until none is added.
//!
//! A *row* is a set of places for one pursuer, given the evader and the other pursuer, if any.
//! The evader loses where all of its moves lose, which is an AND of rows. The partner wins where
//! any of its moves wins, which is an OR of rows. The row's own pursuer moves along the bits, so
//! rows are transposed 64 at a time to make that an OR too.

use super::DuelError;
use super::transpose::transpose;
use crate::pursuit::{Graph, Order};

/// The most nodes for one pursuer and for two, and the most phases that those sizes allow.
const NODE_LIMITS: [usize; 2] = [10_000, 750];
const FULL_SIZE_PHASES: usize = 5;

pub(super) fn check_size(nodes: usize, order: Order, pursuers: usize) -> Result<(), DuelError> {
    let &most = NODE_LIMITS.get(pursuers.wrapping_sub(1)).ok_or(DuelError::Pursuers(pursuers))?;
    // A longer order has more layers, so each must be smaller.
    let bits = |nodes: usize, phases| (nodes as u64).pow(pursuers as u32 + 1) * phases as u64;
    let fits = |&nodes: &usize| bits(nodes, order.phases()) <= bits(most, FULL_SIZE_PHASES);
    let limit = (0..=most).rev().find(fits).unwrap_or(0);
    if nodes > limit { Err(DuelError::TooLarge { nodes, limit }) } else { Ok(()) }
}

/// Up to 64 positions that have just been found to be won.
pub(super) struct Won {
    pub evader: usize,
    /// 0 for a lone pursuer.
    pub partner: usize,
    word: usize,
    pursuers: u64,
}

impl Won {
    pub fn for_each_pursuer(&self, mut visit: impl FnMut(usize)) {
        let mut bits = self.pursuers;
        while bits != 0 {
            visit(self.word * 64 + bits.trailing_zeros() as usize);
            bits &= bits - 1;
        }
    }
}

/// How rows are laid out: row `evader × partners + partner` has `words` words.
#[derive(Clone, Copy)]
struct Shape {
    nodes: usize,
    paired: bool,
    partners: usize,
    words: usize,
}

/// The positions known to be won at one phase.
#[derive(Default)]
struct Layer {
    bits: Vec<u64>,
    /// Rows that grew in the latest pass. Only the rows that depend on them can grow next.
    grown: Vec<bool>,
}

impl Layer {
    /// The positions in which the evader is already caught.
    fn captures(shape: Shape) -> Self {
        let rows = shape.nodes * shape.partners;
        let mut bits = vec![0; rows * shape.words];
        for (row, bits) in bits.chunks_exact_mut(shape.words).enumerate() {
            let (evader, partner) = (row / shape.partners, row % shape.partners);
            bits[evader / 64] = 1 << (evader % 64);
            if shape.paired && partner == evader {
                (0..shape.nodes).for_each(|node| bits[node / 64] |= 1 << (node % 64));
            }
        }
        Self { bits, grown: vec![true; rows] }
    }

    fn row(&self, shape: Shape, row: usize) -> &[u64] {
        &self.bits[row * shape.words..][..shape.words]
    }

    /// Adds `found` to a row and reports what is new, each pair in one of its two orders.
    fn add(
        &mut self,
        shape: Shape,
        row: usize,
        found: impl Iterator<Item = u64>,
        report: &mut impl FnMut(Won),
    ) {
        let (evader, partner) = (row / shape.partners, row % shape.partners);
        let known = &mut self.bits[row * shape.words..][..shape.words];
        let mut grown = 0;
        for (word, (known, found)) in known.iter_mut().zip(found).enumerate() {
            let mut pursuers = found & !*known;
            *known |= found;
            grown |= pursuers;
            if shape.paired {
                let beyond = (word * 64 + 63).saturating_sub(partner);
                pursuers &= u64::MAX.checked_shr(beyond as u32).unwrap_or(0);
            }
            if pursuers != 0 {
                report(Won { evader, partner, word, pursuers });
            }
        }
        self.grown[row] = grown != 0;
    }
}

pub(super) struct Solver<'a> {
    graph: &'a Graph,
    order: Order,
    shape: Shape,
    layers: Vec<Layer>,
}

impl<'a> Solver<'a> {
    pub fn new(graph: &'a Graph, order: Order, pursuers: usize) -> Result<Self, DuelError> {
        let nodes = graph.nodes();
        check_size(nodes, order, pursuers)?;
        let paired = pursuers == 2;
        let partners = if paired { nodes.max(1) } else { 1 };
        let shape = Shape { nodes, paired, partners, words: nodes.div_ceil(64).max(1) };
        let layers = (0..order.phases()).map(|_| Layer::captures(shape)).collect();
        Ok(Self { graph, order, shape, layers })
    }

    pub fn is_won(&self, phase: usize, pursuers: &[usize], evader: usize) -> bool {
        let row = evader * self.shape.partners + pursuers.get(1).unwrap_or(&0);
        self.layers[phase].row(self.shape, row)[pursuers[0] / 64] >> (pursuers[0] % 64) & 1 == 1
    }

    /// Allows the pursuers one more turn, and returns whether that wins anything new.
    pub fn advance(&mut self, mut report: impl FnMut(usize, Won)) -> bool {
        let (order, phases) = (self.order, self.order.phases());
        // A pursuers' phase must see its successor as of the last pass, and an evader's phase as
        // of this one. Starting just after an evader's phase, no run of either wraps wrongly.
        let starts_run =
            |&phase: &usize| order.pursuers_move(phase) && !order.pursuers_move(phase + phases - 1);
        let first = (0..phases).find(starts_run).expect("an order has both letters");
        let cycle = (first..first + phases).map(|phase| phase % phases);
        let pursuing = cycle.clone().filter(|&phase| order.pursuers_move(phase));
        for phase in pursuing.chain(cycle.rev().filter(|&phase| !order.pursuers_move(phase))) {
            let mut layer = std::mem::take(&mut self.layers[phase]);
            layer.grown.fill(false);
            let (next, mut report) = (&self.layers[order.after(phase)], |won| report(phase, won));
            if order.pursuers_move(phase) {
                self.pursue(next, &mut layer, &mut report);
            } else {
                self.evade(next, &mut layer, &mut report);
            }
            self.layers[phase] = layer;
        }
        self.layers.iter().any(|layer| layer.grown.contains(&true))
    }

    fn evade(&self, next: &Layer, layer: &mut Layer, report: &mut impl FnMut(Won)) {
        let shape = self.shape;
        let mut lost = vec![0; shape.words];
        for evader in 0..shape.nodes {
            for partner in 0..shape.partners {
                let rows = self.graph.moves(evader).map(|to| to * shape.partners + partner);
                if rows.clone().any(|row| next.grown[row]) {
                    lost.fill(u64::MAX);
                    for row in rows {
                        lost.iter_mut()
                            .zip(next.row(shape, row))
                            .for_each(|(all, one)| *all &= one);
                    }
                    layer.add(
                        shape,
                        evader * shape.partners + partner,
                        lost.iter().copied(),
                        report,
                    );
                }
            }
        }
    }

    fn pursue(&self, next: &Layer, layer: &mut Layer, report: &mut impl FnMut(Won)) {
        let shape = self.shape;
        let mut batch = Batch::new(shape);
        let mut goals = vec![0; shape.words];
        for evader in 0..shape.nodes {
            let base = evader * shape.partners;
            for partner in 0..shape.partners {
                if !shape.paired && next.grown[base] {
                    batch.push(base, next.row(shape, base));
                } else if shape.paired && self.graph.moves(partner).any(|to| next.grown[base + to])
                {
                    goals.fill(0);
                    for to in self.graph.moves(partner) {
                        // The two may not end on one node.
                        let (word, stacked) = (to / 64, 1 << (to % 64));
                        let keep = goals[word] | !stacked;
                        let row = next.row(shape, base + to);
                        goals.iter_mut().zip(row).for_each(|(any, one)| *any |= one);
                        goals[word] &= keep;
                    }
                    batch.push(base + partner, &goals);
                }
                if batch.rows.len() == 64 {
                    batch.step_into(self.graph, layer, report);
                }
            }
        }
        batch.step_into(self.graph, layer, report);
    }
}

/// Up to 64 rows of places that their pursuer would like to step to.
struct Batch {
    shape: Shape,
    rows: Vec<usize>,
    /// One square of bits for each word of a row.
    goals: Vec<[u64; 64]>,
    starts: Vec<[u64; 64]>,
}

impl Batch {
    fn new(shape: Shape) -> Self {
        let squares = vec![[0; 64]; shape.words];
        Self { shape, rows: Vec::new(), goals: squares.clone(), starts: squares }
    }

    fn push(&mut self, row: usize, goals: &[u64]) {
        for (square, &word) in self.goals.iter_mut().zip(goals) {
            square[self.rows.len()] = word;
        }
        self.rows.push(row);
    }

    /// Adds every place that is one move from a goal to `layer`, and empties the batch.
    fn step_into(&mut self, graph: &Graph, layer: &mut Layer, report: &mut impl FnMut(Won)) {
        self.goals.iter_mut().for_each(transpose);
        let (goals, starts) = (self.goals.as_flattened(), self.starts.as_flattened_mut());
        starts[graph.nodes()..].fill(0);
        for (node, start) in starts[..graph.nodes()].iter_mut().enumerate() {
            *start = graph.moves(node).fold(0, |any, to| any | goals[to]);
        }
        self.starts.iter_mut().for_each(transpose);
        for (place, row) in self.rows.drain(..).enumerate() {
            layer.add(self.shape, row, self.starts.iter().map(|square| square[place]), report);
        }
    }
}
