//! The gauges in words.

use crate::app::input::bindings::Action;
use crate::app::tui::theme::Hue;
use crate::game::run::Upgrade;
use crate::game::{Gauge, Scene};
use crate::text::count;

/// The warden's gauge turns red when he is this near.
const WARDEN_ALARM: u32 = 15;

pub(super) struct Readout {
    pub label: &'static str,
    /// What uses it up, or changes it.
    pub action: Option<Action>,
    pub value: String,
    pub hue: Hue,
}

/// `None` for a gift and the purse, which have no line of their own.
pub(super) fn reading(gauge: Gauge, scene: &Scene) -> Option<Readout> {
    let plain = |label, value| Readout { label, action: None, value, hue: Hue::Text };
    let countdown = |label, turns| match turns {
        0 => plain(label, "ready".into()),
        _ => Readout { hue: Hue::Dim, ..plain(label, format!("in {turns}")) },
    };
    let keyed = |action, reading| Readout { action: Some(action), ..reading };
    let priced = |cost, reading| {
        let can_pay = |it: &Gauge| matches!(*it, Gauge::Charges { held, .. } if held >= cost);
        let hue = if scene.gauges.iter().any(can_pay) { Hue::Text } else { Hue::Dim };
        keyed(Action::Flip, Readout { hue, ..reading })
    };
    Some(match gauge {
        Gauge::Charges { held, most } => plain("charges", format!("{held} of {most}")),
        Gauge::Refill(turns) => plain("charges", format!("0, +1 in {turns}")),
        Gauge::Horn { cost } => {
            let reached = scene.monsters.iter().filter(|monster| monster.hears_horn).count();
            // In fog it may reach others too.
            let value = match scene.knowledge.sight {
                None if reached == 0 => format!("costs {cost}"),
                Some(_) => format!("{cost}, flips {reached}+"),
                None => format!("{cost} to flip {reached}"),
            };
            priced(cost, plain("horn", value))
        }
        Gauge::Tool { tool, cost } => priced(cost, plain(tool.into(), format!("costs {cost}"))),
        Gauge::Pay(pay) => Readout { hue: Hue::Good, ..plain("earns", pay.in_words().into()) },
        Gauge::Flips { left } => plain("flips", left.to_string()),
        Gauge::Keys(keys) => Readout { hue: Hue::Loot, ..plain("keys", keys.to_string()) },
        Gauge::Par { turns } => plain("par", turns.to_string()),
        Gauge::Dash(turns @ 1..) if scene.gauges.contains(&Gauge::Upgrade(Upgrade::Sprint)) => {
            keyed(Action::Dash, plain("dash", format!("in {turns}, or pay")))
        }
        Gauge::Dash(turns) => keyed(Action::Dash, countdown("dash", turns)),
        Gauge::Shove(turns) => countdown("shove", turns),
        Gauge::Snared(turns) => {
            Readout { hue: Hue::Warning, ..plain("snared", count(turns, "turn")) }
        }
        Gauge::Smoke(turns) => plain("smoke", count(turns, "turn")),
        Gauge::Warden(turns) => {
            let hue = if turns <= WARDEN_ALARM { Hue::Chase } else { Hue::Text };
            Readout { hue, ..countdown("warden", turns) }
        }
        Gauge::Item(slot, item) => {
            let action = if slot == 0 { Action::FirstItem } else { Action::SecondItem };
            keyed(action, Readout { hue: Hue::Item, ..plain("item", item.to_string()) })
        }
        Gauge::Mind(mind) => {
            keyed(Action::Mind, plain("mind", mind.map_or("mixed".into(), |it| it.to_string())))
        }
        Gauge::Upgrade(_) | Gauge::Purse(_) => return None,
    })
}
