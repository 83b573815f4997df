//! A pack that shuts its prey in.

use std::collections::VecDeque;

use super::knob;
use super::territory::Territory;
use crate::grid::Pos;
use crate::pursuit::Chart;

/// The latest positions of a pair and its prey. The pair avoids them, so it cannot be led in circles.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Trail(pub VecDeque<[Pos; 3]>);

impl Trail {
    pub const LENGTH: usize = 64;

    fn visits(&self, [a, b]: [Pos; 2], prey: Pos) -> i32 {
        self.0.iter().filter(|&&seen| seen == [a.min(b), a.max(b), prey]).count() as i32
    }

    fn record(&mut self, [a, b]: [Pos; 2], prey: Pos) {
        self.0.push_front([a.min(b), a.max(b), prey]);
        self.0.truncate(Self::LENGTH);
    }
}

pub(crate) fn chase_together(
    chart: &Chart,
    prey: Pos,
    moves: impl Iterator<Item = [Pos; 2]>,
    trail: &mut Trail,
) -> Option<[Pos; 2]> {
    let k = [
        ("WT", 256),
        ("WA", 64),
        ("WS", 16),
        ("WD", 64),
        ("BEAM", 3),
        ("DEPTH", 1),
        ("REP", 1600),
        ("STEP", 256),
        ("ROOT", 8),
        ("MIX", 0),
        ("W0", 0),
        ("W1", 0),
        ("WM", 0),
        ("WSEP", 0),
        ("WALL", 0),
        ("WE", 0),
        ("WB", 0),
        ("WT0", 0),
        ("WQ", 0),
    ]
    .map(|(n, d)| knob(n, d));
    let search = Search { chart, k };
    let evader = chart.node(prey)?;
    let mut moves: Vec<_> = moves
        .filter_map(|pair| Some((pair, [chart.node(pair[0])?, chart.node(pair[1])?])))
        .map(|(pair, nodes)| {
            (
                search.evader(nodes, evader, 0, i32::MIN, i32::MAX),
                pair,
                nodes,
                k[6] * trail.visits(pair, prey),
            )
        })
        .collect();
    moves.sort_by_key(|it| it.0 + it.3);
    let mut best = (i32::MAX / 2, None);
    for &(now, pair, nodes, penalty) in moves.iter().take(k[8] as usize) {
        let penalty = penalty + now * k[9] / 16;
        let value = search.evader(nodes, evader, k[5], i32::MIN, best.0 - penalty) + penalty;
        if value < best.0 {
            best = (value, Some(pair));
        }
    }
    trail.record(best.1?, prey);
    best.1
}

struct Search<'a> {
    chart: &'a Chart,
    k: [i32; 19],
}

impl Search<'_> {
    fn score(&self, [a, b]: [usize; 2], prey: usize) -> i32 {
        let [first, second, own] = [a, b, prey].map(|node| self.chart.distances(node));
        if own[a].min(own[b]) <= 1 {
            return 0;
        }
        let (mut area, mut slack, mut last, mut t0, mut t1, mut all, mut e, mut both, mut last0) =
            (0u16, 0u16, 0i16, 0u16, 0u16, 0u16, 0u16, 0u16, 0i16);
        for ((&f, &s), &o) in first.iter().zip(second).zip(own) {
            let p = f.min(s);
            let lead = p.wrapping_sub(o);
            area = area.wrapping_add(u16::from(lead > 0));
            t0 = t0.wrapping_add(u16::from(lead >= 0));
            t1 = t1.wrapping_add(u16::from(lead >= -1));
            slack = slack.wrapping_add(lead.max(0) as u16);
            all = all.wrapping_add(p as u16);
            e = e.wrapping_add(o as u16);
            both = both.max(if lead > 0 { f.max(s) as u16 } else { 0 });
            last = last.max(if lead > 0 { p } else { 0 });
            last0 = last0.max(if lead >= 0 { p } else { 0 });
        }
        let k = &self.k;
        100000
            + k[0] * last as i32
            + k[1] * area as i32
            + k[2] * slack as i32
            + k[3] * i32::from(own[a] + own[b])
            + k[10] * t0 as i32
            + k[11] * t1 as i32
            + k[12] * own[a].max(own[b]) as i32
            - k[13] * first[b] as i32
            + k[14] * all as i32 / 16
            - k[15] * e as i32 / 16
            + k[16] * both as i32
            + k[17] * last0 as i32
            + k[18] * (area as i32 * 256).isqrt() / 4
    }

    fn evader(&self, pair: [usize; 2], prey: usize, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        let mut moves = [(0, 0); 9];
        let mut count = 0;
        for to in self.chart.graph().moves(prey) {
            moves[count] = (self.score(pair, to), to);
            if depth == 0 && moves[count].0 >= beta {
                return moves[count].0;
            }
            count += 1;
        }
        moves[..count].sort_unstable_by_key(|it| -it.0);
        if depth == 0 {
            return moves[0].0;
        }
        let mut best = 0;
        for &(score, to) in moves[..count].iter().take(self.k[4] as usize) {
            if score == 0 || best >= beta {
                break;
            }
            best = best.max(
                self.k[7]
                    + self.pursuers(
                        pair,
                        to,
                        depth - 1,
                        alpha.saturating_sub(self.k[7]),
                        beta - self.k[7],
                    ),
            );
            alpha = alpha.max(best);
        }
        best
    }

    fn pursuers(
        &self,
        [a, b]: [usize; 2],
        prey: usize,
        depth: i32,
        alpha: i32,
        mut beta: i32,
    ) -> i32 {
        let graph = self.chart.graph();
        let mut moves: Vec<_> = graph
            .moves(a)
            .flat_map(|a| graph.moves(b).map(move |b| [a, b]))
            .filter(|[a, b]| a != b)
            .map(|pair| (self.score(pair, prey), pair))
            .collect();
        moves.sort_unstable();
        let mut best = i32::MAX / 2;
        for &(_, pair) in moves.iter().take(2 * self.k[4] as usize) {
            best = best.min(self.evader(pair, prey, depth, alpha, beta));
            beta = beta.min(best);
            if best <= alpha {
                break;
            }
        }
        best
    }
}

/// The move that leaves the prey least, given where `others` are going.
pub(crate) fn cover(
    chart: &Chart,
    prey: Pos,
    others: &[Pos],
    moves: impl Iterator<Item = Pos>,
) -> Option<Pos> {
    let own = chart.distances(chart.node(prey)?);
    let mut covered = vec![i16::MAX; own.len()];
    for other in others.iter().filter_map(|&at| chart.node(at)) {
        covered.iter_mut().zip(chart.distances(other)).for_each(|(all, &one)| *all = one.min(*all));
    }
    let rank = |to: Pos| {
        let node = chart.node(to)?;
        let territory = Territory::of(&covered, chart.distances(node), own);
        Some((territory.area + i32::from(own[node]), territory.slack, to.spread(prey), to))
    };
    moves.filter_map(rank).min().map(|(.., to)| to)
}
