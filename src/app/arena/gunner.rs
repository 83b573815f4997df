//! The enemy's two ways of deciding when and where to fire.

use super::ship::{Bullet, HORIZON, Ship};
use crate::motion::{Body, Vector, axis_collision_time, intercept};

const BULLET_SPEED: f64 = 4.0;
const AXIS_TOLERANCE: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[derive(serde::Serialize, serde::Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Gunner {
    /// The article's: its own velocity plus a unit toward the target, judged axis by axis.
    Axis,
    Lead,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub(crate) struct Record {
    pub fired: u32,
    pub hit: u32,
}

impl Gunner {
    /// A bullet, if the gunner predicts a hit within the horizon.
    pub(super) fn fire(self, own: &Ship, target: &Ship) -> Option<Bullet> {
        let horizon = f64::from(HORIZON);
        let (velocity, time) = match self {
            Self::Axis => {
                let velocity =
                    (own.velocity + (target.at - own.at).with_length(1.0)).capped(BULLET_SPEED);
                let bullet = Body::new(own.at.0, velocity.0);
                (
                    velocity,
                    axis_collision_time(bullet, target.body(), 0.0..=horizon, AXIS_TOLERANCE)
                        .ok()??,
                )
            }
            Self::Lead => {
                let shot = intercept(own.at.0, BULLET_SPEED, target.body()).ok()??;
                (Vector(shot.direction) * BULLET_SPEED, shot.time)
            }
        };
        (time <= horizon).then(|| Bullet::predicted(own.at, velocity, self, time))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::motion::Vec2;

    #[test]
    fn a_bullet_that_misses_ends_at_its_predicted_time() {
        let at_rest = |x| Ship { at: Vector([x, 100.0]), velocity: Vec2::ZERO, thrust: Vec2::ZERO };
        let mut bullet = Gunner::Lead.fire(&at_rest(100.0), &at_rest(142.0)).unwrap();
        assert_eq!((1..).find(|_| !bullet.advance()), Some(11));
    }
}
