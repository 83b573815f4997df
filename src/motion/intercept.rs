//! Where to fire so that a shot meets a moving target.

use super::collision::validate;
use super::{Body, CollisionError};

/// A shot that meets its target; see [`intercept`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Intercept<const N: usize> {
    /// The way to fire, of length 1. It is zero if the target is already at the muzzle.
    pub direction: [f64; N],
    /// How long the shot flies.
    pub time: f64,
}

/// The quickest shot at `speed` from `muzzle` that meets `target`, or `None` if it is out of reach.
///
/// ```
/// use quarry::motion::{Body, intercept};
///
/// let runner = Body::new([4.0, 0.0], [0.0, 3.0]);
/// let shot = intercept([0.0, 0.0], 5.0, runner)?.expect("the shot is the faster");
/// assert_eq!(runner.position_at(shot.time), [4.0, 3.0]);
/// assert_eq!(intercept([0.0, 0.0], 2.0, runner)?, None);
/// # Ok::<(), quarry::motion::CollisionError>(())
/// ```
///
/// # Errors
///
/// A number that is not finite, or a speed that is not positive.
pub fn intercept<const N: usize>(
    muzzle: [f64; N],
    speed: f64,
    target: Body<N>,
) -> Result<Option<Intercept<N>>, CollisionError> {
    let gun = Body::new(muzzle, [0.0; N]);
    validate(&[gun, target], &(0.0..=0.0), speed)?;
    let gap = target.position - gun.position;
    let course = target.velocity;
    // |gap + course × t| = speed × t is the quadratic a t² + 2 b t + c = 0. This form of its first
    // positive root needs no special case for a = 0, a target exactly as fast as the shot.
    let a = course.dot(course) - speed * speed;
    let b = gap.dot(course);
    let c = gap.dot(gap);
    let time = if c == 0.0 { 0.0 } else { c / ((b * b - a * c).sqrt() - b) };
    let direction = (gap + course * time).with_length(1.0).0;
    Ok((time.is_finite() && time >= 0.0).then_some(Intercept { direction, time }))
}

#[cfg(test)]
mod tests {
    use proptest::array::uniform2;
    use proptest::prelude::*;

    use super::*;
    use crate::motion::Vector;

    #[test]
    fn a_target_as_fast_as_the_shot_is_met_only_if_it_approaches() {
        let time = |vx| intercept([0.0; 2], 1.0, Body::new([8.0, 0.0], [vx, 0.0])).unwrap();
        assert_eq!(time(-1.0).map(|shot| shot.time), Some(4.0));
        assert_eq!(time(1.0), None);
    }

    proptest! {
        #![proptest_config(crate::chance::seeded_cases(300))]

        #[test]
        fn the_shot_is_the_first_that_a_finely_stepped_search_finds(
            at in uniform2(-9.0..9.0), course in uniform2(-3.0..3.0), speed in 0.5..4.0,
        ) {
            let target = Body::new(at, course);
            let in_reach = |&time: &f64| Vector(target.position_at(time)).length() <= speed * time;
            let stepped = (0..=20_000).map(|n| f64::from(n) / 1e3).find(in_reach);
            match intercept([0.0; 2], speed, target).unwrap().filter(|shot| shot.time <= 20.0) {
                Some(shot) => {
                    let end = Vector(shot.direction) * (speed * shot.time);
                    prop_assert!((end - Vector(target.position_at(shot.time))).length() < 1e-9);
                    prop_assert!((stepped.unwrap() - shot.time).abs() <= 1e-3);
                }
                None => prop_assert_eq!(stepped, None),
            }
        }
    }
}
