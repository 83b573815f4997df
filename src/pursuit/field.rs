//! Fields that any number of monsters share: walk downhill to chase, or to flee.

use std::sync::Arc;

use super::wave::{UNREACHED, Wave};
use crate::grid::{Floor, Pos};

/// The number of steps from every tile to the nearest source.
///
/// Keep one and [`update`](Self::update) it each turn: it reuses its memory.
///
/// ```
/// use quarry::{grid::{Floor, Pos}, pursuit::DistanceField};
///
/// let floor = Floor::new(5, 3, |at| at.x != 2 || at.y == 2);
/// let mut field = DistanceField::new(floor);
/// field.update(&[Pos::new(0, 0)]);
/// assert_eq!(field.get(Pos::new(4, 0)), Some(6));
/// assert_eq!(field.next_step(Pos::new(4, 0)), Some(Pos::new(3, 1)));
/// assert_eq!(field.get(Pos::new(2, 0)), None);
/// ```
#[derive(Clone, Debug)]
pub struct DistanceField {
    floor: Arc<Floor>,
    sources: Vec<Pos>,
    wave: Wave,
}

impl DistanceField {
    /// A field with no sources yet. Pass an `Arc<Floor>` to share one floor between fields.
    pub fn new(floor: impl Into<Arc<Floor>>) -> Self {
        let floor = floor.into();
        Self { wave: Wave::suited_to(&floor), sources: Vec::new(), floor }
    }

    pub(crate) fn measured(floor: impl Into<Arc<Floor>>, sources: &[Pos]) -> Self {
        let mut field = Self::new(floor);
        field.update(sources);
        field
    }

    /// Measures every distance afresh. Sources that are not walkable are ignored.
    pub fn update(&mut self, sources: &[Pos]) {
        sources.clone_into(&mut self.sources);
        self.wave.spread(&self.floor, sources);
    }

    /// Opens or shuts one tile, as [`Floor::set_walkable`] does, and measures again from the same
    /// sources. A floor that is shared is copied first, so the others do not see the change.
    ///
    /// ```
    /// use quarry::{grid::{Floor, Pos}, pursuit::DistanceField};
    ///
    /// let door = Pos::new(2, 0);
    /// let mut field = DistanceField::new(Floor::new(5, 1, |at| at != door));
    /// field.update(&[Pos::new(0, 0)]);
    /// field.set_walkable(door, true);
    /// assert_eq!(field.get(Pos::new(4, 0)), Some(4));
    /// ```
    pub fn set_walkable(&mut self, at: Pos, is_walkable: bool) {
        Arc::make_mut(&mut self.floor).set_walkable(at, is_walkable);
        self.wave.spread(&self.floor, &self.sources);
    }

    /// The next tile on a shortest way to a source, or `None` on a source or with no way to one.
    /// Of equally short ways it takes the one that looks straight.
    pub fn next_step(&self, from: Pos) -> Option<Pos> {
        let here = self.get(from)?;
        let tiling = self.floor.tiling();
        let sources = || self.sources.iter().filter(|&&at| self.floor.is_walkable(at));
        let line = |&to: &Pos| sources().map(|&it| tiling.distance_squared(to, it)).min();
        self.floor.steps(from).filter(|&to| self.height(to) < here).min_by_key(line)
    }

    /// The steps from `at` to the nearest source, or `None` if there is no way.
    #[inline]
    pub fn get(&self, at: Pos) -> Option<u32> {
        self.floor.is_walkable(at).then(|| self.height(at)).filter(|&level| level != UNREACHED)
    }

    /// The distance of a tile that is known to be walkable, with `u32::MAX` for no way.
    #[inline]
    pub(crate) fn height(&self, at: Pos) -> u32 {
        self.wave.level(&self.floor, at)
    }

    /// How many tiles have a way to a source.
    pub(crate) fn reach(&self) -> usize {
        self.wave.tiles_reached()
    }

    pub(super) fn sources(&self) -> &[Pos] {
        &self.sources
    }

    pub(crate) fn floor(&self) -> &Arc<Floor> {
        &self.floor
    }
}

/// What a step toward a refuge costs, and what a step of distance from the hunter is worth.
pub(super) const STEP: usize = 5;
const DISTANCE: usize = 6;

/// A field whose low ground is safe: distances from the hunter × −1.2, relaxed again.
///
/// Far refuges outweigh near corners, so an evader that walks downhill will break past its hunter
/// to reach open ground. Values are in fifths of a step, so that they are whole numbers.
///
/// ```
/// use quarry::{grid::{Floor, Pos}, pursuit::{DistanceField, SafetyField}};
///
/// let mut hunter = DistanceField::new(Floor::new(30, 1, |_| true));
/// hunter.update(&[Pos::new(2, 0)]);
/// let safety = SafetyField::new(&hunter);
/// // The long end of the corridor is worth passing the hunter for.
/// assert!(safety.get(Pos::new(1, 0)) < safety.get(Pos::new(0, 0)));
/// assert_eq!(safety.next_step(Pos::new(9, 0)), Some(Pos::new(10, 0)));
/// ```
#[derive(Clone, Debug)]
pub struct SafetyField {
    levels: DistanceField,
    /// The value of level 0, which is the tile farthest from the hunter.
    lowest: i64,
}

impl SafetyField {
    /// The safety of each tile from the sources of `hunters`.
    pub fn new(hunters: &DistanceField) -> Self {
        let mut field = Self::unmeasured(hunters.floor.clone());
        field.update(hunters);
        field
    }

    pub(crate) fn unmeasured(floor: Arc<Floor>) -> Self {
        Self { levels: DistanceField::new(floor), lowest: 0 }
    }

    /// Works the field out afresh, reusing its memory.
    pub fn update(&mut self, hunters: &DistanceField) {
        self.lowest = -((DISTANCE * hunters.wave.last_level()) as i64);
        self.levels.floor = hunters.floor.clone();
        self.levels.sources.clone_from(&hunters.sources);
        self.levels.wave.ebb(&hunters.floor, &hunters.wave, STEP, DISTANCE);
    }

    /// The danger of `at`, where lower is safer, or `None` if no hunter can reach it.
    pub fn get(&self, at: Pos) -> Option<i64> {
        self.levels.get(at).map(|level| self.lowest + i64::from(level))
    }

    /// The safest tile to step to, or `None` if it is best to stay or no hunter can reach `from`.
    /// It keeps out of a hunter's reach wherever it can, and never steps onto one.
    pub fn next_step(&self, from: Pos) -> Option<Pos> {
        self.get(from)?;
        let floor = &self.levels.floor;
        let hunters = &self.levels.sources;
        let is_in_reach = |to| floor.moves(to).any(|at| hunters.contains(&at));
        let moves = floor.moves(from).filter(|to| *to == from || !hunters.contains(to));
        moves.min_by_key(|&to| (is_in_reach(to), self.height(to))).filter(|&to| to != from)
    }

    /// A number that orders walkable tiles as [`get`](Self::get) does.
    #[inline]
    pub(crate) fn height(&self, at: Pos) -> u32 {
        self.levels.height(at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pursuit::tests::relaxed;

    #[test]
    fn a_winding_map_has_distances_past_sixteen_bits() {
        let bend = |at: Pos| at.x == if at.y % 4 == 1 { 399 } else { 0 };
        let floor = Floor::new(400, 399, |at| at.y % 2 == 0 || bend(at));
        let field = DistanceField::measured(floor, &[Pos::new(0, 0)]);
        assert_eq!(field.get(Pos::new(0, 398)), Some(200 * 400 + 199 - 1));
    }

    #[test]
    fn distances_past_sixteen_bits_hold_in_wide_passages_and_are_forgotten() {
        let bend = |at: Pos| at.x == if at.y % 6 == 2 { 699 } else { 0 };
        let floor = Floor::new(700, 299, |at| at.y % 3 != 2 || bend(at));
        assert!(matches!(Wave::suited_to(&floor), Wave::Open(_)));
        let start = Pos::new(0, 0);
        let end = Pos::new(0, 298);
        let expected = relaxed(&floor, [(start, 0)].into(), 1)[&end];
        let mut field = DistanceField::measured(floor, &[start]);
        assert!(expected > 1 << 16 && field.get(end) == Some(expected as u32));
        field.update(&[end]);
        assert_eq!([start, end].map(|at| field.get(at)), [Some(expected as u32), Some(0)]);
    }

    #[test]
    fn a_safety_field_can_move_between_a_maze_and_a_hall() {
        let [maze, hall] = [1, 9].map(|height| Floor::new(9, height, |_| true));
        assert!(matches!([&maze, &hall].map(Wave::suited_to), [Wave::Maze(_), Wave::Open(_)]));
        let mut safety = SafetyField::new(&DistanceField::new(hall.clone()));
        for floor in [maze, hall] {
            safety.update(&DistanceField::measured(floor, &[Pos::new(0, 0)]));
            assert_eq!(safety.get(Pos::new(7, 0)), Some(-6 * 8 + 5));
        }
    }
}
