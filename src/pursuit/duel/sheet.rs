//! The positions of one phase that share a partner, at a bit each.
//!
//! Of two pursuers, the one with the higher number is the *partner*, and the other is just the
//! pursuer. So a sheet has only the groups up to its partner's, which nearly halves the positions. A
//! lone pursuer has one sheet, with every group.

use super::block::{Block, Blocks, SIDE, prefetch, words_with_news};
use super::news::{Growth, News};
use super::shape::Shape;
use super::values::Values;

/// The positions that are known to be won.
pub(super) struct Sheet {
    pub shape: Shape,
    won: Blocks,
    /// By block: whether it has nothing left to win.
    full: Vec<bool>,
    pub news: News,
    values: Option<Values>,
}

impl Sheet {
    /// The positions in which the evader is already caught. Those with a node from `nodes` on only
    /// fill a block up, and count as won so that they never change.
    pub fn captures(
        shape: Shape,
        nodes: usize,
        partner: Option<usize>,
        keeps_values: bool,
    ) -> Self {
        let mut won = Blocks::empty(shape.blocks());
        let mut news = News::default();
        for line in 0..shape.lines {
            let spare = u64::MAX.unbounded_shl((nodes - line * SIDE) as u32);
            for group in 0..shape.groups {
                let mut block = [spare; SIDE];
                block[SIDE.min(nodes - group * SIDE)..].fill(u64::MAX);
                if line == group {
                    for (place, word) in block.iter_mut().enumerate() {
                        *word |= 1 << place;
                    }
                }
                let evaders = if shape.words_are_pursuers { line } else { group };
                let partner = partner.filter(|partner| partner / SIDE == evaders);
                match partner.map(|partner| partner % SIDE) {
                    Some(place) if shape.words_are_pursuers => {
                        for word in block.iter_mut() {
                            *word |= 1 << place;
                        }
                    }
                    Some(place) => block[place] = u64::MAX,
                    None => {}
                }
                if line == group || partner.is_some() {
                    news.grown.push(Growth { line, group, words: u64::MAX });
                }
                won[line * shape.groups + group] = block;
            }
        }
        let values = keeps_values.then(|| Values::new(shape));
        Self { shape, full: vec![false; won.len()], won, news, values }
    }

    #[inline(always)]
    pub fn line(&self, line: usize) -> &[Block] {
        &self.won[line * self.shape.groups..][..self.shape.groups]
    }

    pub fn is_won(&self, pursuer: usize, evader: usize) -> bool {
        let (word, bit) = self.shape.place(pursuer, evader);
        self.won.as_flattened()[word] >> bit & 1 == 1
    }

    pub fn is_full(&self, (line, group): (usize, usize)) -> bool {
        self.full[line * self.shape.groups + group]
    }

    /// What [`add`](Self::add) will need.
    #[inline(always)]
    pub fn prefetch(&self, (line, group): (usize, usize), turns: u32) {
        let index = line * self.shape.groups + group;
        prefetch(&self.won[index]);
        if let Some(values) = &self.values {
            values.prefetch(index, turns);
        }
    }

    /// Adds positions that are won within `turns`.
    #[inline(always)]
    pub fn add(&mut self, (line, group): (usize, usize), found: &Block, turns: u32) {
        let index = line * self.shape.groups + group;
        let known = &mut self.won[index];
        let words = words_with_news(found, known);
        if words == 0 {
            return;
        }
        if let Some(values) = &mut self.values {
            values.move_on(index, known, turns);
        }
        let mut all = u64::MAX;
        for (known, found) in known.iter_mut().zip(found) {
            *known |= found;
            all &= *known;
        }
        self.full[index] = all == u64::MAX;
        self.news.grown.push(Growth { line, group, words });
    }

    /// `None` where no table is kept.
    pub fn into_values(self) -> Option<Values> {
        self.values.map(|values| values.finished(&self.won))
    }
}
