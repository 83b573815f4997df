//! The panel's gauges, which are the facts of a scene in words.

use super::tiles::way;
use crate::app::input::bindings::Action;
use crate::app::tui::theme::Hue;
use crate::game::hunt::Upgrade;
use crate::game::{Flips, Gear, MindsInUse, Scene, Status, Tool, ToolView};
use crate::grid::Dir;
use crate::text::{Named, count};

/// The warden's gauge turns red when he is this near.
const WARDEN_ALARM: u32 = 15;
pub(super) const SAFE_STEP: &str = "safe step";

pub(super) struct Gauge {
    pub label: &'static str,
    /// What uses it up, or changes it.
    pub action: Option<Action>,
    pub value: String,
    pub hue: Hue,
}

impl Gauge {
    fn plain(label: &'static str, value: impl ToString) -> Self {
        Self { label, action: None, value: value.to_string(), hue: Hue::Text }
    }

    fn countdown(label: &'static str, turns: u32) -> Self {
        match turns {
            0 => Self::plain(label, "ready"),
            _ => Self::plain(label, format!("in {turns}")).inked(Hue::Dim),
        }
    }

    fn inked(self, hue: Hue) -> Self {
        Self { hue, ..self }
    }

    fn keyed(self, action: Action) -> Self {
        Self { action: Some(action), ..self }
    }
}

/// In the order that they are shown.
pub(super) fn all(scene: &Scene, is_ascii: bool) -> impl Iterator<Item = Gauge> {
    let gear = &scene.gear;
    let item = |slot: usize, action| {
        gear.items[slot].map(|item| Gauge::plain("item", item).inked(Hue::Item).keyed(action))
    };
    let gauges = [
        Some(safe_steps(scene, is_ascii)),
        flips(gear.flips),
        gear.tool.map(|view| tool(view, scene)),
        scene.par.map(|turns| Gauge::plain("par", turns)),
        gear.dash_in.map(|turns| dash(turns, gear)),
        Some(Gauge::countdown("shove", gear.shove_in)),
        (gear.keys > 0).then(|| Gauge::plain("keys", gear.keys).inked(Hue::Loot)),
        (gear.snared_for > 0)
            .then(|| Gauge::plain("snared", count(gear.snared_for, "turn")).inked(Hue::Warning)),
        (gear.hidden_for > 0).then(|| Gauge::plain("smoke", count(gear.hidden_for, "turn"))),
        (gear.decoy_for > 0).then(|| decoy(gear)),
        scene.warden_in.map(warden),
        item(0, Action::FirstItem),
        item(1, Action::SecondItem),
    ];
    gauges.into_iter().flatten()
}

/// Those that a bar of one row has room for.
pub(super) fn vital(scene: &Scene) -> impl Iterator<Item = Gauge> {
    [flips(scene.gear.flips), scene.warden_in.map(warden)].into_iter().flatten()
}

/// The steps onto free ground that have no mark, and the wait if that has none.
fn safe_steps(scene: &Scene, is_ascii: bool) -> Gauge {
    let here = scene.player.at;
    let gauge = |value: &str, hue| Gauge::plain(SAFE_STEP, value).inked(hue);
    if scene.is_unmarked || scene.status != Status::Playing {
        return gauge("-", Hue::Dim);
    }
    if scene.marks.iter().all(|mark| mark.at.steps_to(here) > 1) {
        return gauge("any", Hue::Dim);
    }
    let is_safe = |&&dir: &&Dir| {
        scene.gear.snared_for == 0
            && scene.knowledge.lines().can_step(here, dir)
            && scene.monster_at(here + dir).is_none()
            && scene.mark_at(here + dir).is_none()
    };
    let mut steps = Vec::from_iter(Dir::ALL.iter().filter(is_safe).map(|&dir| way(dir, is_ascii)));
    steps.extend(scene.mark_at(here).is_none().then(|| "wait".into()));
    match steps.len() {
        0 => gauge("none", Hue::Chase),
        7.. if !is_ascii => gauge(&steps.concat(), Hue::Good),
        _ => gauge(&steps.join(" "), Hue::Good),
    }
}

fn flips(flips: Flips) -> Option<Gauge> {
    match flips {
        Flips::Unlimited => None,
        Flips::Left(left) => Some(Gauge::plain("flips", left)),
        Flips::Charges { held, most } => Some(Gauge::plain("charges", format!("{held} of {most}"))),
        Flips::Refill(turns) => Some(Gauge::plain("charges", format!("0, +1 in {turns}"))),
    }
}

fn tool(ToolView { tool, cost }: ToolView, scene: &Scene) -> Gauge {
    let reached = scene.monsters.iter().filter(|monster| monster.hears_horn).count();
    let value = match (tool, scene.knowledge.sight) {
        // In fog it may reach others too.
        (Tool::Horn, Some(_)) => format!("{cost}, flips {reached}+"),
        (Tool::Horn, None) if reached > 0 => format!("{cost} to flip {reached}"),
        _ => format!("costs {cost}"),
    };
    let can_pay = scene.gear.flips.charges() >= Some(cost);
    Gauge::plain(tool.into(), value)
        .inked(if can_pay { Hue::Text } else { Hue::Dim })
        .keyed(Action::Flip)
}

fn dash(turns: u32, gear: &Gear) -> Gauge {
    let gauge = if turns > 0 && gear.upgrades.contains(&Upgrade::Sprint) {
        Gauge::plain("dash", format!("in {turns}, or pay"))
    } else {
        Gauge::countdown("dash", turns)
    };
    gauge.keyed(Action::Dash)
}

fn decoy(gear: &Gear) -> Gauge {
    let is_shadow = gear.tool.is_some_and(|it| it.tool == Tool::Shadow);
    let label = if is_shadow { "shadow" } else { "decoy" };
    Gauge::plain(label, format!("fades in {}", gear.decoy_for)).inked(Hue::Item)
}

fn warden(turns: u32) -> Gauge {
    let hue = if turns <= WARDEN_ALARM { Hue::Chase } else { Hue::Text };
    Gauge::countdown("warden", turns).inked(hue)
}

pub(super) fn minds(minds: MindsInUse) -> Gauge {
    let gauge = match minds {
        MindsInUse::All(mind) => Gauge::plain("mind", mind),
        MindsInUse::Mixed => Gauge::plain("mind", "mixed"),
    };
    gauge.keyed(Action::Mind)
}
