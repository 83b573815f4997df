//! Where any of the four minds is asked for a move, by this game and by others.

mod advice;
mod appraisal;
mod fields;
mod flee;
mod hunt;
mod notebook;
mod workings;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

pub(crate) use appraisal::Prospect;
pub(crate) use notebook::{Basis, Choice};

use super::{Chase, ChaseError, DistanceField, DuelTables, Mind, Order, SafetyField};
use crate::grid::{Floor, Pos};
use workings::Workings;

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
/// let mut hunters = vec![Pos::new(0, 0), Pos::new(0, 1)];
/// let mut prey = Pos::new(6, 3);
/// while !hunters.contains(&prey) {
///     prey = minds.flee(Mind::Perfect, Chase::new(&hunters, prey))?;
///     hunters = minds.hunt(Mind::Perfect, Chase::new(&hunters, prey))?;
/// }
/// # Ok::<(), quarry::pursuit::ChaseError>(())
/// ```
#[derive(Clone)]
pub struct Minds(Workings);

impl Minds {
    /// Minds for `floor`. Nothing is measured or solved until a move needs it.
    pub fn new(floor: impl Into<Arc<Floor>>) -> Self {
        Self(Workings::new(floor.into()))
    }

    /// The ground as it now is.
    pub fn floor(&self) -> &Floor {
        self.0.floor()
    }

    /// Opens or shuts one tile, as [`Floor::set_walkable`] does. The duel is then another one, so
    /// the next `Perfect` move solves it again.
    ///
    /// ```
    /// use quarry::grid::{Floor, Pos};
    /// use quarry::pursuit::{Chase, Mind, Minds};
    ///
    /// let hound = [Pos::new(0, 0)];
    /// let door = Pos::new(1, 0);
    /// let hare = Pos::new(3, 0);
    /// let mut minds = Minds::new(Floor::new(4, 1, |at| at != door));
    /// assert_eq!(minds.hunt(Mind::Field, Chase::new(&hound, hare))?, hound);
    /// minds.set_walkable(door, true);
    /// assert!(minds.floor().can_see(hound[0], hare));
    /// assert_eq!(minds.hunt(Mind::Field, Chase::new(&hound, hare))?, [door]);
    /// # Ok::<(), quarry::pursuit::ChaseError>(())
    /// ```
    pub fn set_walkable(&mut self, at: Pos, is_walkable: bool) {
        self.0.set_walkable(at, is_walkable);
    }

    /// Where each hunter moves, in the order given. One that moves onto the prey has caught it, and
    /// several may do so at once. The others end on different tiles, unless they began on one.
    ///
    /// # Errors
    ///
    /// If there are no hunters, anyone is not on a walkable tile, or it is the other side's turn.
    pub fn hunt(&mut self, mind: Mind, chase: Chase) -> Result<Vec<Pos>, ChaseError> {
        hunt::hunt(&mut self.0, mind, chase)
    }

    /// The mind that would really choose each hunter's move, if [`hunt`](Self::hunt) were asked for
    /// `mind`. It takes as long as that call, and changes no later move.
    ///
    /// No choice is made for a hunter that does not move now, and none is needed once a hunter can
    /// strike. Every mind would do the same there, so the answer is `mind`.
    ///
    /// ```
    /// use quarry::grid::{Floor, Pos};
    /// use quarry::pursuit::{Chase, Mind, Minds};
    ///
    /// let pair = [Pos::new(0, 0), Pos::new(0, 1)];
    /// let hare = Pos::new(5, 5);
    /// let mut hall = Minds::new(Floor::new(30, 30, |_| true));
    /// assert_eq!(hall.hunts_as(Mind::Perfect, Chase::new(&pair, hare))?, [Mind::Cunning; 2]);
    /// # Ok::<(), quarry::pursuit::ChaseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`hunt`](Self::hunt).
    pub fn hunts_as(&mut self, mind: Mind, chase: Chase) -> Result<Vec<Mind>, ChaseError> {
        let pack = chase.hunters;
        let prey = chase.prey;
        let trail = self.0.trail.clone();
        let (moves, choices) = self.overhear_all(|minds| minds.hunt(mind, chase));
        self.0.trail = trail;
        if moves?.contains(&prey) {
            return Ok(vec![mind; pack.len()]);
        }
        let by_place = BTreeMap::from_iter(choices.iter().map(|it| (it.from, it.basis.mind())));
        Ok(pack.iter().map(|at| by_place.get(at).copied().unwrap_or(mind)).collect())
    }

    /// Where the prey moves, which may be where it is. It never steps onto a hunter.
    ///
    /// It is for the caller to end the chase: a prey that shares a tile with a hunter may run on.
    ///
    /// # Errors
    ///
    /// If there are no hunters, anyone is not on a walkable tile, or it is the other side's turn.
    pub fn flee(&mut self, mind: Mind, chase: Chase) -> Result<Pos, ChaseError> {
        flee::flee(&mut self.0, mind, chase)
    }

    /// The mind that would really choose the prey's move, if [`flee`](Self::flee) were asked for
    /// `mind`. It takes as long as that call, and changes no later move.
    ///
    /// ```
    /// use quarry::grid::{Floor, Pos};
    /// use quarry::pursuit::{Chase, Mind, Minds};
    ///
    /// let hound = [Pos::new(0, 0)];
    /// let hare = Pos::new(5, 5);
    /// let mut plain = Minds::new(Floor::new(99, 99, |_| true));
    /// assert_eq!(plain.flees_as(Mind::Perfect, Chase::new(&hound, hare))?, Mind::Cunning);
    /// # Ok::<(), quarry::pursuit::ChaseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`flee`](Self::flee).
    pub fn flees_as(&mut self, mind: Mind, chase: Chase) -> Result<Mind, ChaseError> {
        let (outcome, choice) = self.overhear(chase.prey, |minds| minds.flee(mind, chase));
        outcome.map(|_| choice.map_or(mind, |it| it.basis.mind()))
    }

    /// Minds that use tables which others may be building or using too.
    pub(crate) fn sharing(tables: Arc<DuelTables>) -> Self {
        Self(Workings::sharing(tables))
    }

    /// Starts afresh if `tables` is of another floor.
    pub(crate) fn attend(&mut self, tables: &Arc<DuelTables>) {
        if !Arc::ptr_eq(&self.0.tables, tables) {
            *self = Self::sharing(tables.clone());
        }
    }

    pub(crate) fn distance(&mut self, sources: &[Pos]) -> &DistanceField {
        self.0.distance(sources)
    }

    pub(crate) fn safety(&mut self, hunters: &[Pos]) -> &SafetyField {
        self.0.safety(hunters)
    }

    /// Where a chaser that heeds no other moves. The prey's own tile means a strike.
    pub(crate) fn chase(
        &mut self,
        mind: Mind,
        from: Pos,
        prey: Pos,
        free: impl Fn(Pos) -> bool,
    ) -> Pos {
        hunt::chase_alone(&mut self.0, mind, from, prey, free)
    }

    /// Which members of a pack of `perfect` chasers the table would move, with the prey to move
    /// first. The others cover for them.
    pub(crate) fn led_by_table(&mut self, pack: &[Pos], prey: Pos, order: Order) -> Vec<usize> {
        hunt::led_by_table(&mut self.0, pack, prey, order)
    }

    /// The nine tiles, in no order.
    pub(crate) fn appraise(&mut self, choice: &Choice) -> Vec<Prospect> {
        appraisal::appraise(&mut self.0, choice)
    }

    /// What `think` returns, and the last choice that it makes for whoever is on `from`.
    pub(crate) fn overhear<T>(
        &mut self,
        from: Pos,
        think: impl FnOnce(&mut Self) -> T,
    ) -> (T, Option<Choice>) {
        let (outcome, choices) = self.overhear_all(think);
        (outcome, choices.into_iter().rfind(|choice| choice.from == from))
    }

    fn overhear_all<T>(&mut self, think: impl FnOnce(&mut Self) -> T) -> (T, Vec<Choice>) {
        self.0.notebook.open();
        let outcome = think(self);
        (outcome, self.0.notebook.close())
    }
}

impl fmt::Debug for Minds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Minds").field("size", &self.floor().size()).finish_non_exhaustive()
    }
}
