//! Ships with inertia.

use rand::RngExt;

use crate::chance::Dice;
use crate::motion::{Body, Vec2, Vector};

/// The side of the square field.
pub(crate) const FIELD: f64 = 512.0;
pub(super) const TOP_SPEED: f64 = 2.0;

#[derive(Clone, Copy)]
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
            let inward = inside - self.at.0[axis];
            self.at.0[axis] = inside;
            if inward != 0.0 {
                self.velocity.0[axis] = self.velocity.0[axis].copysign(inward);
                self.thrust.0[axis] = self.thrust.0[axis].copysign(inward);
            }
        }
    }
}
