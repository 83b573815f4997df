//! The readings of the side panel.

use super::State;
use crate::content::Item;
use crate::game::rules::{TaskProgress, Tool};
use crate::game::run::{Pay, Upgrade};
use crate::pursuit::Mind;

/// A plain number is a count of turns from now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gauge {
    Charges {
        held: u32,
        most: u32,
    },
    /// No charge is held, and one comes in this time.
    Refill(u32),
    Horn {
        cost: u32,
    },
    /// Tab, where it is not the horn.
    Tool {
        tool: Tool,
        cost: u32,
    },
    Flips {
        left: u32,
    },
    Par {
        turns: u32,
    },
    Dash(u32),
    Shove(u32),
    Snared(u32),
    Smoke(u32),
    Warden(u32),
    /// The keys in hand, on a map with locks.
    Keys(u32),
    /// The loot that is left to spend.
    Purse(u32),
    /// What this floor pays at its stairs.
    Pay(Pay),
    /// With its slot.
    Item(usize, Item),
    /// The mind that the monsters in sight use, or `None` if they differ.
    Mind(Option<Mind>),
    /// One for each upgrade that lasts.
    Upgrade(Upgrade),
}

/// In the order that they are shown.
pub(super) fn gauges(State { world, run, kit }: &State, par: Option<u32>) -> Vec<Gauge> {
    let player = &world.player;
    let rules = &world.rules;
    let lasting = |turn| Some(world.until(turn)).filter(|&turns| turns > 0);
    let refill = run.as_ref().and_then(|run| run.refill_in(world));
    let refill = refill.or(kit.as_ref().and_then(|kit| kit.refill_in(world))).map(Gauge::Refill);
    let supply = player.charges.map(|held| match rules.max_charges {
        Some(most) => Gauge::Charges { held, most },
        None => Gauge::Flips { left: held },
    });
    let job = run.as_ref().and_then(|run| run.plan.job());
    let is_forfeit = run.as_ref().is_some_and(|run| !run.always_pays())
        && world.goal.task().is_some_and(|task| task.progress == TaskProgress::Failed);
    let readings = [
        refill.or(supply),
        match rules.tool {
            Tool::Horn => rules.horn_reach.map(|_| Gauge::Horn { cost: rules.flip_cost }),
            tool => Some(Gauge::Tool { tool, cost: rules.flip_cost }),
        },
        par.map(|turns| Gauge::Par { turns }),
        rules.dash_cooldown.map(|_| Gauge::Dash(world.until(player.dash_turn))),
        Some(Gauge::Shove(world.until(player.shove_turn))),
        (player.keys > 0 && run.is_none()).then_some(Gauge::Keys(player.keys)),
        lasting(player.free_turn).map(Gauge::Snared),
        lasting(player.veiled_through).map(Gauge::Smoke),
        run.as_ref().map(|run| Gauge::Warden(world.until(run.warden_turn))),
        run.as_ref().filter(|run| run.table.shop.is_some()).map(|run| Gauge::Purse(run.purse)),
        job.filter(|_| !is_forfeit).map(|job| Gauge::Pay(job.pay)),
    ];
    let items =
        player.items.iter().enumerate().filter_map(|(slot, &item)| Some(Gauge::Item(slot, item?)));
    let upgrades =
        run.iter().flat_map(|run| &run.upgrades).chain(kit.iter().flat_map(|kit| &kit.upgrades));
    let upgrades = upgrades.filter(|&&it| it != Upgrade::Mend);
    readings
        .into_iter()
        .flatten()
        .chain(items)
        .chain(upgrades.map(|&upgrade| Gauge::Upgrade(upgrade)))
        .collect()
}
