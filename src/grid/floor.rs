//! Which steps are legal.

use super::blocks::Blocks;
use super::{Dir, Grid, Pos, TileSet};
use crate::text::Named;

/// The bits of the four directions that are not diagonal.
const STRAIGHT: u8 = 0b0101_0101;

/// The walkable tiles of a map, and the legal steps between them.
///
/// A step goes to one of eight neighbours. A diagonal step needs both tiles beside it to be
/// walkable too. Everything off the map is wall.
///
/// ```
/// use quarry::grid::{Floor, Pos};
///
/// let pillar = Pos::new(1, 0);
/// let floor = Floor::new(2, 2, |at| at != pillar);
/// assert!(floor.steps(Pos::new(0, 0)).eq([Pos::new(0, 1)]));
/// ```
#[derive(Clone, Debug)]
pub struct Floor {
    walkable: Grid<bool>,
    /// Bit `dir` is set where a step that way is legal.
    ways: Grid<u8>,
    blocks: Blocks,
    is_maze: bool,
}

impl Floor {
    /// A floor of the given size, asking `walkable` once about each tile.
    pub fn new(width: u16, height: u16, walkable: impl FnMut(Pos) -> bool) -> Self {
        Self::of(Grid::from_fn(width.into(), height.into(), walkable))
    }

    pub(crate) fn of(walkable: Grid<bool>) -> Self {
        let ways = ways(&walkable);
        let having = |dirs: u8| ways.cells().iter().filter(|&ways| ways & dirs != 0).count();
        let is_maze = having(!STRAIGHT) * 4 < having(STRAIGHT);
        Self { blocks: Blocks::new(&walkable, &ways), walkable, ways, is_maze }
    }

    /// A floor of the same size on which only `tiles` are walkable.
    pub(crate) fn keeping(&self, tiles: impl Iterator<Item = Pos>) -> Self {
        let mut walkable = self.walkable.map(|_| false);
        tiles.for_each(|at| walkable[at] = true);
        Self::of(walkable)
    }

    /// Whether anyone can stand on `at`.
    pub fn is_walkable(&self, at: Pos) -> bool {
        self.walkable.get(at) == Some(&true)
    }

    /// The tiles that are one legal step from `from`.
    pub fn steps(&self, from: Pos) -> impl Iterator<Item = Pos> + use<> {
        let mut ways = self.ways.get(from).copied().unwrap_or(0);
        std::iter::from_fn(move || {
            let &dir = Dir::ALL.get(ways.trailing_zeros() as usize)?;
            ways &= ways - 1;
            Some(from + dir)
        })
    }

    /// A wait, and then every legal step.
    pub(crate) fn moves(&self, from: Pos) -> impl Iterator<Item = Pos> + use<> {
        std::iter::once(from).chain(self.steps(from))
    }

    pub(crate) fn can_step(&self, from: Pos, dir: Dir) -> bool {
        self.ways.get(from).is_some_and(|ways| ways >> dir as u8 & 1 == 1)
    }

    /// Whether one legal step leads from `from` to `to`.
    pub(crate) fn joins(&self, from: Pos, to: Pos) -> bool {
        from.steps_to(to) == 1 && Dir::between(from, to).is_some_and(|dir| self.can_step(from, dir))
    }

    /// The tiles that can be walked to from `start`, nearest first, leaving out and adding to `seen`.
    pub(crate) fn explore(&self, start: Pos, seen: &mut TileSet) -> impl Iterator<Item = Pos> {
        let first = self.is_walkable(start) && seen.insert(start);
        let mut queue: std::collections::VecDeque<_> = first.then_some(start).into_iter().collect();
        std::iter::from_fn(move || {
            let at = queue.pop_front()?;
            queue.extend(self.steps(at).filter(|&to| seen.insert(to)));
            Some(at)
        })
    }

    /// The walkable tiles, in reading order.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Pos> {
        self.walkable.find(|&walkable| walkable)
    }

    /// An empty set with room for every tile.
    pub(crate) fn no_tiles(&self) -> TileSet {
        TileSet::new(self.walkable.width(), self.walkable.height())
    }

    /// Whether it is mostly passages one tile wide, where no step is diagonal.
    pub(crate) fn is_maze(&self) -> bool {
        self.is_maze
    }

    pub(crate) fn ways(&self) -> &Grid<u8> {
        &self.ways
    }

    pub(crate) fn blocks(&self) -> &Blocks {
        &self.blocks
    }
}

/// Worked out a row and a direction at a time, which the compiler vectorises.
fn ways(walkable: &Grid<bool>) -> Grid<u8> {
    let mut ways = Grid::filled(walkable.width(), walkable.height(), 0u8);
    let rows: Vec<_> = walkable.rows().collect();
    for (y, ways) in ways.rows_mut().enumerate() {
        for &dir in Dir::ALL {
            let (dx, dy) = dir.offset();
            let Some(row) = rows.get(y.wrapping_add_signed(dy as isize)) else { continue };
            for (ways, &open) in
                ways[usize::from(dx < 0)..].iter_mut().zip(&row[usize::from(dx > 0)..])
            {
                *ways |= u8::from(open) << dir as u8;
            }
        }
        for (ways, &open) in ways.iter_mut().zip(rows[y]) {
            // The directions on either side of a diagonal are the two tiles beside that step.
            *ways &= u8::from(open).wrapping_neg()
                & (STRAIGHT | ways.rotate_left(1) & ways.rotate_right(1));
        }
    }
    ways
}
