//! What a task must say of itself: how it is counted, worded, and set up in a hunt.

use std::ops::RangeInclusive;

use crate::content::{Blow, Breed, Find, Kind, Site};
use crate::grid::Pos;
use crate::pursuit::DistanceField;

/// The steps from the start to a task's monsters. Nobody should have to wait for them.
pub(super) const NEAR: RangeInclusive<u32> = 5..=8;

pub(super) const DONE: &str = "that is the task done. The stairs are open.";

/// Puts a task's quarry on a hunt's floor. `None` if there is no room, and another floor is drawn.
pub(crate) type Furnish = fn(&mut dyn Furnisher) -> Option<Quota>;

pub(crate) struct TaskRow {
    pub object: Object,
    /// Where its quarry leaves the floor, if anywhere.
    pub site: Option<Site>,
    pub score: fn(Milestone) -> Option<Score>,
    /// Whether the floor's monsters start asleep.
    pub is_stealthy: bool,

    /// The goal, given how much is left.
    pub goal: fn(u32) -> String,
    /// On the stairs that lead to it.
    pub offer: &'static str,
    pub advice: &'static str,
    /// In the log.
    pub done: &'static str,

    /// `None` if no floor is drawn for it.
    pub furnish: Option<Furnish>,
    /// In a hundred, of the usual monsters. Some tasks bring their own, or leave no hand free.
    pub menace_share: i32,
    pub latecomers: Latecomers,
    /// The turns more that the warden allows.
    pub grace: u32,
    /// Who comes in after each gain but the last, given how many are left.
    pub comeback: Option<fn(u32, Verbs) -> Vec<Breed>>,
    pub approach: Approach,
}

/// What a task is about. A map must have it, and its number there is what a bare `goal:` asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Object {
    /// A map needs one for each gain that it asks for.
    Quarry(Kind),
    /// As `Quarry`, and each carries a key.
    Carrier(Kind),
    Prize(Find),
    /// Deaths of any monster. This is how many, unless the map says.
    Kills(u32),
    /// It passes by itself. This is how many turns, unless the map says.
    Time(u32),
}

/// Something that has just happened, and may count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Milestone {
    Caught(Kind),
    Slain(Kind, Blow),
    /// Quarry has reached a site, and left the floor.
    Reached,
    Took(Find),
    TurnEnded,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Score {
    Gain,
    /// One too many fails the task.
    Loss,
}

pub(crate) struct Quota {
    /// The gains that are needed, and the losses that are allowed.
    pub needed: u32,
    pub spare: u32,
    pub sites: Vec<Pos>,
}

/// How other monsters come in while the task goes on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Latecomers {
    Steady,
    /// Only in waves, one for each gain.
    Waves,
}

/// What the player can do to a monster.
#[derive(Clone, Copy)]
pub(crate) struct Verbs {
    pub has_bolt: bool,
    pub has_dash: bool,
}

/// How the lab's bots go about it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Approach {
    Wait,
    Fetch,
    /// They get behind the quarry, and walk it to a site.
    Drive,
    Pursue,
    /// As `Pursue`, and while there is no quarry they wait for more.
    Waylay,
    /// They look for ways to get monsters killed.
    Contrive,
}

/// A hunt's floor that has its ground and its stairs, and is ready for a task.
pub(crate) trait Furnisher {
    /// Whether it is the last floor of its place, which asks for more.
    fn is_set_piece(&self) -> bool;

    fn stairs(&self) -> Vec<Pos>;

    fn put(&mut self, find: Find, at: Pos);

    /// The steps from each tile to the nearest of these.
    fn steps_to(&self, tiles: &[Pos]) -> DistanceField;

    /// Takes a free tile that is so many steps from the start, and suits.
    fn spot(&mut self, steps: RangeInclusive<u32>, suits: &dyn Fn(Pos) -> bool) -> Option<Pos>;

    /// Takes four free tiles in a square, whose first is so many steps from the start.
    fn square(&mut self, steps: RangeInclusive<u32>) -> Option<[Pos; 4]>;

    fn monster_places(&self) -> Vec<Pos>;

    /// With `turn` 0 it is there from the start, and otherwise it comes in then.
    fn add(&mut self, breed: Breed, at: Pos, turn: u32);

    /// Adds a monster so many steps from the start.
    fn post(&mut self, breed: Breed, steps: RangeInclusive<u32>) -> Option<()> {
        let at = self.spot(steps, &|_| true)?;
        self.add(breed, at, 0);
        Some(())
    }
}
