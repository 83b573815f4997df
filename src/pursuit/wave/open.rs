//! A front that moves by 8×8 bitboards.

use std::ops::Range;

use super::flood::{Engine, UNREACHED};
use crate::grid::blocks::Blocks;
use crate::grid::{Pos, Tiled};

/// Some tiles of one block.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::pursuit) struct Patch {
    block: u32,
    tiles: u64,
}

/// Only the blocks that the front is in are *awake*, and looked at each level. A step into one of
/// them is a single OR, and most steps are.
#[derive(Clone, Debug, Default)]
pub(in crate::pursuit) struct ByBlocks {
    /// The unreached tiles of each block that is awake.
    awake: Vec<Patch>,
    /// By block, its unreached tiles while it sleeps, and none while it is awake.
    sleeping: Vec<u64>,
    /// By block, every tile that has been stepped to.
    trodden: Vec<u64>,
    /// By block, the low half of each level. Stale where a tile is unreached, so that it never needs
    /// clearing.
    levels: Vec<[u16; 64]>,
    /// The high halves. It is empty until a level needs one, as few maps wind that far.
    high_levels: Vec<[u16; 64]>,
}

impl ByBlocks {
    /// Takes every step from `front`, and wakes the blocks in which one finds a new tile.
    // Inlined, this loop would compete with its caller for registers, and run slower.
    #[inline(never)]
    fn tread(&mut self, blocks: &Blocks, front: &[Patch], springs: &[Patch]) {
        let awake = &mut self.awake;
        let sleeping = &mut self.sleeping[..];
        // One length for both lets one bounds check serve.
        let trodden = &mut self.trodden[..sleeping.len()];
        for patch in front {
            let block = patch.block as usize;
            let mut waking = 0;
            for (block, tiles) in
                blocks.cross(block).into_iter().zip(blocks.step(block, patch.tiles))
            {
                trodden[block] |= tiles;
                waking |= sleeping[block] & tiles;
            }
            if waking != 0 {
                for block in blocks.cross(block) {
                    wake(awake, block, &mut sleeping[block], trodden[block]);
                }
            }
            for (block, tiles) in blocks.corner_steps(block, patch.tiles) {
                trodden[block] |= tiles;
                wake(awake, block, &mut sleeping[block], tiles);
            }
        }
        for &Patch { block, tiles } in springs {
            trodden[block as usize] |= tiles;
            wake(awake, block as usize, &mut sleeping[block as usize], tiles);
        }
    }
}

fn wake(awake: &mut Vec<Patch>, block: usize, sleeping: &mut u64, trodden: u64) {
    if *sleeping & trodden != 0 {
        awake.push(Patch { block: block as u32, tiles: std::mem::take(sleeping) });
    }
}

impl Engine for ByBlocks {
    type Ground = Tiled;
    type Patch = Patch;

    fn patch(floor: &Tiled, at: Pos) -> Option<Patch> {
        let (block, bit) = floor.walkable().get(at)?.then(|| floor.blocks().place(at))?;
        Some(Patch { block: block as u32, tiles: 1 << bit })
    }

    fn tiles_in(patch: Patch) -> usize {
        patch.tiles.count_ones() as usize
    }

    fn reset(&mut self, floor: &Tiled) {
        let walkable = floor.blocks().walkable();
        walkable.clone_into(&mut self.sleeping);
        self.trodden.clear();
        self.trodden.resize(walkable.len(), 0);
        if self.levels.len() != walkable.len() {
            self.levels = vec![[0; 64]; walkable.len()];
        }
        self.high_levels = Vec::new();
    }

    #[inline]
    fn advance(
        &mut self,
        floor: &Tiled,
        log: &mut Vec<Patch>,
        front: Range<usize>,
        springs: &[Patch],
        level: u32,
    ) {
        self.tread(floor.blocks(), &log[front], springs);
        let awake = &mut self.awake[..];
        let sleeping = &mut self.sleeping[..];
        let trodden = &self.trodden[..sleeping.len()];
        let levels = &mut self.levels[..sleeping.len()];
        let first = log.len();
        let mut kept = 0;
        for index in 0..awake.len() {
            let Patch { block, tiles: unreached } = awake[index];
            let tiles = unreached & trodden[block as usize];
            if tiles == 0 {
                sleeping[block as usize] = unreached;
            } else {
                paint(&mut levels[block as usize], tiles, level as u16);
                log.push(Patch { block, tiles });
                awake[kept] = Patch { block, tiles: unreached ^ tiles };
                kept += 1;
            }
        }
        self.awake.truncate(kept);
        if level >> 16 != 0 {
            self.high_levels.resize(self.levels.len(), [0; 64]);
            for &Patch { block, tiles } in &log[first..] {
                paint(&mut self.high_levels[block as usize], tiles, (level >> 16) as u16);
            }
        }
    }

    #[inline]
    fn level(&self, floor: &Tiled, at: Pos) -> u32 {
        let (block, bit) = floor.blocks().place(at);
        let is_reached = self.sleeping.get(block).is_some_and(|tiles| tiles >> bit & 1 == 0);
        let high = self.high_levels.get(block).map_or(0, |high| u32::from(high[bit]) << 16);
        if is_reached { high | u32::from(self.levels[block][bit]) } else { UNREACHED }
    }
}

fn paint(levels: &mut [u16; 64], mut tiles: u64, level: u16) {
    while tiles != 0 {
        levels[tiles.trailing_zeros() as usize] = level;
        tiles &= tiles - 1;
    }
}
