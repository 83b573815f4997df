//! Just enough vector algebra.

use std::array;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Vector<const N: usize>(pub [f64; N]);

pub(crate) type Vec2 = Vector<2>;

impl<const N: usize> Vector<N> {
    pub const ZERO: Self = Self([0.0; N]);

    pub fn dot(self, other: Self) -> f64 {
        self.0.iter().zip(other.0).map(|(a, b)| a * b).sum()
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The same direction at `length`. Zero has no direction and stays zero.
    pub fn with_length(self, length: f64) -> Self {
        if self.length() > 0.0 { self * (length / self.length()) } else { Self::ZERO }
    }

    pub fn capped(self, limit: f64) -> Self {
        if self.length() > limit { self.with_length(limit) } else { self }
    }
}

impl Vec2 {
    /// The unit vector at `radians` from the x axis.
    pub fn at_angle(radians: f64) -> Self {
        Self([libm::cos(radians), libm::sin(radians)])
    }
}

impl<const N: usize> Add for Vector<N> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(array::from_fn(|axis| self.0[axis] + other.0[axis]))
    }
}

impl<const N: usize> Sub for Vector<N> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|axis| self.0[axis] - other.0[axis]))
    }
}

impl<const N: usize> Mul<f64> for Vector<N> {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(self.0.map(|part| part * factor))
    }
}
