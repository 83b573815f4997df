//! The four hunters. Each has other verbs, and not merely other numbers.

use super::{HuntTable, Upgrade};
use crate::game::rules::{Knack, Tool};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray, serde::Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Hunter {
    Tracker,
    Mason,
    Trapper,
    Shade,
}

pub(crate) struct HunterRow {
    /// In a few words, and in full.
    pub kit: &'static str,
    pub style: &'static str,
    pub ending: &'static str,
    pub(super) adjust: fn(&mut HuntTable),
}

impl Hunter {
    pub fn row(self) -> &'static HunterRow {
        match self {
            Self::Tracker => &HunterRow {
                kit: "horn, bolt and dash",
                style: "The horn flips everything within three tiles and takes no turn. A bolt flips one monster, and a dash runs it down.",
                ending: "At the top you blow both horns at once. Every beast in the quarry stops, turns, and follows you home.",
                // One who has every verb can stand more company, and less time.
                adjust: |table| {
                    table.crowd = table.crowd.map(|most| most + 3);
                    table.patience = table.patience.map(|turns| turns - 2);
                },
            },
            Self::Mason => &HunterRow {
                kit: "short horn, great shove",
                style: "No bolt and no dash, a horn of two tiles, and two hearts more. Your shove throws two tiles, and whatever it slams against a wall or a monster is flipped.",
                ending: "You hang his horn in the shaft and wall it up behind you, course by course. It is the best work that you ever did.",
                adjust: |table| {
                    let rules = &mut table.rules;
                    rules.bolt = None;
                    rules.dash_cooldown = None;
                    rules.shove_reach = 2;
                    rules.shove_cooldown = 3;
                    rules.flip_cost = 2;
                    rules.horn_reach = Some(2);
                    table.born_with = &[Upgrade::Slam];
                    table.hearts += 2;
                    // A slam needs something to slam against.
                    table.crowd = table.crowd.map(|most| most + 1);
                    // With so many hearts he could otherwise afford to dawdle.
                    table.patience = table.patience.map(|turns| turns - 2);
                },
            },
            Self::Trapper => &HunterRow {
                kit: "snares, bolt and dash",
                style: "No horn, and two hearts more. You set a snare underfoot without taking a turn, and step over snares yourself. A chaser that one holds is flipped, with those beside it.",
                ending: "You leave one last snare at the foot of the lift. Far below, long after, you hear the warden find it.",
                adjust: |table| {
                    table.rules.tool = Tool::Snare;
                    table.rules.knacks.add(Knack::StepsOverSnares);
                    table.rules.flip_cost = 1;
                    table.born_with = &[Upgrade::BellWire, Upgrade::Tripwire];
                    table.hearts += 2;
                },
            },
            Self::Shade => &HunterRow {
                kit: "shadow, bolt and dash",
                style: "No horn. You slip out of your shadow without taking a turn, and for four turns monsters chase it and evade it. As it fades, it flips those beside it.",
                ending: "The warden seizes you at the gate, and holds on until dawn. By then it is plain that he has only your shadow.",
                adjust: |table| {
                    table.rules.tool = Tool::Shadow;
                    table.rules.flip_cost = 2;
                    table.born_with = &[Upgrade::Dread];
                    // A shadow draws a crowd off as easily as one.
                    table.crowd = table.crowd.map(|most| most + 1);
                },
            },
        }
    }
}
