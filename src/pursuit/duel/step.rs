//! One side's move, taken backwards: from what is won at the next phase to what is won at this one.
//!
//! The evader loses where all of its moves lose, which is an AND of words. The pursuers win where
//! any of their moves wins, which is an OR. Only blocks next to one that has just grown are visited.

use super::block::{Block, SIDE, ones, transpose};
use super::groups::Groups;
use super::limits::NODE_LIMITS;
use super::sheet::{Sheet, swapped_if};

const MOST_PAIR_GROUPS: usize = NODE_LIMITS[1].div_ceil(SIDE);

pub(super) struct Step<'a> {
    pub groups: &'a Groups,
    pub paired: bool,
    /// The sheets of the next phase.
    pub next: &'a [Sheet],
    pub turns: u32,
}

impl Step<'_> {
    /// Brings the sheet of `partner` up to date.
    pub fn take(&self, partner: usize, sheet: &mut Sheet) {
        sheet.grown.clear();
        let next = &self.next[partner];
        let pursuers_move = next.shape.words_are_pursuers;
        let partner_moves = pursuers_move && self.paired;
        let is_turned = sheet.shape.words_are_pursuers != pursuers_move;
        let mut due = self.due(partner, partner_moves);
        due.retain(|&block| {
            let (line, group) = swapped_if(is_turned, block);
            !sheet.is_full(line, group)
        });
        let needs_room = partner_moves && !due.is_empty();
        let mut moved = vec![[0; SIDE]; if needs_room { self.groups.count() } else { 0 }];
        let mut found = [0; SIDE];
        for blocks in due.chunk_by(|a, b| a.0 == b.0) {
            let line = blocks[0].0;
            let words = if partner_moves {
                self.move_partner(partner, blocks, &mut moved);
                moved.as_flattened()
            } else {
                next.line(line).as_flattened()
            };
            for &(line, group) in blocks {
                if pursuers_move {
                    self.groups.join_moves(group, words, &mut found, |a, b| a | b);
                } else {
                    self.groups.join_moves(group, words, &mut found, |a, b| a & b);
                }
                if is_turned {
                    transpose(&mut found);
                }
                let (line, group) = swapped_if(is_turned, (line, group));
                sheet.add(line, group, &mut found, self.turns);
            }
        }
    }

    /// The blocks that may grow, in order, as a line and a group of the next phase's sheet.
    fn due(&self, partner: usize, partner_moves: bool) -> Vec<(usize, usize)> {
        let shape = self.next[partner].shape;
        let stride = shape.groups.div_ceil(SIDE);
        let mut marks = vec![0u64; shape.lines * stride];
        // The first move is the wait.
        let moves = if partner_moves { usize::MAX } else { 1 };
        let sheets = self.groups.graph.moves(partner).take(moves).map(|to| &self.next[to]);
        for growth in sheets.flat_map(|sheet| &sheet.grown) {
            for group in self.groups.near(growth.group, growth.words) {
                if group < shape.groups {
                    marks[growth.line * stride + group / SIDE] |= 1 << (group % SIDE);
                }
            }
        }
        let mut due = Vec::new();
        for (line, marks) in marks.chunks(stride.max(1)).enumerate() {
            for (index, &bits) in marks.iter().enumerate() {
                due.extend(ones(bits).map(|place| (line, index * SIDE + place)));
            }
        }
        due
    }

    /// Fills `moved` with what any move of the partner wins, on as much of one line as the pursuers
    /// of `blocks` can reach.
    fn move_partner(&self, partner: usize, blocks: &[(usize, usize)], moved: &mut [Block]) {
        let line = blocks[0].0;
        let mut earlier = Vec::new();
        let mut needed = [0; MOST_PAIR_GROUPS];
        for &(group, nodes) in blocks.iter().flat_map(|it| self.groups.reach(it.1)) {
            needed[group] |= nodes;
        }
        for (group, (any, nodes)) in moved.iter_mut().zip(needed).enumerate() {
            if nodes == 0 {
                continue;
            }
            any.fill(0);
            let moves = self.groups.graph.moves(partner);
            for to in moves.clone().filter(|to| to / SIDE >= group) {
                let before = any[to % SIDE];
                let block = &self.next[to].line(line)[group];
                for (any, one) in any.iter_mut().zip(block) {
                    *any |= one;
                }
                // The two may not end on one node.
                if to / SIDE == group {
                    any[to % SIDE] = before;
                }
            }
            // The rest are stored the other way round, with the pursuer as the partner.
            earlier.clear();
            earlier.extend(moves.filter(|to| to / SIDE < group));
            if !earlier.is_empty() {
                for place in ones(nodes).take_while(|place| group * SIDE + place < self.next.len())
                {
                    let words = self.next[group * SIDE + place].line(line).as_flattened();
                    any[place] |= earlier.iter().fold(0, |any, &to| any | words[to]);
                }
            }
        }
    }
}
