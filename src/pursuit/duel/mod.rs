//! The exact duel between one or two pursuers and an evader.

mod solver;
#[cfg(test)]
mod tests;
mod transpose;

use super::{Graph, Order};
use solver::Solver;

/// A duel that cannot be set up or solved.
///
/// ```
/// use quarry::pursuit::{Duel, DuelError, Graph};
///
/// let crowd = Duel::solve(Graph::new(9, []), "PE".parse()?, 3);
/// assert_eq!(crowd.err(), Some(DuelError::Pursuers(3)));
/// # Ok::<(), DuelError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DuelError {
    /// The text is not an [`Order`].
    #[error("an order is 2 to 16 letters P and E, with at least one of each, such as EP or PEPPE")]
    BadOrder,
    /// There are this many pursuers, and not one or two.
    #[error("a duel has one or two pursuers, and this one has {0}")]
    Pursuers(usize),
    /// Solving would take too much memory.
    #[error("the duel has {nodes} tiles, and the limit for these pursuers and order is {limit}")]
    TooLarge {
        /// The size of the graph.
        nodes: usize,
        /// The largest size that would be solved.
        limit: usize,
    },
    /// Some chase lasts more than 65,535 turns.
    #[error("a chase lasts more than 65,535 turns")]
    TooLong,
}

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
    /// By phase. A phase without a table is worked out by looking one move ahead.
    tables: Vec<Option<Table>>,
}

impl Duel {
    /// Solves every position at once, by retrograde analysis.
    ///
    /// Time and memory grow with the square of the nodes for one pursuer and the cube for two.
    /// A pair at equal speed on 750 nodes peaks at about 310 MiB. Longer orders, and chases of over
    /// 255 turns, take more.
    ///
    /// # Errors
    ///
    /// If `pursuers` is not 1 or 2, or the graph is too large: 10,000 nodes for one pursuer and 750
    /// for two, and fewer if the order has more than five letters.
    pub fn solve(graph: Graph, order: Order, pursuers: usize) -> Result<Self, DuelError> {
        let mut solver = Solver::new(&graph, order, pursuers)?;
        let (nodes, paired) = (graph.nodes(), pursuers == 2);
        let size = index(nodes, paired, [0, 0], nodes);
        let is_kept = |phase| !order.pursuers_move(phase) || order.pursuers_move(phase + 1);
        let mut tables: Vec<_> =
            (0..order.phases()).map(|phase| is_kept(phase).then(|| Table::new(size))).collect();
        for turns in 1.. {
            let turns = u16::try_from(turns).map_err(|_| DuelError::TooLong)?;
            let grew = solver.advance(|phase, won| {
                if let Some(table) = &mut tables[phase] {
                    let row = index(nodes, paired, [won.partner, 0], won.evader);
                    won.for_each_pursuer(|pursuer| table.set(row + pursuer, turns));
                }
            });
            if !grew {
                break;
            }
        }
        drop(solver);
        Ok(Self { graph, order, paired, tables })
    }

    /// Whether a duel is within the limits, which can be asked before its graph is built.
    pub(crate) fn check_size(nodes: usize, order: Order, pursuers: usize) -> Result<(), DuelError> {
        solver::check_size(nodes, order, pursuers)
    }

    /// The value of one position at phase 0. It keeps no table, and stops once it knows.
    pub(crate) fn solve_one(
        graph: &Graph,
        order: Order,
        pursuers: &[usize],
        evader: usize,
    ) -> Result<Option<u32>, DuelError> {
        let mut solver = Solver::new(graph, order, pursuers.len())?;
        let mut turns = 0;
        while !solver.is_won(0, pursuers, evader) {
            if !solver.advance(|_, _| ()) {
                return Ok(None);
            }
            turns += 1;
        }
        Ok(Some(turns))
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
        self.look_up(
            phase % self.order.phases(),
            [pursuers[0], pursuers[pursuers.len() - 1]],
            evader,
        )
    }

    /// A lone pursuer stands in both places of `pair`.
    fn look_up(&self, phase: usize, pair: [usize; 2], evader: usize) -> Option<u32> {
        if pair.contains(&evader) {
            return Some(0);
        }
        if let Some(table) = &self.tables[phase] {
            return table.get(index(self.graph.nodes(), self.paired, pair, evader));
        }
        let next = |pair| self.look_up(self.order.after(phase), pair, evader);
        let firsts = self.graph.moves(pair[0]);
        let best = if self.paired {
            let seconds =
                |a| self.graph.moves(pair[1]).filter(move |&b| b != a).map(move |b| [a, b]);
            firsts.flat_map(seconds).filter_map(next).min()
        } else {
            firsts.filter_map(|a| next([a, a])).min()
        };
        best.map(|turns| turns + 1)
    }
}

impl std::fmt::Debug for Duel {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut duel = f.debug_struct("Duel");
        duel.field("nodes", &self.graph.nodes()).field("order", &self.order).finish_non_exhaustive()
    }
}

/// A position's place in a table. Two pursuers are interchangeable, so a triangle holds them.
fn index(nodes: usize, paired: bool, [a, b]: [usize; 2], evader: usize) -> usize {
    let triangle = |side: usize| side * (side + 1) / 2;
    if paired {
        evader * triangle(nodes) + triangle(a.max(b)) + a.min(b)
    } else {
        evader * nodes + b
    }
}

/// Values, with 0 for an escape. The two bytes are kept apart because zeroed memory costs nothing
/// until it is written, and few duels last long enough to write a high byte.
struct Table {
    low: Vec<u8>,
    high: Vec<u8>,
}

impl Table {
    fn new(size: usize) -> Self {
        Self { low: vec![0; size], high: vec![0; size] }
    }

    fn set(&mut self, index: usize, turns: u16) {
        let [low, high] = turns.to_le_bytes();
        self.low[index] = low;
        if high != 0 {
            self.high[index] = high;
        }
    }

    fn get(&self, index: usize) -> Option<u32> {
        let turns = u16::from_le_bytes([self.low[index], self.high[index]]);
        (turns != 0).then_some(turns.into())
    }
}
