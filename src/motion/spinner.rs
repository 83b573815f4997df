//! Turning to face a tapped target before firing.

/// Each frame the speed, in degrees, gains `PUSH` up to `TOP_SPEED`. After the turn it is
/// multiplied by `GAIN`.
const PUSH: f64 = 1.0;
const GAIN: f64 = 1.6;
const TOP_SPEED: f64 = 20.0;
/// This near to its goal, the heading jumps the rest of the way.
const SNAP: f64 = 0.5_f64.to_degrees();

/// A heading that swings round to a target, as in Bob Duffy's tap-and-rotate article.
///
/// It turns the short way and gathers speed: 1°, 2.6°, 5.16° and so on, up to 20° a frame. Within
/// half a radian it snaps to the target, and only then may it fire. Headings are degrees in
/// `0..360`, from the x axis toward the y axis, which is clockwise on a screen.
///
/// ```
/// use quarry::motion::Spinner;
///
/// let mut gun = Spinner::new(0.0);
/// gun.aim([0.0, 0.0], [0.0, -5.0]);
/// let frames = (1..).find(|_| gun.tick());
/// assert_eq!((frames, gun.heading()), (Some(7), 270.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spinner {
    heading: f64,
    /// Degrees a frame, negative when turning left.
    speed: f64,
    goal: Option<f64>,
}

impl Spinner {
    /// A spinner at rest. A heading that is not finite counts as 0.
    pub fn new(heading: f64) -> Self {
        Self::resumed(heading, 0.0)
    }

    /// A spinner in mid-turn, which keeps its speed if it is next aimed the same way.
    pub(crate) fn resumed(heading: f64, speed: f64) -> Self {
        Self {
            heading: if heading.is_finite() { wrapped(heading) } else { 0.0 },
            speed,
            goal: None,
        }
    }

    /// The way that it faces now.
    pub fn heading(&self) -> f64 {
        self.heading
    }

    pub(crate) fn speed(&self) -> f64 {
        self.speed
    }

    /// Starts turning to face `target` as seen from `from`, even in mid-turn.
    ///
    /// A target with no bearing, because it is at `from` or is NaN, counts as straight ahead.
    pub fn aim(&mut self, from: [f64; 2], target: [f64; 2]) {
        let bearing = libm::atan2(target[1] - from[1], target[0] - from[0]).to_degrees();
        let ahead = from == target || bearing.is_nan();
        self.goal = Some(if ahead { self.heading } else { wrapped(bearing) });
    }

    /// Turns for one frame. Returns true on the one frame at which it comes to bear: fire then.
    pub fn tick(&mut self) -> bool {
        let Some(goal) = self.goal else { return false };
        let arc = arc(self.heading, goal);
        // Speed gathered the other way is no help.
        let step = ((self.speed * arc.signum()).max(0.0) + PUSH).min(TOP_SPEED);
        if arc.abs() - step <= SNAP {
            *self = Self::new(goal);
            return true;
        }
        self.heading = wrapped(self.heading + step.copysign(arc));
        self.speed = (step * GAIN).copysign(arc);
        false
    }
}

/// The signed turn from `heading` to `goal`, the short way round.
/// An exact about-face goes clockwise, so that every game breaks the tie alike.
fn arc(heading: f64, goal: f64) -> f64 {
    let clockwise = wrapped(goal - heading);
    if clockwise > 180.0 { clockwise - 360.0 } else { clockwise }
}

fn wrapped(degrees: f64) -> f64 {
    // A tiny negative angle rounds up to 360 itself.
    degrees.rem_euclid(360.0) % 360.0
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::motion::Vec2;

    /// The signed turn of every frame, the final snap included.
    fn turns(mut spinner: Spinner, bearing: f64) -> Vec<f64> {
        spinner.aim([0.0; 2], Vec2::at_angle(bearing.to_radians()).0);
        let mut turns = Vec::new();
        loop {
            let before = spinner.heading();
            let bears = spinner.tick();
            assert!((0.0..360.0).contains(&spinner.heading()));
            turns.push(arc(before, spinner.heading()));
            if bears {
                assert!(arc(spinner.heading(), bearing).abs() < 1e-9);
                assert!(!spinner.tick(), "it fires once");
                return turns;
            }
        }
    }

    #[test]
    fn it_gathers_speed_as_in_the_article() {
        let turns = turns(Spinner::new(0.0), 170.0);
        for (turn, expected) in turns.iter().zip([1.0, 2.6, 5.16, 9.256, 15.8096, 20.0, 20.0]) {
            assert!((turn - expected).abs() < 1e-9, "{turns:?}");
        }
    }

    #[test]
    fn the_snap_reaches_across_zero() {
        assert_eq!(turns(Spinner::new(355.0), 10.0).len(), 1);
    }

    proptest! {
        #![proptest_config(crate::chance::seeded_cases(256))]

        #[test]
        fn left_mirrors_right(start in 0.0..360.0, by in 0.1..179.9) {
            let right = turns(Spinner::new(start), start + by);
            let left = turns(Spinner::new(start), start - by);
            prop_assert_eq!(right.len(), left.len());
            prop_assert!(right.iter().zip(left).all(|(right, left)| (right + left).abs() < 1e-9));
        }

        #[test]
        fn a_new_target_in_mid_turn_is_met_the_short_way_without_overshoot(
            start in 0.0..360.0, frames in 0..9, bearing in 0.0..360.0,
        ) {
            let mut spinner = Spinner::new(start);
            spinner.aim([0.0; 2], [-1.0, 0.3]);
            for _ in 0..frames {
                spinner.tick();
            }
            let needed = arc(spinner.heading(), bearing);
            let turns = turns(spinner, bearing);
            let travelled: f64 = turns.iter().map(|turn| turn.abs()).sum();
            prop_assert!((travelled - needed.abs()).abs() < 1e-9);
            prop_assert!(turns.iter().rev().skip(1).all(|turn| turn.abs() <= TOP_SPEED + 1e-9));
        }
    }
}
