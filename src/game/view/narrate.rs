//! Events in words, for the message log.

use crate::content::Stance;
use crate::game::rules::{Event, Resistance, Tool, Who};
use crate::sort;
use crate::text::{capitalised, count};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Tone {
    Plain,
    Good,
    Warning,
    Bad,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Message {
    pub turn: u32,
    pub tone: Tone,
    pub text: String,
}

/// The most that one turn adds to the log. A horde could otherwise fill it.
const MOST: usize = 12;

/// "2 now evade, and 1 chases."
fn stances_after_a_blast(events: &[Event]) -> String {
    let taking = |stance| {
        events.iter().filter(|it| matches!(it, Event::Flipped(_, new) if *new == stance)).count()
    };
    let ending = |number| if number == 1 { "s" } else { "" };
    match [Stance::Evade, Stance::Chase].map(taking) {
        [_, 0] => "they now evade.".into(),
        [0, _] => "they now chase.".into(),
        [evaders, chasers] => {
            format!(
                "{evaders} now evade{}, and {chasers} chase{}.",
                ending(evaders),
                ending(chasers)
            )
        }
    }
}

pub(crate) fn narrate(turn: u32, events: &[Event]) -> Vec<Message> {
    let is_blast = events.iter().any(|event| matches!(event, Event::HornBlown(2..)));
    let rallies = |event: &&Event| matches!(event, Event::Reverted(_, Stance::Chase));
    let rallied = events.iter().filter(rallies).count();
    let is_summed_up = |event: &&Event| {
        (is_blast && matches!(event, Event::Flipped(..))) || (rallied > 1 && rallies(event))
    };
    let mut lines: Vec<_> =
        events.iter().filter(|it| !is_summed_up(it)).filter_map(sentence).collect();
    if is_blast {
        lines.insert(1.min(lines.len()), (Tone::Plain, stances_after_a_blast(events)));
    }
    if rallied > 1 {
        lines.push((Tone::Warning, format!("{rallied} monsters take up the chase again.")));
    }
    // Each blow is told, since each is a heart.
    lines.dedup_by(|a, b| a == b && a.0 != Tone::Bad);
    if lines.len() > MOST {
        sort::by_key(&mut lines, |&(tone, _)| tone != Tone::Bad);
        lines.truncate(MOST);
    }
    lines.into_iter().map(|(tone, text)| Message { turn, tone, text: capitalised(&text) }).collect()
}

fn sentence(event: &Event) -> Option<(Tone, String)> {
    let the = |who: &Who, deed: &str| format!("the {} {deed}", who.kind);
    Some(match event {
        Event::Hit(who, blow) => (Tone::Bad, the(who, blow.row().hit)),
        Event::Caught(who) => (Tone::Good, format!("you catch the {}!", who.kind)),
        Event::Shoved(who) => (Tone::Plain, format!("you shove the {}.", who.kind)),
        Event::Slain(who, blow) => (Tone::Good, the(who, blow.row().slain)),
        Event::HornBlown(0) => (Tone::Plain, "no monster in sight is flipped.".into()),
        Event::HornBlown(flipped) => {
            (Tone::Plain, format!("you flip {}.", count(*flipped, "monster")))
        }
        Event::Flipped(who, Stance::Evade) => (Tone::Good, the(who, "turns tail.")),
        Event::Flipped(who, Stance::Chase) => (Tone::Warning, the(who, "turns on you.")),
        Event::Reverted(who, Stance::Evade) => (Tone::Good, the(who, "loses its nerve.")),
        Event::Reverted(who, Stance::Chase) => {
            (Tone::Warning, the(who, "takes up the chase again."))
        }
        Event::Unflippable(who, why) => {
            let reason = match why {
                Resistance::Nature => "can never be flipped.",
                Resistance::Deafness => "is deaf, and is not flipped.",
                Resistance::Immunity => "was flipped too lately to be flipped again.",
            };
            (Tone::Warning, the(who, reason))
        }
        Event::Floored(who) => (Tone::Plain, the(who, "is knocked flat.")),
        Event::Recalled => (Tone::Plain, "you step back into your shadow.".into()),
        Event::Worked(work, _) => (Tone::Plain, work.in_words()?.into()),
        Event::Bounty { kills: 1, .. } => (Tone::Good, "a kill: a charge, and 1 loot.".into()),
        Event::Bounty { kills, loot } => {
            (Tone::Good, format!("{kills} at one stroke! A charge, and {loot} loot."))
        }
        Event::Rang => (Tone::Warning, "the bell rings out!".into()),
        Event::ChestOpened => (Tone::Plain, "you open the chest.".into()),
        Event::Acquired { title, effect } => (Tone::Good, format!("{title}: {effect}")),
        Event::HeartTaken => (Tone::Good, "the heart is yours, for good.".into()),
        Event::Stole(who) => {
            (Tone::Warning, the(who, "snatches the heart, and makes for the stairs!"))
        }
        Event::Fled(who) => (Tone::Plain, the(who, "leaves by the stairs.")),
        Event::GaveUp => {
            (Tone::Plain, "you give up the task, and pay for it. The stairs are open.".into())
        }
        Event::Fired(Some(who)) => (Tone::Warning, the(who, "fires.")),
        Event::Snared(Some(who)) => (Tone::Good, the(who, "is snared.")),
        Event::Snared(None) => (Tone::Warning, "a snare holds you for two turns!".into()),
        Event::Struggled => (Tone::Plain, "you struggle in the snare.".into()),
        Event::Woke(who) => (Tone::Warning, the(who, "wakes.")),
        Event::WoundUp(who, _) => (Tone::Warning, the(who, who.kind.wind_up()?.begins)),
        Event::Released(who) => (Tone::Warning, the(who, who.kind.wind_up()?.ends?)),
        Event::Bristled(who) => (Tone::Warning, the(who, "is cornered, and bares its teeth.")),
        Event::ToolUsed(Tool::Snare) => (Tone::Plain, "you set a snare.".into()),
        Event::ToolUsed(_) => (Tone::Plain, "you slip out of your shadow.".into()),
        Event::Howled(who) => (Tone::Warning, the(who, "howls!")),
        Event::Arrived(who) => {
            let usual = || format!("{} comes in.", who.kind.with_article());
            (Tone::Warning, who.kind.species().entrance.map_or_else(usual, String::from))
        }
        Event::Reached(who, site) => (
            if site.row().is_welcome { Tone::Good } else { Tone::Bad },
            the(who, site.row().reached),
        ),
        Event::IdolTaken => (Tone::Warning, "you take the idol, and everything wakes!".into()),
        Event::TaskDone(task) => (Tone::Good, task.row().done.into()),
        Event::TaskFailed => (Tone::Bad, "the task has failed.".into()),
        Event::Noise(turns) => {
            (Tone::Plain, format!("the warden hears: {} sooner.", count(*turns, "turn")))
        }
        Event::Bandaged => (Tone::Good, "you get a heart back.".into()),
        Event::Looted => (Tone::Good, "you take the loot.".into()),
        Event::KeyDropped => (Tone::Plain, "a key falls to the floor.".into()),
        Event::KeyTaken => (Tone::Good, "the key is yours.".into()),
        Event::Unlocked => (Tone::Good, "you unlock the door.".into()),
        Event::Locked { loot_left: 0 } => (Tone::Plain, "the way out is locked for now.".into()),
        Event::Locked { loot_left } => {
            (Tone::Plain, format!("the way out opens with the last loot: {loot_left} to go."))
        }
        Event::Bought(item) => (Tone::Good, format!("you buy the {item}.")),
        Event::Found(item) => (Tone::Good, format!("you find the {item}: {}", item.row().effect)),
        Event::HandsFull(item) => (Tone::Plain, format!("you have no room for the {item}.")),
        Event::Used(item) => (Tone::Plain, format!("you use the {item}.")),
        Event::WardenNear => (Tone::Warning, "you hear the warden's tread.".into()),
        Event::WardenLeft(_) => {
            (Tone::Plain, "he has had his toll, and goes. He will be back.".into())
        }
        Event::WardenCame => (Tone::Bad, "a warden has come for you!".into()),
        Event::Descended(depth, Some(upgrade)) => {
            (Tone::Good, format!("you take {upgrade} down to floor {depth}."))
        }
        Event::Descended(depth, None) => (Tone::Plain, format!("you go down to floor {depth}.")),
        Event::Bolted(..) | Event::Dashed(..) | Event::Slammed(..) | Event::TurnEnded => {
            return None;
        }
        Event::Fired(None) | Event::Faded(_) | Event::Swung(_) | Event::Flew { .. } => return None,
    })
}
