//! The positions of one phase that share a partner, at a bit each.
//!
//! Of two pursuers, the one in the later group is the *partner*, and the other is just the pursuer.
//! That halves the positions. A lone pursuer has one sheet, as if its partner were on node 0.

use super::block::{Block, Blocks, SIDE, STRIP, filled_words, ones};
use super::news::{Growth, News};

/// How a sheet is laid out. A *line* has a word for each node of the side that moves into this
/// phase, and that word has a bit for each node of one group of the other side. So a move picks
/// another word of the same line, and is tried in 64 positions at once.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub words_are_pursuers: bool,
    pub lines: usize,
    /// The blocks in a line.
    pub groups: usize,
}

impl Shape {
    pub fn new(words_are_pursuers: bool, pursuer_groups: usize, evader_groups: usize) -> Self {
        let (groups, lines) = swapped_if(!words_are_pursuers, (pursuer_groups, evader_groups));
        Self { words_are_pursuers, lines, groups }
    }

    pub fn blocks(self) -> usize {
        self.lines * self.groups
    }

    /// A position's word and its bit there.
    pub fn place(self, pursuer: usize, evader: usize) -> (usize, usize) {
        let (word, bit) = swapped_if(!self.words_are_pursuers, (pursuer, evader));
        (bit / SIDE * self.groups * SIDE + word, bit % SIDE)
    }
}

pub(super) fn swapped_if(swap: bool, (a, b): (usize, usize)) -> (usize, usize) {
    if swap { (b, a) } else { (a, b) }
}

/// The positions that are known to be won.
pub(super) struct Sheet {
    pub shape: Shape,
    won: Blocks,
    /// By block: whether it has nothing left to win.
    full: Vec<bool>,
    pub news: News,
    /// `None` where no table is kept.
    pub values: Option<Values>,
}

impl Sheet {
    /// The positions in which the evader is already caught. Those with a node from `nodes` on only
    /// fill a block up, and count as won so that they never change.
    pub fn captures(shape: Shape, nodes: usize, partner: Option<usize>, keep: bool) -> Self {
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
        let values = keep.then(|| Values { shape, planes: Vec::new() });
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

    /// Adds positions that are won within `turns`.
    #[inline(always)]
    pub fn add(&mut self, (line, group): (usize, usize), found: &mut Block, turns: u32) {
        let index = line * self.shape.groups + group;
        let mut any = 0;
        let mut all = u64::MAX;
        for (known, found) in self.won[index].iter_mut().zip(found.iter_mut()) {
            *found &= !*known;
            *known |= *found;
            any |= *found;
            all &= *known;
        }
        self.full[index] = all == u64::MAX;
        if any != 0 {
            let words = filled_words(found);
            self.news.grown.push(Growth { line, group, words });
            if let Some(values) = &mut self.values {
                values.set(index, found, words, turns);
            }
        }
    }
}

/// A sheet's values, with 0 for an escape. Each binary digit has a plane of its own, so that a whole
/// block is written at once and a short duel takes few planes.
pub(super) struct Values {
    shape: Shape,
    planes: Vec<Blocks>,
}

impl Values {
    #[inline(always)]
    fn set(&mut self, index: usize, positions: &Block, words: u64, turns: u32) {
        while turns >> self.planes.len() != 0 {
            self.planes.push(Blocks::empty(self.shape.blocks()));
        }
        for digit in ones(turns.into()) {
            // Memory is the slow part, so only the cache lines that change are touched.
            let plane = self.planes[digit][index].as_chunks_mut::<STRIP>().0;
            for ((old, new), words) in
                plane.iter_mut().zip(positions.as_chunks::<STRIP>().0).zip(words.to_le_bytes())
            {
                if words != 0 {
                    *old = std::array::from_fn(|place| old[place] | new[place]);
                }
            }
        }
    }

    pub fn get(&self, pursuer: usize, evader: usize) -> Option<u32> {
        let (word, bit) = self.shape.place(pursuer, evader);
        let digits = self.planes.iter().rev().map(|plane| plane.as_flattened()[word] >> bit & 1);
        Some(digits.fold(0, |turns, digit| 2 * turns + digit as u32)).filter(|&turns| turns != 0)
    }
}
