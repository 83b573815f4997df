//! A pack that shuts its prey in.

use super::Trail;
use super::search::{Position, Search};
use super::territory::Territory;
use crate::grid::Pos;
use crate::pursuit::Chart;

/// The best of a pair's joint `moves`, or `None` if it is off the chart or cannot close in.
pub(crate) fn chase_together(
    chart: &Chart,
    pair: [Pos; 2],
    prey: Pos,
    moves: impl Iterator<Item = [Pos; 2]>,
    trail: &mut Trail,
) -> Option<[Pos; 2]> {
    let nodes = |[a, b]: [Pos; 2]| Some([chart.node(a)?, chart.node(b)?]);
    let now = Position { pursuers: nodes(pair)?, evader: chart.node(prey)?, evader_moves: false };
    let moves = moves.filter_map(nodes).filter(|&to| now.is_pressed(chart, to));
    let positions = moves.map(|pursuers| Position { pursuers, evader_moves: true, ..now });
    let best = Search::new(chart, trail).choose(positions)?.pursuers.map(|it| chart.tiles()[it]);
    trail.record(best, prey);
    Some(best)
}

/// The move that leaves the prey least, given where `others` are going.
pub(crate) fn cover(
    chart: &Chart,
    prey: Pos,
    others: &[Pos],
    moves: impl Iterator<Item = Pos>,
) -> Option<Pos> {
    let own = chart.distances(chart.node(prey)?);
    let mut covered = vec![Chart::FAR; own.len()];
    for other in others.iter().filter_map(|&at| chart.node(at)) {
        covered.iter_mut().zip(chart.distances(other)).for_each(|(all, &one)| *all = one.min(*all));
    }
    let rank = |to: Pos| {
        let node = chart.node(to)?;
        let territory = Territory::of([&covered, chart.distances(node)], own, 0);
        Some((territory.slack + i32::from(own[node]), to.spread(prey), to))
    };
    moves.filter_map(rank).min().map(|(.., to)| to)
}
