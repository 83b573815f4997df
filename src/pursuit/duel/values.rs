//! The turns in which each position of a sheet is won.
//!
//! Each binary digit has a plane of its own, so that a whole block is written at once and a short
//! duel takes few planes. The digits are those of a Gray code, in which one turn differs from the
//! next by one digit. So a pass most often writes to one plane, where plain binary would need several.

use super::block::{Block, Blocks, ones, prefetch};
use super::shape::Shape;

pub(super) struct Values {
    shape: Shape,
    /// Until they are finished, a position that is won holds its code XOR that of its block's `turns`.
    planes: Vec<Blocks>,
    /// By block, the turns at which it last grew.
    turns: Vec<u32>,
}

fn gray(turns: u32) -> u32 {
    turns ^ turns >> 1
}

impl Values {
    pub fn new(shape: Shape) -> Self {
        Self { shape, planes: Vec::new(), turns: vec![0; shape.blocks()] }
    }

    /// Readies a block for the positions that take `turns`. Those in `won` take fewer.
    #[inline(always)]
    pub fn move_on(&mut self, index: usize, won: &Block, turns: u32) {
        while turns >> self.planes.len() != 0 {
            self.planes.push(Blocks::empty(self.shape.blocks()));
        }
        let before = std::mem::replace(&mut self.turns[index], turns);
        for digit in ones((gray(before) ^ gray(turns)).into()) {
            let block = &mut self.planes[digit][index];
            if before >> digit == 0 {
                // It is still empty, and a new page that is read before it is written faults twice.
                *block = *won;
            } else {
                for (word, won) in block.iter_mut().zip(won) {
                    *word ^= won;
                }
            }
        }
    }

    /// The first of the blocks that [`move_on`](Self::move_on) would change.
    #[inline(always)]
    pub fn prefetch(&self, index: usize, turns: u32) {
        let digit = (gray(self.turns[index]) ^ gray(turns)).trailing_zeros();
        if let Some(plane) = self.planes.get(digit as usize) {
            prefetch(&plane[index]);
        }
    }

    /// The code of 0 is 0, so a move back to it leaves each position with its own.
    pub fn finished(mut self, won: &[Block]) -> Self {
        for (index, won) in won.iter().enumerate() {
            self.move_on(index, won, 0);
        }
        Self { turns: Vec::new(), ..self }
    }

    /// `None` for an escape, and where the evader is caught already.
    pub fn get(&self, pursuer: usize, evader: usize) -> Option<u32> {
        let (word, bit) = self.shape.place(pursuer, evader);
        let mut turns = 0;
        for plane in self.planes.iter().rev() {
            let digit = (plane.as_flattened()[word] >> bit & 1) as u32;
            turns = 2 * turns + (digit ^ turns & 1);
        }
        (turns != 0).then_some(turns)
    }
}
