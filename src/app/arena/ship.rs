//! Ships with inertia, and what they fire.

use rand::RngExt;

use super::Gunner;
use crate::chance::Dice;
use crate::motion::{Body, Vec2, Vector, first_contact};

/// The side of the square field.
pub(crate) const FIELD: f64 = 512.0;
pub(super) const TOP_SPEED: f64 = 2.0;
/// How far ahead a gunner looks, and how long a laser lasts, in steps.
pub(super) const HORIZON: u32 = 300;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ship {
    pub at: Vec2,
    pub velocity: Vec2,
    pub thrust: Vec2,
}

impl Ship {
    /// At rest, in the middle half of the field.
    pub(super) fn anywhere(dice: &mut Dice) -> Self {
        let at = Vector(std::array::from_fn(|_| dice.random_range(FIELD * 0.25..FIELD * 0.75)));
        Self { at, velocity: Vec2::ZERO, thrust: Vec2::ZERO }
    }

    pub(super) fn away_from(other: Vec2, dice: &mut Dice) -> Self {
        loop {
            let ship = Self::anywhere(dice);
            if (ship.at - other).length() > FIELD / 4.0 {
                return ship;
            }
        }
    }

    pub(super) fn body(&self) -> Body<2> {
        Body::new(self.at.0, self.velocity.0)
    }

    /// One step. A ship bounces off the edge, thrust and all.
    pub(super) fn advance(&mut self) {
        self.at = self.at + self.velocity;
        self.velocity = (self.velocity + self.thrust).capped(TOP_SPEED);
        for axis in 0..2 {
            let inside = self.at.0[axis].clamp(0.0, FIELD);
            let inward = inside - std::mem::replace(&mut self.at.0[axis], inside);
            if inward != 0.0 {
                self.velocity.0[axis] = self.velocity.0[axis].copysign(inward);
                self.thrust.0[axis] = self.thrust.0[axis].copysign(inward);
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Bullet {
    pub at: Vec2,
    pub velocity: Vec2,
    /// Who predicted a hit, and where.
    pub forecast: Option<(Gunner, Vec2)>,
    steps_left: u32,
}

impl Bullet {
    pub(super) fn new(at: Vec2, velocity: Vec2) -> Self {
        Self { at, velocity, forecast: None, steps_left: HORIZON }
    }

    /// As in the article, it lasts only until the `time` at which a hit is predicted.
    pub(super) fn predicted(at: Vec2, velocity: Vec2, gunner: Gunner, time: f64) -> Self {
        let forecast = Some((gunner, at + velocity * time));
        Self { at, velocity, forecast, steps_left: (time.ceil() as u32).max(1) }
    }

    /// Whether it comes within `reach` of `ship` during the next step, however fast it flies.
    pub(super) fn strikes(&self, ship: &Ship, reach: f64) -> bool {
        let contact =
            first_contact(Body::new(self.at.0, self.velocity.0), ship.body(), reach, 0.0..=1.0);
        matches!(contact, Ok(Some(_)))
    }

    /// One step. Returns whether it is still in play.
    pub(super) fn advance(&mut self) -> bool {
        self.at = self.at + self.velocity;
        self.steps_left -= 1;
        self.steps_left > 0 && self.at.0.iter().all(|part| (0.0..=FIELD).contains(part))
    }
}
