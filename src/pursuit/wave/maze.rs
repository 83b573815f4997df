//! A front that moves a tile at a time, and never looks back the way that it came.

use std::ops::Range;

use super::flood::{Engine, UNREACHED};
use crate::grid::{Dir, Pos, Tiled};
use crate::text::Named;

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::pursuit) struct Runner {
    /// In reading order.
    tile: u32,
    /// Bit `dir` is set for each step still to try. In a passage there is just one, which makes the
    /// loop over them easy to predict.
    onward: u8,
}

#[derive(Clone, Debug, Default)]
pub(in crate::pursuit) struct ByTiles {
    levels: Vec<u32>,
    /// By direction: what a step adds to a tile's number, and every direction but the way back.
    steps: [(i32, u8); 8],
}

impl Engine for ByTiles {
    type Ground = Tiled;
    type Patch = Runner;

    fn patch(floor: &Tiled, at: Pos) -> Option<Runner> {
        let runner = || Runner { tile: floor.ways().index_of(at) as u32, onward: floor.ways()[at] };
        floor.walkable().get(at)?.then(runner)
    }

    fn tiles_in(_: Runner) -> usize {
        1
    }

    fn reset(&mut self, floor: &Tiled) {
        self.levels.clear();
        self.levels.resize(floor.ways().cells().len(), UNREACHED);
        for &dir in Dir::ALL {
            let (dx, dy) = dir.offset();
            let back = dir.cycled(4);
            self.steps[dir as usize] = (dy * floor.ways().width() + dx, !(1 << back as u8));
        }
    }

    fn advance(
        &mut self,
        floor: &Tiled,
        log: &mut Vec<Runner>,
        front: Range<usize>,
        springs: &[Runner],
        level: u32,
    ) {
        let ways = floor.ways().cells();
        let levels = &mut self.levels[..ways.len()];
        let mut arrive = |log: &mut Vec<Runner>, tile: u32, allowed: u8| {
            if levels[tile as usize] == UNREACHED {
                levels[tile as usize] = level;
                log.push(Runner { tile, onward: ways[tile as usize] & allowed });
            }
        };
        for index in front {
            let Runner { tile, mut onward } = log[index];
            while onward != 0 {
                let (offset, not_back) = self.steps[onward.trailing_zeros() as usize];
                arrive(log, tile.wrapping_add_signed(offset), not_back);
                onward &= onward - 1;
            }
        }
        for spring in springs {
            arrive(log, spring.tile, u8::MAX);
        }
    }

    #[inline]
    fn level(&self, floor: &Tiled, at: Pos) -> u32 {
        self.levels.get(floor.ways().index_of(at)).copied().unwrap_or(UNREACHED)
    }
}
