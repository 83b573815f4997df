//! The adder cuts the player off when it chases, and lies in grass when it evades.

use super::Thinker;
use crate::content::Terrain;
use crate::game::rules::Intent;
use crate::grid::{Dir, Pos};
use crate::pursuit::Mind;

/// It heads for the tile this far ahead of the player.
const AMBUSH_STEPS: usize = 3;
/// How many tiles round it it searches for grass.
const COVER_SEARCH: i32 = 6;

impl Thinker<'_> {
    pub(super) fn ambush(&mut self) -> Intent {
        let from = self.me.at;
        let prey = self.lure;
        let heading = Dir::nearest(self.world.player.heading);
        let post = self.world.straight(prey, heading).take(AMBUSH_STEPS).last().unwrap_or(prey);
        // Once it is near, or between the two, it closes in: standing still is no defence.
        let gap = from.steps_to(prey);
        let is_placed = gap <= 1 || from.steps_to(post) + gap <= post.steps_to(prey);
        let to_post = if is_placed { None } else { self.step_toward(post) };
        Intent::Step(to_post.unwrap_or_else(|| self.approach()))
    }

    pub(super) fn hide(&mut self) -> Intent {
        self.step_to_cover().map_or_else(|| self.flee(), Intent::Step)
    }

    /// A safe move to the nearest grass that it will reach well before its hunter.
    fn step_to_cover(&mut self) -> Option<Pos> {
        let from = self.me.at;
        let hunter = self.lure;
        let is_cover = |&at: &Pos| {
            self.world.terrain_at(at) == Terrain::Grass
                && (at == from || self.world.is_vacant(at))
                && at.steps_to(hunter) > at.steps_to(from) + 1
        };
        let covers = from.within(COVER_SEARCH).filter(is_cover);
        match covers.min_by_key(|at| at.distance_squared(from))? {
            cover if cover == from => Some(from),
            cover => self.step_toward(cover).filter(|to| to.steps_to(hunter) > 1),
        }
    }

    /// The first step of a way to `goal`, if it is onto a vacant tile.
    fn step_toward(&mut self, goal: Pos) -> Option<Pos> {
        let world = self.world;
        // In a horde a field for each goal would cost too much.
        let mind = if self.is_horde { Mind::Brick } else { self.mind };
        let to = self.minds.chase(mind, self.me.at, goal, |at| world.is_vacant(at));
        world.is_vacant(to).then_some(to)
    }
}
