//! What the player has to act with.

use serde::{Deserialize, Serialize};

use crate::app::store::names::{Name, names, restore_all, restore_any};
use crate::app::store::{Checked, is_default};
use crate::game::{self, ToolView};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Gear {
    flips: Flips,
    #[serde(default, skip_serializing_if = "is_default")]
    tool: Option<Tool>,
    #[serde(default, skip_serializing_if = "is_default")]
    keys: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    items: [Option<Name>; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    upgrades: Vec<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    purse: Option<u32>,
}

/// The gear's counts of turns. They are a group of their own, since they change far more often.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Timers {
    #[serde(default, skip_serializing_if = "is_default")]
    dash_in: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    shove_in: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    snared_for: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    hidden_for: u32,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Flips {
    Unlimited,
    Left(u32),
    Charges { held: u32, most: u32 },
    Refill(u32),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Tool {
    name: Name,
    cost: u32,
}

impl Gear {
    pub fn of(gear: &game::Gear) -> (Self, Timers) {
        let game::Gear {
            flips,
            tool,
            dash_in,
            shove_in,
            snared_for,
            hidden_for,
            // A replay shows where a decoy is, and not how long it has left.
            decoy_for: _,
            keys,
            items,
            ref upgrades,
            purse,
        } = *gear;
        let gear = Self {
            flips: match flips {
                game::Flips::Unlimited => Flips::Unlimited,
                game::Flips::Left(left) => Flips::Left(left),
                game::Flips::Charges { held, most } => Flips::Charges { held, most },
                game::Flips::Refill(turns) => Flips::Refill(turns),
            },
            tool: tool.map(|ToolView { tool, cost }| Tool { name: Name::of(tool), cost }),
            keys,
            items: items.map(|item| item.map(Name::of)),
            upgrades: names(upgrades),
            purse,
        };
        (gear, Timers { dash_in, shove_in, snared_for, hidden_for })
    }

    pub fn put_in(self, gear: &mut game::Gear) -> Checked<()> {
        let Self { flips, tool, keys, items: [first, second], upgrades, purse } = self;
        gear.flips = match flips {
            Flips::Unlimited => game::Flips::Unlimited,
            Flips::Left(left) => game::Flips::Left(left),
            Flips::Charges { held, most } => game::Flips::Charges { held, most },
            Flips::Refill(turns) => game::Flips::Refill(turns),
        };
        gear.tool = match tool {
            Some(Tool { name, cost }) => Some(ToolView { tool: name.restore()?, cost }),
            None => None,
        };
        gear.keys = keys;
        gear.items = [restore_any(&first)?, restore_any(&second)?];
        gear.upgrades = restore_all(&upgrades)?;
        gear.purse = purse;
        Ok(())
    }
}

impl Timers {
    pub fn put_in(self, gear: &mut game::Gear) {
        let Self { dash_in, shove_in, snared_for, hidden_for } = self;
        gear.dash_in = dash_in;
        gear.shove_in = shove_in;
        gear.snared_for = snared_for;
        gear.hidden_for = hidden_for;
    }
}
