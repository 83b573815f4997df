//! The kennels, where the rule is cages.

use super::PlaceRow;
use crate::content::{Kind, TaskKind, Terrain};

pub(super) const KENNELS: PlaceRow = PlaceRow {
    title: "Kennels",
    rule: "A latch lets out a jackal. It eats the nearest evader, and hunts you only if there is none.",
    machines: &[Terrain::Cage, Terrain::Latch],
    monster: Kind::Jackal,
    stock: &[
        (Kind::Mastiff, 5),
        (Kind::Golem, 2),
        (Kind::Ram, 3),
        (Kind::Slinger, 2),
        (Kind::Adder, 2),
        (Kind::Courser, 3),
    ],
    menace_share: 100,
    task: TaskKind::Feed,
    other_tasks: &[TaskKind::Fell, TaskKind::Bells],
    rooms: include_str!("../../../maps/hunt/kennels.txt"),
};
