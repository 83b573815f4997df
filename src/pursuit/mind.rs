//! The four ways of choosing a step.

use std::fmt;

use crate::text::Named;

/// How a monster chooses its steps, from the least clever to the most.
///
/// Past its limits a mind gives way to the one before it. The limits are counts and never times, so
/// the same calls give the same moves on any machine. [`Minds::hunts_as`](super::Minds::hunts_as)
/// and [`Minds::flees_as`](super::Minds::flees_as) say which mind plays.
///
/// ```
/// use quarry::pursuit::Mind;
///
/// assert!(Mind::Perfect > Mind::Field);
/// assert_eq!(Mind::Cunning.to_string(), "cunning");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "game", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "game", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Mind {
    /// Straight at the prey or away from the hunter, blind to detours.
    Brick,
    /// Downhill on a [`DistanceField`](super::DistanceField), or on a
    /// [`SafetyField`](super::SafetyField). Where there is no way between the two sides, it is
    /// `Brick`.
    Field,
    /// Looks ahead: a pack shuts its prey in, and the prey makes for loops. Where more than 2,048
    /// tiles are connected, it sees only the nearest 1,200. A pack of more than 32 is `Field`.
    Cunning,
    /// Makes no mistake, by the table of a [`Duel`](super::Duel) that is solved at the first move.
    ///
    /// That needs at most 2,048 connected tiles for one hunter. For two it needs at most 420 at
    /// equal speed, and 300 in any other order. An order of more than five letters allows 1,024 and
    /// 200. Of a larger pack the best placed two are perfect and the rest `Cunning`, as is a prey
    /// with three hunters or more. Hunters that cannot force a capture are `Cunning` until they can.
    Perfect,
}

impl Named for Mind {
    const ALL: &[Self] = &[Self::Brick, Self::Field, Self::Cunning, Self::Perfect];

    fn name(self) -> &'static str {
        ["brick", "field", "cunning", "perfect"][self as usize]
    }
}

impl fmt::Display for Mind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
