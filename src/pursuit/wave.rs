//! A breadth-first wavefront over 8×8 bitboards: the engine of both fields.

use std::ops::Range;

use crate::grid::blocks::Blocks;

/// Some tiles of one block.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Patch {
    pub block: u32,
    pub tiles: u64,
}

#[derive(Clone, Copy, Debug)]
struct Progress {
    unreached: u64,
    /// Tiles reached at the level in hand, gathered so that each block settles once a level.
    arriving: u64,
}

/// The level at which a flood reached each tile. Its buffers are reused from flood to flood.
#[derive(Clone, Debug, Default)]
pub(super) struct Wave {
    progress: Vec<Progress>,
    /// By slot. Stale where the tile is unreached, so that it never needs clearing.
    levels: Vec<[u32; 64]>,
    /// Every tile reached, in order of level. It is also the queue.
    log: Vec<Patch>,
    /// Where each level starts in `log`.
    starts: Vec<u32>,
    touched: Vec<u32>,
}

impl Wave {
    /// Floods the floor. A step raises the level by `COST`, and `springs(level)` are tiles that
    /// start at that level unless they were reached sooner. There are none after `last_spring`.
    pub fn flood<'a, const COST: usize>(
        &mut self,
        blocks: &Blocks,
        last_spring: usize,
        springs: impl Fn(usize) -> &'a [Patch],
    ) {
        self.reset(blocks);
        let (progress, touched) = (&mut self.progress[..], &mut self.touched[..]);
        for level in 0.. {
            self.starts.push(self.log.len() as u32);
            let start = |level: usize| self.starts[level.saturating_sub(COST)] as usize;
            if level > last_spring && start(level) == self.log.len() {
                break;
            }
            let mut count = 0;
            // No branches: whether a neighbour gains a tile is a coin toss to the predictor.
            let mut arrive = |block: usize, tiles: u64| {
                let Progress { unreached, arriving } = &mut progress[block];
                let new = tiles & *unreached;
                touched[count] = block as u32;
                count += usize::from((*arriving == 0) & (new != 0));
                *arriving |= new;
            };
            for patch in &self.log[start(level)..start(level + 1)] {
                blocks.step(patch.block as usize, patch.tiles, &mut arrive);
            }
            if level <= last_spring {
                springs(level).iter().for_each(|patch| arrive(patch.block as usize, patch.tiles));
            }
            for &block in &touched[..count] {
                let mut tiles = std::mem::take(&mut progress[block as usize].arriving);
                progress[block as usize].unreached ^= tiles;
                self.log.push(Patch { block, tiles });
                let levels = &mut self.levels[block as usize];
                while tiles != 0 {
                    levels[tiles.trailing_zeros() as usize] = level as u32;
                    tiles &= tiles - 1;
                }
            }
        }
    }

    fn reset(&mut self, blocks: &Blocks) {
        let walkable = blocks.walkable();
        self.progress.clear();
        self.progress.extend(walkable.iter().map(|&unreached| Progress { unreached, arriving: 0 }));
        if self.levels.len() != walkable.len() {
            self.levels = vec![[0; 64]; walkable.len()];
            self.touched = vec![0; walkable.len() + 1];
        }
        self.log.clear();
        self.starts.clear();
    }

    /// The level of the walkable tile in `slot`, if the flood reached it.
    pub fn level(&self, slot: usize) -> Option<u32> {
        let reached = self.progress.get(slot / 64)?.unreached >> (slot % 64) & 1 == 0;
        reached.then(|| self.levels[slot / 64][slot % 64])
    }

    /// The highest level that has a tile.
    pub fn last_level(&self) -> usize {
        self.starts.partition_point(|&start| (start as usize) < self.log.len()).saturating_sub(1)
    }

    pub fn patches(&self, level: usize) -> &[Patch] {
        &self.log[self.span(level)]
    }

    pub fn tiles_reached(&self) -> usize {
        self.log.iter().map(|patch| patch.tiles.count_ones() as usize).sum()
    }

    fn span(&self, level: usize) -> Range<usize> {
        let start = |level| self.starts.get(level).map_or(self.log.len(), |&start| start as usize);
        start(level)..start(level + 1)
    }
}
