//! The order of a flood, level by level, whichever way its front is moved.

use std::fmt::Debug;
use std::ops::Range;

use crate::grid::Pos;

/// The level of a tile that no flood has reached.
pub(in crate::pursuit) const UNREACHED: u32 = u32::MAX;

/// The patches and the levels of a room, whose flood would otherwise spend a third of its time growing.
const FIRST_ROOM: usize = 64;

/// A way to move a front, and to store the levels that it leaves behind.
pub(in crate::pursuit) trait Engine: Default {
    /// The kind of floor that it moves over.
    type Ground;
    /// Some tiles that share a level.
    type Patch: Copy + Debug + Default;

    /// `None` if the tile is not walkable.
    fn patch(floor: &Self::Ground, at: Pos) -> Option<Self::Patch>;

    fn tiles_in(patch: Self::Patch) -> usize;

    /// Makes every tile unreached.
    fn reset(&mut self, floor: &Self::Ground);

    /// Gives `level` to the unreached tiles that are in `springs` or a step from `log[front]`, and
    /// adds them to `log`.
    fn advance(
        &mut self,
        floor: &Self::Ground,
        log: &mut Vec<Self::Patch>,
        front: Range<usize>,
        springs: &[Self::Patch],
        level: u32,
    );

    fn level(&self, floor: &Self::Ground, at: Pos) -> u32;
}

/// Its buffers are reused from flood to flood.
#[derive(Clone, Debug, Default)]
pub(in crate::pursuit) struct Flood<E: Engine> {
    engine: E,
    /// Every tile reached, in order of level. It is also the queue.
    log: Vec<E::Patch>,
    /// Where each level starts in `log`.
    starts: Vec<u32>,
}

impl<E: Engine> Flood<E> {
    pub fn spread(&mut self, floor: &E::Ground, sources: &[Pos]) {
        let springs: Vec<_> = sources.iter().filter_map(|&at| E::patch(floor, at)).collect();
        self.run(floor, 1, 1, std::iter::once(&springs[..]));
    }

    pub fn ebb(&mut self, floor: &E::Ground, outward: &Self, step: usize, delay: usize) {
        // Its log, read backwards, is the springs already sorted.
        let levels = outward.starts.windows(2).take(outward.last_level() + 1).rev();
        let springs = levels.map(|span| &outward.log[span[0] as usize..span[1] as usize]);
        self.run(floor, step, delay, springs);
    }

    /// A step raises the level by `step`. Every `delay` levels the next of `springs` starts, on
    /// those of its tiles that were not reached sooner.
    fn run<'a>(
        &mut self,
        floor: &E::Ground,
        step: usize,
        delay: usize,
        mut springs: impl ExactSizeIterator<Item = &'a [E::Patch]>,
    ) where
        E::Patch: 'a,
    {
        self.engine.reset(floor);
        self.log.clear();
        self.starts.clear();
        self.log.reserve(FIRST_ROOM);
        self.starts.reserve(FIRST_ROOM);
        let mut next_spring = 0;
        for level in 0.. {
            self.starts.push(self.log.len() as u32);
            let start = |level: usize| self.starts[level.saturating_sub(step)] as usize;
            let front = start(level)..start(level + 1);
            if springs.len() == 0 && front.start == self.log.len() {
                break;
            }
            let mut rising = &[][..];
            if level == next_spring
                && let Some(patches) = springs.next()
            {
                rising = patches;
                next_spring = level + delay;
            }
            if !front.is_empty() || !rising.is_empty() {
                self.engine.advance(floor, &mut self.log, front, rising, level as u32);
            }
        }
    }

    #[inline]
    pub fn level(&self, floor: &E::Ground, at: Pos) -> u32 {
        self.engine.level(floor, at)
    }

    pub fn last_level(&self) -> usize {
        self.starts.partition_point(|&start| (start as usize) < self.log.len()).saturating_sub(1)
    }

    pub fn tiles_reached(&self) -> usize {
        self.log.iter().copied().map(E::tiles_in).sum()
    }
}
