//! The one table of upgrades. Each changes the rules, reacts to events, or does something once.

use crate::bestiary::Stance;
use crate::rules::{Blow, Event, Rules, Turn, World};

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
}

pub(super) struct UpgradeRow {
    title: &'static str,
    effect: &'static str,
    pub adjust: fn(&mut Rules),
    pub react: fn(&mut Turn, &Event),
    /// Done when it is taken.
    pub grant: fn(&mut World),
}

const NOTHING: UpgradeRow =
    UpgradeRow { title: "", effect: "", adjust: |_| (), react: |_, _| (), grant: |_| () };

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
                adjust: |rules| rules.call_cost = 2,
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
        }
    }
}

fn stun_the_shoved(turn: &mut Turn, event: &Event) {
    if let Event::Shoved(who) = event {
        turn.hold(who.id, 1);
    }
}

fn pin_the_bolted(turn: &mut Turn, event: &Event) {
    if let Event::Bolted(who, None | Some(Stance::Evade)) = event {
        turn.hold(who.id, 1);
    }
}

fn ready_on_a_catch(turn: &mut Turn, event: &Event) {
    if let Event::Caught(_) = event {
        (turn.world.player.dash_at, turn.world.player.shove_at) = (0, 0);
    }
}

fn flip_the_striker(turn: &mut Turn, event: &Event) {
    if let Event::Hit(who, Blow::Strike) = event {
        turn.rout(who.id);
    }
}
