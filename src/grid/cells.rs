//! Dense storage with a value, or a bit, for each tile.

use std::ops::{Index, IndexMut};

use super::Pos;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid<T> {
    width: i32,
    height: i32,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(width: i32, height: i32, value: T) -> Self
    where
        T: Clone,
    {
        Self { width, height, cells: vec![value; width as usize * height as usize] }
    }

    pub fn from_fn(width: i32, height: i32, value: impl FnMut(Pos) -> T) -> Self {
        let mut cells = Vec::with_capacity(width as usize * height as usize);
        for cell in positions(width, height).map(value) {
            cells.push(cell);
        }
        Self { width, height, cells }
    }

    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        let cells = self.cells.iter().map(convert).collect();
        Grid { width: self.width, height: self.height, cells }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    #[inline]
    pub fn contains(&self, at: Pos) -> bool {
        // A negative number turns into a huge one.
        (at.x as u32) < self.width as u32 && (at.y as u32) < self.height as u32
    }

    /// The tile of the grid that is nearest to `at`.
    pub fn clamp(&self, at: Pos) -> Pos {
        Pos::new(at.x.clamp(0, self.width - 1), at.y.clamp(0, self.height - 1))
    }

    #[inline]
    pub fn get(&self, at: Pos) -> Option<&T> {
        if self.contains(at) { self.cells.get(self.index_of(at)) } else { None }
    }

    /// Every position, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<T> {
        positions(self.width, self.height)
    }

    /// The positions whose values pass `test`, in reading order.
    pub fn find(&self, test: impl Fn(&T) -> bool) -> impl Iterator<Item = Pos> {
        const CHUNK: usize = 64;
        let width = self.width as usize;
        let cells = &self.cells[..];
        let mut next = 0;
        std::iter::from_fn(move || {
            while next < cells.len() {
                // Most searches are for something rare, and a test with no early exit is vectorised.
                let has_none =
                    |chunk: &[T; CHUNK]| !chunk.iter().fold(false, |any, it| any | test(it));
                if next % CHUNK == 0 && cells[next..].first_chunk().is_some_and(has_none) {
                    next += CHUNK;
                    continue;
                }
                let index = next;
                next += 1;
                if test(&cells[index]) {
                    return Some(Pos::new((index % width) as i32, (index / width) as i32));
                }
            }
            None
        })
    }

    /// The positions within `steps` of one on the grid whose values pass `test`, in reading order.
    pub fn find_near(&self, at: Pos, steps: i32, test: impl Fn(&T) -> bool) -> Vec<Pos> {
        let first = self.clamp(Pos::new(at.x - steps, at.y - steps));
        let last = self.clamp(Pos::new(at.x + steps, at.y + steps));
        let mut found = Vec::new();
        for y in first.y..last.y + 1 {
            let [west, east] = [first.x, last.x].map(|x| self.index_of(Pos::new(x, y)));
            for (x, cell) in (first.x..).zip(&self.cells[west..east + 1]) {
                if test(cell) {
                    found.push(Pos::new(x, y));
                }
            }
        }
        found
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.width.max(1) as usize)
    }

    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [T]> {
        self.cells.chunks_mut(self.width.max(1) as usize)
    }

    /// Every value, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Where a tile of the grid is among its [`cells`](Self::cells).
    pub fn index_of(&self, at: Pos) -> usize {
        debug_assert!(self.contains(at), "{at:?} is off the grid");
        at.y as usize * self.width as usize + at.x as usize
    }
}

fn positions(width: i32, height: i32) -> impl Iterator<Item = Pos> {
    (0..height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, at: Pos) -> &T {
        &self.cells[self.index_of(at)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, at: Pos) -> &mut T {
        let index = self.index_of(at);
        &mut self.cells[index]
    }
}

/// A set of tiles at one bit each, small enough to stay in the cache and to copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TileSet(Grid<u64>);

impl TileSet {
    pub fn new(width: i32, height: i32) -> Self {
        Self(Grid::filled(width / 8 + 1, height / 8 + 1, 0))
    }

    #[inline]
    pub fn contains(&self, at: Pos) -> bool {
        let (block, bit) = Self::place(at);
        self.0.get(block).is_some_and(|bits| bits & bit != 0)
    }

    /// Returns whether the tile is new to the set.
    pub fn insert(&mut self, at: Pos) -> bool {
        let (block, bit) = Self::place(at);
        let new = self.0[block] & bit == 0;
        self.0[block] |= bit;
        new
    }

    pub fn remove(&mut self, at: Pos) {
        let (block, bit) = Self::place(at);
        self.0[block] &= !bit;
    }

    fn place(at: Pos) -> (Pos, u64) {
        (Pos::new(at.x >> 3, at.y >> 3), 1 << ((at.y & 7) * 8 + (at.x & 7)))
    }
}
