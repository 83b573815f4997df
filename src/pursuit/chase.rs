//! The question that is put to a mind.

use std::fmt;

use super::{Matchup, Order, Trail};
use crate::grid::{Floor, Pos};

/// Who stands where, as one side is about to move. [`Minds`](super::Minds) answers it.
///
/// ```
/// use quarry::grid::{Floor, Pos};
/// use quarry::pursuit::{Chase, Mind, Minds};
///
/// let mut minds = Minds::new(Floor::new(9, 2, |_| true));
/// let hound = [Pos::new(0, 0)];
/// let barrel = Pos::new(1, 0);
/// let is_free = |at| at != barrel;
/// let chase = Chase::new(&hound, Pos::new(8, 0)).only_onto(&is_free).in_order("PEPPE".parse()?, 2);
/// assert_eq!(minds.hunt(Mind::Perfect, chase)?, [Pos::new(1, 1)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Chase<'a> {
    pub(super) hunters: &'a [Pos],
    pub(super) prey: Pos,
    pub(super) is_free: &'a dyn Fn(Pos) -> bool,
    /// Which hunters move now, if not all of them always do.
    pub(super) movers: Option<&'a [bool]>,
    may_be_out_of_turn: bool,
    /// The order of turns, and the phase of this move.
    turn: Option<(Order, usize)>,
    pub(super) hunters_are_idle: bool,
    pub(super) trail: Option<&'a mut Trail>,
}

impl<'a> Chase<'a> {
    /// A chase in which the two sides take turns, and nobody else is in the way.
    pub fn new(hunters: &'a [Pos], prey: Pos) -> Self {
        Self {
            hunters,
            prey,
            is_free: &|_| true,
            movers: None,
            may_be_out_of_turn: false,
            turn: None,
            hunters_are_idle: false,
            trail: None,
        }
    }

    /// Nobody steps onto a tile that `is_free` refuses, such as one that a third party holds. It
    /// does not matter what it says of the hunters' and the prey's own tiles.
    ///
    /// The minds plan as if such a tile will soon be free, so a hunter may wait behind it. For a
    /// lasting obstacle, use [`Minds::set_walkable`](super::Minds::set_walkable).
    #[must_use]
    pub fn only_onto(self, is_free: &'a dyn Fn(Pos) -> bool) -> Self {
        Self { is_free, ..self }
    }

    /// The sides move in `order`, and this move is at `phase` of it, which wraps round.
    #[must_use]
    pub fn in_order(self, order: Order, phase: usize) -> Self {
        // The tables know each order by one spelling: `EP` from its start is `PE` from its middle.
        let spellings = Matchup::ALL.map(Matchup::order);
        let respelled = || spellings.iter().find_map(|&it| Some((it, order.phase_in(phase, it)?)));
        let turn = if spellings.contains(&order) { None } else { respelled() };
        Self { turn: turn.or(Some((order, phase % order.phases()))), ..self }
    }

    /// Only some of the hunters move now, as when their speeds differ. `movers` has a flag for each.
    ///
    /// The others stay where they are, and the pack still plans as one. No table holds for such a
    /// pack, so `Perfect` hunters play as `Cunning`. The prey's move does not depend on it.
    ///
    /// ```
    /// use quarry::grid::{Floor, Pos};
    /// use quarry::pursuit::{Chase, Mind, Minds};
    ///
    /// let mut minds = Minds::new(Floor::new(9, 1, |_| true));
    /// let hunters = [Pos::new(0, 0), Pos::new(8, 0)];
    /// let chase = Chase::new(&hunters, Pos::new(4, 0)).moving(&[false, true]);
    /// assert_eq!(minds.hunt(Mind::Cunning, chase)?, [Pos::new(0, 0), Pos::new(7, 0)]);
    /// # Ok::<(), quarry::pursuit::ChaseError>(())
    /// ```
    #[must_use]
    pub fn moving(self, movers: &'a [bool]) -> Self {
        Self { movers: Some(movers), ..self }
    }

    pub(super) fn moves_now(&self, hunter: usize) -> bool {
        self.movers.is_none_or(|movers| movers[hunter])
    }

    /// The prey dares to slip past hunters that stood still on their last turn.
    pub(crate) fn after_idling(self, hunters_are_idle: bool) -> Self {
        Self { hunters_are_idle, ..self }
    }

    /// The prey may move on a pursuer's turn, as a shooter does that backs away while it chases.
    pub(crate) fn on_any_turn(self) -> Self {
        Self { may_be_out_of_turn: true, ..self }
    }

    /// The pack remembers by `trail`, and not by the minds' own. A game saves and rewinds its trail.
    pub(crate) fn along(self, trail: &'a mut Trail) -> Self {
        Self { trail: Some(trail), ..self }
    }

    /// The order, and the phase of this move: `when_even` if the sides just take turns.
    pub(super) fn turn(&self, when_even: usize) -> (Order, usize) {
        self.turn.unwrap_or((Order::EVEN, when_even))
    }

    pub(super) fn check(&self, floor: &Floor, when_even: usize) -> Result<(), ChaseError> {
        let (order, phase) = self.turn(when_even);
        let is_in_turn = order.pursuers_move(phase) == Order::EVEN.pursuers_move(when_even);
        match self.hunters.iter().chain([&self.prey]).find(|&&at| !floor.is_walkable(at)) {
            Some(&at) => Err(ChaseError::OffGround(at)),
            None if self.hunters.is_empty() => Err(ChaseError::NoHunters),
            None if self.movers.is_some_and(|it| it.len() != self.hunters.len()) => {
                Err(ChaseError::BadMovers)
            }
            None if !is_in_turn && !self.may_be_out_of_turn => Err(ChaseError::OutOfTurn),
            None => Ok(()),
        }
    }
}

impl fmt::Debug for Chase<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut chase = f.debug_struct("Chase");
        chase.field("hunters", &self.hunters).field("prey", &self.prey).finish_non_exhaustive()
    }
}

/// A [`Chase`] that has no answer.
///
/// ```
/// use quarry::grid::{Floor, Pos};
/// use quarry::pursuit::{Chase, ChaseError, Mind, Minds};
///
/// let mut minds = Minds::new(Floor::new(9, 9, |_| true));
/// let answer = minds.flee(Mind::Field, Chase::new(&[], Pos::new(4, 4)));
/// assert_eq!(answer, Err(ChaseError::NoHunters));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ChaseError {
    /// The list of hunters is empty.
    #[error("a chase needs at least one hunter")]
    NoHunters,
    /// A hunter or the prey is in a wall, or off the map.
    #[error("someone stands at [{}, {}], which is in a wall or off the map", .0.x, .0.y)]
    OffGround(Pos),
    /// The phase that was given to [`Chase::in_order`] is the other side's.
    #[error("at this phase of the order it is the other side's turn")]
    OutOfTurn,
    /// [`Chase::moving`] was given more or fewer flags than there are hunters.
    #[error("the list of who moves needs one flag for each hunter")]
    BadMovers,
}
