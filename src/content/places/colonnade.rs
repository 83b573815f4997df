//! The colonnade, where the rule is ground that gives way.

use super::PlaceRow;
use crate::content::{Kind, TaskKind, Terrain};

pub(super) const COLONNADE: PlaceRow = PlaceRow {
    title: "Colonnade",
    rule: "Cracked ground falls in behind you, and a pillar topples the way that you push it.",
    machines: &[Terrain::Pillar, Terrain::Crack, Terrain::Pit],
    monster: Kind::Colossus,
    stock: &[
        (Kind::Colossus, 2),
        (Kind::Mastiff, 4),
        (Kind::Ram, 2),
        (Kind::Slinger, 2),
        (Kind::Adder, 3),
        (Kind::Courser, 6),
    ],
    menace_share: 130,
    task: TaskKind::Heist,
    other_tasks: &[TaskKind::Fell, TaskKind::Bells],
    rooms: include_str!("../../../maps/hunt/colonnade.txt"),
};
