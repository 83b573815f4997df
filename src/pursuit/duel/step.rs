//! One side's move, taken backwards: from what is won at the next phase to what is won at this one.
//!
//! The evader loses where all of its moves lose, which is an AND of words. The pursuers win where
//! any of their moves wins, which is an OR. Only blocks next to one that has just grown are visited.

use super::block::{Block, SIDE, ones, prefetch, transpose};
use super::groups::Groups;
use super::limits::NODE_LIMITS;
use super::news::GroupSet;
use super::shape::swapped_if;
use super::sheet::Sheet;

const MOST_PAIR_GROUPS: usize = NODE_LIMITS[1].div_ceil(SIDE);

/// Up to this many are read one by one, as in a maze, and more as a whole block.
const FEW_WORDS: u32 = 6;

pub(super) struct Step<'a> {
    pub groups: &'a Groups,
    pub paired: bool,
    /// The sheets of the next phase.
    pub next: &'a [Sheet],
    pub turns: u32,
}

/// Brings the sheet of `partner` up to date.
///
/// It is compiled twice, with all that it inlines, and the processor decides which is run.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub(super) fn take(step: &Step, partner: usize, sheet: &mut Sheet) {
    sheet.news.grown.clear();
    let next = &step.next[partner];
    let pursuers_move = next.shape.words_are_pursuers;
    let partner_moves = pursuers_move && step.paired;
    let is_transposed = sheet.shape.words_are_pursuers != pursuers_move;
    // A partner that does not move now has only the first of its moves, which is the wait.
    let moves = step.groups.graph.moves(partner).take(if partner_moves { usize::MAX } else { 1 });
    let mut due = Vec::new();
    let mut moved = None;
    let mut joined = [0; SIDE];
    let mut transposed = [0; SIDE];
    for line in 0..next.shape.lines {
        let stirred = moves.clone().map(|to| step.next[to].news.stirred(line));
        due.clear();
        stirred.fold(GroupSet::default(), GroupSet::union).for_each(|group| {
            if group < next.shape.groups && !sheet.is_full(swapped_if(is_transposed, (line, group)))
            {
                due.push(group);
            }
        });
        if due.is_empty() {
            continue;
        }
        let words = if partner_moves {
            // `get_or_insert` would clear six kilobytes for every line.
            #[allow(clippy::unnecessary_lazy_evaluations)]
            let moved = moved.get_or_insert_with(|| [[0; SIDE]; MOST_PAIR_GROUPS]);
            step.move_partner(partner, line, &due, moved);
            moved.as_flattened()
        } else {
            next.line(line).as_flattened()
        };
        for &group in &due {
            let place = swapped_if(is_transposed, (line, group));
            // A pair's sheets do not fit in the cache, and these arrive while the moves are joined.
            sheet.prefetch(place, step.turns);
            if !partner_moves && line + 1 < next.shape.lines {
                prefetch(&next.line(line + 1)[group]);
            }
            if pursuers_move {
                step.groups.joins(group).apply(words, &mut joined, |a, b| a | b);
            } else {
                step.groups.joins(group).apply(words, &mut joined, |a, b| a & b);
            }
            let found = if is_transposed {
                transpose(&mut joined, &mut transposed);
                &transposed
            } else {
                &joined
            };
            sheet.add(place, found, step.turns);
        }
    }
}

impl Step<'_> {
    /// Fills `moved` with what any move of the partner wins, on as much of one line as the pursuers
    /// of the `due` groups can reach. Words that have not grown may be left out, since whatever
    /// they win has been won already.
    #[inline(always)]
    fn move_partner(&self, partner: usize, line: usize, due: &[usize], moved: &mut [Block]) {
        let mut needed = [0; MOST_PAIR_GROUPS];
        for &group in due {
            for &(other, nodes) in self.groups.reach(group) {
                needed[other] |= nodes;
            }
        }
        let moves = self.groups.graph.moves(partner);
        for (group, (any, nodes)) in moved.iter_mut().zip(needed).enumerate() {
            if nodes == 0 {
                continue;
            }
            *any = [0; SIDE];
            for to in moves.clone() {
                let grown = self.next[to].news.words(line, group, self.groups) & nodes;
                if to / SIDE < group {
                    // These are stored the other way round, with the pursuer as the partner.
                    for place in ones(grown) {
                        any[place] |= self.next[group * SIDE + place].line(line).as_flattened()[to];
                    }
                } else if grown.count_ones() <= FEW_WORDS {
                    let block = &self.next[to].line(line)[group];
                    for place in ones(grown).filter(|place| group * SIDE + place != to) {
                        any[place] |= block[place];
                    }
                } else {
                    let before = any[to % SIDE];
                    for (any, one) in any.iter_mut().zip(&self.next[to].line(line)[group]) {
                        *any |= one;
                    }
                    // The two may not end on one node.
                    if to / SIDE == group {
                        any[to % SIDE] = before;
                    }
                }
            }
        }
    }
}
