//! The enemy's two ways of deciding when and where to fire.

use super::ship::Ship;
use crate::motion::{Body, Vec2, Vector, axis_collision_time, intercept};

/// How far ahead a gunner looks, and how long a laser lasts, in steps.
pub(super) const HORIZON: u32 = 300;
const BULLET_SPEED: f64 = 4.0;
const AXIS_TOLERANCE: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[derive(serde::Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Gunner {
    /// The article's: its own velocity plus a unit toward the target, judged axis by axis.
    Axis,
    Lead,
}

#[derive(Clone, Copy, Default, serde::Serialize)]
pub(crate) struct Record {
    pub fired: u32,
    pub hit: u32,
}

impl Gunner {
    /// A bullet's velocity and the time until it hits, if the gunner predicts that within the horizon.
    pub(super) fn aim(self, own: &Ship, target: &Ship) -> Option<(Vec2, f64)> {
        let horizon = f64::from(HORIZON);
        let (velocity, time) = match self {
            Self::Axis => {
                let velocity =
                    (own.velocity + (target.at - own.at).with_length(1.0)).capped(BULLET_SPEED);
                let bullet = Body::new(own.at.0, velocity.0);
                let time =
                    axis_collision_time(bullet, target.body(), 0.0..=horizon, AXIS_TOLERANCE);
                (velocity, time.ok()??)
            }
            Self::Lead => {
                let shot = intercept(own.at.0, BULLET_SPEED, target.body()).ok()??;
                (Vector(shot.direction) * BULLET_SPEED, shot.time)
            }
        };
        (time <= horizon).then_some((velocity, time))
    }
}
