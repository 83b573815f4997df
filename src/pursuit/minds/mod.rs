//! Where any of the four minds is asked for a move, by this game and by others.

mod appraisal;
mod flee;
mod hunt;

use std::fmt;
use std::sync::Arc;

pub(crate) use appraisal::{Basis, Choice, Prospect};

use super::{DistanceField, DuelTables, Mind, Order, SafetyField, TileGraph, Trail, cunning};
use crate::grid::{Floor, Pos};
use appraisal::Notebook;

/// Moves hunters and their prey about one floor, by any [`Mind`].
///
/// Keep it for as long as the floor lasts. It holds the fields and the solved tables, and a
/// `Cunning` pair's memory of where it has been.
///
/// ```
/// use quarry::grid::{Floor, Pos, Tiling};
/// use quarry::pursuit::{Chase, Mind, Minds};
///
/// let rows = [".......", "..##...", "....#..", "......."];
/// let mut minds = Minds::new(Floor::from_rows(Tiling::Hexagon, rows, |glyph| glyph != '#'));
/// let (mut hunters, mut prey) = (vec![Pos::new(0, 0), Pos::new(0, 1)], Pos::new(6, 3));
/// while !hunters.contains(&prey) {
///     prey = minds.flee(Mind::Perfect, Chase::new(&hunters, prey))?;
///     hunters = minds.hunt(Mind::Perfect, Chase::new(&hunters, prey))?;
/// }
/// # Ok::<(), quarry::pursuit::ChaseError>(())
/// ```
#[derive(Clone)]
pub struct Minds {
    tables: Arc<DuelTables>,
    /// The tables of each region and order that have been asked about, or `None` if they are the
    /// game's to choose.
    own_tables: Option<Vec<Arc<DuelTables>>>,
    distance: DistanceField,
    safety: SafetyField,
    safety_is_stale: bool,
    window: Option<(Pos, Arc<TileGraph>)>,
    trail: Trail,
    notebook: Notebook,
}

impl Minds {
    /// Minds for `floor`. Nothing is measured or solved until a move needs it.
    pub fn new(floor: impl Into<Arc<Floor>>) -> Self {
        Self {
            own_tables: Some(Vec::new()),
            ..Self::sharing(DuelTables::without_region(floor.into()))
        }
    }

    /// Minds that use tables which others may be building or using too.
    pub(crate) fn sharing(tables: Arc<DuelTables>) -> Self {
        Self {
            distance: DistanceField::new(tables.floor().clone()),
            safety: SafetyField::unmeasured(tables.floor().clone()),
            safety_is_stale: true,
            tables,
            own_tables: None,
            window: None,
            trail: Trail::default(),
            notebook: Notebook::default(),
        }
    }

    /// The ground as it now is.
    pub fn floor(&self) -> &Floor {
        self.tables.floor()
    }

    /// Opens or shuts one tile, as [`Floor::set_walkable`] does. The duel is then another one, so
    /// the next `Perfect` move solves it again.
    ///
    /// ```
    /// use quarry::grid::{Floor, Pos};
    /// use quarry::pursuit::{Chase, Mind, Minds};
    ///
    /// let (hound, door, hare) = ([Pos::new(0, 0)], Pos::new(1, 0), Pos::new(3, 0));
    /// let mut minds = Minds::new(Floor::new(4, 1, |at| at != door));
    /// assert_eq!(minds.hunt(Mind::Field, Chase::new(&hound, hare))?, hound);
    /// minds.set_walkable(door, true);
    /// assert!(minds.floor().can_see(hound[0], hare));
    /// assert_eq!(minds.hunt(Mind::Field, Chase::new(&hound, hare))?, [door]);
    /// # Ok::<(), quarry::pursuit::ChaseError>(())
    /// ```
    pub fn set_walkable(&mut self, at: Pos, is_walkable: bool) {
        if self.floor().is_walkable(at) != is_walkable && self.floor().has_place(at) {
            self.distance.set_walkable(at, is_walkable);
            self.tables = DuelTables::without_region(self.distance.floor().clone());
            self.own_tables = Some(Vec::new());
            self.window = None;
            self.safety_is_stale = true;
        }
    }

    /// The game's monsters move by its rules, which puzzles and stored games depend on. Under those
    /// a pack keeps to its table even where that sees no capture, and to its search at any speed.
    fn are_the_games(&self) -> bool {
        self.own_tables.is_none()
    }

    /// Starts afresh if `tables` is of another floor.
    pub(crate) fn attend(&mut self, tables: &Arc<DuelTables>) {
        if !Arc::ptr_eq(&self.tables, tables) {
            *self = Self::sharing(tables.clone());
        }
    }

    /// Turns to the tables of the region that `prey` is in, if `mind` would use them.
    fn find_region(&mut self, mind: Mind, prey: Pos, order: Order) {
        let Some(own) = self.own_tables.as_mut().filter(|_| mind >= Mind::Cunning) else { return };
        let known = own.iter().find(|tables| tables.covers(prey) && tables.has_order(order));
        self.tables = known.cloned().unwrap_or_else(|| {
            let tables = DuelTables::in_order(self.tables.floor().clone(), prey, order);
            own.extend(tables.covers(prey).then(|| tables.clone()));
            tables
        });
    }

    pub(crate) fn distance(&mut self, sources: &[Pos]) -> &DistanceField {
        if self.distance.sources() != sources {
            self.distance.update(sources);
            self.safety_is_stale = true;
        }
        &self.distance
    }

    pub(crate) fn safety(&mut self, hunters: &[Pos]) -> &SafetyField {
        self.distance(hunters);
        if std::mem::take(&mut self.safety_is_stale) {
            self.safety.update(&self.distance);
        }
        &self.safety
    }

    /// The tiles that the `cunning` mind searches, when the prey is at `centre`.
    fn window(&mut self, centre: Pos) -> Arc<TileGraph> {
        if let Some(region) = self.tables.region().filter(|area| area.node(centre).is_some()) {
            return region.clone();
        }
        self.window.take_if(|(at, _)| *at != centre);
        let area =
            || (centre, Arc::new(TileGraph::around(self.tables.floor(), centre, cunning::WINDOW)));
        self.window.get_or_insert_with(area).1.clone()
    }
}

impl fmt::Debug for Minds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Minds").field("size", &self.floor().size()).finish_non_exhaustive()
    }
}
