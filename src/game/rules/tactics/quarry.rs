//! Evaders that can be steered: the hare runs for a burrow, and the goat steps straight away.

use super::Thinker;
use crate::game::rules::{Intent, TaskKind};
use crate::pursuit::Mind;

/// A goat grazes until the player is this near.
const SHY: i32 = 2;

impl Thinker<'_> {
    pub(super) fn make_for_burrow(&mut self) -> Intent {
        let world = self.world;
        let from = self.me.at;
        let hunter = self.lure;
        let Some(course) = world.goal.task().filter(|task| task.kind == TaskKind::Course) else {
            return self.flee();
        };
        let to_burrow = self.minds.distance(&course.sites);
        let is_free = |&to: &_| to == from || world.is_vacant(to);
        let is_safe = |&to: &_| to != hunter && !world.floor().joins(to, hunter);
        let moves = world.floor().moves(from).filter(is_free).filter(is_safe);
        let best = moves.min_by_key(|&to| (to_burrow.height(to), -to.distance_squared(hunter)));
        best.map_or_else(|| self.flee(), Intent::Step)
    }

    pub(super) fn graze(&mut self) -> Intent {
        if self.me.at.steps_to(self.lure) > SHY {
            Intent::Step(self.me.at)
        } else {
            self.flee_by(Mind::Brick)
        }
    }
}
