//! The exact duel between one or two pursuers and an evader.

mod block;
mod groups;
mod joins;
mod limits;
mod news;
mod shape;
mod sheet;
mod solver;
mod step;
#[cfg(test)]
mod tests;
mod threads;
mod values;

use std::cmp::Reverse;

use super::{DuelError, Graph, Order};
use solver::{Solver, locate};
use values::Values;

/// With one pursuer on so few nodes, there is room for a table of every phase.
const SMALL_GRAPH: usize = 512;

/// The value of every position of a duel, with both sides playing perfectly.
///
/// A move is a step along an edge, or a wait. The pursuers move together and end on different
/// nodes; the evader never moves onto a pursuer; a pursuer that enters the evader's node captures
/// it. The value is the number of pursuers' turns up to and including the capture.
///
/// ```
/// use quarry::pursuit::{Duel, Graph};
///
/// let ring = Graph::new(8, (0..8).map(|node| (node, (node + 1) % 8)));
/// let alone = Duel::solve(ring.clone(), "PE".parse()?, 1)?;
/// let pair = Duel::solve(ring, "PE".parse()?, 2)?;
/// assert_eq!(alone.value(0, &[0], 4), None);
/// assert_eq!(pair.value(0, &[0, 1], 4), Some(3));
/// # Ok::<(), quarry::pursuit::DuelError>(())
/// ```
pub struct Duel {
    graph: Graph,
    order: Order,
    paired: bool,
    /// The solver's number for each node.
    numbers: Vec<u16>,
    /// By phase and partner. A phase without a table is worked out by looking one move ahead.
    tables: Vec<Option<Vec<Values>>>,
}

impl Duel {
    /// Solves every position at once, by retrograde analysis.
    ///
    /// Time and memory grow with the square of the nodes for one pursuer and the cube for two.
    /// With the `threads` feature a pair is solved on all cores. At equal speed on 750 nodes it
    /// takes about 60 MiB, and 30 more for each binary digit of the longest chase. Longer orders
    /// take more.
    ///
    /// # Errors
    ///
    /// If `pursuers` is not 1 or 2, or the graph is too large: 10,000 nodes for one pursuer and 750
    /// for two, and fewer if the order has more than five letters. Also if a chase lasts more
    /// than 65,535 turns.
    pub fn solve(graph: Graph, order: Order, pursuers: usize) -> Result<Self, DuelError> {
        let is_small = pursuers == 1 && graph.nodes() <= SMALL_GRAPH;
        // Only the last of the pursuers' turns in a row is left out, so `look_up` finds a table
        // one move on.
        let is_kept =
            |phase| is_small || !order.pursuers_move(phase) || order.pursuers_move(phase + 1);
        let mut solver = Solver::new(&graph, order, pursuers, is_kept)?;
        while solver.advance() {
            if solver.turns() >= u16::MAX.into() {
                return Err(DuelError::TooLong);
            }
        }
        let (numbers, tables) = solver.into_tables();
        Ok(Self { graph, order, paired: pursuers == 2, numbers, tables })
    }

    /// Whether a duel is within the limits, which can be asked before its graph is built.
    pub(crate) fn check_size(nodes: usize, order: Order, pursuers: usize) -> Result<(), DuelError> {
        limits::check_size(nodes, order, pursuers)
    }

    /// The value of one position at phase 0. It keeps no table, and stops once it knows.
    ///
    /// `progress` is told each number of turns that the evader survives, and about what share of
    /// all positions is won within it.
    pub(crate) fn solve_one(
        graph: &Graph,
        order: Order,
        pursuers: &[usize],
        evader: usize,
        mut progress: impl FnMut(u32, f64),
    ) -> Result<Option<u32>, DuelError> {
        let mut solver = Solver::new(graph, order, pursuers.len(), |_| false)?;
        let pair = as_pair(pursuers);
        while !solver.is_won(pair, evader) {
            progress(solver.turns(), solver.share_won());
            if !solver.advance() {
                return Ok(None);
            }
        }
        Ok(Some(solver.turns()))
    }

    /// The pursuers' turns until the capture, or `None` if the evader escapes for ever.
    ///
    /// `phase` is the place in the order of the side about to move, and wraps round.
    ///
    /// # Panics
    ///
    /// If a node is not in the graph, or the duel was solved for another number of pursuers.
    pub fn value(&self, phase: usize, pursuers: &[usize], evader: usize) -> Option<u32> {
        assert_eq!(pursuers.len(), 1 + usize::from(self.paired), "the number of pursuers");
        let nodes = self.graph.nodes();
        assert!(evader < nodes && pursuers.iter().all(|&node| node < nodes), "no such node");
        self.look_up(self.order.wrapped(phase), as_pair(pursuers), evader)
    }

    /// Where the side whose turn it is at `phase` does best to go: a node for each pursuer, in
    /// order, or one for the evader. Once the evader is caught, everyone stays.
    ///
    /// Of equally good moves the pursuers take the one that ends nearest to the evader, and the
    /// evader the one that ends furthest from them.
    ///
    /// ```
    /// use quarry::pursuit::{Duel, Graph};
    ///
    /// let ring = Graph::new(8, (0..8).map(|node| (node, (node + 1) % 8)));
    /// let duel = Duel::solve(ring, "PE".parse()?, 2)?;
    /// assert_eq!(duel.best_move(0, &[0, 1], 4)?, [7, 2]);
    /// assert_eq!(duel.best_move(1, &[7, 2], 4)?, [4]);
    /// # Ok::<(), quarry::pursuit::DuelError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a node is not in the graph, or the duel was solved for another number of pursuers.
    pub fn best_move(
        &self,
        phase: usize,
        pursuers: &[usize],
        evader: usize,
    ) -> Result<Vec<usize>, DuelError> {
        let is_on_graph = pursuers.iter().chain([&evader]).all(|&node| node < self.graph.nodes());
        if !is_on_graph || pursuers.len() != 1 + usize::from(self.paired) {
            return Err(DuelError::BadPosition);
        }
        let pair = as_pair(pursuers);
        let is_over = pair.contains(&evader);
        let next = self.order.after(phase);
        let value = |pair, evader| self.look_up(next, pair, evader).unwrap_or(u32::MAX);
        Ok(if self.order.pursuers_move(phase) {
            let gaps = self.graph.distances(evader);
            let rank =
                |&[a, b]: &[usize; 2]| (value([a, b], evader), gaps[a].saturating_add(gaps[b]));
            let moves: Vec<_> = if self.paired {
                self.pair_moves(pair).collect()
            } else {
                self.lone_moves(pair[0]).collect()
            };
            let best = moves.into_iter().filter(|_| !is_over).min_by_key(rank);
            best.unwrap_or(pair)[..pursuers.len()].to_vec()
        } else {
            let [first, second] = pair.map(|pursuer| self.graph.distances(pursuer));
            let rank = |&to: &usize| Reverse((value(pair, to), first[to].min(second[to])));
            let moves = self.graph.moves(evader).filter(|to| !is_over && !pair.contains(to));
            vec![moves.min_by_key(rank).unwrap_or(evader)]
        })
    }

    fn look_up(&self, phase: usize, pair: [usize; 2], evader: usize) -> Option<u32> {
        if pair.contains(&evader) {
            return Some(0);
        }
        if let Some(table) = &self.tables[phase] {
            let [partner, pursuer, evader] = locate(&self.numbers, self.paired, pair, evader);
            return table[partner].get(pursuer, evader);
        }
        let after = self.order.after(phase);
        let next = |pair| self.look_up(after, pair, evader);
        let best = if self.paired {
            self.pair_moves(pair).filter_map(next).min()
        } else {
            self.lone_moves(pair[0]).filter_map(next).min()
        };
        best.map(|turns| turns + 1)
    }

    fn lone_moves(&self, pursuer: usize) -> impl Iterator<Item = [usize; 2]> {
        self.graph.moves(pursuer).map(|to| [to, to])
    }

    fn pair_moves(&self, [first, second]: [usize; 2]) -> impl Iterator<Item = [usize; 2]> {
        let seconds =
            move |a| self.graph.moves(second).filter(move |&b| b != a).map(move |b| [a, b]);
        self.graph.moves(first).flat_map(seconds)
    }
}

/// A lone pursuer stands in both places of a pair.
fn as_pair(pursuers: &[usize]) -> [usize; 2] {
    [pursuers[0], pursuers[pursuers.len() - 1]]
}

impl std::fmt::Debug for Duel {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut duel = f.debug_struct("Duel");
        duel.field("nodes", &self.graph.nodes()).field("order", &self.order).finish_non_exhaustive()
    }
}
