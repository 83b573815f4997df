//! The real-time arena: two ships on a plane, in fixed steps. Whoever shows it keeps the clock.

mod bullet;
mod gunner;
mod ship;
mod trials;

pub(crate) use bullet::Bullet;
pub(crate) use gunner::{Gunner, Record};
pub(crate) use ship::FIELD;
pub(crate) use trials::trials;

use crate::chance::{Dice, Stream, dice};
use crate::content::Stance;
use crate::motion::{Spinner, Vec2, intercept};
use ship::Ship;

pub(crate) const STEPS_PER_SECOND: u32 = 60;
const PLAYER_THRUST: f64 = 0.65;
const ENEMY_THRUST: f64 = 0.55;
/// About the size at which a ship is drawn.
const HULL: f64 = 9.0;
const LASER_SPEED: f64 = 8.0;
/// Steps after a hit in which the enemy holds fire, or it would never miss from alongside.
const RESPITE: u32 = 60;

pub(crate) struct Arena {
    pub player: Ship,
    pub enemy: Ship,
    pub stance: Stance,
    pub gunner: Gunner,
    pub spinner: Spinner,
    pub crosshair: Option<Vec2>,
    pub bullet: Option<Bullet>,
    pub lasers: Vec<Bullet>,
    /// By gunner.
    pub records: [Record; 2],
    pub score: u32,
    /// The enemy waits for the player's first move.
    pub has_begun: bool,
    is_turning: bool,
    respite: u32,
    dice: Dice,
}

impl Arena {
    pub fn new(seed: u64) -> Self {
        let mut dice = dice(seed, Stream::Arena, 0);
        Self {
            player: Ship::anywhere(&mut dice),
            enemy: Ship::anywhere(&mut dice),
            stance: Stance::Chase,
            gunner: Gunner::Axis,
            spinner: Spinner::new(0.0),
            crosshair: None,
            bullet: None,
            lasers: Vec::new(),
            records: Default::default(),
            score: 0,
            has_begun: false,
            is_turning: false,
            respite: RESPITE,
            dice,
        }
    }

    /// Thrusts along `direction` until told otherwise, as in the article. Zero coasts.
    pub fn thrust(&mut self, direction: Vec2) {
        self.player.thrust = direction.with_length(PLAYER_THRUST);
        self.has_begun = true;
    }

    /// Puts the crosshair down. The ship spins to it, and then fires.
    pub fn tap(&mut self, at: Vec2) {
        self.crosshair = Some(at);
        self.is_turning = true;
        self.has_begun = true;
    }

    /// Where a laser fired now would meet the enemy, if it held its course.
    pub fn lead_point(&self) -> Vec2 {
        match intercept(self.player.at.0, LASER_SPEED, self.enemy.body()) {
            Ok(Some(shot)) => self.enemy.at + self.enemy.velocity * shot.time,
            _ => self.enemy.at,
        }
    }

    pub fn hits_taken(&self) -> u32 {
        self.records.iter().map(|record| record.hit).sum()
    }

    pub fn step(&mut self) {
        if !self.has_begun {
            return;
        }
        let push = if self.stance == Stance::Chase { ENEMY_THRUST } else { -ENEMY_THRUST };
        self.enemy.thrust = (self.player.at - self.enemy.at).with_length(push);
        self.work_player_gun();
        self.work_enemy_gun();
        self.player.advance();
        self.enemy.advance();
    }

    fn work_player_gun(&mut self) {
        if let Some(target) = self.crosshair.filter(|_| self.is_turning) {
            // The ship moves as it turns, so the bearing is taken afresh each step.
            self.spinner.aim(self.player.at.0, target.0);
            if self.spinner.tick() {
                self.is_turning = false;
                let velocity = Vec2::at_angle(self.spinner.heading().to_radians()) * LASER_SPEED;
                self.lasers.push(Bullet::new(self.player.at, velocity));
            }
        }
        if let Some(laser) = self.lasers.iter().position(|laser| laser.strikes(&self.enemy, HULL)) {
            self.lasers.remove(laser);
            self.score += 1;
            self.enemy = Ship::away_from(self.player.at, &mut self.dice);
        }
        self.lasers.retain_mut(Bullet::advance);
    }

    fn work_enemy_gun(&mut self) {
        self.respite = self.respite.saturating_sub(1);
        if self.bullet.is_none() && self.respite == 0 {
            self.bullet = Bullet::fired_by(self.gunner, &self.enemy, &self.player);
            self.records[self.gunner as usize].fired += u32::from(self.bullet.is_some());
        }
        if let Some(bullet) = self.bullet.take_if(|bullet| bullet.strikes(&self.player, HULL)) {
            if let Some((gunner, _)) = bullet.forecast {
                self.records[gunner as usize].hit += 1;
            }
            self.respite = RESPITE;
            self.enemy = Ship::away_from(self.player.at, &mut self.dice);
        }
        self.bullet.take_if(|bullet| !bullet.advance());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::motion::Vector;

    #[test]
    fn the_enemy_waits_for_the_first_move_then_chases_or_evades() {
        for (stance, sign) in [(Stance::Chase, 1.0), (Stance::Evade, -1.0)] {
            let mut arena = Arena { stance, ..Arena::new(3) };
            let start = arena.enemy.at;
            let toward = arena.player.at - arena.enemy.at;
            for _ in 0..99 {
                arena.step();
            }
            assert_eq!((arena.enemy.at, arena.bullet.is_none()), (start, true));
            arena.thrust(Vec2::ZERO);
            arena.step();
            assert!((arena.enemy.velocity - toward.with_length(sign * 0.55)).length() < 1e-9);
        }
    }

    #[test]
    fn ships_keep_to_their_top_speed_and_the_field() {
        let mut arena = Arena { gunner: Gunner::Lead, ..Arena::new(1) };
        arena.thrust(Vector([3.0, 1.0]));
        for _ in 0..3000 {
            arena.step();
            for ship in [&arena.player, &arena.enemy] {
                assert!(ship.velocity.length() <= 2.0 + 1e-9);
                assert!(ship.at.0.iter().all(|part| (0.0..=FIELD).contains(part)));
            }
        }
        assert!(arena.hits_taken() > 0 && arena.records[Gunner::Axis as usize].fired == 0);
    }

    #[test]
    fn the_ship_turns_to_the_crosshair_before_it_fires() {
        let mut arena = Arena::new(1);
        arena.player.at = Vector([400.0, 200.0]);
        arena.enemy.at = Vector([100.0, 200.0]);
        arena.tap(arena.enemy.at);
        let mut steps_until = |done: fn(&Arena) -> bool| {
            (1..99).find(|_| {
                arena.step();
                done(&arena)
            })
        };
        assert_eq!(steps_until(|arena| !arena.lasers.is_empty()), Some(11));
        assert!(steps_until(|arena| arena.score == 1).is_some());
    }
}
