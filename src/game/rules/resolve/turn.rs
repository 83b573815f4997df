//! A world while it is being changed, and the events so far.

use std::sync::Arc;

use crate::content::{Terrain, Work};
use crate::game::rules::thinker::Thinker;
use crate::game::rules::{
    Arrival, Event, Goal, Loss, MonsterId, Mood, Player, Rules, Status, TaskProgress, Who, World,
};
use crate::grid::Pos;
use crate::map::floor_of;
use crate::pursuit::{DuelTables, Mind, Minds};

pub(crate) struct Turn<'a> {
    pub(super) world: &'a mut World,
    pub(super) minds: &'a mut Minds,
    /// Whether the monsters think with at best the `field` mind, which needs no table.
    pub(super) is_horde: bool,
    pub(super) events: Vec<Event>,
    /// The tiles that change their shape when the turn ends, and what each becomes.
    pub(super) shifting: Vec<(Pos, Terrain)>,
    /// The machines that work when the turn ends.
    pub(super) tripped: Vec<Pos>,
    /// Whether the tables are no longer those of the ground.
    pub(super) is_reshaped: bool,
}

impl<'a> Turn<'a> {
    /// No time passes unless it is given to [`resolve`](super::resolve).
    pub fn new(world: &'a mut World, minds: &'a mut Minds) -> Self {
        minds.attend(&world.tables);
        Self {
            is_horde: world.is_horde(),
            world,
            minds,
            events: Vec::new(),
            shifting: Vec::new(),
            tripped: Vec::new(),
            is_reshaped: false,
        }
    }

    pub fn world(&self) -> &World {
        self.world
    }

    pub fn into_events(self) -> Vec<Event> {
        self.events
    }

    pub fn emit(&mut self, event: Event) {
        let outcome = self.world.goal.note(&event);
        self.events.push(event);
        self.events.extend(outcome);
    }

    pub(super) fn who(&self, id: MonsterId) -> Who {
        self.world.monsters.who(id)
    }

    pub(super) fn thinker(&mut self, id: MonsterId) -> Thinker<'_> {
        Thinker::new(self.world, self.minds, id, self.is_horde)
    }

    /// Whether monsters and shots still act.
    pub(super) fn is_live(&self) -> bool {
        self.world.status == Status::Playing
    }

    /// Makes a monster, if it is still there, lose what is left of this turn, and `turns` more.
    pub fn hold(&mut self, id: MonsterId, turns: u32) {
        if let Some(monster) = self.world.monsters.get_mut(id) {
            monster.held_through = monster.held_through.max(self.world.turn + turns);
        }
    }

    /// Waking takes the whole turn, so that a sleeper never strikes without a mark.
    pub(super) fn wake(&mut self, id: MonsterId) {
        self.world.monsters[id].mood = Mood::Awake;
        self.hold(id, 0);
    }

    pub fn wake_everything(&mut self) {
        for id in self.world.monsters.select(|monster| monster.mood == Mood::Asleep) {
            self.wake(id);
        }
    }

    /// Takes a monster off the floor, with no event.
    pub fn dismiss(&mut self, id: MonsterId) {
        self.world.monsters.remove(id);
    }

    /// For one monster, or with no `id` for all. `None` gives each its own.
    pub fn give_mind(&mut self, id: Option<MonsterId>, mind: Option<Mind>) {
        if let Some(id) = id {
            self.world.monsters[id].mind = mind;
            return;
        }
        self.world.mind = mind;
        for id in self.world.monsters.select(|_| true) {
            self.world.monsters[id].mind = None;
        }
    }

    /// Those that are still to come.
    pub fn arrivals(&mut self) -> &mut Vec<Arrival> {
        &mut self.world.arrivals
    }

    /// Changes what the player has, but not where they are.
    pub fn equip(&mut self, change: impl FnOnce(&mut Player, &Rules)) {
        let at = self.world.player.at;
        change(&mut self.world.player, &self.world.rules);
        debug_assert_eq!(
            self.world.player.at, at,
            "the solver counts on no reaction moving the player"
        );
    }

    pub fn gain_charges(&mut self, gained: u32) {
        self.equip(|player, rules| player.gain_charges(gained, rules));
    }

    pub fn set_rules(&mut self, rules: Rules) {
        self.world.rules = rules;
    }

    /// Puts something on a tile, if it is bare.
    pub fn lay(&mut self, at: Pos, terrain: Terrain) {
        let has_a_site = self.world.goal.task().is_some_and(|task| task.sites.contains(&at));
        if self.world.terrain_at(at) == Terrain::Floor && !(has_a_site && terrain.is_machine()) {
            self.change_ground(at, terrain);
        }
    }

    /// A change of shape waits for the end of the turn, so that every move in it is made on the
    /// ground that the marks were drawn for.
    pub(super) fn change_ground(&mut self, at: Pos, terrain: Terrain) {
        if terrain.has_the_shape_of(self.world.terrain[at]) {
            self.set_terrain(at, terrain);
        } else {
            self.shifting.push((at, terrain));
        }
    }

    pub(super) fn set_terrain(&mut self, at: Pos, terrain: Terrain) {
        self.is_reshaped |= terrain.is_walkable() != self.world.terrain[at].is_walkable();
        self.world.has_machines |= terrain.is_machine();
        Arc::make_mut(&mut self.world.terrain)[at] = terrain;
        if self.world.knowledge.is_lit(at) {
            self.world.knowledge.learn(at, terrain);
        }
    }

    /// For the rest of the turn the monsters do without tables, so that no key waits for one.
    pub(super) fn learn_the_floor(&mut self) {
        let world = &mut *self.world;
        world.tables = DuelTables::new(floor_of(&world.terrain), world.player.at);
        self.minds.attend(&world.tables);
        self.is_reshaped = false;
        self.is_horde = true;
    }

    pub fn lay_planks(&mut self, tiles: Vec<Pos>) {
        for &at in &tiles {
            self.set_terrain(at, Terrain::Planks);
        }
        self.learn_the_floor();
        self.emit(Event::Worked(Work::Planked, tiles));
    }

    pub(super) fn give_up(&mut self) {
        if let Goal::Task(task) = &mut self.world.goal {
            task.progress = TaskProgress::Failed;
            self.emit(Event::GaveUp);
        }
    }

    pub fn lose(&mut self, loss: Loss) {
        self.world.status = Status::Lost(loss);
    }

    /// Unless the game is lost already.
    pub fn win(&mut self) {
        if self.is_live() {
            self.world.status = Status::Won;
        }
    }

    /// Takes back a win, for a game that has more floors.
    pub fn play_on(&mut self) {
        self.world.status = Status::Playing;
    }
}
