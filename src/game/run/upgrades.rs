//! The one table of upgrades. Each changes the rules, reacts to events, or does something once.

mod tricks;

use tricks::*;

use crate::game::rules::{Event, Rules, Tool, Turn, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray, serde::Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Upgrade {
    Mend,
    Heart,
    Quiver,
    Echo,
    Breath,
    Fleet,
    Leap,
    HeavyHand,
    Pierce,
    Barbs,
    SoftStep,
    Nose,
    Momentum,
    Startle,
    Vault,
    Sprint,
    Caltrops,
    BellWire,
    Slam,
    Harpoon,
    Burst,
    Terror,
    Panic,
    Shock,
    Hunger,
    Poacher,
    TrueNote,
    Quake,
    Undertow,
    Tripwire,
    Dread,
    Recall,
}

pub(super) struct UpgradeRow {
    title: &'static str,
    effect: &'static str,
    /// Whether the player has any use for it.
    pub fits: fn(&World) -> bool,
    pub adjust: fn(&mut Rules),
    pub react: fn(&mut Turn, &Event),
    /// Done when it is taken.
    pub grant: fn(&mut World),
}

const NOTHING: UpgradeRow = UpgradeRow {
    title: "",
    effect: "",
    fits: |_| true,
    adjust: |_| (),
    react: |_, _| (),
    grant: |_| (),
};

impl Upgrade {
    pub fn title(self) -> &'static str {
        self.row().title
    }

    pub fn effect(self) -> &'static str {
        self.row().effect
    }

    pub(super) fn row(self) -> &'static UpgradeRow {
        match self {
            Self::Mend => &UpgradeRow {
                title: "Bandages",
                effect: "Win back two hearts.",
                grant: |world| world.player.heal(2),
                ..NOTHING
            },
            Self::Heart => &UpgradeRow {
                title: "Stout Heart",
                effect: "Gain a fourth heart.",
                grant: |world| world.player.grow_a_heart(),
                ..NOTHING
            },
            Self::Quiver => &UpgradeRow {
                title: "Deep Quiver",
                effect: "Hold eight charges, and fill them now.",
                adjust: |rules| rules.max_charges = Some(8),
                grant: |world| world.gain_charges(8),
                ..NOTHING
            },
            Self::Echo => &UpgradeRow {
                title: "Long Echo",
                effect: "Flips last ten turns, not six.",
                adjust: |rules| rules.flip_turns = Some(10),
                ..NOTHING
            },
            Self::Breath => &UpgradeRow {
                title: "Deep Breath",
                effect: "The horn costs two charges, not three.",
                fits: |world| world.rules.flip_cost > 2,
                adjust: |rules| rules.flip_cost = 2,
                ..NOTHING
            },
            Self::Fleet => &UpgradeRow {
                title: "Fleet Foot",
                effect: "The dash is ready again in half the time.",
                adjust: |rules| rules.dash_cooldown = rules.dash_cooldown.map(|turns| turns / 2),
                ..NOTHING
            },
            Self::Leap => &UpgradeRow {
                title: "Leap",
                effect: "The dash clears water and monsters.",
                adjust: |rules| rules.dash_leaps = true,
                ..NOTHING
            },
            Self::HeavyHand => &UpgradeRow {
                title: "Heavy Hand",
                effect: "A shove throws three tiles, and stuns.",
                adjust: |rules| rules.shove_reach = 3,
                react: stun_the_shoved,
                ..NOTHING
            },
            Self::Pierce => &UpgradeRow {
                title: "Piercing Bolt",
                effect: "A bolt flips everything on its line.",
                adjust: |rules| rules.bolt_pierces = true,
                ..NOTHING
            },
            Self::Barbs => &UpgradeRow {
                title: "Barbed Bolt",
                effect: "A bolt pins a chaser that it hits for two turns.",
                fits: has_bolt,
                react: pin_the_bolted,
                ..NOTHING
            },
            Self::SoftStep => &UpgradeRow {
                title: "Soft Step",
                effect: "Sleepers wake only within two tiles.",
                adjust: |rules| rules.waking_sight = 2,
                ..NOTHING
            },
            Self::Nose => &UpgradeRow {
                title: "Keen Nose",
                effect: "Always know where the keys and stairs are.",
                adjust: |rules| rules.scents_keys = true,
                ..NOTHING
            },
            Self::Momentum => &UpgradeRow {
                title: "Momentum",
                effect: "A catch readies your dash and your shove.",
                react: ready_on_a_catch,
                ..NOTHING
            },
            Self::Startle => &UpgradeRow {
                title: "Spined Coat",
                effect: "A chaser that strikes you is flipped.",
                react: flip_the_striker,
                ..NOTHING
            },
            Self::Vault => &UpgradeRow {
                title: "Vault",
                effect: "The dash leaps water, and monsters, which it flips.",
                fits: has_dash,
                adjust: |rules| rules.dash_leaps = true,
                react: flip_the_cleared,
                ..NOTHING
            },
            Self::Sprint => &UpgradeRow {
                title: "Sprint",
                effect: "While the dash rests, a charge buys another.",
                fits: has_dash,
                adjust: |rules| rules.sprints = true,
                ..NOTHING
            },
            Self::Caltrops => &UpgradeRow {
                title: "Caltrops",
                effect: "A dash leaves a snare where you stood.",
                fits: has_dash,
                react: drop_a_snare,
                ..NOTHING
            },
            Self::BellWire => &UpgradeRow {
                title: "Bell Wire",
                effect: "Any snare flips a chaser that it holds.",
                react: flip_the_snared,
                ..NOTHING
            },
            Self::Slam => &UpgradeRow {
                title: "Slam",
                effect: "A chaser shoved against a wall or a monster is flipped.",
                adjust: |rules| rules.shove_slams = true,
                react: flip_the_slammed,
                ..NOTHING
            },
            Self::Harpoon => &UpgradeRow {
                title: "Harpoon",
                effect: "A bolt drags its mark two tiles to you, even into water.",
                fits: has_bolt,
                react: drag_the_bolted,
                ..NOTHING
            },
            Self::Burst => &UpgradeRow {
                title: "Burst Bolt",
                effect: "A bolt also flips the chasers beside its mark.",
                fits: has_bolt,
                react: burst_on_the_bolted,
                ..NOTHING
            },
            Self::Terror => &UpgradeRow {
                title: "Terror",
                effect: "A catch flips the chasers beside you.",
                react: terrify_on_a_catch,
                ..NOTHING
            },
            Self::Panic => &UpgradeRow {
                title: "Panic",
                effect: "Whatever you flip backs into water, as stone does.",
                adjust: |rules| rules.panic = true,
                ..NOTHING
            },
            Self::Shock => &UpgradeRow {
                title: "Shockwave",
                effect: "Tab also throws back any chaser left beside you.",
                react: throw_on_a_flip,
                ..NOTHING
            },
            Self::Hunger => &UpgradeRow {
                title: "Hunger",
                effect: "A catch gives two charges, but you hold one fewer.",
                fits: |world| world.rules.max_charges > Some(world.rules.flip_cost),
                adjust: |rules| rules.max_charges = rules.max_charges.map(|most| most - 1),
                react: feed_on_a_catch,
                // Gaining none cuts the charges down to the new limit.
                grant: |world| world.gain_charges(0),
            },
            Self::Poacher => &UpgradeRow {
                title: "Poacher",
                effect: "Whatever is drowned, shot or trampled leaves loot.",
                react: loot_the_slain,
                ..NOTHING
            },
            Self::TrueNote => &UpgradeRow {
                title: "True Note",
                effect: "The horn carries four tiles, and flips only chasers.",
                fits: |world| world.rules.tool == Tool::Horn,
                adjust: |rules| {
                    rules.horn_reach = Some(4);
                    rules.horn_spares_evaders = true;
                },
                ..NOTHING
            },
            Self::Quake => &UpgradeRow {
                title: "Quake",
                effect: "A slam also flips the chasers beside what you slam.",
                fits: |world| world.rules.shove_slams,
                react: shake_on_a_slam,
                ..NOTHING
            },
            Self::Undertow => &UpgradeRow {
                title: "Undertow",
                effect: "A drowning gives a charge, and readies your dash.",
                react: ready_on_a_drowning,
                ..NOTHING
            },
            Self::Tripwire => &UpgradeRow {
                title: "Tripwire",
                effect: "A snare that springs flips the chasers beside it.",
                fits: |world| world.rules.tool == Tool::Snare,
                react: burst_on_the_snared,
                ..NOTHING
            },
            Self::Dread => &UpgradeRow {
                title: "Dread",
                effect: "As your shadow fades, it flips the chasers beside it.",
                fits: has_shadow,
                react: terrify_on_a_fading,
                ..NOTHING
            },
            Self::Recall => &UpgradeRow {
                title: "Recall",
                effect: "Tab again takes you back to your shadow, for nothing.",
                fits: has_shadow,
                adjust: |rules| rules.recalls = true,
                ..NOTHING
            },
        }
    }
}

fn has_bolt(world: &World) -> bool {
    world.rules.has_bolt
}

fn has_dash(world: &World) -> bool {
    world.rules.dash_cooldown.is_some()
}

fn has_shadow(world: &World) -> bool {
    world.rules.tool == Tool::Shadow
}
