//! Walking many steps at one request, by known ground, and stopping at anything that matters.

use std::collections::VecDeque;

use super::rules::Knack;
use super::{Condition, Game, GoalView, Landmark, MonsterView, Scene};
use crate::content::{Find, Kind, Machine, Terrain};
use crate::game::rules::{MonsterId, Mood, World};
use crate::grid::{Dir, Grid, Pos, Ray, TileSet};
use crate::text::Named;

/// A chaser within this many steps ends a journey.
const TOO_CLOSE: usize = 3;
/// With the warden due in so many turns, there is no time to go round for the loot.
const TOO_LATE: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Destination {
    Tile(Pos),
    Exit,
    /// The nearest thing to pick up, or edge of the unknown.
    Unexplored,
    Straight(Dir),
    /// Each thing that can be picked up by a plain walk, and then this tile.
    LootThen(Pos),
}

impl Destination {
    pub fn of_stairs(at: Pos, scene: &Scene) -> Self {
        if scene.is_at_peace() { Self::LootThen(at) } else { Self::Tile(at) }
    }
}

impl Scene {
    /// Whether a hunt's stairs are open, and nothing that the player knows of will come for them.
    pub fn is_at_peace(&self) -> bool {
        let will_come =
            |it: &MonsterView| it.kind.walks() && (it.is_coming() || it.flipped_for > 0);
        self.stairs().next().is_some()
            && matches!(self.goal, GoalView::Stairs | GoalView::Forfeit)
            && self.warden_in.is_none_or(|turns| turns > TOO_LATE)
            && !self.landmarks.iter().any(|it| matches!(it.1, Landmark::Arrival(..)))
            && !self.monsters.iter().any(will_come)
    }
}

impl Game {
    /// The steps of a journey to the nearest of these tiles.
    pub fn way_to(&self, tiles: &[Pos]) -> Result<Vec<Dir>, Halt> {
        let path = way(&self.state.world, |at| tiles.contains(&at), Halt::NoWay)?;
        Ok(path.into_iter().rev().map(|(_, dir)| dir).collect())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Halt {
    #[error("you are there")]
    Arrived,
    #[error("you know of no way there")]
    NoWay,
    #[error("you know of no way to an exit")]
    NoExit,
    #[error("a lock is in the way: step at it with a key")]
    Locked,
    #[error("there is nothing left to explore")]
    Explored,
    #[error("you stop: the {0} would hit you on the next tile")]
    Marked(Kind),
    #[error("you stop: the {0} is in the way")]
    Blocked(Kind),
    #[error("you stop: the {0} is close")]
    Close(Kind),
    #[error("you stop: you are hurt")]
    Hurt,
    #[error("you stop: the way crosses a snare; ask again to go on")]
    Snare,
    #[error("you stop: the way crosses the {0}; ask again to go on")]
    Machine(Terrain),
    #[error("you stop: something new is in sight")]
    News,
}

/// Steps, last first, each with the tile that it is taken from.
type Path = Vec<(Pos, Dir)>;

pub(crate) struct Journey {
    destination: Destination,
    path: Path,
    /// What was in sight before the latest step, once there has been one.
    before: Option<Sights>,
}

struct Sights {
    monsters: Vec<MonsterId>,
    sleepers: Vec<(MonsterId, Pos)>,
    hearts: u32,
    landmarks: usize,
    sides: [bool; 2],
}

impl Journey {
    pub fn new(destination: Destination) -> Self {
        Self { destination, path: Vec::new(), before: None }
    }

    /// `scene` is the game's present one.
    pub fn next_step(&mut self, game: &mut Game, scene: &Scene) -> Result<Dir, Halt> {
        let world = &game.state.world;
        let from = scene.player.at;
        let now = self.sights(scene);
        let before = self.before.take();
        if let Some(before) = &before {
            self.check_progress(scene, before, &now)?;
        }
        self.before = Some(now);
        let is_exit = |at| scene.knowledge.at(at).is_some_and(Terrain::is_exit);
        match self.destination {
            Destination::Straight(dir) if world.floor().can_step(from, dir) => {
                self.path = vec![(from, dir)]
            }
            Destination::Straight(_) => return Err(Halt::Arrived),
            Destination::Unexplored => {
                self.path = way(world, |at| invites(world, at), Halt::Explored)?
            }
            Destination::LootThen(goal) => {
                self.path = match way_to_loot(world) {
                    Some(path) => path,
                    None => way(world, |at| at == goal, Halt::NoWay)?,
                }
            }
            // The ground may have changed, or a tunnel been blocked.
            _ if self
                .path
                .last()
                .is_some_and(|&(at, dir)| at == from && world.floor().can_step(at, dir)) => {}
            Destination::Tile(goal) => self.path = way(world, |at| at == goal, Halt::NoWay)?,
            Destination::Exit => self.path = way(world, is_exit, Halt::NoExit)?,
        }
        let (_, dir) = self.path.pop().ok_or(Halt::Arrived)?;
        let to = from + dir;
        if let Some(monster) = scene.monster_at(to).filter(|it| !it.kind.species().is_tame) {
            return Err(Halt::Blocked(monster.kind));
        } else if let Some(hit) = scene.mark_at(to).and_then(|mark| mark.hits.first()) {
            return Err(Halt::Marked(hit.by.kind));
        }
        let warning = (to, scene.turn);
        let hazard = match scene.knowledge.at(to) {
            _ if self.destination == Destination::Tile(to) => None,
            Some(it) if it.is_trap() && !world.rules().has(Knack::StepsOverSnares) => {
                Some(Halt::Snare)
            }
            Some(it) if it.is_switch() || it.is_timed() => Some(Halt::Machine(it)),
            _ => None,
        };
        if let Some(halt) = hazard
            && game.warned_of.replace(warning) != Some(warning)
        {
            return Err(halt);
        } else if world.is_held() {
            // This step is spent on the snare, and must be taken again.
            self.path.push((from, dir));
        }
        Ok(dir)
    }

    fn sights(&self, scene: &Scene) -> Sights {
        let is_open = |at| scene.knowledge.at(at).is_some_and(Terrain::is_walkable);
        let side = |turn| match self.destination {
            Destination::Straight(dir) => is_open(scene.player.at + dir.cycled(turn)),
            _ => false,
        };
        // Only fog can bring a landmark into sight, and without it the map may be huge.
        let lit = scene.knowledge.lit.iter().flat_map(|lit| lit.iter());
        let exits = lit.filter(|&&at| scene.knowledge.at(at).is_some_and(Terrain::is_exit)).count();
        Sights {
            monsters: scene.monsters.iter().map(|monster| monster.id).collect(),
            sleepers: scene.knowledge.sleepers.clone(),
            hearts: scene.player.hearts,
            landmarks: scene.finds.len()
                + if self.destination == Destination::Unexplored { exits } else { 0 },
            sides: [side(2), side(-2)],
        }
    }

    fn check_progress(&self, scene: &Scene, before: &Sights, now: &Sights) -> Result<(), Halt> {
        let is_new = |it: &MonsterView| {
            let is_as_left = it.condition == Some(Condition::Asleep)
                && before.sleepers.contains(&(it.id, it.at));
            before.monsters.binary_search(&it.id).is_err() && !is_as_left
        };
        let is_planned = matches!(self.destination, Destination::Tile(_) | Destination::Exit);
        let passes_opening =
            now.sides.iter().zip(before.sides).any(|(&now, before)| now && !before);
        if (is_planned && self.path.is_empty()) || passes_opening {
            Err(Halt::Arrived)
        } else if now.hearts < before.hearts {
            Err(Halt::Hurt)
        } else if let Some(chaser) = close_chaser(scene) {
            Err(Halt::Close(chaser.kind))
        } else if scene.monsters.iter().any(is_new) || now.landmarks > before.landmarks {
            Err(Halt::News)
        } else {
            Ok(())
        }
    }
}

/// A chaser in sight that could walk up to the player in a few steps.
fn close_chaser(scene: &Scene) -> Option<&MonsterView> {
    let lines = scene.knowledge.lines();
    let mut tiles = vec![scene.player.at];
    for _ in 0..TOO_CLOSE {
        let steps = |at| {
            Dir::ALL.iter().filter(move |&&dir| lines.can_step(at, dir)).map(move |&dir| at + dir)
        };
        tiles.extend(tiles.clone().into_iter().flat_map(steps));
        tiles.sort_unstable();
        tiles.dedup();
    }
    scene.monsters.iter().find(|it| {
        it.is_coming()
            && matches!(it.condition, None | Some(Condition::Lurking))
            && it.kind.walks()
            && tiles.binary_search(&it.at).is_ok()
            && scene.knowledge.is_lit(it.at)
    })
}

/// Whether an explorer wants to stand on a known tile.
fn invites(world: &World, at: Pos) -> bool {
    let is_unseen =
        |&dir: &Dir| world.terrain().contains(at + dir) && world.knowledge().at(at + dir).is_none();
    is_prize(world, at) || Dir::CARDINAL.iter().any(is_unseen)
}

/// Loot that takes a risk to reach is left for the player to judge.
fn way_to_loot(world: &World) -> Option<Path> {
    let watched = watched_tiles(world);
    let is_safe =
        |at| !is_awkward(world, at) && !watched.as_ref().is_some_and(|it| it.contains(at));
    way_by(
        world,
        |at| at != world.player().at && is_prize(world, at),
        is_safe,
        Terrain::is_walkable,
    )
}

fn is_prize(world: &World, at: Pos) -> bool {
    world.knowledge().at(at).is_some_and(Terrain::is_loot) || world.would_pick_up(at)
}

/// Whether a step onto a tile would be more than a step.
fn is_awkward(world: &World, at: Pos) -> bool {
    let works =
        |it: Terrain| matches!(it.row().machine, Some(Machine::Trodden { .. } | Machine::Timed(_)));
    let has_a_price = |&(place, find): &(Pos, Find)| {
        place == at && matches!(find, Find::Bell | Find::Chest | Find::Idol)
    };
    world.knowledge().at(at).is_some_and(|it| it.is_trap() || it.is_exit() || works(it))
        || world.finds().iter().any(has_a_price)
        || (world.monsters().occupies(at)
            && world
                .monsters()
                .on(at)
                .is_some_and(|it| world.shows(it) && !it.kind.species().is_tame))
}

/// A shortest way over known ground to the nearest tile that is a `goal`.
/// Where it can it keeps out of the sight of sleepers, and off whatever is awkward.
fn way(world: &World, goal: impl Fn(Pos) -> bool, failure: Halt) -> Result<Path, Halt> {
    let known = world.knowledge();
    let is_clear = |at| goal(at) || !is_awkward(world, at);
    let on_foot =
        |allowed: &dyn Fn(Pos) -> bool| way_by(world, &goal, allowed, Terrain::is_walkable);
    let found = watched_tiles(world)
        .and_then(|watched| on_foot(&|at| is_clear(at) && !watched.contains(at)))
        .or_else(|| on_foot(&is_clear))
        .or_else(|| on_foot(&|_| true));
    found.ok_or_else(|| {
        let with_keys = |terrain: Terrain| terrain.is_walkable() || terrain.is_locked();
        let is_locked = known.terrain.cells().iter().flatten().any(|it| it.is_locked())
            && way_by(world, &goal, |_| true, with_keys).is_some();
        if is_locked { Halt::Locked } else { failure }
    })
}

/// The tiles on which the player would wake a sleeper that they know of, if they know of any.
fn watched_tiles(world: &World) -> Option<TileSet> {
    let known = world.knowledge();
    let sight = world.rules().waking_sight;
    let lairs: Vec<_> = match known.sight {
        Some(_) => known.sleepers.iter().map(|&(_, lair)| lair).collect(),
        None => {
            world.monsters().all().filter(|it| it.mood == Mood::Asleep).map(|it| it.at).collect()
        }
    };
    let mut watched = (!lairs.is_empty()).then(|| world.floor().no_tiles())?;
    for lair in lairs {
        let is_seen = |&at: &Pos| {
            world.terrain().contains(at)
                && Ray::sees(lair, at, sight, |at| known.guess(at).is_opaque())
        };
        for at in lair.within(sight).filter(is_seen) {
            watched.insert(at);
        }
    }
    Some(watched)
}

fn way_by(
    world: &World,
    goal: impl Fn(Pos) -> bool,
    allowed: impl Fn(Pos) -> bool,
    is_passable: fn(Terrain) -> bool,
) -> Option<Path> {
    let start = world.player().at;
    let mut came_by = Grid::filled(world.terrain().width(), world.terrain().height(), None);
    let mut queue = VecDeque::from([start]);
    let is_open = |at| world.knowledge().at(at).is_some_and(is_passable);
    while let Some(mut at) = queue.pop_front() {
        if goal(at) {
            let mut steps = Vec::new();
            while let Some((from, dir)) = came_by[at] {
                steps.push((from, dir));
                at = from;
            }
            return Some(steps);
        }
        // Straight steps first, so that the way does not zigzag.
        for dir in Dir::CARDINAL.into_iter().chain(Dir::CARDINAL.map(|dir| dir.cycled(1))) {
            let twin =
                world.tunnels().twin_of(at + dir).filter(|&it| is_open(it) && !goal(at + dir));
            let to = twin.unwrap_or(at + dir);
            if at.passed(dir).into_iter().all(is_open)
                && to != start
                && came_by[to].is_none()
                && allowed(to)
            {
                came_by[to] = Some((at, dir));
                queue.push_back(to);
            }
        }
    }
    None
}
