//! An evader that plays the chase out in its head.

use super::search::{Position, Search};
use super::{Trail, flight};
use crate::grid::Pos;
use crate::pursuit::downhill::Refuge;
use crate::pursuit::{Order, TileGraph};

/// The best of `moves`, or `None` if one of them or the first hunter is off the area. Ties go to
/// the move that the `field` mind likes best. `next` is the phase that follows the move.
pub(crate) fn flee(
    area: &TileGraph,
    order: Order,
    next: usize,
    refuge: Refuge,
    hunters: &[Pos],
    moves: impl Iterator<Item = Pos>,
) -> Option<Pos> {
    let mut moves: Vec<_> = moves.collect();
    moves.sort_by_key(|&to| refuge.rank(to));
    let moves: Vec<_> = moves.into_iter().map(|to| area.node(to)).collect::<Option<_>>()?;
    let first = area.node(hunters[0])?;
    let best = match hunters.get(1).and_then(|&at| area.node(at)) {
        Some(second) => {
            let position =
                |&evader| Position { pursuers: [first, second], evader, evader_moves: false };
            Search::new(area, &Trail::default()).choose(moves.iter().map(position))?.evader
        }
        None => flight::longest(area, order, next, first, &moves)?,
    };
    Some(area.tiles()[best])
}

/// Each of `moves` from one hunter, with how long its flight lasts and its gap at the end.
pub(crate) fn flight_values(
    area: &TileGraph,
    order: Order,
    next: usize,
    hunter: Pos,
    moves: &[Pos],
) -> Vec<(Pos, i32, i32)> {
    let nodes: Option<Vec<_>> = moves.iter().map(|&to| area.node(to)).collect();
    let Some((nodes, hunter)) = nodes.zip(area.node(hunter)) else { return Vec::new() };
    let lengths = flight::lengths(area, order, next, hunter, &nodes);
    moves.iter().zip(lengths).map(|(&to, (length, gap))| (to, length, gap)).collect()
}
