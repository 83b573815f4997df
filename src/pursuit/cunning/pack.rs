//! A pack that shuts its prey in.

use super::Trail;
use super::search::{Position, Search};
use super::territory::Territory;
use crate::grid::Pos;
use crate::pursuit::TileGraph;

/// The best of a pair's joint `moves`, or `None` if it is off the area or cannot close in.
pub(crate) fn chase_together(
    area: &TileGraph,
    pair: [Pos; 2],
    prey: Pos,
    moves: impl Iterator<Item = [Pos; 2]>,
    trail: &mut Trail,
) -> Option<[Pos; 2]> {
    let nodes = |[a, b]: [Pos; 2]| Some([area.node(a)?, area.node(b)?]);
    let now = Position { pursuers: nodes(pair)?, evader: area.node(prey)?, evader_moves: false };
    let moves = moves.filter_map(nodes).filter(|&to| now.is_pressed(area, to));
    let positions = moves.map(|pursuers| Position { pursuers, evader_moves: true, ..now });
    let best = Search::new(area, trail).choose(positions)?.pursuers.map(|it| area.tiles()[it]);
    trail.record(best, prey);
    Some(best)
}

/// The move that leaves the prey least, given where `others` are going.
pub(crate) fn cover(
    area: &TileGraph,
    prey: Pos,
    others: &[Pos],
    moves: impl Iterator<Item = Pos>,
) -> Option<Pos> {
    let own = area.distances(area.node(prey)?);
    let mut covered = vec![TileGraph::FAR; own.len()];
    for other in others.iter().filter_map(|&at| area.node(at)) {
        covered.iter_mut().zip(area.distances(other)).for_each(|(all, &one)| *all = one.min(*all));
    }
    let rank = |to: Pos| {
        let node = area.node(to)?;
        let territory = Territory::of([&covered, area.distances(node)], own, 0);
        Some((territory.slack + i32::from(own[node]), to.distance_squared(prey), to))
    };
    moves.filter_map(rank).min().map(|(.., to)| to)
}
