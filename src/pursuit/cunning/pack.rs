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
    let positions = pressing(area, pair, prey, moves)?;
    let best = Search::new(area, trail).choose(positions)?.pursuers.map(|it| area.tiles()[it]);
    trail.record(best, prey);
    Some(best)
}

/// The moves that [`chase_together`] follows up, each with the room that it leaves the prey.
pub(crate) fn pair_values(
    area: &TileGraph,
    pair: [Pos; 2],
    prey: Pos,
    moves: &[[Pos; 2]],
    trail: &Trail,
) -> Vec<([Pos; 2], i32)> {
    let positions = pressing(area, pair, prey, moves.iter().copied()).into_iter().flatten();
    let values = Search::new(area, trail).values(positions).into_iter();
    values.map(|(to, value)| (to.pursuers.map(|it| area.tiles()[it]), -value)).collect()
}

/// The positions after those of `moves` that close in.
fn pressing(
    area: &TileGraph,
    pair: [Pos; 2],
    prey: Pos,
    moves: impl Iterator<Item = [Pos; 2]>,
) -> Option<impl Iterator<Item = Position>> {
    let nodes = |[a, b]: [Pos; 2]| Some([area.node(a)?, area.node(b)?]);
    let now = Position { pursuers: nodes(pair)?, evader: area.node(prey)?, evader_moves: false };
    let moves = moves.filter_map(nodes).filter(move |&to| now.is_pressed(area, to));
    Some(moves.map(move |pursuers| Position { pursuers, evader_moves: true, ..now }))
}

/// The move that leaves the prey least, given where `others` are going.
pub(crate) fn cover(
    area: &TileGraph,
    prey: Pos,
    others: &[Pos],
    moves: impl Iterator<Item = Pos>,
) -> Option<Pos> {
    let values = cover_values(area, prey, others, moves).into_iter();
    let line = |to| Some(area.distance_squared(area.node(to)?, area.node(prey)?));
    values.min_by_key(|&(to, room)| (room, line(to), to)).map(|(to, _)| to)
}

/// Each move, with the room that it leaves the prey and its own gap added.
pub(crate) fn cover_values(
    area: &TileGraph,
    prey: Pos,
    others: &[Pos],
    moves: impl Iterator<Item = Pos>,
) -> Vec<(Pos, i32)> {
    let Some(own) = area.node(prey).map(|node| area.distances(node)) else { return Vec::new() };
    let mut covered = vec![TileGraph::FAR; own.len()];
    for other in others.iter().filter_map(|&at| area.node(at)) {
        for (all, &one) in covered.iter_mut().zip(area.distances(other)) {
            *all = one.min(*all);
        }
    }
    let rank = |to: Pos| {
        let node = area.node(to)?;
        let territory = Territory::of([&covered, area.distances(node)], own, 0);
        Some((to, territory.slack + i32::from(own[node])))
    };
    moves.filter_map(rank).collect()
}
