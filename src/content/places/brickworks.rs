//! The brickworks, where the rule is carts on rails.

use super::PlaceRow;
use crate::content::{Kind, TaskKind, Terrain};

pub(super) const BRICKWORKS: PlaceRow = PlaceRow {
    title: "Brickworks",
    rule: "Carts stand on rails. Step at one, and it rolls to the end of its line over whatever is there.",
    machines: &[Terrain::Cart, Terrain::Rail],
    monster: Kind::Stoker,
    stock: &[
        (Kind::Golem, 2),
        (Kind::Adder, 2),
        (Kind::Stoker, 4),
        (Kind::Ram, 3),
        (Kind::Mastiff, 4),
        (Kind::Slinger, 1),
    ],
    menace_share: 110,
    task: TaskKind::Wreck,
    other_tasks: &[TaskKind::Fell, TaskKind::Bells],
    rooms: include_str!("../../../maps/hunt/brickworks.txt"),
};
