//! The one table of upgrades. Each changes the rules, reacts to events, or does something once.

mod reactions;

use reactions::*;

use crate::content::Kind;
use crate::game::rules::{Bolt, Event, Knack, Player, Rules, Tool, Turn};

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
    Ricochet,
    Contagion,
    Halter,
    Skittles,
    Stampede,
    Chisel,
    Mutiny,
    Omen,
    Trophy,
    Sandglass,
    Dog,
    BloodPrice,
    Debt,
    GlassBoots,
}

/// Where an upgrade is come by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray, serde::Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Source {
    Stairs,
    /// These three are in chambers.
    Relic,
    Captive,
    Bargain,
    /// Only a map or a save can give it.
    Nowhere,
}

impl Source {
    /// What a chamber's door gives away.
    pub fn hint(self) -> &'static str {
        match self {
            Self::Captive => "Something whines behind it: a captive that would follow you.",
            Self::Bargain => "It bears a pair of scales: a bargain, with a price.",
            Self::Relic | Self::Stairs | Self::Nowhere => "It bears an old hunter's sign: a relic.",
        }
    }
}

pub(super) struct UpgradeRow {
    title: &'static str,
    effect: &'static str,
    source: Source,
    /// Whether the player has any use for it.
    pub fits: fn(&Rules) -> bool,
    pub adjust: fn(&mut Rules),
    pub react: fn(&mut Turn, &Event),
    /// Done when it is taken.
    pub grant: fn(&mut Player, &Rules),
    /// A beast that comes along.
    pub companion: Option<Kind>,
    /// By this many turns on each floor.
    pub hastens_warden: u32,
}

const NOTHING: UpgradeRow = UpgradeRow {
    title: "",
    effect: "",
    fits: |_| true,
    adjust: |_| (),
    react: |_, _| (),
    grant: |_, _| (),
    source: Source::Stairs,
    companion: None,
    hastens_warden: 0,
};

impl Upgrade {
    pub fn title(self) -> &'static str {
        self.row().title
    }

    pub fn effect(self) -> &'static str {
        self.row().effect
    }

    pub fn source(self) -> Source {
        self.row().source
    }

    pub(super) fn row(self) -> &'static UpgradeRow {
        match self {
            Self::Mend => &UpgradeRow {
                title: "Bandages",
                effect: "Win back two hearts.",
                source: Source::Nowhere,
                grant: |player, _| player.heal(2),
                ..NOTHING
            },
            Self::Heart => &UpgradeRow {
                title: "Stout Heart",
                effect: "Gain a heart.",
                source: Source::Nowhere,
                grant: |player, _| player.grow_a_heart(),
                ..NOTHING
            },
            Self::Quiver => &UpgradeRow {
                title: "Deep Quiver",
                effect: "Hold eight charges, and fill them now.",
                source: Source::Relic,
                adjust: |rules| rules.max_charges = Some(8),
                grant: |player, rules| player.gain_charges(8, rules),
                ..NOTHING
            },
            Self::Echo => &UpgradeRow {
                title: "Long Echo",
                effect: "Flips last three turns longer.",
                source: Source::Relic,
                adjust: |rules| rules.flip_turns = rules.flip_turns.map(|turns| turns + 3),
                ..NOTHING
            },
            Self::Breath => &UpgradeRow {
                title: "Deep Breath",
                effect: "Tab costs two charges, not three.",
                fits: |rules| rules.flip_cost > 2,
                adjust: |rules| rules.flip_cost = 2,
                ..NOTHING
            },
            Self::Fleet => &UpgradeRow {
                title: "Fleet Foot",
                effect: "The dash is ready again in half the time.",
                source: Source::Relic,
                fits: Rules::has_dash,
                adjust: |rules| rules.dash_cooldown = rules.dash_cooldown.map(|turns| turns / 2),
                ..NOTHING
            },
            Self::Leap => &UpgradeRow {
                title: "Leap",
                effect: "The dash clears water and monsters.",
                source: Source::Nowhere,
                adjust: |rules| rules.knacks.add(Knack::Leaps),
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
                source: Source::Relic,
                fits: Rules::has_bolt,
                adjust: |rules| rules.bolt = rules.bolt.and(Some(Bolt::Piercing)),
                ..NOTHING
            },
            Self::Barbs => &UpgradeRow {
                title: "Barbed Bolt",
                effect: "A bolt pins a chaser that it hits for two turns.",
                fits: Rules::has_bolt,
                react: pin_the_bolted,
                ..NOTHING
            },
            Self::SoftStep => &UpgradeRow {
                title: "Soft Step",
                effect: "Sleepers wake only within two tiles.",
                source: Source::Nowhere,
                adjust: |rules| rules.waking_sight = 2,
                ..NOTHING
            },
            Self::Nose => &UpgradeRow {
                title: "Keen Nose",
                effect: "Always know where the keys and stairs are.",
                source: Source::Nowhere,
                adjust: |rules| rules.knacks.add(Knack::ScentsKeys),
                ..NOTHING
            },
            Self::Momentum => &UpgradeRow {
                title: "Momentum",
                effect: "A catch readies your shove, and any dash.",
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
                fits: Rules::has_dash,
                adjust: |rules| rules.knacks.add(Knack::Leaps),
                react: flip_the_cleared,
                ..NOTHING
            },
            Self::Sprint => &UpgradeRow {
                title: "Sprint",
                effect: "While the dash rests, a charge buys another.",
                fits: Rules::has_dash,
                adjust: |rules| rules.knacks.add(Knack::Sprints),
                ..NOTHING
            },
            Self::Caltrops => &UpgradeRow {
                title: "Caltrops",
                effect: "A dash leaves a snare where you stood.",
                fits: Rules::has_dash,
                react: drop_a_snare,
                ..NOTHING
            },
            Self::BellWire => &UpgradeRow {
                title: "Bell Wire",
                effect: "Any snare flips a chaser that it holds.",
                // With a dash there may be Caltrops to set the snares.
                fits: Rules::has_dash,
                react: flip_the_snared,
                ..NOTHING
            },
            Self::Slam => &UpgradeRow {
                title: "Slam",
                effect: "A chaser shoved against a wall or a monster is flipped.",
                adjust: |rules| rules.knacks.add(Knack::Slams),
                react: flip_the_slammed,
                ..NOTHING
            },
            Self::Harpoon => &UpgradeRow {
                title: "Harpoon",
                effect: "A bolt drags its mark two tiles to you, even into water.",
                fits: Rules::has_bolt,
                react: drag_the_bolted,
                ..NOTHING
            },
            Self::Burst => &UpgradeRow {
                title: "Burst Bolt",
                effect: "A bolt also flips the chasers beside its mark.",
                fits: Rules::has_bolt,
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
                adjust: |rules| rules.knacks.add(Knack::SpreadsPanic),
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
                fits: |rules| rules.max_charges > Some(rules.flip_cost),
                adjust: |rules| rules.max_charges = rules.max_charges.map(|most| most - 1),
                react: feed_on_a_catch,
                grant: |player, rules| player.gain_charges(0, rules),
                ..NOTHING
            },
            Self::Poacher => &UpgradeRow {
                title: "Poacher",
                effect: "Whatever is killed also drops loot, which gives a charge.",
                react: loot_the_slain,
                ..NOTHING
            },
            Self::TrueNote => &UpgradeRow {
                title: "True Note",
                effect: "The horn carries four tiles, and flips only chasers.",
                fits: |rules| rules.tool == Tool::Horn,
                adjust: |rules| {
                    rules.horn_reach = Some(4);
                    rules.knacks.add(Knack::SparesEvaders);
                },
                ..NOTHING
            },
            Self::Quake => &UpgradeRow {
                title: "Quake",
                effect: "A slam also flips the chasers beside what you slam.",
                fits: |rules| rules.has(Knack::Slams),
                react: shake_on_a_slam,
                ..NOTHING
            },
            Self::Undertow => &UpgradeRow {
                title: "Undertow",
                effect: "A drowning or fall gives a charge, and readies your moves.",
                react: ready_on_a_drowning,
                ..NOTHING
            },
            Self::Tripwire => &UpgradeRow {
                title: "Tripwire",
                effect: "A snare that springs flips the chasers beside it.",
                fits: |rules| rules.tool == Tool::Snare,
                react: burst_on_the_snared,
                ..NOTHING
            },
            Self::Dread => &UpgradeRow {
                title: "Dread",
                effect: "As a shadow or a decoy fades, it flips those beside it.",
                fits: has_shadow,
                react: terrify_on_a_fading,
                ..NOTHING
            },
            Self::Recall => &UpgradeRow {
                title: "Recall",
                effect: "Tab again takes you back to your shadow, for nothing.",
                fits: has_shadow,
                adjust: |rules| rules.knacks.add(Knack::Recalls),
                ..NOTHING
            },
            Self::Ricochet => &UpgradeRow {
                title: "Ricochet",
                effect: "A bolt bounces on, and flips the nearest other chaser within four tiles.",
                source: Source::Relic,
                fits: Rules::has_bolt,
                react: bounce_on,
                ..NOTHING
            },
            Self::Contagion => &UpgradeRow {
                title: "Contagion",
                effect: "A flip spreads by touch: as each turn ends, flipped evaders flip the chasers beside them.",
                source: Source::Relic,
                react: spread_by_touch,
                ..NOTHING
            },
            Self::Halter => &UpgradeRow {
                title: "Halter",
                effect: "A ram that you catch goes in your pack. Let it go, and it tramples a line.",
                source: Source::Relic,
                react: halter_a_ram,
                ..NOTHING
            },
            Self::Skittles => &UpgradeRow {
                title: "Skittles",
                effect: "A monster that you shove into another crushes that one.",
                source: Source::Relic,
                adjust: |rules| rules.knacks.add(Knack::Slams),
                react: bowl_over,
                ..NOTHING
            },
            Self::Stampede => &UpgradeRow {
                title: "Iron Shoes",
                effect: "The dash goes through a monster, and tramples it.",
                source: Source::Relic,
                fits: Rules::has_dash,
                adjust: |rules| rules.knacks.add(Knack::Leaps),
                react: trample_the_cleared,
                ..NOTHING
            },
            Self::Chisel => &UpgradeRow {
                title: "Chisel",
                effect: "You can catch stone monsters, and shelled ones from the front.",
                source: Source::Relic,
                adjust: |rules| rules.knacks.add(Knack::Chisels),
                ..NOTHING
            },
            Self::Mutiny => &UpgradeRow {
                title: "Mutiny",
                effect: "A monster that turns tail strikes down a chaser beside it.",
                source: Source::Relic,
                react: turn_on_a_friend,
                ..NOTHING
            },
            Self::Omen => &UpgradeRow {
                title: "Ill Omen",
                effect: "A kill flips the chasers beside the body.",
                source: Source::Relic,
                react: terrify_on_a_kill,
                ..NOTHING
            },
            Self::Trophy => &UpgradeRow {
                title: "Trophy",
                effect: "Two kills in one turn win back a heart.",
                source: Source::Relic,
                react: heal_on_a_double_kill,
                ..NOTHING
            },
            Self::Sandglass => &UpgradeRow {
                title: "Sandglass",
                effect: "Each kill puts off the first warden by two turns.",
                source: Source::Relic,
                adjust: |rules| rules.knacks.add(Knack::StallsTheWarden),
                ..NOTHING
            },
            Self::Dog => &UpgradeRow {
                title: "Dog",
                effect: "A dog follows you from floor to floor, and eats evaders.",
                source: Source::Captive,
                companion: Some(Kind::Dog),
                ..NOTHING
            },
            Self::BloodPrice => &UpgradeRow {
                title: "Blood Price",
                effect: "Tab costs one charge. You lose a heart for good.",
                source: Source::Bargain,
                fits: |rules| rules.flip_cost > 1,
                adjust: |rules| rules.flip_cost = 1,
                grant: |player, _| player.give_up_a_heart(),
                ..NOTHING
            },
            Self::Debt => &UpgradeRow {
                title: "Warden's Coin",
                effect: "You gain two hearts. On every floor below, the warden comes 12 turns sooner.",
                source: Source::Bargain,
                grant: |player, _| {
                    player.grow_a_heart();
                    player.grow_a_heart();
                },
                hastens_warden: 12,
                ..NOTHING
            },
            Self::GlassBoots => &UpgradeRow {
                title: "Glass Boots",
                effect: "The dash rests for two turns. The shove rests for twelve.",
                source: Source::Bargain,
                fits: Rules::has_dash,
                adjust: |rules| {
                    rules.dash_cooldown = rules.dash_cooldown.and(Some(2));
                    rules.shove_cooldown = 12;
                },
                ..NOTHING
            },
        }
    }
}

fn has_shadow(rules: &Rules) -> bool {
    rules.tool == Tool::Shadow
}
