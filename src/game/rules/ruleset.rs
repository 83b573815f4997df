//! The rules that differ between a map, a hunt, and a hunt with upgrades.

use crate::content::Set;

pub(crate) const DASH_LENGTH: i32 = 2;

/// What Tab does. It takes no turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Tool {
    /// Flips the monsters in reach.
    Horn,
    /// Sets a snare underfoot.
    Snare,
    /// Leaves a decoy where the player stands.
    Shadow,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Bolt {
    Plain,
    /// It flies on through what it hits.
    Piercing,
}

/// An exception to the base rules, in the player's favour.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
pub(crate) enum Knack {
    /// The player always knows where a key's carrier and the stairs are.
    ScentsKeys,
    /// A charge buys a dash that is still resting.
    Sprints,
    /// A dash clears water and monsters.
    Leaps,
    /// A monster with no room behind it can be shoved, against whatever is there.
    Slams,
    StepsOverSnares,
    /// Any flipped evader backs into water, as a stone one does.
    SpreadsPanic,
    /// The horn leaves evaders as they are.
    SparesEvaders,
    /// Tab takes the player back to a shadow that still stands, for nothing.
    Recalls,
    /// However far the player swings round for a shot, it takes one turn.
    DrawsQuickly,
    /// A monster that is killed is paid for.
    EarnsBounties,
    /// The task can be given up, which opens the exit.
    MayGiveUp,
    /// Neither stone nor a shell spoils a catch.
    Chisels,
    /// Each kill puts off the first warden.
    StallsTheWarden,
}

impl From<Knack> for u8 {
    fn from(knack: Knack) -> Self {
        knack as Self
    }
}

/// How hard the monsters try.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Temper {
    Meek,
    /// An evader that cannot get clear warns for a turn, and then bites. Rams and shooters hold back
    /// for a friend, and all make way for one that is held up.
    Drilled,
}

/// A plain value. The base rules read it, and never ask what kind of game they are in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rules {
    /// How far a sleeper sees.
    pub waking_sight: i32,
    /// The most charges that the player can hold, where they refill.
    pub max_charges: Option<u32>,
    pub tool: Tool,
    /// The charges that Tab takes. A bolt takes one.
    pub flip_cost: u32,
    /// How far the horn carries. Without a limit it flips every monster.
    pub horn_reach: Option<i32>,
    /// How long a flip lasts. Without a limit it is for good.
    pub flip_turns: Option<u32>,
    pub bolt: Option<Bolt>,
    /// The turns from one dash to the next, if there is a dash.
    pub dash_cooldown: Option<u32>,
    pub shove_cooldown: u32,
    /// How many tiles a shove throws.
    pub shove_reach: u32,
    pub knacks: Set<Knack>,
    pub temper: Temper,
}

impl Rules {
    pub const MAP: Self = Self {
        waking_sight: 6,
        max_charges: None,
        tool: Tool::Horn,
        flip_cost: 1,
        horn_reach: None,
        flip_turns: None,
        bolt: Some(Bolt::Plain),
        dash_cooldown: None,
        shove_cooldown: 4,
        shove_reach: 1,
        knacks: Set::NONE,
        temper: Temper::Meek,
    };

    pub fn has(&self, knack: Knack) -> bool {
        self.knacks.has(knack)
    }

    pub fn has_bolt(&self) -> bool {
        self.bolt.is_some()
    }

    pub fn has_dash(&self) -> bool {
        self.dash_cooldown.is_some()
    }

    pub fn has_teamwork(&self) -> bool {
        self.temper == Temper::Drilled
    }

    /// The tiles of the player's longest move.
    pub fn stride(&self) -> i32 {
        if self.has_dash() { DASH_LENGTH } else { 1 }
    }
}
