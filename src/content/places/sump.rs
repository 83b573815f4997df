//! The sump, where the rule is sluices.

use super::PlaceRow;
use crate::content::{Kind, TaskKind, Terrain};

pub(super) const SUMP: PlaceRow = PlaceRow {
    title: "Sump",
    rule: "A step on a lever floods the dry channels a turn later, and drains the flooded ones. Evaders step on levers too.",
    machines: &[Terrain::Lever, Terrain::Channel, Terrain::Flood],
    monster: Kind::Heron,
    stock: &[
        (Kind::Heron, 4),
        (Kind::Mastiff, 4),
        (Kind::Golem, 2),
        (Kind::Adder, 2),
        (Kind::Slinger, 2),
        (Kind::Courser, 4),
    ],
    menace_share: 105,
    task: TaskKind::Drown,
    other_tasks: &[TaskKind::Fell, TaskKind::Bells],
    rooms: include_str!("../../../maps/hunt/sump.txt"),
};
