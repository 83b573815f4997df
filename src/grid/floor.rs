//! Where one can stand, and which steps are legal.

use std::collections::{BTreeSet, VecDeque};

use super::{Dir, Grid, Links, Pos, Ray, TileSet, Tiled, Tiling, brick, sight};
use crate::text::Named;

/// The walkable tiles of a map, and the legal steps between them. Everything off the map is wall.
///
/// ```
/// use quarry::grid::{Floor, Pos, Tiling};
///
/// let mut floor = Floor::from_rows(Tiling::Square, [".#", ".."], |glyph| glyph != '#');
/// assert_eq!(floor.size(), (2, 2));
/// assert!(floor.steps(Pos::new(0, 0)).eq([Pos::new(0, 1)]));
///
/// floor.set_walkable(Pos::new(1, 0), true);
/// assert_eq!(floor.steps(Pos::new(0, 0)).count(), 3);
/// ```
#[derive(Clone, Debug)]
pub struct Floor(Layout);

#[derive(Clone, Debug)]
pub(crate) enum Layout {
    Tiled(Tiled),
    Linked(Links),
}

impl Floor {
    /// A floor of [`Tiling::Square`], asking `walkable` once about each tile.
    pub fn new(width: u16, height: u16, walkable: impl FnMut(Pos) -> bool) -> Self {
        Self::tiled(Tiling::Square, width, height, walkable)
    }

    /// A floor of any tiling, asking `walkable` once about each tile. It takes about 3 bytes a tile.
    ///
    /// ```
    /// use quarry::grid::{Floor, Pos, Tiling};
    ///
    /// let field = Floor::tiled(Tiling::Hexagon, 9, 9, |_| true);
    /// assert_eq!(field.steps(Pos::new(4, 4)).count(), 6);
    /// ```
    pub fn tiled(
        tiling: Tiling,
        width: u16,
        height: u16,
        walkable: impl FnMut(Pos) -> bool,
    ) -> Self {
        Self::of(tiling, Grid::from_fn(width.into(), height.into(), walkable))
    }

    /// A floor with a tile for each character of each row, such as the `lines()` of a file.
    ///
    /// A short row is filled out with wall. Rows and columns past the 65,535th are left out.
    pub fn from_rows(
        tiling: Tiling,
        rows: impl IntoIterator<Item = impl AsRef<str>>,
        mut walkable: impl FnMut(char) -> bool,
    ) -> Self {
        let most = u16::MAX.into();
        let mut read = |row: &str| Vec::from_iter(row.chars().take(most).map(&mut walkable));
        let rows = Vec::from_iter(rows.into_iter().take(most).map(|row| read(row.as_ref())));
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let is_walkable = |at: Pos| rows[at.y as usize].get(at.x as usize) == Some(&true);
        Self::tiled(tiling, width as u16, rows.len() as u16, is_walkable)
    }

    /// Any graph: each link is a step, both ways, between two walkable places.
    ///
    /// Only the brick rule and the choice between equally good steps depend on where the places
    /// are. If yours have only numbers, put number `n` at `Pos::new(n, 0)`.
    ///
    /// ```
    /// use quarry::grid::{Floor, Pos};
    ///
    /// let [hall, cellar, tower] = [(0, 0), (0, 300), (-80, -500)].map(|(x, y)| Pos::new(x, y));
    /// let castle = Floor::from_links([(hall, cellar), (hall, tower)]);
    /// assert!(castle.steps(tower).eq([hall]));
    /// ```
    pub fn from_links(links: impl IntoIterator<Item = (Pos, Pos)>) -> Self {
        Self(Layout::Linked(Links::new(links)))
    }

    pub(crate) fn of(tiling: Tiling, walkable: Grid<bool>) -> Self {
        Self(Layout::Tiled(Tiled::new(tiling, walkable)))
    }

    /// The columns and the rows. A floor of links has none.
    pub fn size(&self) -> (u16, u16) {
        match &self.0 {
            Layout::Tiled(tiled) => (tiled.ways().width() as u16, tiled.ways().height() as u16),
            Layout::Linked(_) => (0, 0),
        }
    }

    /// Whether it has rows and columns, and no more than `tiles` in them.
    pub(crate) fn is_grid_within(&self, tiles: usize) -> bool {
        matches!(&self.0, Layout::Tiled(tiled) if tiled.ways().cells().len() <= tiles)
    }

    /// Whether anyone can stand on `at`.
    #[inline]
    pub fn is_walkable(&self, at: Pos) -> bool {
        match &self.0 {
            Layout::Tiled(tiled) => tiled.walkable().get(at) == Some(&true),
            Layout::Linked(links) => links.index_of(at).is_some(),
        }
    }

    /// Whether `at` is on the map, walkable or not.
    pub(crate) fn has_place(&self, at: Pos) -> bool {
        match &self.0 {
            Layout::Tiled(tiled) => tiled.walkable().contains(at),
            Layout::Linked(links) => links.places().binary_search(&at).is_ok(),
        }
    }

    /// Opens or shuts one tile, such as a door, in a time that does not grow with the floor.
    /// A place that is off the map stays wall.
    pub fn set_walkable(&mut self, at: Pos, is_walkable: bool) {
        match &mut self.0 {
            Layout::Tiled(tiled) => tiled.set_walkable(at, is_walkable),
            Layout::Linked(links) => links.set_walkable(at, is_walkable),
        }
    }

    /// The tiles that are one legal step from `from`.
    #[inline]
    pub fn steps(&self, from: Pos) -> impl Iterator<Item = Pos> + use<> {
        let (mut ways, mut linked) = match &self.0 {
            Layout::Tiled(tiled) => (tiled.ways().get(from).copied().unwrap_or(0), Vec::new()),
            Layout::Linked(links) => (0, links.steps_from(from)),
        };
        std::iter::from_fn(move || {
            let Some(&dir) = Dir::ALL.get(ways.trailing_zeros() as usize) else {
                return linked.pop();
            };
            ways &= ways - 1;
            Some(from + dir)
        })
    }

    /// Whether no wall stands between two tiles. It is the same either way round.
    ///
    /// The tiles themselves may be walls, but nothing off the map is seen. On squares, two walls
    /// that touch at a corner block the line between them, unless it is one legal step. On a floor
    /// of links, a place sees only those that it has a step to.
    ///
    /// ```
    /// use quarry::grid::{Floor, Pos, Tiling};
    ///
    /// let floor = Floor::from_rows(Tiling::Hexagon, ["..#.."], |glyph| glyph != '#');
    /// assert!(floor.can_see(Pos::new(0, 0), Pos::new(2, 0)));
    /// assert!(!floor.can_see(Pos::new(0, 0), Pos::new(3, 0)));
    /// ```
    pub fn can_see(&self, from: Pos, to: Pos) -> bool {
        let Layout::Tiled(tiled) = self.layout() else {
            return self.is_walkable(from) && self.moves(from).any(|at| at == to);
        };
        if !tiled.walkable().contains(from) || !tiled.walkable().contains(to) {
            return false;
        }
        if from == to || self.joins(from, to) {
            return true;
        }
        if tiled.tiling().is_square() {
            return Ray::clear(from, to, |at| !self.is_walkable(at)).is_some();
        }
        let line =
            |leans_left| sight::between(tiled.tiling(), from.min(to), from.max(to), leans_left);
        [false, true].into_iter().any(|lean| line(lean).all(|at| self.is_walkable(at)))
    }

    /// Where the brick rule moves a chaser at `from`: straight at `prey` by a legal step, or nowhere.
    ///
    /// On squares it steps by the signs of the gap. If that is no legal step, it tries the axis with
    /// the larger gap, and then the other. On other ground it takes the step that ends nearest to
    /// the prey as the crow flies, if any ends nearer than the chaser is.
    ///
    /// ```
    /// use quarry::grid::{Floor, Pos, Tiling};
    ///
    /// let floor = Floor::from_rows(Tiling::Square, [".#", ".."], |glyph| glyph != '#');
    /// let top = Pos::new(0, 0);
    /// let bottom = Pos::new(0, 1);
    /// assert_eq!(floor.brick_chase(top, Pos::new(1, 1)), bottom, "it cuts no corner");
    /// assert_eq!(floor.brick_evade(bottom, Pos::new(1, 1)), bottom, "a wall stops it");
    /// ```
    pub fn brick_chase(&self, from: Pos, prey: Pos) -> Pos {
        self.brick_step(from, prey, brick::TOWARD, |_| true)
    }

    /// Where the brick rule moves an evader at `from`: as [`Floor::brick_chase`], but away.
    pub fn brick_evade(&self, from: Pos, hunter: Pos) -> Pos {
        self.brick_step(from, hunter, brick::AWAY, |to| to != hunter)
    }

    /// The brick rule, among the legal steps that `is_free` allows.
    pub(crate) fn brick_step(
        &self,
        from: Pos,
        other: Pos,
        sign: i32,
        is_free: impl Fn(Pos) -> bool,
    ) -> Pos {
        if matches!(self.layout(), Layout::Tiled(tiled) if tiled.tiling().is_square()) {
            return brick::step(from, other, sign, |to| self.joins(from, to) && is_free(to));
        }
        let gap = |&to: &Pos| i64::from(sign) * self.tiling().distance_squared(to, other) as i64;
        self.moves(from).filter(|&to| to == from || is_free(to)).min_by_key(gap).unwrap_or(from)
    }

    /// A wait, and then every legal step.
    pub(crate) fn moves(&self, from: Pos) -> impl Iterator<Item = Pos> + use<> {
        std::iter::once(from).chain(self.steps(from))
    }

    pub(crate) fn can_step(&self, from: Pos, dir: Dir) -> bool {
        match &self.0 {
            Layout::Tiled(tiled) => {
                tiled.ways().get(from).is_some_and(|it| it >> dir as u8 & 1 == 1)
            }
            Layout::Linked(links) => links.steps_from(from).contains(&(from + dir)),
        }
    }

    /// The tiles of legal steps in a straight line.
    pub(crate) fn straight(&self, from: Pos, dir: Dir) -> impl Iterator<Item = Pos> {
        let step = move |&at: &Pos| self.can_step(at, dir).then(|| at + dir);
        std::iter::successors(step(&from), step)
    }

    /// Whether one legal step leads from `from` to `to`.
    pub(crate) fn joins(&self, from: Pos, to: Pos) -> bool {
        match &self.0 {
            Layout::Tiled(_) => {
                from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)) == 1
                    && Dir::between(from, to).is_some_and(|dir| self.can_step(from, dir))
            }
            Layout::Linked(links) => links.steps_from(from).contains(&to),
        }
    }

    /// The tiles that can be walked to from `start`, nearest first, leaving out and adding to `seen`.
    pub(crate) fn explore(&self, start: Pos, seen: &mut TileSet) -> impl Iterator<Item = Pos> {
        self.search(start, |at| seen.insert(at))
    }

    /// The `limit` tiles that are the fewest steps from `start`, nearest first.
    pub(crate) fn nearest(&self, start: Pos, limit: usize) -> Vec<Pos> {
        match &self.0 {
            Layout::Tiled(_) => self.explore(start, &mut self.no_tiles()).take(limit).collect(),
            Layout::Linked(_) => {
                let mut seen = BTreeSet::new();
                self.search(start, |at| seen.insert(at)).take(limit).collect()
            }
        }
    }

    fn search(&self, start: Pos, mut is_new: impl FnMut(Pos) -> bool) -> impl Iterator<Item = Pos> {
        let mut queue =
            VecDeque::from_iter((self.is_walkable(start) && is_new(start)).then_some(start));
        std::iter::from_fn(move || {
            let at = queue.pop_front()?;
            queue.extend(self.steps(at).filter(|&to| is_new(to)));
            Some(at)
        })
    }

    /// The walkable tiles, in reading order on a tiling.
    pub(crate) fn tiles(&self) -> Box<dyn Iterator<Item = Pos> + '_> {
        match &self.0 {
            Layout::Tiled(tiled) => Box::new(tiled.walkable().find(|&walkable| walkable)),
            Layout::Linked(links) => {
                Box::new(links.places().iter().copied().filter(|&at| self.is_walkable(at)))
            }
        }
    }

    /// A tiled floor of the same size on which only `tiles` are walkable.
    pub(crate) fn keeping(&self, tiles: impl IntoIterator<Item = Pos>) -> Self {
        let (width, height) = self.size();
        let mut walkable = Grid::filled(width.into(), height.into(), false);
        for at in tiles {
            walkable[at] = true;
        }
        Self::of(self.tiling(), walkable)
    }

    /// An empty set with room for every tile of a tiled floor.
    pub(crate) fn no_tiles(&self) -> TileSet {
        let (width, height) = self.size();
        TileSet::new(width.into(), height.into())
    }

    /// The tiling that straight lines are measured on. Linked places are measured as squares.
    #[inline]
    pub(crate) fn tiling(&self) -> Tiling {
        match &self.0 {
            Layout::Tiled(tiled) => tiled.tiling(),
            Layout::Linked(_) => Tiling::Square,
        }
    }

    #[inline]
    pub(crate) fn layout(&self) -> &Layout {
        &self.0
    }
}
