//! The largest duels that are solved.

use crate::pursuit::{DuelError, Order};

/// The most nodes for one pursuer and for two.
pub(super) const NODE_LIMITS: [usize; 2] = [10_000, 750];
/// An order with more phases than this has lower limits.
const FULL_SIZE_PHASES: usize = 5;

pub(super) fn check_size(nodes: usize, order: Order, pursuers: usize) -> Result<(), DuelError> {
    let &most = NODE_LIMITS.get(pursuers.wrapping_sub(1)).ok_or(DuelError::Pursuers(pursuers))?;
    // A longer order has more layers, so each must be smaller.
    let bits = |nodes: usize, phases| (nodes as u64).pow(pursuers as u32 + 1) * phases as u64;
    let fits = |&nodes: &usize| bits(nodes, order.phases()) <= bits(most, FULL_SIZE_PHASES);
    let limit = (0..=most).rev().find(fits).unwrap_or(0);
    if nodes > limit { Err(DuelError::TooLarge { nodes, limit }) } else { Ok(()) }
}
