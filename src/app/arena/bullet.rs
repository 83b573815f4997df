//! What ships fire.

use super::gunner::{Gunner, HORIZON};
use super::ship::{FIELD, Ship};
use crate::motion::{Body, Vec2, first_contact};

#[derive(Clone, Copy)]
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

    /// As in the article, it lasts only until the time at which a hit is predicted.
    pub(super) fn fired_by(gunner: Gunner, own: &Ship, target: &Ship) -> Option<Self> {
        let (velocity, time) = gunner.aim(own, target)?;
        let forecast = Some((gunner, own.at + velocity * time));
        Some(Self { at: own.at, velocity, forecast, steps_left: (time.ceil() as u32).max(1) })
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::motion::Vector;

    #[test]
    fn a_bullet_that_misses_ends_at_its_predicted_time() {
        let at_rest = |x| Ship { at: Vector([x, 100.0]), velocity: Vec2::ZERO, thrust: Vec2::ZERO };
        let mut bullet = Bullet::fired_by(Gunner::Lead, &at_rest(100.0), &at_rest(142.0)).unwrap();
        assert_eq!((1..).find(|_| !bullet.advance()), Some(11));
    }
}
