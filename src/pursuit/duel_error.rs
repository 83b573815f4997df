//! Why there is no duel, or no answer from one.

/// A duel that cannot be set up, solved or played.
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
    /// The text is not an [`Order`](super::Order).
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
    /// A position has a node that is not in the graph, or the wrong number of pursuers.
    #[error("a position needs as many pursuers as the duel was solved for, all on its graph")]
    BadPosition,
}
