//! How long the player takes to turn to a target, which a search asks of each target at each position.

use std::collections::HashMap;

use crate::game::rules::World;
use crate::grid::{Grid, Pos};

/// The answers that are remembered at once.
const ROOM: usize = 4_000_000;

pub(super) struct Swings {
    /// The columns and the rows to the farthest target.
    reach: (i32, i32),
    /// By heading, and then by the target's offset. It is only ever looked up.
    delays: HashMap<u64, Grid<Option<u8>>>,
}

impl Swings {
    pub fn within(columns: i32, rows: i32) -> Self {
        Self { reach: (columns, rows), delays: HashMap::new() }
    }

    /// For each target, the turns that are spent swinging before the one of the shot.
    pub fn delays<'a>(&'a mut self, world: &'a World) -> impl FnMut(Pos) -> usize {
        let (columns, rows) = self.reach;
        let [width, height] = [columns, rows].map(|reach| 2 * reach + 1);
        if self.delays.len() * (width * height) as usize > ROOM {
            self.delays.clear();
        }
        let player = world.player();
        let known = self.delays.entry(player.heading.to_bits());
        let known = known.or_insert_with(|| Grid::filled(width, height, None));
        move |target| {
            let offset = Pos::new(target.x - player.at.x + columns, target.y - player.at.y + rows);
            usize::from(*known[offset].get_or_insert_with(|| world.swing(target).len() as u8 - 1))
        }
    }
}

/// Targets within half a circle, whose bolts differ only in the heading that they leave.
///
/// A heading counts only for how soon the next bolt can be fired. One turn swings the player by more
/// than a quarter of a circle, so whatever is quick from any of these is quick from one of the two
/// outermost.
#[derive(Clone, Copy)]
pub(super) struct Fan {
    /// The one that a person would choose.
    pub first: Pos,
    leftmost: Pos,
    rightmost: Pos,
}

impl Fan {
    /// Which half of the circle about `from` a target is in.
    pub fn is_southern(from: Pos, target: Pos) -> bool {
        (target.y, target.x) > (from.y, from.x)
    }

    pub fn of(target: Pos) -> Self {
        Self { first: target, leftmost: target, rightmost: target }
    }

    pub fn add(&mut self, from: Pos, target: Pos) {
        let is_left_of =
            |a: Pos, b: Pos| (a.x - from.x) * (b.y - from.y) > (a.y - from.y) * (b.x - from.x);
        if is_left_of(target, self.leftmost) {
            self.leftmost = target;
        } else if is_left_of(self.rightmost, target) {
            self.rightmost = target;
        }
    }

    /// Those that are not the first.
    pub fn outermost(self) -> impl Iterator<Item = Pos> {
        [self.leftmost, self.rightmost].into_iter().filter(move |&it| it != self.first)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::proof::tests::game;

    proptest! {
        #![proptest_config(crate::chance::seeded_cases(100))]

        #[test]
        fn what_is_quick_from_any_heading_of_a_fan_is_quick_from_one_that_is_kept(
            places in prop::collection::vec((0..7, 0..7), 1..9),
            is_southern: bool,
        ) {
            let rows = "....... ....... ....... ...@... ....... ....... ......>";
            let world = game("hearts: 1", rows).state().world.clone();
            let here = world.player().at;
            let mut targets = Vec::from_iter(places.into_iter().map(|(x, y)| Pos::new(x, y)));
            targets.retain(|&at| at != here && Fan::is_southern(here, at) == is_southern);
            let Some(&first) = targets.first() else { return Ok(()) };
            let mut fan = Fan::of(first);
            for &target in &targets {
                fan.add(here, target);
            }
            let is_quick = |after: Pos, next: Pos| {
                let mut turned = world.clone();
                turned.player_mut().heading = *world.swing(after).concat().last().unwrap();
                turned.swing(next).len() == 1
            };
            for next in world.terrain().positions() {
                let mut kept = fan.outermost().chain([fan.first]);
                let by_any = targets.iter().any(|&after| is_quick(after, next));
                prop_assert_eq!(kept.any(|after| is_quick(after, next)), by_any);
            }
        }
    }
}
