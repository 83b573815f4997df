//! Playing commands on copies of a state, and charging each to the budget.

use std::sync::Arc;

use super::Budget;
use super::feats::Feats;
use super::key::{ByKey, Key, KeyMaker};
use crate::game::State;
use crate::game::rules::{Command, Status, World, has_table, tables_wanted, update_sight, what_if};
use crate::grid::{Dir, Pos};
use crate::pursuit::{DuelTables, Matchup, Minds};
use crate::text::Named;

/// What a search may hold of whole states, in bytes. It makes the others again by their commands.
pub(super) const ROOM_FOR_STATES: usize = 64 << 20;
/// The same for the tables of the floors that changing ground makes.
const ROOM_FOR_TABLES: usize = 64 << 20;
/// What a move costs for each monster that must look ahead, where it has no table.
const LOOKAHEAD_WORK: usize = 30;
/// Solving this many bytes of a floor's tables is charged as one move.
const TABLE_BYTES_PER_MOVE: u64 = 200;

#[derive(Clone)]
pub(super) struct Position {
    pub state: State,
    /// Stands for the terrain and its tables, so that they are hashed only when they change.
    ground: Key,
}

pub(super) struct Mover {
    minds: Minds,
    keys: KeyMaker,
    /// By where one can walk and the [`region`], so that each floor's tables are solved once.
    floors: ByKey<Arc<DuelTables>>,
    most_floors: usize,
    ground_feats: Feats,
    work_per_move: u64,
    /// Roughly, and at most.
    pub bytes_per_state: usize,
}

impl Mover {
    pub fn start(state: &State) -> (Self, Position) {
        let world = &state.world;
        let mut mover = Self {
            minds: Minds::sharing(world.tables().clone()),
            keys: KeyMaker::default(),
            floors: ByKey::default(),
            most_floors: ROOM_FOR_TABLES / floor_bytes(world),
            ground_feats: Feats::of_ground(world),
            work_per_move: work_per_move(world),
            bytes_per_state: state.bytes_of_a_copy(),
        };
        let root = mover.position(state);
        (mover, root)
    }

    pub fn position(&mut self, state: &State) -> Position {
        Position { state: state.clone(), ground: self.ground(&state.world) }
    }

    fn ground(&mut self, world: &World) -> Key {
        self.keys.of_value((world.terrain().cells(), region(world)))
    }

    /// `None` if the command is refused, or loses.
    pub fn play(
        &mut self,
        from: &Position,
        command: Command,
        budget: &mut Budget,
    ) -> Option<Position> {
        let (mut state, _) = from.state.rehearse(command, &mut self.minds)?;
        budget.spend(self.work_per_move);
        let before = &from.state.world;
        let world = &mut state.world;
        if matches!(world.status(), Status::Lost(..)) {
            return None;
        }
        if !Arc::ptr_eq(before.tables(), world.tables())
            && let Some(tables) = self.known_tables(world, budget)
        {
            *world = what_if::sharing(world.clone(), tables);
        }
        // Only an item's target depends on what is in sight.
        if world.player().items != [None; 2] {
            update_sight(world);
        }
        let is_same_ground = Arc::ptr_eq(before.terrain(), world.terrain())
            && Arc::ptr_eq(before.tables(), world.tables());
        let ground = if is_same_ground { from.ground } else { self.ground(world) };
        Some(Position { state, ground })
    }

    /// The tables that this floor had when it was last met. If it is new, its own are kept.
    fn known_tables(&mut self, world: &World, budget: &mut Budget) -> Option<Arc<DuelTables>> {
        let walkable = world.terrain().map(|it| it.is_walkable());
        let floor = self.keys.of_value((walkable.cells(), region(world)));
        if let Some(tables) = self.floors.get(&floor) {
            return Some(tables.clone());
        } else if self.floors.len() <= self.most_floors {
            budget.spend(floor_bytes(world) as u64 / TABLE_BYTES_PER_MOVE);
            self.floors.insert(floor, world.tables().clone());
        } else {
            budget.give_up();
        }
        None
    }

    pub fn key(&mut self, position: &Position) -> Key {
        self.keys.of_state(&position.state, position.ground, self.feats(&position.state))
    }

    /// Of the first position, or any that it leads to.
    pub fn feats(&self, state: &State) -> Feats {
        self.ground_feats.with(state)
    }

    /// The steps to each tile from the player, which the monsters have most often measured already.
    pub fn steps_from_player(&mut self, world: &World) -> impl Fn(Pos) -> Option<u32> {
        self.minds.attend(world.tables());
        let field = self.minds.distance(&[world.player().at]);
        |at| field.get(at)
    }
}

/// Names the region that the tables are of, which is where the player was when the ground last changed.
fn region(world: &World) -> Option<Pos> {
    world.tables().region()?.tiles().first().copied()
}

/// A move costs more with each monster, with each tile that a field floods, and most with each
/// monster that plans, which surveys the ground round the player.
fn work_per_move(world: &World) -> u64 {
    let area = world.terrain().cells().len();
    let monsters = world.monsters();
    let is_horde = world.is_horde();
    let planners = monsters.all().filter(|it| !is_horde && world.is_planner(it));
    let planning =
        |it| area.min(1200) / 150 + if has_table(world, it) { 0 } else { LOOKAHEAD_WORK };
    (1 + monsters.ids_given() / 4 + area / 600 + planners.map(planning).sum::<usize>()) as u64
}

/// Roughly what a floor and its tables take.
fn floor_bytes(world: &World) -> usize {
    let tiles = world.terrain().cells().iter().filter(|it| it.is_walkable()).count();
    let table = |it: Matchup| {
        4 * tiles.min(it.tile_limit()).pow(1 + it.pursuers() as u32) / it.pursuers().pow(2)
    };
    4 * world.terrain().cells().len() + tables_wanted(world).into_iter().map(table).sum::<usize>()
}

/// The commands that turn the player, and so play alike from any heading.
pub(super) fn strides(world: &World) -> impl Iterator<Item = Command> + use<> {
    let has_dash = world.rules().has_dash();
    let dashes = Dir::ALL.iter().filter(move |_| has_dash).map(|&dir| Command::Dash(dir));
    Dir::ALL.iter().map(|&dir| Command::Step(dir)).chain(dashes)
}

/// Waiting, Tab and the items.
pub(super) fn standing_commands(world: &World) -> impl Iterator<Item = Command> {
    let items = world.player().items.into_iter().enumerate();
    let uses = items.filter_map(|(slot, item)| Some((slot, item?))).flat_map(|(slot, item)| {
        let here = world.player().at;
        let tiles = world.floor().tiles().filter(move |&at| item.needs_target() || at == here);
        tiles.map(move |at| Command::Use(slot, item.needs_target().then_some(at)))
    });
    [Command::Wait, Command::Flip, Command::Take].into_iter().chain(uses)
}
