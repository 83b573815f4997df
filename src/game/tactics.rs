//! What each kind of monster does with its turn.

use super::run::Upgrade;
use super::schedule::period;
use super::turn::Turn;
use super::{Actor, Blow, Event, Monster, MonsterId, Mood, World};
use crate::bestiary::{Stance, Tactic};
use crate::grid::{Dir, Pos, Ray};
use crate::map::Terrain;
use crate::pursuit::{Mind, Moment};

const CHARGE_LENGTH: usize = 8;
/// An adder heads for the tile this far ahead of the player.
const AMBUSH_STEPS: usize = 3;
/// How many tiles round it an adder searches for grass.
const COVER_SEARCH: i32 = 6;
/// The steps from the player that a slinger likes to keep.
const SLING_RANGE: std::ops::RangeInclusive<i32> = 4..=6;

impl World {
    /// Where the monsters think that the player is.
    pub(super) fn lure(&self) -> Pos {
        self.run().and_then(|run| run.decoy).map_or(self.player.at, |(at, _)| at)
    }

    /// The tiles of legal steps in a straight line.
    pub(super) fn straight(&self, from: Pos, dir: Dir) -> impl Iterator<Item = Pos> {
        let step = move |&at: &Pos| self.floor().can_step(at, dir).then(|| at + dir);
        std::iter::successors(step(&from), step)
    }

    /// The tiles that a ram would trample.
    pub(super) fn lane(&self, from: Pos, dir: Dir) -> impl Iterator<Item = Pos> {
        self.straight(from, dir).take(CHARGE_LENGTH)
    }

    fn can_act(&self, monster: &Monster) -> bool {
        monster.mood != Mood::Asleep && self.turn > monster.held_through
    }

    fn notices_player(&self, monster: &Monster) -> bool {
        let radius = if self.has(Upgrade::SoftStep) { 2 } else { 6 };
        self.run().is_none_or(|run| self.turn > run.veiled_through)
            && Ray::sees(monster.at, self.player.at, radius, |at| self.is_opaque(at))
    }
}

impl Turn<'_> {
    pub(super) fn act(&mut self, id: MonsterId) {
        self.world.monsters[id].course = None;
        let monster = &self.world.monsters[id];
        if !self.world.can_act(monster) {
            if monster.mood == Mood::Asleep && self.world.notices_player(monster) {
                // Waking takes the whole turn, so that a sleeper is never a hidden threat.
                self.world.monsters[id].mood = Mood::Awake;
                self.hold(id, 0);
                self.events.push(Event::Woke(self.world.monsters.who(id)));
            }
            return;
        }
        let mind = self.world.mind_of(monster, self.is_horde);
        match (monster.kind.species().tactic, monster.stance) {
            (Tactic::Guard, _) => _ = self.work_gun(id),
            (Tactic::Ambush, Stance::Evade) => self.hide(id, mind),
            (_, Stance::Evade) => self.flee(id, mind),
            (Tactic::Plod | Tactic::Hunt, _) if mind > Mind::Field => self.hunt(id, mind),
            (Tactic::Plod | Tactic::Hunt, _) => self.approach(id, mind),
            (Tactic::Skirmish, _) => self.skirmish(id, mind),
            (Tactic::Charge, _) => self.ram(id, mind),
            (Tactic::Ambush, _) => self.ambush(id, mind),
        }
    }

    /// A monster's step, which is a strike if it is at the player.
    fn step(&mut self, id: MonsterId, to: Pos) {
        if to == self.world.player.at {
            self.strike(id);
        } else if !self.world.monsters.occupies(to) && to != self.world.lure() {
            let monster = &mut self.world.monsters[id];
            monster.course = Dir::between(monster.at, to);
            self.move_monster(id, to);
        }
    }

    fn strike(&mut self, id: MonsterId) {
        self.hurt(self.world.monsters.who(id), Blow::Strike);
        if self.world.has(Upgrade::Startle)
            && self.world.monsters[id].can_flip()
            && self.world.monsters[id].stance == Stance::Chase
        {
            self.flip(id);
        }
    }

    fn approach(&mut self, id: MonsterId, mind: Mind) {
        let world = &*self.world;
        let to =
            self.minds.chase(mind, world.monsters[id].at, world.lure(), |at| world.is_vacant(at));
        self.step(id, to);
    }

    /// Moves a chaser together with the others of its speed that are due.
    fn hunt(&mut self, leader: MonsterId, mind: Mind) {
        let mut schedule = std::mem::take(&mut self.world.schedule);
        let world = &*self.world;
        let pace = world.monsters[leader].kind.species().pace;
        let joins = |other: &Monster| {
            World::is_pack_kind(other)
                && (other.stance, other.kind.species().pace) == (Stance::Chase, pace)
                && world.mind_of(other, self.is_horde) == mind
                && world.can_act(other)
        };
        let mut pack = schedule.take_due(|id| world.monsters.get(id).is_some_and(joins));
        pack.iter().for_each(|&id| schedule.add(Actor::Monster(id), period(pace)));
        pack.insert(0, leader);
        let (order, phase) = World::tempo(&world.monsters[leader], schedule.now());
        self.world.schedule = schedule;

        let mut trail = std::mem::take(&mut self.world.trail);
        let world = &*self.world;
        let places: Vec<_> = pack.iter().map(|&id| world.monsters[id].at).collect();
        let moment = Moment { order, phase, free: |at| world.is_vacant(at) };
        let goals = self.minds.hunt(mind, &places, world.lure(), moment, &mut trail);
        self.world.trail = trail;

        pack.iter().for_each(|&id| self.world.monsters[id].course = None);
        let mut moves: Vec<_> = pack.into_iter().zip(goals).collect();
        // In whichever order frees the tile.
        while let Some(next) = moves.iter().position(|&(_, to)| !self.world.monsters.occupies(to)) {
            let (id, to) = moves.remove(next);
            self.step(id, to);
        }
    }

    fn escape_route(&mut self, id: MonsterId, mind: Mind) -> Pos {
        let world = &*self.world;
        let monster = &world.monsters[id];
        let (order, phase) = World::tempo(monster, world.schedule.now());
        let moment = Moment { order, phase, free: |at| world.is_vacant(at) };
        self.minds.flee(mind, monster.at, &[world.lure()], world.player.course.is_none(), moment)
    }

    fn flee(&mut self, id: MonsterId, mind: Mind) {
        let to = self.escape_route(id, mind);
        if self.world.run().is_some() {
            let in_reach = |at| self.world.floor().joins(at, self.world.player.at);
            let is_cornered = in_reach(self.world.monsters[id].at) && in_reach(to);
            let mood = std::mem::replace(&mut self.world.monsters[id].mood, Mood::Awake);
            if is_cornered && mood == Mood::Bristling {
                return self.strike(id);
            } else if is_cornered {
                self.world.monsters[id].mood = Mood::Bristling;
                // The warning must last until the player has seen it, however fast the monster.
                self.hold(id, 0);
                self.events.push(Event::Bristled(self.world.monsters.who(id)));
            }
        }
        self.step(id, to);
    }

    /// An evading adder makes for grass that it will reach first, and lies still there.
    fn hide(&mut self, id: MonsterId, mind: Mind) {
        let (from, hunter) = (self.world.monsters[id].at, self.world.lure());
        let is_cover = |&at: &Pos| {
            self.world.terrain_at(at) == Terrain::Grass
                && (at == from || self.world.is_vacant(at))
                && at.steps_to(hunter) > at.steps_to(from) + 1
        };
        let cover = from.within(COVER_SEARCH).filter(is_cover).min_by_key(|at| at.spread(from));
        match cover.map(|cover| (cover, self.toward(id, cover))) {
            Some((cover, to)) if cover == from || (to != from && to.steps_to(hunter) > 1) => {
                self.step(id, to)
            }
            _ => self.flee(id, mind),
        }
    }

    fn ambush(&mut self, id: MonsterId, mind: Mind) {
        let (from, prey) = (self.world.monsters[id].at, self.world.lure());
        let heading = Dir::nearest(self.world.player.heading);
        let post = self.world.straight(prey, heading).take(AMBUSH_STEPS).last().unwrap_or(prey);
        // Once it has got ahead it closes in, so standing still is no defence.
        let is_ahead = from.steps_to(prey) <= 1
            || from.steps_to(post) + from.steps_to(prey) <= post.steps_to(prey);
        match self.toward(id, post) {
            to if is_ahead || to == from => self.approach(id, mind),
            to => self.step(id, to),
        }
    }

    /// The first step of a way to a tile that is not the player's.
    fn toward(&mut self, id: MonsterId, goal: Pos) -> Pos {
        let world = &*self.world;
        let monster = &world.monsters[id];
        // In a horde a field for each errand would cost too much.
        let mind = if self.is_horde { Mind::Brick } else { world.mind_of(monster, false) };
        Some(self.minds.chase(mind, monster.at, goal, |at| world.is_vacant(at)))
            .filter(|&to| world.is_vacant(to))
            .unwrap_or(monster.at)
    }

    fn skirmish(&mut self, id: MonsterId, mind: Mind) {
        let (from, prey) = (self.world.monsters[id].at, self.world.lure());
        let gap = from.steps_to(prey);
        let retreat =
            (gap < *SLING_RANGE.start()).then(|| self.escape_route(id, mind.min(Mind::Field)));
        let retreat = retreat.filter(|to| to.steps_to(prey) > gap);
        if (gap > 2 || retreat.is_none()) && self.work_gun(id) {
            return;
        }
        let has_line = || Ray::clear(from, prey, |at| self.world.is_opaque(at)).is_some();
        if let Some(to) = retreat {
            self.step(id, to);
        } else if gap > *SLING_RANGE.end() || !has_line() {
            self.approach(id, mind);
        }
    }

    fn ram(&mut self, id: MonsterId, mind: Mind) {
        let (from, prey) = (self.world.monsters[id].at, self.world.lure());
        if let Mood::Charging(dir) = self.world.monsters[id].mood {
            return self.charge(id, dir);
        }
        match Dir::between(from, prey)
            .filter(|&dir| self.world.lane(from, dir).any(|at| at == prey))
        {
            Some(dir) => {
                self.world.monsters[id].mood = Mood::Charging(dir);
                self.events.push(Event::MarkedLine(self.world.monsters.who(id)));
            }
            None => self.approach(id, mind),
        }
    }

    fn charge(&mut self, id: MonsterId, dir: Dir) {
        let ram = self.world.monsters.who(id);
        self.world.monsters[id].mood = Mood::Awake;
        for at in self.world.lane(ram.at, dir).collect::<Vec<_>>() {
            if at == self.world.player.at {
                self.hurt(ram, Blow::Trample);
                continue;
            }
            if let Some(victim) = self.world.monsters.at(at) {
                self.slay(victim, Blow::Trample);
            }
            self.move_monster(id, at);
            if !self.world.can_act(&self.world.monsters[id]) {
                break;
            }
        }
        self.hold(id, 1);
    }
}
