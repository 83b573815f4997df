//! The whole state of one floor. Anyone may read it, and only the rules can change it.

use std::sync::Arc;

use super::{
    Actor, Goal, Knack, Knowledge, Lines, MapGoals, Monster, Mood, Player, Roster, Rules, Schedule,
    Shot, Tool,
};
use crate::content::{Blow, Breed, Find, Item, Kind, Stance, Terrain, Trait};
use crate::grid::{Floor, Grid, Pos};
use crate::map::Tunnels;
use crate::pursuit::{DuelTables, Mind, Trail};

/// How many turns before an arrival it is heard coming.
pub(crate) const NOTICE_TURNS: u32 = 3;
/// The frames of the spinner in one turn.
const SPIN_FRAMES: usize = 8;
/// With more planning monsters than this, they all share the fields.
const HORDE: usize = 24;
/// How far off a lamp's pool can be made out.
const BY_LAMPLIGHT: i32 = 20;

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

/// A monster that comes in at the end of a turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Arrival {
    pub turn: u32,
    pub at: Pos,
    pub breed: Breed,
}

/// A floor before its first move.
#[derive(Clone)]
pub(crate) struct Setting {
    pub tables: Arc<DuelTables>,
    pub terrain: Grid<Terrain>,
    /// How far the player sees, if there is fog.
    pub sight: Option<i32>,
    pub player: Player,
    pub monsters: Vec<Monster>,
    pub turn: u32,
    pub mind: Option<Mind>,
    pub rules: Rules,
    pub goal: Goal,
    pub finds: Vec<(Pos, Find)>,
    pub arrivals: Vec<Arrival>,
}

/// What play has added to a [`Setting`].
pub(crate) struct Midgame {
    pub knowledge: Knowledge,
    pub monsters: Roster,
    pub shots: Vec<Shot>,
    pub schedule: Schedule,
    pub trail: Trail,
    pub decoy: Option<(Pos, u32)>,
    pub trace: Option<Pos>,
}

/// All that changes on a floor. The saver and the solver's key take this apart with no `..`, so a
/// new field does not compile until both have dealt with it.
#[derive(Debug)]
pub(crate) struct Parts<'a> {
    pub terrain: &'a Grid<Terrain>,
    pub knowledge: &'a Knowledge,
    pub player: &'a Player,
    pub monsters: &'a Roster,
    pub shots: &'a [Shot],
    pub schedule: &'a Schedule,
    pub turn: u32,
    pub status: Status,
    pub trail: &'a Trail,
    pub goal: &'a Goal,
    pub finds: &'a [(Pos, Find)],
    pub decoy: Option<(Pos, u32)>,
    pub trace: Option<Pos>,
    pub arrivals: &'a [Arrival],
}

/// Cheap to copy, so that a turn can be rehearsed: the large parts are shared until they change.
#[derive(Clone)]
pub(crate) struct World {
    pub(super) tables: Arc<DuelTables>,
    pub(super) terrain: Arc<Grid<Terrain>>,
    pub(super) knowledge: Knowledge,
    pub(super) player: Player,
    pub(super) monsters: Roster,
    pub(super) shots: Vec<Shot>,
    pub(super) schedule: Schedule,
    /// The turns that the player has taken, counting the one under way.
    pub(super) turn: u32,
    pub(super) status: Status,
    /// One mind for every walking monster, in place of its own.
    pub(super) mind: Option<Mind>,
    pub(super) trail: Trail,
    pub(super) rules: Rules,
    pub(super) goal: Goal,
    pub(super) finds: Vec<(Pos, Find)>,
    /// The decoy's place, and its last turn.
    pub(super) decoy: Option<(Pos, u32)>,
    pub(super) arrivals: Vec<Arrival>,
    /// On a dark floor, where the monsters last knew the player to be.
    pub(super) trace: Option<Pos>,
    /// Whether the floor has had any machine.
    pub(super) has_machines: bool,
    pub(super) tunnels: Tunnels,
    /// Set in an excerpt of a horde, which must go on thinking as one.
    pub(super) is_part_of_horde: bool,
}

impl World {
    pub fn new(setting: Setting) -> Self {
        let Setting {
            tables,
            terrain,
            sight,
            player,
            monsters,
            turn,
            mind,
            rules,
            goal,
            finds,
            arrivals,
        } = setting;
        let mut monsters = Roster::new(tables.floor().no_tiles(), monsters.into_iter().map(Some));
        monsters.pair_twins();
        let mut schedule = Schedule::default();
        for (id, _) in monsters.iter() {
            schedule.add(Actor::Monster(id), 0);
        }
        let mut world = Self {
            tables,
            knowledge: Knowledge::new(&terrain, sight),
            terrain: Arc::new(terrain),
            player,
            monsters,
            shots: Vec::new(),
            schedule,
            turn,
            status: Status::Playing,
            mind,
            trail: Trail::default(),
            rules,
            goal,
            finds,
            decoy: None,
            arrivals,
            trace: None,
            has_machines: false,
            tunnels: Tunnels::default(),
            is_part_of_horde: false,
        };
        world.survey_machines();
        if rules.has(Knack::ScentsKeys) {
            world.reveal_exits();
        }
        world
    }

    pub fn resumed(setting: Setting, midgame: Midgame) -> Self {
        let Midgame { knowledge, monsters, shots, schedule, trail, decoy, trace } = midgame;
        Self { knowledge, monsters, shots, schedule, trail, decoy, trace, ..Self::new(setting) }
    }

    /// Finds the tunnels, and puts the lights out if there is a lamp.
    pub(super) fn survey_machines(&mut self) {
        self.has_machines |= self.terrain.cells().iter().any(|it| it.is_machine());
        if !self.has_machines {
            return;
        }
        self.tunnels = Tunnels::of(&self.terrain);
        let is_dark = self.terrain.cells().iter().any(|it| it.is_lamp());
        if is_dark && self.knowledge.sight.is_none() {
            self.knowledge.sight = Some(BY_LAMPLIGHT);
        } else if !is_dark && self.trace.is_some() {
            self.knowledge = Knowledge::new(&self.terrain, None);
        }
        self.trace = is_dark.then_some(self.player.at);
    }

    pub fn parts(&self) -> Parts<'_> {
        let Self {
            terrain,
            knowledge,
            player,
            monsters,
            shots,
            schedule,
            turn,
            status,
            trail,
            goal,
            finds,
            decoy,
            arrivals,
            trace,
            // These follow from the terrain and the hunt.
            has_machines: _,
            tunnels: _,
            tables: _,
            rules: _,
            // No move changes these.
            mind: _,
            is_part_of_horde: _,
        } = self;
        Parts {
            terrain,
            knowledge,
            player,
            monsters,
            shots,
            schedule,
            turn: *turn,
            status: *status,
            trail,
            goal,
            finds,
            decoy: *decoy,
            trace: *trace,
            arrivals,
        }
    }

    pub fn tables(&self) -> &Arc<DuelTables> {
        &self.tables
    }

    pub fn terrain(&self) -> &Arc<Grid<Terrain>> {
        &self.terrain
    }

    pub fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    pub fn monsters(&self) -> &Roster {
        &self.monsters
    }

    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    pub fn schedule(&self) -> &Schedule {
        &self.schedule
    }

    pub fn turn(&self) -> u32 {
        self.turn
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn mind(&self) -> Option<Mind> {
        self.mind
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    pub fn finds(&self) -> &[(Pos, Find)] {
        &self.finds
    }

    pub fn decoy(&self) -> Option<(Pos, u32)> {
        self.decoy
    }

    pub fn trace(&self) -> Option<Pos> {
        self.trace
    }

    pub fn has_machines(&self) -> bool {
        self.has_machines
    }

    pub fn tunnels(&self) -> &Tunnels {
        &self.tunnels
    }

    /// In reading order, which in a hunt is that of the floors below.
    pub fn exits(&self) -> impl Iterator<Item = Pos> {
        self.terrain.find(|terrain| terrain.is_exit())
    }

    pub fn floor(&self) -> &Floor {
        self.tables.floor()
    }

    /// The turns from now until `turn`.
    pub fn until(&self, turn: u32) -> u32 {
        turn.saturating_sub(self.turn)
    }

    pub fn terrain_at(&self, at: Pos) -> Terrain {
        self.terrain.get(at).copied().unwrap_or(Terrain::Wall)
    }

    pub fn is_opaque(&self, at: Pos) -> bool {
        self.terrain_at(at).is_opaque()
    }

    #[inline]
    pub fn is_vacant(&self, at: Pos) -> bool {
        at != self.player.at && !self.monsters.occupies(at)
    }

    pub fn lines(&self) -> Lines<impl Fn(Pos) -> Terrain + Copy> {
        Lines(|at| self.terrain_at(at))
    }

    /// The player's headings while swinging round to `target`: a list of frames for each turn.
    pub fn swing(&self, target: Pos) -> Vec<Vec<f64>> {
        let frames = self.player.swing(target);
        if self.rules.has(Knack::DrawsQuickly) {
            return vec![frames];
        }
        frames.chunks(SPIN_FRAMES).map(Vec::from).collect()
    }

    /// Whether the player would catch a monster by coming onto its tile.
    pub(super) fn can_catch(&self, monster: &Monster) -> bool {
        let is_chiselled = self.rules.has(Knack::Chisels)
            && monster.stance == Stance::Evade
            && !self.is_driven(monster);
        is_chiselled || monster.is_catchable_from(self.player.at)
    }

    /// Whether a monster is wanted alive at a site.
    fn is_driven(&self, monster: &Monster) -> bool {
        self.goal.task().is_some_and(|task| {
            task.kind.quarry() == Some(monster.kind)
                && task.kind.row().site.is_some_and(|it| it.row().is_welcome)
        })
    }

    pub fn item_at(&self, place: Pos) -> Option<Item> {
        self.finds.iter().filter(|&&(at, _)| at == place).find_map(|&(_, find)| find.item())
    }

    pub fn would_pick_up(&self, place: Pos) -> bool {
        let has_room = |find: Find| find.item().is_none() || self.player.items.contains(&None);
        self.finds.iter().any(|&(at, find)| at == place && has_room(find))
    }

    /// Whether a snare holds the player.
    pub fn is_held(&self) -> bool {
        self.turn < self.player.free_turn
    }

    /// Whether the player's horn carries to a monster.
    pub(super) fn horn_reaches(&self, monster: &Monster) -> bool {
        let gap = monster.at.steps_to(self.player.at);
        self.rules.tool == Tool::Horn
            && !(self.rules.has(Knack::SparesEvaders) && monster.stance == Stance::Evade)
            && self.rules.horn_reach.is_none_or(|reach| gap <= reach)
    }

    /// Whether the player's horn would flip a monster, or its twin.
    pub fn horn_flips(&self, monster: &Monster) -> bool {
        let answers =
            |it: &Monster| self.horn_reaches(it) && it.can_flip() && !it.traits.has(Trait::Deaf);
        answers(monster) || self.monsters.twin_of(monster).is_some_and(answers)
    }

    /// The monsters that a map with no other goal asks for.
    pub fn prey(&self) -> impl Iterator<Item = &Monster> {
        self.monsters.all().filter(|it| it.is_prey())
    }

    pub(super) fn is_won(&self) -> bool {
        match self.goal {
            Goal::Map(MapGoals { has_exit: false, has_loot: true, loot_left, .. }) => {
                loot_left == 0
            }
            Goal::Map(MapGoals { has_exit: false, has_prey, .. }) => {
                has_prey && self.prey().next().is_none()
            }
            _ => self.goal.is_exit_open() && self.terrain_at(self.player.at).is_exit(),
        }
    }

    /// The arrivals that are near enough to be heard coming.
    pub fn announced(&self) -> impl Iterator<Item = &Arrival> {
        self.arrivals.iter().filter(|arrival| self.until(arrival.turn) <= NOTICE_TURNS)
    }

    /// Where a monster thinks that the player is. No decoy fools a deaf one, or a hunt's warden.
    pub fn lure(&self, monster: &Monster) -> Pos {
        let decoy =
            self.decoy.filter(|_| !monster.traits.has(Trait::Deaf) && !self.barges(monster));
        let is_blind =
            |_: &Pos| monster.at.steps_to(self.player.at) > monster.kind.species().night_sight;
        decoy.map(|(at, _)| at).or(self.trace.filter(is_blind)).unwrap_or(self.player.at)
    }

    pub(super) fn can_act(&self, monster: &Monster) -> bool {
        monster.mood != Mood::Asleep && self.turn > monster.held_through
    }

    /// Whether a monster pushes past the others, and so keeps to no pack.
    pub(super) fn barges(&self, monster: &Monster) -> bool {
        self.rules.has_teamwork() && monster.kind.species().takes_a_toll
    }

    /// The best mind that a monster may use, if it walks at all.
    pub fn own_mind(&self, monster: &Monster) -> Option<Mind> {
        let usual = monster.kind.tactic().mind?;
        Some(monster.mind.or(self.mind).or(monster.born_mind).unwrap_or(usual))
    }

    /// Whether a monster would plan with a table or a search, outside a horde.
    pub fn is_planner(&self, monster: &Monster) -> bool {
        self.own_mind(monster) > Some(Mind::Field)
    }

    pub fn is_horde(&self) -> bool {
        self.is_part_of_horde
            || self.monsters.all().filter(|it| self.is_planner(it)).nth(HORDE).is_some()
    }

    pub(super) fn reveal_exits(&mut self) {
        for at in self.terrain.find(|terrain| terrain.is_exit()) {
            self.knowledge.learn(at, self.terrain[at]);
        }
    }
}

/// A test may arrange a position that no play would lead to.
#[cfg(test)]
impl World {
    pub fn set_ground(&mut self, terrain: Grid<Terrain>, tables: Arc<DuelTables>) {
        self.terrain = Arc::new(terrain);
        self.tables = tables;
        self.has_machines |= self.terrain.cells().iter().any(|it| it.is_machine());
    }

    /// It leaves the tables as they are.
    pub fn set_terrain(&mut self, at: Pos, terrain: Terrain) {
        Arc::make_mut(&mut self.terrain)[at] = terrain;
        self.knowledge.learn(at, terrain);
    }

    pub fn shots_mut(&mut self) -> &mut Vec<Shot> {
        &mut self.shots
    }

    pub fn knowledge_mut(&mut self) -> &mut Knowledge {
        &mut self.knowledge
    }

    pub fn player_mut(&mut self) -> &mut Player {
        &mut self.player
    }

    pub fn monsters_mut(&mut self) -> &mut Roster {
        &mut self.monsters
    }

    pub fn mind_mut(&mut self) -> &mut Option<Mind> {
        &mut self.mind
    }

    pub fn rules_mut(&mut self) -> &mut Rules {
        &mut self.rules
    }

    pub fn goal_mut(&mut self) -> &mut Goal {
        &mut self.goal
    }

    pub fn finds_mut(&mut self) -> &mut Vec<(Pos, Find)> {
        &mut self.finds
    }

    pub fn arrivals_mut(&mut self) -> &mut Vec<Arrival> {
        &mut self.arrivals
    }
}
