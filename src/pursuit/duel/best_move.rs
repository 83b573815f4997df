//! From a solved duel's values to its moves.

use std::cmp::Reverse;

use super::{Duel, DuelError, as_pair};

impl Duel {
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
}
