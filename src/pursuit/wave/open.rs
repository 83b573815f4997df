//! A front that moves by 8×8 bitboards.

use std::ops::Range;

use super::flood::{Engine, UNREACHED};
use super::levels::Levels;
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
    levels: Levels,
}

impl ByBlocks {
    /// Takes every step from `front`, and wakes the blocks in which one finds a new tile.
    fn tread(&mut self, blocks: &Blocks, front: &[Patch], springs: &[Patch]) {
        let awake = &mut self.awake;
        let sleeping = &mut self.sleeping[..];
        // One length for both lets one bounds check serve.
        let trodden = &mut self.trodden[..sleeping.len()];
        let mut step_to = |block: usize, tiles: u64| {
            trodden[block] |= tiles;
            if sleeping[block] & tiles != 0 {
                wake(awake, block, &mut sleeping[block]);
            }
        };
        for patch in front {
            let block = patch.block as usize;
            let steps = blocks.step(block, patch.tiles);
            for (side, block) in blocks.cross(block).into_iter().enumerate() {
                step_to(block, steps[side]);
            }
            for (block, tiles) in blocks.corner_steps(block, patch.tiles) {
                step_to(block, tiles);
            }
        }
        for &Patch { block, tiles } in springs {
            step_to(block as usize, tiles);
        }
    }
}

// Most steps wake nothing, and out of line this leaves the registers to them.
#[cold]
fn wake(awake: &mut Vec<Patch>, block: usize, sleeping: &mut u64) {
    awake.push(Patch { block: block as u32, tiles: std::mem::take(sleeping) });
}

/// Gives `level` to the new tiles of each block that is awake, and sends those with none to sleep.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn settle(flood: &mut ByBlocks, log: &mut Vec<Patch>, level: u32) {
    let awake = &mut flood.awake[..];
    let sleeping = &mut flood.sleeping[..];
    let trodden = &flood.trodden[..sleeping.len()];
    let mut kept = 0;
    for index in 0..awake.len() {
        let Patch { block, tiles: unreached } = awake[index];
        let tiles = unreached & trodden[block as usize];
        if tiles == 0 {
            sleeping[block as usize] = unreached;
        } else {
            flood.levels.give(block as usize, tiles, level);
            log.push(Patch { block, tiles });
            awake[kept] = Patch { block, tiles: unreached ^ tiles };
            kept += 1;
        }
    }
    flood.awake.truncate(kept);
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
        self.levels.reset(walkable.len());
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
        settle(self, log, level);
    }

    #[inline]
    fn level(&self, floor: &Tiled, at: Pos) -> u32 {
        let (block, bit) = floor.blocks().place(at);
        let is_reached = self.sleeping.get(block).is_some_and(|tiles| tiles >> bit & 1 == 0);
        if is_reached { self.levels.get(block, bit) } else { UNREACHED }
    }
}
