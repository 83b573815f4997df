//! The whole state of one floor.

use std::sync::Arc;

use super::{Actor, Arrival, Blow, Goal, Knowledge, Monster, Mood, Roster, Rules, Schedule, Shot};
use crate::content::{Find, Item, Kind, Terrain, Trait};
use crate::grid::{Dir, Floor, Grid, Pos};
use crate::pursuit::{DuelTables, Mind, Trail};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Status {
    Playing,
    Won,
    Lost(Loss),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Loss {
    Slain(Kind, Blow),
    /// On a map, which has no floor below on which to make up for it.
    TaskFailed,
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
    pub free_turn: u32,
    /// The turns from which the shove and the dash are ready.
    pub shove_turn: u32,
    pub dash_turn: u32,
    /// The last turn on which smoke hides the player.
    pub veiled_through: u32,
    /// What Tab and bolts are paid with, if they are limited.
    pub charges: Option<u32>,
    pub items: [Option<Item>; 2],
    /// Each opens one lock.
    pub keys: u32,
}

impl Player {
    pub const HEARTS: u32 = 3;

    pub fn new(at: Pos, hearts: u32) -> Self {
        Self {
            at,
            hearts,
            max_hearts: hearts,
            heading: Dir::E.degrees(),
            course: None,
            free_turn: 0,
            shove_turn: 0,
            dash_turn: 0,
            veiled_through: 0,
            charges: None,
            items: [None; 2],
            keys: 0,
        }
    }

    /// The same player, rested, at the start of another floor.
    pub fn arriving_at(&self, at: Pos) -> Self {
        let Self { hearts, max_hearts, charges, items, .. } = *self;
        Self { max_hearts, charges, items, ..Self::new(at, hearts) }
    }

    pub fn heal(&mut self, hearts: u32) {
        self.hearts = (self.hearts + hearts).min(self.max_hearts);
    }

    pub fn grow_a_heart(&mut self) {
        self.hearts = self.hearts + 1;
        self.max_hearts = self.max_hearts + 1;
    }

    pub(super) fn pay(&mut self, cost: u32) {
        self.charges = self.charges.map(|left| left - cost);
    }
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
    pub rules: Rules,
    pub goal: Goal,
    pub finds: Vec<(Pos, Find)>,
    /// The decoy's place, and its last turn.
    pub decoy: Option<(Pos, u32)>,
    pub arrivals: Vec<Arrival>,
    /// Set in an [excerpt](Self::excerpt) of a horde, which must go on thinking as one.
    pub is_part_of_horde: bool,
}

impl World {
    /// A floor on which the player is about to move first. `sight` is a radius, if there is fog.
    pub fn new(
        tables: Arc<DuelTables>,
        terrain: Grid<Terrain>,
        sight: Option<i32>,
        player: Player,
        monsters: Vec<Monster>,
        goal: Goal,
    ) -> Self {
        let mut monsters = Roster::new(tables.floor().no_tiles(), monsters.into_iter().map(Some));
        monsters.pair_twins();
        let mut schedule = Schedule::default();
        for (id, _) in monsters.iter() {
            schedule.add(Actor::Monster(id), 0);
        }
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
            rules: Rules::MAP,
            goal,
            finds: Vec::new(),
            decoy: None,
            arrivals: Vec::new(),
            is_part_of_horde: false,
        }
    }

    pub fn floor(&self) -> &Floor {
        self.tables.floor()
    }

    pub fn terrain_at(&self, at: Pos) -> Terrain {
        self.terrain.get(at).copied().unwrap_or(Terrain::Wall)
    }

    /// Leaves the tables alone, so a caller that changes where one can walk must replace them.
    pub fn set_terrain(&mut self, at: Pos, terrain: Terrain) {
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

    /// Where a monster thinks that the player is. No decoy fools a deaf one.
    pub fn lure(&self, monster: &Monster) -> Pos {
        let decoy = self.decoy.filter(|_| !monster.traits.has(Trait::Deaf));
        decoy.map_or(self.player.at, |(at, _)| at)
    }

    pub(super) fn can_act(&self, monster: &Monster) -> bool {
        monster.mood != Mood::Asleep && self.turn > monster.held_through
    }

    pub fn gain_charges(&mut self, gained: u32) {
        let most = self.rules.max_charges.unwrap_or(u32::MAX);
        self.player.charges = self.player.charges.map(|held| (held + gained).min(most));
    }

    /// The turns from now until `turn`.
    pub fn until(&self, turn: u32) -> u32 {
        turn.saturating_sub(self.turn)
    }
}
