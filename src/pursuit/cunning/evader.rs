//! An evader that plays the chase out in its head.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::knob;
use crate::grid::Pos;
use crate::pursuit::downhill::Refuge;
use crate::pursuit::{Chart, Order};

pub(crate) fn flee(
    chart: &Chart,
    order: Order,
    next: usize,
    refuge: Refuge,
    hunters: &[Pos],
    moves: impl Iterator<Item = Pos>,
) -> Option<Pos> {
    let pair = [
        chart.node(hunters[0])?,
        chart.node(hunters[hunters.len() - 1]).or(chart.node(hunters[0]))?,
    ];
    let moves: Vec<_> = moves.map(|to| Some((to, chart.node(to)?))).collect::<Option<_>>()?;
    let mut search = Search { chart, order, memo: HashMap::new(), beam: knob("EB", 3) as usize };
    let depth = knob("ED", 6) as u8;
    let mut rank = |&(to, node): &(Pos, usize)| {
        (
            Reverse(search.value(next, pair, node, depth)),
            Reverse(search.trailmax(next, pair, node)),
            refuge.rank(to),
        )
    };
    moves.iter().min_by_key(|it| rank(it)).map(|&(to, _)| to)
}

struct Search<'a> {
    chart: &'a Chart,
    order: Order,
    beam: usize,
    memo: HashMap<(u16, u16, u16, u8, u8), i16>,
}

impl Search<'_> {
    fn trailmax(&self, phase: usize, [a, b]: [usize; 2], evader: usize) -> i16 {
        let (theirs, ours) = self.order.speeds();
        let (theirs, ours) = (theirs as i16, ours as i16);
        let ahead = (phase..).take_while(|&phase| self.order.pursuers_move(phase)).count() as i16;
        let offset = ahead * ours - theirs;
        let offset = if ahead == 1 && theirs > ours { 0 } else { offset };
        let [first, second, own] = [a, b, evader].map(|node| self.chart.distances(node));
        let tiles = first.iter().zip(second).zip(own);
        let safe = tiles.map(|((&first, &second), &own)| {
            let pursuer = first.min(second);
            if pursuer.wrapping_mul(ours) > own.wrapping_mul(theirs).wrapping_add(offset) {
                pursuer
            } else {
                0
            }
        });
        safe.fold(own[a].min(own[b]), i16::max)
    }

    fn value(&mut self, phase: usize, pair: [usize; 2], evader: usize, depth: u8) -> i16 {
        if pair.contains(&evader) {
            return 0;
        }
        let pursuing = self.order.pursuers_move(phase);
        if depth == 0 && pursuing {
            return self.trailmax(phase, pair, evader);
        }
        let key = (pair[0] as u16, pair[1] as u16, evader as u16, phase as u8, depth);
        if let Some(&value) = self.memo.get(&key) {
            return value;
        }
        let (chart, next) = (self.chart, self.order.after(phase));
        let own = chart.distances(evader);
        let value = if pursuing {
            let closer =
                |from: usize| chart.graph().moves(from).filter(move |&to| own[to] < own[from]);
            let mut moves: Vec<_> = if pair[0] == pair[1] {
                closer(pair[0]).map(|a| [a, a]).collect()
            } else {
                closer(pair[0]).flat_map(|a| closer(pair[1]).map(move |b| [a, b])).collect()
            };
            moves.sort_by_cached_key(|&pair| self.trailmax(next, pair, evader));
            1 + moves
                .into_iter()
                .take(self.beam)
                .map(|pair| self.value(next, pair, evader, depth))
                .min()
                .unwrap_or(999)
        } else {
            let mut moves: Vec<_> = chart.graph().moves(evader).collect();
            moves.sort_by_cached_key(|&to| {
                Reverse((self.trailmax(next, pair, to), chart.distances(pair[0])[to]))
            });
            moves
                .into_iter()
                .take(self.beam)
                .map(|to| self.value(next, pair, to, depth.saturating_sub(1)))
                .max()
                .unwrap_or(0)
        };
        self.memo.insert(key, value);
        value
    }
}
