//! When two moving bodies meet.

use std::ops::RangeInclusive;

use super::Body;

/// The tolerance that the article gives [`axis_collision_time`] by default.
pub const DEFAULT_TOLERANCE: f64 = 0.1;

/// A question about motion that has no meaning.
///
/// ```
/// use quarry::motion::{Body, CollisionError, first_contact};
///
/// let rock = Body::new([0.0, 0.0], [0.0, 0.0]);
/// assert_eq!(first_contact(rock, rock, 1.0, 5.0..=2.0), Err(CollisionError::BadWindow));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CollisionError {
    /// The window starts before time 0 or ends before it starts.
    #[error("the time window must start at 0 or later, and not end before it starts")]
    BadWindow,
    /// An input is NaN or infinite.
    #[error("every number must be finite")]
    NotFinite,
    /// A tolerance, a reach or a speed is zero or negative.
    #[error("a tolerance, a reach or a speed must be greater than zero")]
    NotPositive,
}

/// The time at which two points meet, by the axis method of Matt Lloyd's article.
///
/// It finds when the bodies are level on each axis. If all those times lie in `window` and within
/// `tolerance` of each other, the answer is their mean.
///
/// **It reports a miss whenever the relative speed on an axis is zero**, so it misses a head-on
/// shot along a row. It is here for comparison; [`first_contact`] is exact.
///
/// ```
/// use quarry::motion::{Body, DEFAULT_TOLERANCE, axis_collision_time};
///
/// let a = Body::new([0.0, 0.0], [1.0, 1.0]);
/// let b = Body::new([10.0, 10.0], [-1.0, -1.0]);
/// assert_eq!(axis_collision_time(a, b, 0.0..=60.0, DEFAULT_TOLERANCE), Ok(Some(5.0)));
/// ```
///
/// # Errors
///
/// A bad window, a number that is not finite, or a tolerance that is not positive.
pub fn axis_collision_time<const N: usize>(
    a: Body<N>,
    b: Body<N>,
    window: RangeInclusive<f64>,
    tolerance: f64,
) -> Result<Option<f64>, CollisionError> {
    validate(&[a, b], &window, tolerance)?;
    let gap = a.position - b.position;
    let closing = b.velocity - a.velocity;
    // No relative speed gives infinity or NaN, and no window contains either.
    let times: [f64; N] = std::array::from_fn(|axis| gap.0[axis] / closing.0[axis]);
    let agree = |time: &f64| times.iter().all(|other| (time - other).abs() <= tolerance);
    let meet = times.iter().all(|time| window.contains(time) && agree(time));
    Ok(meet.then(|| times.iter().sum::<f64>() / N as f64))
}

/// The first time in `window` at which two bodies are within `reach`, the sum of their radii.
///
/// ```
/// use quarry::motion::{Body, first_contact};
///
/// let bullet = Body::new([0.0, 0.0], [3.0, 0.0]);
/// let ship = Body::new([9.0, 0.0], [-1.0, 0.0]);
/// assert_eq!(first_contact(bullet, ship, 1.0, 0.0..=60.0), Ok(Some(2.0)));
/// ```
///
/// # Errors
///
/// A bad window, a number that is not finite, or a reach that is not positive.
pub fn first_contact<const N: usize>(
    a: Body<N>,
    b: Body<N>,
    reach: f64,
    window: RangeInclusive<f64>,
) -> Result<Option<f64>, CollisionError> {
    validate(&[a, b], &window, reach)?;
    let drift = b.velocity - a.velocity;
    let gap = b.position - a.position + drift * *window.start();
    if gap.length() <= reach {
        return Ok(Some(*window.start()));
    }
    if gap.dot(drift) >= 0.0 {
        return Ok(None);
    }
    // Working back from the closest approach keeps its precision when the bodies start far apart.
    let closest = -gap.dot(drift) / drift.dot(drift);
    let miss = (gap + drift * closest).length();
    if miss > reach {
        return Ok(None);
    }
    let overlap = (reach * reach - miss * miss).sqrt() / drift.length();
    let time = window.start() + (closest - overlap).max(0.0);
    Ok(window.contains(&time).then_some(time))
}

pub(super) fn validate<const N: usize>(
    bodies: &[Body<N>],
    window: &RangeInclusive<f64>,
    size: f64,
) -> Result<(), CollisionError> {
    let numbers = [*window.start(), *window.end(), size];
    if !(bodies.iter().all(Body::is_finite) && numbers.iter().all(|number| number.is_finite())) {
        Err(CollisionError::NotFinite)
    } else if *window.start() < 0.0 || window.is_empty() {
        Err(CollisionError::BadWindow)
    } else if size <= 0.0 {
        Err(CollisionError::NotPositive)
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::array::uniform3;
    use proptest::prelude::*;

    use super::*;
    use crate::motion::Vector;

    const RISING: ([f64; 2], [f64; 2]) = ([0.0, 0.0], [1.0, 1.0]);

    fn axis_time(at: [f64; 2], window: RangeInclusive<f64>, tolerance: f64) -> Option<f64> {
        let a = Body::new(RISING.0, RISING.1);
        let b = Body::new(at, [-1.0, -1.0]);
        axis_collision_time(a, b, window, tolerance).unwrap()
    }

    #[test]
    fn the_axis_method_averages_times_within_the_tolerance() {
        assert_eq!(axis_time([10.0, 11.0], 0.0..=9.0, 0.5), Some(5.25));
        assert_eq!(axis_time([10.0, 11.0], 0.0..=9.0, DEFAULT_TOLERANCE), None);
    }

    #[test]
    fn the_axis_method_needs_every_axis_in_the_window() {
        assert_eq!(axis_time([10.0, 11.0], 0.0..=5.3, 0.5), None);
        assert_eq!(axis_time([10.0, 11.0], 5.1..=9.0, 0.5), None);
    }

    #[test]
    fn the_axis_method_compares_all_three_axes() {
        let time = |at| {
            let a = Body::new([0.0; 3], [1.0; 3]);
            let b = Body::new(at, [0.0; 3]);
            axis_collision_time(a, b, 0.0..=9.0, 1.0).unwrap()
        };
        assert_eq!(time([4.5, 5.0, 5.5]), Some(5.0));
        assert_eq!(time([4.0, 5.0, 6.0]), None);
    }

    #[test]
    fn only_the_exact_method_sees_a_shot_along_a_row() {
        let a = Body::new([0.0, 0.0], [1.0, 0.0]);
        let b = Body::new([11.0, 0.0], [-1.0, 0.0]);
        assert_eq!(axis_collision_time(a, b, 0.0..=9.0, 8.0), Ok(None));
        assert_eq!(first_contact(a, b, 1.0, 0.0..=9.0), Ok(Some(5.0)));
    }

    #[test]
    fn meaningless_questions_are_errors() {
        let a = Body::new(RISING.0, RISING.1);
        let ask = |b, window, tolerance| axis_collision_time(a, b, window, tolerance).unwrap_err();
        assert_eq!(ask(a, -1.0..=1.0, 0.1), CollisionError::BadWindow);
        assert_eq!(ask(a, 2.0..=1.0, 0.1), CollisionError::BadWindow);
        assert_eq!(ask(a, 0.0..=f64::INFINITY, 0.1), CollisionError::NotFinite);
        assert_eq!(ask(a, 0.0..=1.0, 0.0), CollisionError::NotPositive);
        let lost = Body::new([f64::NAN, 0.0], [0.0; 2]);
        assert_eq!(ask(lost, 0.0..=1.0, 0.1), CollisionError::NotFinite);
    }

    proptest! {
        #![proptest_config(crate::chance::seeded_cases(300))]

        #[test]
        fn first_contact_agrees_with_a_finely_stepped_flight(
            at in uniform3(-9.0..9.0), velocity in uniform3(-2.0..2.0), reach in 1.0..7.0,
        ) {
            let a = Body::new([0.0; 3], [0.3, 0.0, -0.2]);
            let b = Body::new(at, velocity);
            let gap = |time| (Vector(a.position_at(time)) - Vector(b.position_at(time))).length();
            let stepped = (1000..=10_000).map(|n| f64::from(n) / 1e3).find(|&t| gap(t) <= reach);
            match (first_contact(a, b, reach, 1.0..=10.0).unwrap(), stepped) {
                (Some(exact), Some(stepped)) => prop_assert!((exact - stepped).abs() <= 1e-3),
                (exact, stepped) => prop_assert_eq!(exact, stepped),
            }
        }
    }
}
