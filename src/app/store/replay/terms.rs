//! Goals, gauges and landmarks as a recording holds them: a name and its values, such as `charges 3 5`. The
//! wording is left to whichever release plays it.

use crate::game::run::Job;
use crate::game::{Gauge, GoalView, Landmark};
use crate::text::Named;

pub(super) fn of_gauge(gauge: Gauge) -> String {
    match gauge {
        Gauge::Charges { held, most } => format!("charges {held} {most}"),
        Gauge::Refill(turns) => format!("refill {turns}"),
        Gauge::Horn { cost } => format!("horn {cost}"),
        Gauge::Tool { tool, cost } => format!("call {tool} {cost}"),
        Gauge::Keys(keys) => format!("keys {keys}"),
        Gauge::Purse(loot) => format!("purse {loot}"),
        Gauge::Pay(pay) => format!("pay {pay}"),
        Gauge::Flips { left } => format!("flips {left}"),
        Gauge::Par { turns } => format!("par {turns}"),
        Gauge::Dash(turns) => format!("dash {turns}"),
        Gauge::Shove(turns) => format!("shove {turns}"),
        Gauge::Snared(turns) => format!("snared {turns}"),
        Gauge::Smoke(turns) => format!("smoke {turns}"),
        Gauge::Warden(turns) => format!("warden {turns}"),
        Gauge::Item(slot, item) => format!("item {slot} {item}"),
        Gauge::Mind(Some(mind)) => format!("mind {mind}"),
        Gauge::Mind(None) => "minds".into(),
        Gauge::Upgrade(upgrade) => format!("gift {upgrade}"),
    }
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

/// `None` for one that this release does not know.
pub(super) fn gauge(term: &str) -> Option<Gauge> {
    let mut words = Words(term.split(' '));
    Some(match words.0.next()? {
        "charges" => Gauge::Charges { held: words.number()?, most: words.number()? },
        "refill" => Gauge::Refill(words.number()?),
        "horn" => Gauge::Horn { cost: words.number()? },
        "call" => Gauge::Tool { tool: words.named()?, cost: words.number()? },
        "keys" => Gauge::Keys(words.number()?),
        "purse" => Gauge::Purse(words.number()?),
        "pay" => Gauge::Pay(words.named()?),
        "flips" => Gauge::Flips { left: words.number()? },
        "par" => Gauge::Par { turns: words.number()? },
        "dash" => Gauge::Dash(words.number()?),
        "shove" => Gauge::Shove(words.number()?),
        "snared" => Gauge::Snared(words.number()?),
        "smoke" => Gauge::Smoke(words.number()?),
        "warden" => Gauge::Warden(words.number()?),
        "item" => Gauge::Item(words.number()? as usize, words.named()?),
        "mind" => Gauge::Mind(Some(words.named()?)),
        "minds" => Gauge::Mind(None),
        "gift" => Gauge::Upgrade(words.named()?),
        _ => return None,
    })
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
        Landmark::Pen => "pen".into(),
        Landmark::Burrow => "burrow".into(),
        Landmark::Arrival(kind, turns) => format!("arrival {kind} {turns}"),
        Landmark::Stairs(Job { task, is_fierce, pay }) => {
            format!("stairs {task} {} {pay}", u32::from(is_fierce))
        }
    }
}

pub(super) fn landmark(term: &str) -> Option<Landmark> {
    let mut words = Words(term.split(' '));
    Some(match words.0.next()? {
        "pen" => Landmark::Pen,
        "burrow" => Landmark::Burrow,
        "arrival" => Landmark::Arrival(words.named()?, words.number()?),
        "stairs" => Landmark::Stairs(Job {
            task: words.named()?,
            is_fierce: words.number()? > 0,
            pay: words.named()?,
        }),
        _ => return None,
    })
}
