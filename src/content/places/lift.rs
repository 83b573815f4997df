//! The lift, where the hunt ends. Its rooms are one hall, as each other place fits it out.

use super::PlaceRow;
use crate::content::{Kind, TaskKind};

pub(super) const LIFT: PlaceRow = PlaceRow {
    title: "Lift",
    rule: "The rival waits at the lift. Each time that you catch him, he calls up the machines of another place that you came through.",
    machines: &[],
    monster: Kind::Rival,
    stock: &[(Kind::Mastiff, 4), (Kind::Ram, 2), (Kind::Courser, 5), (Kind::Adder, 2)],
    menace_share: 100,
    task: TaskKind::Rival,
    other_tasks: &[],
    rooms: include_str!("../../../maps/hunt/lift.txt"),
};
