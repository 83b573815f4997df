//! Shots in flight. A prediction only decides where to fire: the flight decides the hit.

use super::run::Upgrade;
use super::turn::Turn;
use super::{Actor, Blow, Event, Flip, MonsterId, TURN, Who, World};
use crate::bestiary::Stance;
use crate::grid::{Pos, Ray};
use crate::map::Terrain;

/// In tiles a turn, as the crow flies.
pub(super) const SPEED: f64 = 3.0;
/// In steps.
pub(super) const RANGE: i32 = 12;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shot {
    /// Unique among the shots in flight.
    pub id: u32,
    /// `None` for the player's bolt.
    pub shooter: Option<Who>,
    pub ray: Ray,
    pub turns_flown: u32,
}

impl Shot {
    /// The tiles of the ray that it has entered after `turns`.
    fn steps_after(&self, turns: u32) -> usize {
        (1..=RANGE)
            .take_while(|&steps| self.ray.length(steps) <= SPEED * f64::from(turns) + 0.5)
            .count()
    }

    pub fn at(&self) -> Pos {
        self.ray.tile(self.steps_after(self.turns_flown) as i32)
    }
}

impl World {
    /// Every tile that a shot along `ray` can cross.
    pub(super) fn flight(&self, ray: Ray) -> impl Iterator<Item = Pos> {
        let tiles = ray.tiles(|at| self.is_opaque(at)).take(RANGE as usize);
        tiles.take_while(|&at| self.terrain_at(at) != Terrain::Wall)
    }

    /// The tiles that a shot crosses in its next turn. They start with the one that it is on, or
    /// whoever walked at it would pass straight through.
    pub(super) fn sweep(&self, shot: &Shot) -> impl Iterator<Item = Pos> {
        let [from, to] = [0, 1].map(|more| shot.steps_after(shot.turns_flown + more));
        self.flight(shot.ray).take(to).skip(from.saturating_sub(1))
    }

    fn is_pierced(&self, id: MonsterId) -> bool {
        self.has(Upgrade::Pierce) && matches!(self.monsters[id].flip, Flip::Running(_))
    }

    pub(super) fn shows_shot(&self, shot: &Shot) -> bool {
        self.knowledge.is_lit(shot.at()) || self.sweep(shot).any(|at| self.knowledge.is_lit(at))
    }
}

impl Turn<'_> {
    /// A monster's shot first moves next turn, so that the player always sees it coming.
    pub(super) fn launch(&mut self, shooter: Option<Who>, ray: Ray) {
        let id = self.world.shots.last().map_or(0, |shot| shot.id + 1);
        self.world.shots.push(Shot { id, shooter, ray, turns_flown: 0 });
        self.events.push(Event::Fired(shooter));
        match shooter {
            Some(_) => self.world.schedule.add(Actor::Shot(id), TURN),
            None => self.fly(id),
        }
    }

    pub(super) fn fly(&mut self, id: u32) {
        let Ok(index) = self.world.shots.binary_search_by_key(&id, |shot| shot.id) else { return };
        let shot = self.world.shots[index];
        let (mut tiles, mut is_spent) = (Vec::new(), !self.is_live());
        for at in self.world.sweep(&shot).collect::<Vec<_>>() {
            if !is_spent {
                tiles.push(at);
                is_spent = !self.world.is_vacant(at) && self.land(&shot, at);
            }
        }
        self.events.push(Event::Flew { tiles, is_bolt: shot.shooter.is_none() });
        if is_spent || shot.steps_after(shot.turns_flown + 1) >= self.world.flight(shot.ray).count()
        {
            self.world.shots.remove(index);
        } else {
            self.world.shots[index].turns_flown += 1;
            self.world.schedule.add(Actor::Shot(id), TURN);
        }
    }

    /// Strikes whoever is on `at`, and returns whether that stops the shot.
    fn land(&mut self, shot: &Shot, at: Pos) -> bool {
        match (shot.shooter, self.world.monsters.at(at)) {
            (Some(shooter), None) => self.hurt(shooter, Blow::Shot),
            // A slinger may step onto its own line before the stone has left.
            (Some(shooter), Some(victim)) if victim == shooter.id => return false,
            (Some(_), Some(victim)) => self.slay(victim, Blow::Shot),
            (None, None) => return false,
            // A piercing bolt can meet the same monster on two turns running.
            (None, Some(victim)) if self.world.is_pierced(victim) => return false,
            (None, Some(victim)) => {
                // One that turns on the player waits a turn, or it would strike an unmarked tile.
                if self.flip(victim) == Some(Stance::Chase) {
                    self.hold(victim, 0);
                } else if self.world.has(Upgrade::Barbs) {
                    self.hold(victim, 1);
                }
                return !self.world.has(Upgrade::Pierce);
            }
        }
        true
    }
}
