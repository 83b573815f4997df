//! The warrens, where the rule is tunnels.

use super::PlaceRow;
use crate::content::{Kind, TaskKind, Terrain};

pub(super) const WARRENS: PlaceRow = PlaceRow {
    title: "Warrens",
    rule: "The holes of a colour are one step apart. Stay on the far one as a small beast follows, and the tunnel caves in on the pack.",
    machines: &[Terrain::GreenHole, Terrain::GoldHole, Terrain::VioletHole],
    monster: Kind::Ferret,
    stock: &[
        (Kind::Ferret, 4),
        (Kind::Golem, 1),
        (Kind::Adder, 2),
        (Kind::Ram, 4),
        (Kind::Mastiff, 2),
    ],
    menace_share: 75,
    task: TaskKind::Course,
    other_tasks: &[TaskKind::Bells, TaskKind::Herd],
    rooms: include_str!("../../../maps/hunt/warrens.txt"),
};
