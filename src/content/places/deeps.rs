//! The deeps, where the rule is darkness.

use super::PlaceRow;
use crate::content::{Kind, TaskKind, Terrain};

pub(super) const DEEPS: PlaceRow = PlaceRow {
    title: "Deeps",
    rule: "You see by lamps, and hear the rest. Out of the light, monsters hunt where they last knew you to be.",
    machines: &[Terrain::Lamp],
    monster: Kind::Owl,
    stock: &[
        (Kind::Owl, 2),
        (Kind::Ram, 4),
        (Kind::Mastiff, 4),
        (Kind::Slinger, 3),
        (Kind::Courser, 5),
        (Kind::Adder, 2),
    ],
    menace_share: 90,
    task: TaskKind::Keys,
    other_tasks: &[TaskKind::Bells],
    rooms: include_str!("../../../maps/hunt/deeps.txt"),
};
