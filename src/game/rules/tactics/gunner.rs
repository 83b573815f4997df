//! The turret stands and shoots. The slinger keeps its distance, and shoots when it has room to.

use std::ops::RangeInclusive;

use super::Thinker;
use crate::content::Stance;
use crate::game::rules::Intent;
use crate::game::rules::lines::RANGE;
use crate::grid::{Dir, Pos, Ray};
use crate::pursuit::Mind;

/// The steps from the player that a slinger likes to keep.
const SLING_RANGE: RangeInclusive<i32> = 4..=6;
/// With the player this near, a slinger would rather back away than shoot.
const CROWDED: i32 = 2;

/// Whom a shooter is after.
#[derive(Clone, Copy)]
struct Target {
    at: Pos,
    course: Option<Dir>,
}

impl Thinker<'_> {
    pub(super) fn guard(&self) -> Intent {
        let Some(mark) = self.mark() else { return Intent::Wait };
        self.shot_at(mark).map_or(Intent::Cover { mark: mark.at, step: self.me.at }, Intent::Shoot)
    }

    pub(super) fn skirmish(&mut self) -> Intent {
        let from = self.me.at;
        let prey = self.lure;
        let gap = from.steps_to(prey);
        let retreat = self.retreat(*SLING_RANGE.start());
        let mark = self.mark().filter(|_| gap > CROWDED || retreat.is_none());
        if let Some(ray) = mark.and_then(|mark| self.shot_at(mark)) {
            return Intent::Shoot(ray);
        }
        let is_placed = || {
            gap <= *SLING_RANGE.end()
                && self.world.lines().clear(from, prey).is_some_and(|ray| !self.is_blocked(ray))
        };
        let step = match retreat {
            _ if gap > 1 && self.is_jostled() => self.approach(),
            Some(to) => to,
            None if is_placed() => from,
            None => self.approach(),
        };
        mark.map_or(Intent::Step(step), |mark| Intent::Cover { mark: mark.at, step })
    }

    /// A step that widens the gap to the prey, if that is less than `wanted`.
    pub(super) fn retreat(&mut self, wanted: i32) -> Option<Pos> {
        let prey = self.lure;
        let gap = self.me.at.steps_to(prey);
        let to = (gap < wanted).then(|| self.escape_route(self.mind.min(Mind::Field)));
        to.filter(|to| to.steps_to(prey) > gap)
    }

    fn shot_at(&self, mark: Target) -> Option<Ray> {
        let is_loaded = self.world.turn >= self.me.reload_turn;
        let ray =
            is_loaded.then(|| self.world.lines().lead(self.me.at, mark.at, mark.course, 1))?;
        ray.filter(|&ray| self.me.stance == Stance::Evade || !self.is_blocked(ray))
    }

    fn is_blocked(&self, ray: Ray) -> bool {
        self.would_hit_a_friend(self.world.lines().flight(ray), ray.toward)
    }

    /// The prey if it chases, and otherwise the nearest other monster.
    fn mark(&self) -> Option<Target> {
        let world = self.world;
        let from = self.me.at;
        let prey = self.lure;
        let in_range =
            |&at: &Pos| from.steps_to(at) <= RANGE && world.lines().clear(from, at).is_some();
        if self.me.stance == Stance::Chase {
            let course = world.player.course.filter(|_| prey == world.player.at);
            return in_range(&prey).then_some(Target { at: prey, course });
        }
        let mut near: Vec<_> =
            from.within(RANGE).filter(|&at| world.monsters.occupies(at)).collect();
        near.sort_by_key(|at| at.steps_to(from));
        let at = near.into_iter().find(in_range)?;
        Some(Target { at, course: world.monsters.on(at)?.course })
    }
}
