//! Firing, and shots in flight. A prediction only decides where to fire: the flight decides the hit.

use super::Turn;
use crate::content::Stance;
use crate::game::rules::{Actor, Blow, Event, FlipStage, MonsterId, Shot, TURN, Who};
use crate::grid::{Pos, Ray};

const RELOAD_TURNS: u32 = 3;

impl Turn<'_> {
    pub(super) fn swing(&mut self, headings: Vec<f64>, target: Option<Pos>) {
        let player = &mut self.world.player;
        player.heading = headings.last().copied().unwrap_or(player.heading);
        self.emit(Event::Swung(headings));
        // A warden may have robbed the player since the first turn of the swing.
        if let Some(target) = target.filter(|_| self.world.player.charges != Some(0)) {
            self.world.player.pay(1);
            self.launch(None, self.world.lines().aimed(self.world.player.at, target));
        }
    }

    /// Runs a shooter's spinner for one turn, and returns whether it bears on `mark`.
    pub(super) fn turn_toward(&mut self, id: MonsterId, mark: Pos) -> bool {
        let shooter = &mut self.world.monsters[id];
        shooter.spinner.aim(shooter.at.point(), mark.point());
        (0..shooter.kind.species().spin_frames).any(|_| shooter.spinner.tick())
    }

    pub(super) fn shoot(&mut self, id: MonsterId, ray: Ray) {
        if self.turn_toward(id, ray.toward) {
            self.world.monsters[id].reload_turn = self.world.turn + RELOAD_TURNS;
            self.launch(Some(self.world.monsters.who(id)), ray);
        }
    }

    /// A monster's shot first moves next turn, so that the player always sees it coming.
    fn launch(&mut self, shooter: Option<Who>, ray: Ray) {
        let id = self.world.shots.last().map_or(0, |shot| shot.id + 1);
        self.world.shots.push(Shot { id, shooter, ray, turns_flown: 0 });
        self.emit(Event::Fired(shooter));
        match shooter {
            Some(_) => self.world.schedule.add(Actor::Shot(id), TURN),
            None => self.fly(id),
        }
    }

    pub(super) fn fly(&mut self, id: u32) {
        let Ok(index) = self.world.shots.binary_search_by_key(&id, |shot| shot.id) else { return };
        let shot = self.world.shots[index];
        let mut tiles = Vec::new();
        let mut is_spent = !self.is_live();
        for at in self.world.lines().sweep(&shot).collect::<Vec<_>>() {
            if !is_spent {
                tiles.push(at);
                is_spent = !self.world.is_vacant(at) && self.land(&shot, at);
            }
        }
        self.emit(Event::Flew { tiles, is_bolt: shot.shooter.is_none() });
        if is_spent || self.world.lines().is_last_sweep(&shot) {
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
            (Some(_), Some(victim)) if self.has_followed(victim, shot) => return false,
            (Some(_), Some(victim)) => _ = self.run_down(victim, Blow::Shot),
            (None, None) => return false,
            (None, Some(victim)) => return self.bolt(victim),
        }
        true
    }

    /// Whether a slinger has walked onto its own line, behind its stone.
    fn has_followed(&self, id: MonsterId, shot: &Shot) -> bool {
        let monster = &self.world.monsters[id];
        shot.shooter.is_some_and(|shooter| shooter.id == id)
            && monster.course.is_some()
            && monster.at.steps_to(shot.ray.from) <= shot.turns_flown as i32 + 1
    }

    /// Returns whether the bolt stops.
    fn bolt(&mut self, victim: MonsterId) -> bool {
        let pierces = self.world.rules.bolt_pierces;
        // A piercing bolt can meet the same monster on two turns running.
        if !(pierces && matches!(self.world.monsters[victim].flip, FlipStage::Running(_))) {
            let who = self.world.monsters.who(victim);
            let stance = self.flip(victim);
            // One that turns on the player waits a turn, so that the player sees it coming.
            if stance == Some(Stance::Chase) {
                self.hold(victim, 0);
            }
            self.emit(Event::Bolted(who, stance));
        }
        !pierces
    }
}
