//! What every question about motion is asked of.

use super::Vector;

/// A point that moves in a straight line at a steady speed, in `N` dimensions.
///
/// ```
/// use quarry::motion::Body;
///
/// let ship = Body::new([0.0, 1.0], [2.0, 0.0]);
/// assert_eq!(ship.position_at(3.0), [6.0, 1.0]);
/// ```
///
/// Only two and three dimensions compile:
///
/// ```compile_fail
/// let ship = quarry::motion::Body::new([0.0], [2.0]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body<const N: usize> {
    pub(super) position: Vector<N>,
    pub(super) velocity: Vector<N>,
}

impl<const N: usize> Body<N> {
    /// A body that is at `position` at time 0.
    pub fn new(position: [f64; N], velocity: [f64; N]) -> Self {
        const { assert!(N == 2 || N == 3, "a body has two or three dimensions") };
        Self { position: Vector(position), velocity: Vector(velocity) }
    }

    /// Where the body is at `time`.
    pub fn position_at(&self, time: f64) -> [f64; N] {
        (self.position + self.velocity * time).0
    }

    pub(super) fn is_finite(&self) -> bool {
        self.position.0.iter().chain(&self.velocity.0).all(|part| part.is_finite())
    }
}
