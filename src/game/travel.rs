//! Walking many steps at one request, by known ground, and stopping at anything that matters.

use std::collections::VecDeque;

use super::{MonsterId, Scene, World};
use crate::bestiary::{Stance, Tactic};
use crate::grid::{Dir, Grid, Pos};
use crate::map::Terrain;

/// A chaser this near ends a journey.
const TOO_CLOSE: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Destination {
    Tile(Pos),
    Exit,
    /// The nearest thing to pick up, or edge of the unknown.
    Unexplored,
    Straight(Dir),
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Halt {
    #[error("you are there")]
    Arrived,
    #[error("you know of no way there")]
    NoWay,
    #[error("you know of no way to an exit")]
    NoExit,
    #[error("there is nothing left to explore")]
    Explored,
    #[error("you stop short of danger")]
    Danger,
    #[error("you stop: something new is in sight")]
    News,
}

pub(crate) struct Journey {
    destination: Destination,
    /// The steps left, last first.
    path: Vec<Dir>,
    /// What was in sight before the latest step, once there has been one.
    before: Option<Sights>,
}

struct Sights {
    monsters: Vec<MonsterId>,
    hearts: u32,
    landmarks: usize,
    sides: [bool; 2],
}

impl Journey {
    pub fn new(destination: Destination) -> Self {
        Self { destination, path: Vec::new(), before: None }
    }

    pub fn next_step(&mut self, world: &World, scene: &Scene) -> Result<Dir, Halt> {
        let (from, now) = (scene.player.at, self.sights(scene));
        let before = self.before.take();
        if let Some(before) = &before {
            self.check_progress(scene, before, &now)?;
        }
        self.before = Some(now);
        let is = |terrain| move |at| scene.knowledge.at(at) == Some(terrain);
        match self.destination {
            Destination::Straight(dir) if world.floor().can_step(from, dir) => {
                self.path = vec![dir]
            }
            Destination::Straight(_) => return Err(Halt::Arrived),
            Destination::Unexplored => {
                self.path = world.way(|at| world.invites(at)).ok_or(Halt::Explored)?
            }
            _ if before.is_some() => {}
            Destination::Tile(goal) => self.path = world.way(|at| at == goal).ok_or(Halt::NoWay)?,
            Destination::Exit => self.path = world.way(is(Terrain::Exit)).ok_or(Halt::NoExit)?,
        }
        let dir = self.path.pop().ok_or(Halt::Arrived)?;
        let is_snare =
            is(Terrain::Snare)(from + dir) && self.destination != Destination::Tile(from + dir);
        if is_snare
            || scene.threats.contains(&(from + dir))
            || scene.monster_at(from + dir).is_some()
        {
            return Err(Halt::Danger);
        }
        Ok(dir)
    }

    fn sights(&self, scene: &Scene) -> Sights {
        let is_open = |at| scene.knowledge.at(at).is_some_and(Terrain::is_walkable);
        let side = |turn| match self.destination {
            Destination::Straight(dir) => {
                is_open(scene.player.at + crate::text::Named::cycled(dir, turn))
            }
            _ => false,
        };
        // Only fog can bring a landmark into sight, and without it the map may be huge.
        let lit = scene.knowledge.lit.iter().flat_map(|lit| lit.iter());
        let exits = lit.filter(|&&at| scene.knowledge.at(at) == Some(Terrain::Exit)).count();
        Sights {
            monsters: scene.monsters.iter().map(|monster| monster.id).collect(),
            hearts: scene.player.hearts,
            landmarks: scene.finds.len()
                + if self.destination == Destination::Unexplored { exits } else { 0 },
            sides: [side(2), side(-2)],
        }
    }

    fn check_progress(&self, scene: &Scene, before: &Sights, now: &Sights) -> Result<(), Halt> {
        let is_close = scene.monsters.iter().any(|it| {
            (it.stance, it.condition) == (Stance::Chase, None)
                && it.kind.species().tactic != Tactic::Guard
                && scene.knowledge.is_lit(it.at)
                && it.at.steps_to(scene.player.at) <= TOO_CLOSE
        });
        let is_new = |id| before.monsters.binary_search(id).is_err();
        let is_planned = matches!(self.destination, Destination::Tile(_) | Destination::Exit);
        let passes_opening =
            now.sides.iter().zip(before.sides).any(|(&now, before)| now && !before);
        if (is_planned && self.path.is_empty()) || passes_opening {
            Err(Halt::Arrived)
        } else if now.hearts < before.hearts || is_close {
            Err(Halt::Danger)
        } else if now.monsters.iter().any(is_new) || now.landmarks > before.landmarks {
            Err(Halt::News)
        } else {
            Ok(())
        }
    }
}

impl World {
    /// Whether an explorer wants to stand on a known tile.
    pub fn invites(&self, at: Pos) -> bool {
        let is_unseen =
            |&dir: &Dir| self.terrain.contains(at + dir) && self.knowledge.at(at + dir).is_none();
        self.knowledge.at(at) == Some(Terrain::Loot)
            || self.run().is_some_and(|run| run.would_pick_up(at))
            || Dir::CARDINAL.iter().any(is_unseen)
    }

    /// The steps, last first, of a shortest way over known ground to the nearest tile that is a
    /// `goal`. It keeps off snares, exits and sleeping monsters where it can.
    pub fn way(&self, goal: impl Fn(Pos) -> bool) -> Option<Vec<Dir>> {
        let is_awkward = |at| {
            matches!(self.knowledge.at(at), Some(Terrain::Snare | Terrain::Exit))
                || (self.knowledge.is_lit(at) && self.monsters.occupies(at))
        };
        self.way_by(&goal, |at| goal(at) || !is_awkward(at))
            .or_else(|| self.way_by(&goal, |_| true))
    }

    fn way_by(
        &self,
        goal: impl Fn(Pos) -> bool,
        allowed: impl Fn(Pos) -> bool,
    ) -> Option<Vec<Dir>> {
        let start = self.player.at;
        let mut came_by = Grid::filled(self.terrain.width(), self.terrain.height(), None);
        let mut queue = VecDeque::from([start]);
        while let Some(mut at) = queue.pop_front() {
            if goal(at) {
                let back = || came_by[at].inspect(|&dir| at = at.ahead(dir, -1));
                return Some(std::iter::from_fn(back).collect());
            }
            // Straight steps first, so that the way does not zigzag.
            let is_straight = |to: &Pos| to.distance_squared(at) == 1;
            let steps = || self.floor().steps(at);
            for to in steps().filter(is_straight).chain(steps().filter(|to| !is_straight(to))) {
                if to != start
                    && came_by[to].is_none()
                    && self.knowledge.at(to).is_some()
                    && allowed(to)
                {
                    came_by[to] = Dir::between(at, to);
                    queue.push_back(to);
                }
            }
        }
        None
    }
}
