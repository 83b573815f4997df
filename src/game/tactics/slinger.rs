//! The slinger keeps its distance, and shoots when it has room to.

use std::ops::RangeInclusive;

use crate::game::MonsterId;
use crate::game::turn::Turn;
use crate::grid::{Pos, Ray};
use crate::pursuit::Mind;

/// The steps from the player that it likes to keep.
const SLING_RANGE: RangeInclusive<i32> = 4..=6;
/// With the player this near, it would rather back away than shoot.
const CROWDED: i32 = 2;

impl Turn<'_> {
    pub(super) fn skirmish(&mut self, id: MonsterId, mind: Mind) {
        let (from, prey) = (self.world.monsters[id].at, self.world.lure());
        let (gap, retreat) = (from.steps_to(prey), self.retreat(id, mind));
        let would_shoot = gap > CROWDED || retreat.is_none();
        if would_shoot && self.work_gun(id) {
            return;
        }
        let has_line = || Ray::clear(from, prey, |at| self.world.is_opaque(at)).is_some();
        if let Some(to) = retreat {
            self.step(id, to);
        } else if gap > *SLING_RANGE.end() || !has_line() {
            self.approach(id, mind);
        }
    }

    /// A step that widens a gap which is too small.
    fn retreat(&mut self, id: MonsterId, mind: Mind) -> Option<Pos> {
        let prey = self.world.lure();
        let gap = self.world.monsters[id].at.steps_to(prey);
        let to = (gap < *SLING_RANGE.start()).then(|| self.escape_route(id, mind.min(Mind::Field)));
        to.filter(|to| to.steps_to(prey) > gap)
    }
}
