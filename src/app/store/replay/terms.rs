//! Goals, readings and landmarks as a recording holds them: a name and its values, such as `charges 3 5`. The
//! wording is left to whichever release plays it.

use crate::content::Site;
use crate::game::run::{Job, Upgrade};
use crate::game::{Flips, Gear, GoalView, Landmark, MindsInUse, ModeView, Scene, Tool, ToolView};
use crate::text::Named;

/// The facts of the panel that change from turn to turn.
pub(super) fn of_readings(scene: &Scene) -> Vec<String> {
    let Gear {
        flips,
        tool,
        dash_in,
        shove_in,
        snared_for,
        hidden_for,
        keys,
        items,
        purse,
        upgrades: _,
    } = scene.gear;
    let counted = |name: &str, number: Option<u32>| number.map(|it| format!("{name} {it}"));
    let if_any = |name: &str, number: u32| counted(name, Some(number).filter(|&it| it > 0));
    let item = |slot: usize| items[slot].map(|item| format!("item {slot} {item}"));
    let terms = [
        match flips {
            Flips::Unlimited => None,
            Flips::Left(left) => Some(format!("flips {left}")),
            Flips::Charges { held, most } => Some(format!("charges {held} {most}")),
            Flips::Refill(turns) => Some(format!("refill {turns}")),
        },
        tool.map(|ToolView { tool, cost }| match tool {
            Tool::Horn => format!("horn {cost}"),
            Tool::Snare | Tool::Shadow => format!("call {tool} {cost}"),
        }),
        counted("par", scene.par),
        counted("dash", dash_in),
        counted("shove", Some(shove_in)),
        if_any("keys", keys),
        if_any("snared", snared_for),
        if_any("smoke", hidden_for),
        counted("warden", scene.warden_in),
        counted("purse", purse),
        scene.pay.map(|pay| format!("pay {pay}")),
        item(0),
        item(1),
        scene.minds.map(|minds| match minds {
            MindsInUse::All(mind) => format!("mind {mind}"),
            MindsInUse::Mixed => "minds".into(),
        }),
    ];
    terms.into_iter().flatten().collect()
}

pub(super) fn of_upgrade(upgrade: Upgrade) -> String {
    format!("gift {upgrade}")
}

pub(super) fn upgrade(term: &str) -> Option<Upgrade> {
    Upgrade::named(term.strip_prefix("gift ")?).ok()
}

/// A term's words, read one by one.
struct Words<'a>(std::str::Split<'a, char>);

impl Words<'_> {
    fn number(&mut self) -> Option<u32> {
        self.0.next()?.parse().ok()
    }

    fn named<T: Named>(&mut self) -> Option<T> {
        T::named(self.0.next()?).ok()
    }
}

/// Puts these readings in place of the scene's. One that this release does not know is passed over.
pub(super) fn restore_readings(scene: &mut Scene, terms: &[String]) {
    let upgrades = std::mem::take(&mut scene.gear.upgrades);
    scene.gear = Gear { upgrades, ..Gear::default() };
    scene.par = None;
    scene.warden_in = None;
    scene.pay = None;
    scene.minds = None;
    for term in terms {
        restore_reading(scene, term);
    }
    // A recording does not name its mode.
    scene.mode = match (scene.family, scene.gear.purse) {
        (None, _) => ModeView::Map,
        (Some(_), None) => ModeView::Classic,
        (Some(_), Some(_)) => ModeView::Hunt,
    };
}

fn restore_reading(scene: &mut Scene, term: &str) -> Option<()> {
    let mut words = Words(term.split(' '));
    let gear = &mut scene.gear;
    match words.0.next()? {
        "charges" => gear.flips = Flips::Charges { held: words.number()?, most: words.number()? },
        "refill" => gear.flips = Flips::Refill(words.number()?),
        "flips" => gear.flips = Flips::Left(words.number()?),
        "horn" => gear.tool = Some(ToolView { tool: Tool::Horn, cost: words.number()? }),
        "call" => gear.tool = Some(ToolView { tool: words.named()?, cost: words.number()? }),
        "keys" => gear.keys = words.number()?,
        "purse" => gear.purse = Some(words.number()?),
        "dash" => gear.dash_in = Some(words.number()?),
        "shove" => gear.shove_in = words.number()?,
        "snared" => gear.snared_for = words.number()?,
        "smoke" => gear.hidden_for = words.number()?,
        "item" => {
            let slot = gear.items.get_mut(words.number()? as usize)?;
            *slot = Some(words.named()?);
        }
        "pay" => scene.pay = Some(words.named()?),
        "par" => scene.par = Some(words.number()?),
        "warden" => scene.warden_in = Some(words.number()?),
        "mind" => scene.minds = Some(MindsInUse::All(words.named()?)),
        "minds" => scene.minds = Some(MindsInUse::Mixed),
        _ => return None,
    }
    Some(())
}

pub(super) fn of_goal(goal: &GoalView) -> String {
    match goal {
        GoalView::Wander => "wander".into(),
        GoalView::Catch { monsters } => format!("catch {monsters}"),
        GoalView::Loot { left, has_exit } => format!("loot {left} {}", u32::from(*has_exit)),
        GoalView::Exit => "exit".into(),
        GoalView::Keys { missing } => format!("keys {missing}"),
        GoalView::DroppedKey => "dropped-key".into(),
        GoalView::Task { kind, left, spare, is_waived } => {
            format!("task {kind} {left} {spare} {}", u32::from(*is_waived))
        }
        GoalView::Forfeit => "forfeit".into(),
        GoalView::Failed => "failed".into(),
        GoalView::Stairs => "stairs".into(),
        GoalView::Escaped => "escaped".into(),
        GoalView::Exited => "exited".into(),
        GoalView::Looted => "looted".into(),
        GoalView::Cleared => "cleared".into(),
        GoalView::Slain(kind, blow) => format!("slain {kind} {blow}"),
        GoalView::Abandoned => "abandoned".into(),
        GoalView::Recorded(_) => String::new(),
    }
}

pub(super) fn goal(term: &str) -> Option<GoalView> {
    let mut words = Words(term.split(' '));
    Some(match words.0.next()? {
        "wander" => GoalView::Wander,
        "catch" => GoalView::Catch { monsters: words.number()? },
        "loot" => GoalView::Loot { left: words.number()?, has_exit: words.number()? > 0 },
        "exit" => GoalView::Exit,
        "keys" => GoalView::Keys { missing: words.number()? },
        "dropped-key" => GoalView::DroppedKey,
        "task" => GoalView::Task {
            kind: words.named()?,
            left: words.number()?,
            spare: words.number()?,
            is_waived: words.number()? > 0,
        },
        "forfeit" => GoalView::Forfeit,
        "failed" => GoalView::Failed,
        "stairs" => GoalView::Stairs,
        "escaped" => GoalView::Escaped,
        "exited" => GoalView::Exited,
        "looted" => GoalView::Looted,
        "cleared" => GoalView::Cleared,
        "slain" => GoalView::Slain(words.named()?, words.named()?),
        "abandoned" => GoalView::Abandoned,
        _ => return None,
    })
}

pub(super) fn of_landmark(landmark: Landmark) -> String {
    match landmark {
        Landmark::Site(site) => site.to_string(),
        Landmark::Arrival(kind, turns) => format!("arrival {kind} {turns}"),
        Landmark::Stairs(Job { task, is_fierce, pay }) => {
            format!("stairs {task} {} {pay}", u32::from(is_fierce))
        }
    }
}

pub(super) fn landmark(term: &str) -> Option<Landmark> {
    let mut words = Words(term.split(' '));
    Some(match words.0.next()? {
        "arrival" => Landmark::Arrival(words.named()?, words.number()?),
        "stairs" => Landmark::Stairs(Job {
            task: words.named()?,
            is_fierce: words.number()? > 0,
            pay: words.named()?,
        }),
        site => Landmark::Site(Site::named(site).ok()?),
    })
}
