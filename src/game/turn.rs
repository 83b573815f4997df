//! One turn being resolved: the scheduler's loop, and the effects that every actor shares.

use super::actions::Action;
use super::run::Find;
use super::schedule::period;
use super::{Actor, Blow, Event, Flip, MonsterId, Mood, Status, TURN, Who, World};
use crate::bestiary::Stance;
use crate::grid::{Dir, Pos};
use crate::map::Terrain;
use crate::pursuit::Minds;

pub(super) const SNARE_TURNS: u32 = 2;

pub(super) struct Turn<'a> {
    pub world: &'a mut World,
    pub minds: &'a mut Minds,
    pub events: Vec<Event>,
    pub is_horde: bool,
}

impl Turn<'_> {
    pub fn resolve(world: &mut World, minds: &mut Minds, action: Action) -> Vec<Event> {
        minds.attend(&world.tables);
        let mut turn = Turn { is_horde: world.is_horde(), world, minds, events: Vec::new() };
        turn.perform(action);
        turn.events
    }

    /// Spends one turn of the player's on `deed`, and runs everyone who is due before the next.
    pub fn spend(&mut self, deed: impl FnOnce(&mut Self)) {
        self.world.turn = self.world.turn.saturating_add(1);
        self.world.player.course = None;
        self.world.schedule.add(Actor::Player, TURN);
        deed(self);
        self.check_for_win();
        // Once the floor is decided the clock still runs, so that the schedule stays whole.
        while let Some(actor) = self.world.schedule.pop() {
            match actor {
                Actor::Player => break,
                Actor::Shot(id) => self.fly(id),
                Actor::Monster(id) => {
                    let Some(monster) = self.world.monsters.get(id) else { continue };
                    self.world.schedule.add(actor, period(monster.kind.species().pace));
                    if self.is_live() {
                        self.act(id);
                    }
                }
            }
        }
        self.check_for_win();
        self.wind_run_clocks();
    }

    /// Whether monsters and shots still act: not after the end, nor once the stairs are taken.
    pub fn is_live(&self) -> bool {
        self.world.status == Status::Playing
            && self.world.run().is_none_or(|run| run.offer.is_empty())
    }

    fn check_for_win(&mut self) {
        if self.is_live() && self.world.is_errand_done() {
            self.world.status = Status::Won;
        }
    }

    pub fn hurt(&mut self, by: Who, blow: Blow) {
        if self.is_live() {
            self.world.player.hearts -= 1;
            self.events.push(Event::Hit(by, blow));
            if self.world.player.hearts == 0 {
                self.world.status = Status::Lost(by.kind, blow);
            }
        }
    }

    /// Puts a monster on a vacant tile, where a snare may take it.
    pub fn move_monster(&mut self, id: MonsterId, to: Pos) {
        self.world.monsters.relocate(id, to);
        if self.spring_snare(to) {
            self.hold(id, SNARE_TURNS);
            self.events.push(Event::Snared(Some(self.world.monsters.who(id))));
        }
    }

    /// Whether `at` had a snare, which is now spent.
    pub fn spring_snare(&mut self, at: Pos) -> bool {
        let is_set = self.world.terrain[at] == Terrain::Snare;
        if is_set {
            self.world.set_terrain(at, Terrain::Floor);
        }
        is_set
    }

    /// Makes a monster lose what is left of this turn, and `turns` more.
    pub fn hold(&mut self, id: MonsterId, turns: u32) {
        let monster = &mut self.world.monsters[id];
        monster.held_through = monster.held_through.max(self.world.turn + turns);
    }

    /// Pushes a monster up to `tiles` tiles, as far as there is room.
    pub fn push(&mut self, id: MonsterId, dir: Dir, tiles: u32) {
        match self.world.monsters[id].mood {
            Mood::Asleep => self.wake(id),
            _ => self.world.monsters[id].mood = Mood::Awake,
        }
        for _ in 0..tiles {
            let Some(to) = self.world.shoved_to(self.world.monsters[id].at, dir) else { return };
            let terrain = self.world.terrain[to];
            if terrain == Terrain::Water {
                return self.slay(id, Blow::Water);
            }
            self.move_monster(id, to);
            if terrain == Terrain::Snare {
                return;
            }
        }
    }

    pub fn slay(&mut self, id: MonsterId, blow: Blow) {
        let who = self.world.monsters.who(id);
        self.events.push(Event::Slain(who, blow));
        let had_key = self.world.monsters.remove(id).is_some_and(|monster| monster.has_key);
        if let Some(run) = self.world.run_mut().filter(|_| had_key) {
            run.finds.push((who.at, Find::Key));
            self.world.knowledge.learn(who.at, self.world.terrain[who.at]);
            self.events.push(Event::KeyDropped(who.at));
        }
    }

    /// Flips a monster if it can be: for good on a map, and for a while in a run.
    pub fn flip(&mut self, id: MonsterId) -> Option<Stance> {
        let ends = self.world.run().map(|run| self.world.turn + run.flip_turns());
        let who = self.world.monsters.who(id);
        let monster = &mut self.world.monsters[id];
        if !monster.can_flip() {
            self.events.push(Event::Unflippable(who));
            return None;
        }
        monster.stance = monster.stance.flipped();
        monster.mood = Mood::Awake;
        monster.flip = ends.map_or(Flip::Ready, Flip::Running);
        self.events.push(Event::Flipped(who, monster.stance));
        Some(monster.stance)
    }
}
