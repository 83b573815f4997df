//! The library on every kind of ground, against plain searches.

mod fields;
mod ground;
mod minds;
mod ranks;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::chance::{Dice, Stream, dice, seeded_cases};
use crate::grid::{Floor, Pos, Tiling};
use crate::text::Named;

/// Lowers every value until no step can improve one.
pub(super) fn relaxed(
    floor: &Floor,
    mut values: BTreeMap<Pos, i64>,
    cost: i64,
) -> BTreeMap<Pos, i64> {
    let mut queue = VecDeque::from_iter(values.keys().copied());
    while let Some(at) = queue.pop_front() {
        for to in floor.steps(at) {
            if values.get(&to).is_none_or(|&old| values[&at] + cost < old) {
                values.insert(to, values[&at] + cost);
                queue.push_back(to);
            }
        }
    }
    values
}

fn any_tiling() -> impl Strategy<Value = Tiling> {
    prop::sample::select(Tiling::ALL)
}

/// A tiling, or `None` for links.
fn any_ground() -> impl Strategy<Value = Option<Tiling>> {
    prop::option::weighted(0.8, any_tiling())
}

/// With `walls` as the share of wall. Links join the same places at random, about one crowded hub.
fn floor_of(
    ground: Option<Tiling>,
    (width, height): (u16, u16),
    walls: f64,
    dice: &mut Dice,
) -> Floor {
    if let Some(tiling) = ground {
        return Floor::tiled(tiling, width, height, |_| !dice.random_bool(walls));
    }
    let mut place =
        || Pos::new(dice.random_range(0..width.into()), dice.random_range(0..height.into()));
    let hub = place();
    Floor::from_links(
        (0..width * height).map(|link| (if link < 20 { hub } else { place() }, place())),
    )
}
