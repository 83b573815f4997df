//! The whole state of a game.

use std::sync::Arc;

use super::run::{Run, Upgrade};
use super::{Actor, Blow, Knowledge, Monster, Roster, Schedule, Shot};
use crate::bestiary::Kind;
use crate::grid::{Dir, Floor, Grid, Pos};
use crate::map::Terrain;
use crate::pursuit::{DuelTables, Mind, Trail};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Status {
    Playing,
    Won,
    Lost(Kind, Blow),
}

#[derive(Clone, Debug)]
pub(crate) struct Player {
    pub at: Pos,
    pub hearts: u32,
    pub max_hearts: u32,
    /// In degrees. It follows the last step, or the last shot.
    pub heading: f64,
    /// This turn's step, if there was one: what shots are led by.
    pub course: Option<Dir>,
    /// The turn from which the player can leave a snare.
    pub free_at: u32,
    pub shove_at: u32,
}

impl Player {
    pub const HEARTS: u32 = 3;

    pub fn new(at: Pos, hearts: u32) -> Self {
        let heading = Dir::E.degrees();
        Self { at, hearts, max_hearts: hearts, heading, course: None, free_at: 0, shove_at: 0 }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Mode {
    Map(Errand),
    Run(Run),
}

/// What is left to do on a map.
#[derive(Clone, Debug)]
pub(crate) struct Errand {
    pub name: Arc<str>,
    pub loot_left: u32,
    pub has_loot: bool,
    pub has_exit: bool,
    pub has_prey: bool,
    pub flips_left: Option<u32>,
    pub par: Option<u32>,
}

/// Cheap to copy, so that a turn can be rehearsed: the large parts are shared until they change.
#[derive(Clone)]
pub(crate) struct World {
    pub tables: Arc<DuelTables>,
    pub terrain: Arc<Grid<Terrain>>,
    pub knowledge: Knowledge,
    pub player: Player,
    pub monsters: Roster,
    pub shots: Vec<Shot>,
    pub schedule: Schedule,
    /// The turns that the player has taken, counting the one under way.
    pub turn: u32,
    pub status: Status,
    /// One mind for every walking monster, in place of its own.
    pub mind: Option<Mind>,
    pub trail: Trail,
    pub mode: Mode,
}

impl World {
    /// A floor on which the player is about to move first. `sight` is a radius, if there is fog.
    pub fn new(
        tables: Arc<DuelTables>,
        terrain: Grid<Terrain>,
        sight: Option<i32>,
        player: Player,
        monsters: Vec<Monster>,
        mode: Mode,
    ) -> Self {
        let monsters =
            Roster::new(tables.floor().no_tiles(), monsters.into_iter().map(Some).collect());
        let mut schedule = Schedule::default();
        monsters.iter().for_each(|(id, _)| schedule.add(Actor::Monster(id), 0));
        Self {
            tables,
            knowledge: Knowledge::new(&terrain, sight),
            terrain: Arc::new(terrain),
            player,
            monsters,
            shots: Vec::new(),
            schedule,
            turn: 0,
            status: Status::Playing,
            mind: None,
            trail: Trail::default(),
            mode,
        }
    }

    pub fn floor(&self) -> &Floor {
        self.tables.floor()
    }

    pub fn terrain_at(&self, at: Pos) -> Terrain {
        self.terrain.get(at).copied().unwrap_or(Terrain::Wall)
    }

    /// Swaps one walkable terrain for another, so that the floor and its tables still hold.
    pub(super) fn set_terrain(&mut self, at: Pos, terrain: Terrain) {
        Arc::make_mut(&mut self.terrain)[at] = terrain;
        if self.knowledge.is_lit(at) {
            self.knowledge.learn(at, terrain);
        }
    }

    pub fn is_opaque(&self, at: Pos) -> bool {
        self.terrain_at(at).is_opaque()
    }

    pub fn is_vacant(&self, at: Pos) -> bool {
        at != self.player.at && !self.monsters.occupies(at)
    }

    /// The tiles of legal steps in a straight line.
    pub(super) fn straight(&self, from: Pos, dir: Dir) -> impl Iterator<Item = Pos> {
        let step = move |&at: &Pos| self.floor().can_step(at, dir).then(|| at + dir);
        std::iter::successors(step(&from), step)
    }

    pub fn run(&self) -> Option<&Run> {
        if let Mode::Run(run) = &self.mode { Some(run) } else { None }
    }

    pub fn run_mut(&mut self) -> Option<&mut Run> {
        if let Mode::Run(run) = &mut self.mode { Some(run) } else { None }
    }

    pub fn has(&self, upgrade: Upgrade) -> bool {
        self.run().is_some_and(|run| run.has(upgrade))
    }

    /// The turns from now until `turn`.
    pub fn until(&self, turn: u32) -> u32 {
        turn.saturating_sub(self.turn)
    }

    /// The monsters that a map with no other goal asks for. A warden can never be caught.
    pub(super) fn prey(&self) -> impl Iterator<Item = &Monster> {
        self.monsters.all().filter(|monster| monster.kind.species().can_flip)
    }

    pub(super) fn is_errand_done(&self) -> bool {
        let Mode::Map(errand) = &self.mode else { return false };
        if errand.has_loot || errand.has_exit {
            errand.loot_left == 0
                && (!errand.has_exit || self.terrain_at(self.player.at) == Terrain::Exit)
        } else {
            errand.has_prey && self.prey().next().is_none()
        }
    }
}
