//! What a monster must say of itself: a species, and the tactic that several species may share.

use super::{Plan, Senses, WindUp};
use crate::content::{Stance, Terrain, Trait};
use crate::pursuit::Mind;

/// How far most monsters make out the player in the dark.
pub(super) const NIGHT_SIGHT: i32 = 2;

pub(crate) struct Species {
    /// Its glyph on the screen, in lower case. A map needs a legend for any but the first nine.
    pub letter: char,
    pub tactic: &'static Tactic,
    pub pace: Pace,
    pub first_stance: Stance,
    pub can_flip: bool,
    /// Whether a blow only knocks it flat, so that no stray one decides a task.
    pub is_tough: bool,
    /// Whether, in a hunt, it is tough, pushes past other monsters, and leaves once it has had its toll.
    pub takes_a_toll: bool,
    /// Whether it fits through a tunnel.
    pub is_small: bool,
    /// Whether it is on the player's side: it never strikes, and the two change places.
    pub is_tame: bool,
    /// In the dark, how far off it knows where the player is, walls or no walls.
    pub night_sight: i32,
    /// What bare floor becomes when it steps off.
    pub leaves: Option<Terrain>,
    /// How much trouble it is, where a mastiff is 60. Floors are stocked by it, and bots play by it.
    pub menace: i32,
    /// The charges that its catch gives.
    pub charges: u32,
    /// The traits that a hunt may give it. Twins are for puzzles: nobody can follow them in a crowd.
    pub traits: &'static [Trait],
    /// What it does in each stance, in up to 42 letters.
    pub chasing: &'static str,
    pub evading: &'static str,
    /// In place of "a mastiff comes in."
    pub entrance: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    Even,
    /// Three steps to the player's two.
    Fast,
}

impl Pace {
    /// The most steps that it takes in one of the player's turns.
    pub fn stride(self) -> i32 {
        match self {
            Self::Even => 1,
            Self::Fast => 2,
        }
    }
}

/// What a monster does with its turn.
pub(crate) struct Tactic {
    pub chase: fn(&mut dyn Senses) -> Plan,
    pub evade: fn(&mut dyn Senses) -> Plan,
    /// Its own mind. With none, it never walks.
    pub mind: Option<Mind>,
    /// The best mind that it evades by, whichever it is given.
    pub best_evading_mind: Mind,
    pub hunts_in_packs: bool,
    /// Whether nothing makes it back into water.
    pub is_sure_footed: bool,
    /// Whether fog hides it while it evades in cover.
    pub hides: bool,
    pub reach: Reach,
    pub wind_up: Option<WindUp>,
    /// How far off another monster can bear on what it decides.
    pub heeds: i32,
    /// The solver relies on these four, and a test fails if the monster does what they rule out.
    pub kills_monsters: bool,
    pub flips_monsters: bool,
    pub watches_heading: bool,
    pub watches_courses: bool,
}

/// How it hurts the player, apart from any wind-up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reach {
    /// Chasing, it always strikes from the next tile, whatever other monsters do. Evading, never.
    Bite,
    /// It may strike from the next tile, or may do something else.
    Step,
    /// As `Step`, and it shoots. It turns to aim by this many frames of the spinner in a turn.
    Shot { spin_frames: u32 },
}
