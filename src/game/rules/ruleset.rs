//! The rules that differ between a map, a run, and a run with upgrades.

pub(crate) const DASH_LENGTH: i32 = 2;

/// What Tab does. It takes no turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray, serde::Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Tool {
    /// Flips the monsters in reach.
    Horn,
    /// Sets a snare underfoot.
    Snare,
    /// Leaves a decoy where the player stands.
    Shadow,
}

/// A plain value. The base rules read it, and never ask what kind of game they are in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rules {
    /// How far a sleeper sees.
    pub waking_sight: i32,
    /// Whether the player always knows where a key's carrier is.
    pub scents_keys: bool,
    /// The most charges that the player can hold, where they refill.
    pub max_charges: Option<u32>,
    pub tool: Tool,
    /// The charges that Tab takes. A bolt takes one.
    pub flip_cost: u32,
    /// How far the horn carries. Without a limit it flips every monster.
    pub horn_reach: Option<i32>,
    /// How long a flip lasts. Without a limit it is for good.
    pub flip_turns: Option<u32>,
    pub has_bolt: bool,
    /// Whether a bolt flies on through what it hits.
    pub bolt_pierces: bool,
    /// The turns from one dash to the next, if there is a dash.
    pub dash_cooldown: Option<u32>,
    /// Whether a charge buys a dash that is still resting.
    pub sprints: bool,
    /// Whether a dash clears water and monsters.
    pub dash_leaps: bool,
    pub shove_cooldown: u32,
    /// How many tiles a shove throws.
    pub shove_reach: u32,
    /// Whether an evader that cannot get clear warns for a turn, and then bites.
    pub cornered_bite: bool,
    /// Whether a monster with no room behind it can be shoved, against whatever is there.
    pub shove_slams: bool,
    /// Whether the player steps over snares.
    pub knows_snares: bool,
    /// Whether any flipped evader backs into water, as a stone one does.
    pub panic: bool,
    /// Whether the horn leaves evaders as they are.
    pub horn_spares_evaders: bool,
    /// Whether Tab takes the player back to a shadow that still stands, for nothing.
    pub recalls: bool,
    /// Whether monsters hold their fire for one another, and make way for one that is held up.
    pub teamwork: bool,
    /// Whether a warden robs the player in place of taking the last heart.
    pub warden_spares: bool,
}

impl Rules {
    pub const MAP: Self = Self {
        waking_sight: 6,
        scents_keys: false,
        max_charges: None,
        tool: Tool::Horn,
        flip_cost: 1,
        horn_reach: None,
        flip_turns: None,
        has_bolt: true,
        bolt_pierces: false,
        dash_cooldown: None,
        sprints: false,
        dash_leaps: false,
        shove_cooldown: 4,
        shove_reach: 1,
        cornered_bite: false,
        shove_slams: false,
        knows_snares: false,
        panic: false,
        horn_spares_evaders: false,
        recalls: false,
        teamwork: false,
        warden_spares: false,
    };
}
