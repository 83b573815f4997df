//! Continuous motion: when two bodies meet, where to fire, and turning to face a target.
//!
//! Time is in whatever unit the velocities use: frames, turns or seconds.

mod body;
mod collision;
mod intercept;
mod spinner;
mod vector;

pub use body::Body;
pub use collision::{CollisionError, DEFAULT_TOLERANCE, axis_collision_time, first_contact};
pub use intercept::{Intercept, intercept};
pub use spinner::Spinner;
pub(crate) use vector::{Vec2, Vector};
