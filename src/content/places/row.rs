//! What a place must say of itself.

use crate::content::{Kind, TaskKind, Terrain};

pub(crate) struct PlaceRow {
    pub title: &'static str,
    /// Its one rule, in a sentence or two.
    pub rule: &'static str,
    /// The terrain of that rule. Every floor of the place has at least two of the first.
    pub machines: &'static [Terrain],
    /// The monster that is met nowhere else.
    pub monster: Kind,
    /// What its floors are stocked with, and the weight of each.
    pub stock: &'static [(Kind, u32)],
    /// In a hundred, of the monsters that its depth calls for.
    pub menace_share: i32,
    /// For its first and last floors.
    pub task: TaskKind,
    /// For its second.
    pub other_tasks: &'static [TaskKind],
    /// Its rooms, and then its set pieces, which are twice as wide and twice as high.
    pub rooms: &'static str,
}
