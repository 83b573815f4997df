//! The adder cuts the player off when it chases, and lies in grass when it evades.

use crate::game::turn::Turn;
use crate::game::{MonsterId, Mood};
use crate::grid::{Dir, Pos};
use crate::map::Terrain;
use crate::pursuit::Mind;

/// It heads for the tile this far ahead of the player.
const AMBUSH_STEPS: usize = 3;
/// How many tiles round it it searches for grass.
const COVER_SEARCH: i32 = 6;

impl Turn<'_> {
    pub(super) fn ambush(&mut self, id: MonsterId, mind: Mind) {
        let (from, prey) = (self.world.monsters[id].at, self.world.lure());
        let heading = Dir::nearest(self.world.player.heading);
        let post = self.world.straight(prey, heading).take(AMBUSH_STEPS).last().unwrap_or(prey);
        // Once it is near, or between the two, it closes in: standing still is no defence.
        let gap = from.steps_to(prey);
        let is_placed = gap <= 1 || from.steps_to(post) + gap <= post.steps_to(prey);
        match self.step_toward(id, post, mind) {
            Some(to) if !is_placed => self.step(id, to),
            _ => self.approach(id, mind),
        }
    }

    pub(super) fn hide(&mut self, id: MonsterId, mind: Mind) {
        match self.step_to_cover(id, mind) {
            Some(to) => {
                self.world.monsters[id].mood = Mood::Awake;
                self.step(id, to);
            }
            None => self.flee(id, mind),
        }
    }

    /// A safe move to the nearest grass that it will reach well before its hunter.
    fn step_to_cover(&mut self, id: MonsterId, mind: Mind) -> Option<Pos> {
        let (from, hunter) = (self.world.monsters[id].at, self.world.lure());
        let is_cover = |&at: &Pos| {
            self.world.terrain_at(at) == Terrain::Grass
                && (at == from || self.world.is_vacant(at))
                && at.steps_to(hunter) > at.steps_to(from) + 1
        };
        match from
            .within(COVER_SEARCH)
            .filter(is_cover)
            .min_by_key(|at| at.distance_squared(from))?
        {
            cover if cover == from => Some(from),
            cover => self.step_toward(id, cover, mind).filter(|to| to.steps_to(hunter) > 1),
        }
    }

    /// The first step of a way to `goal`, if it is onto a vacant tile.
    fn step_toward(&mut self, id: MonsterId, goal: Pos, mind: Mind) -> Option<Pos> {
        let world = &*self.world;
        // In a horde a field for each errand would cost too much.
        let mind = if self.is_horde { Mind::Brick } else { mind };
        let to = self.minds.chase(mind, world.monsters[id].at, goal, |at| world.is_vacant(at));
        world.is_vacant(to).then_some(to)
    }
}
