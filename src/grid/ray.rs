//! Straight lines over tiles, for sight and for shots alike.

use super::Pos;

/// The line from the centre of `from` through the centre of `toward`, and on past it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ray {
    pub from: Pos,
    pub toward: Pos,
    /// Where the line runs exactly between two tiles, whether it takes the one with the higher
    /// coordinate. That does not depend on which end is which, so lines are symmetric.
    pub leans_high: bool,
}

impl Ray {
    /// A line between two different tiles that `opaque` does not block, if there is one.
    pub fn clear(from: Pos, toward: Pos, opaque: impl Fn(Pos) -> bool) -> Option<Self> {
        let steps = from.steps_to(toward);
        let rays = [false, true].map(|leans_high| Self { from, toward, leans_high });
        rays.into_iter()
            .find(|ray| steps > 0 && ray.tiles(&opaque).nth(steps as usize - 1).is_some())
    }

    /// The clear line if there is one, and otherwise one that stops short.
    pub fn aimed(from: Pos, toward: Pos, opaque: impl Fn(Pos) -> bool) -> Self {
        Self::clear(from, toward, opaque).unwrap_or(Self { from, toward, leans_high: false })
    }

    /// The tile that is `steps` along the line.
    pub fn tile(&self, steps: i32) -> Pos {
        let span = self.from.steps_to(self.toward).max(1);
        let rounding = span - i32::from(!self.leans_high);
        let along = |start: i32, end: i32| {
            let run = 2 * i64::from(steps) * i64::from(end - start) + i64::from(rounding);
            start + run.div_euclid(2 * i64::from(span)) as i32
        };
        Pos::new(along(self.from.x, self.toward.x), along(self.from.y, self.toward.y))
    }

    /// How far the line has run after `steps` tiles, as the crow flies.
    pub fn length(&self, steps: i32) -> f64 {
        let span = self.from.steps_to(self.toward).max(1);
        f64::from(self.from.distance_squared(self.toward)).sqrt() * f64::from(steps)
            / f64::from(span)
    }

    /// The tiles after `from`, up to and including the first opaque one. The line also ends at the
    /// crack between two opaque tiles that touch at a corner.
    pub fn tiles(self, opaque: impl Fn(Pos) -> bool) -> impl Iterator<Item = Pos> {
        let mut last = self.from;
        (1..).map_while(move |steps| {
            let next = self.tile(steps);
            let diagonal = next.x != last.x && next.y != last.y;
            let crack =
                diagonal && opaque(Pos::new(next.x, last.y)) && opaque(Pos::new(last.x, next.y));
            let blocked = crack || (steps > 1 && opaque(last));
            last = next;
            (!blocked).then_some(next)
        })
    }

    /// Whether each of two tiles sees the other, within a round horizon of `radius`.
    pub fn sees(eye: Pos, at: Pos, radius: i32, opaque: impl Fn(Pos) -> bool) -> bool {
        // This is (radius + ½)², rounded down, which leaves no lone tile at each compass point.
        let horizon = radius * (radius + 1);
        eye == at || (eye.distance_squared(at) <= horizon && Self::clear(eye, at, opaque).is_some())
    }
}

/// The tiles in sight of `eye`, sorted.
///
/// A `wall` also shows when it borders visible ground on the eye's side, or a room's far walls
/// would have gaps. Nobody stands in a wall, so sight between actors stays symmetric.
pub(crate) fn visible_from(
    eye: Pos,
    radius: i32,
    opaque: impl Fn(Pos) -> bool,
    wall: impl Fn(Pos) -> bool,
) -> Vec<Pos> {
    let mut seen: Vec<_> =
        eye.within(radius).filter(|&at| Ray::sees(eye, at, radius, &opaque)).collect();
    for index in 0..seen.len() {
        let ground = seen[index];
        if ground == eye || !opaque(ground) {
            let away = |from: i32, by: i32, to: i32| (by - from) * (to - by) >= 0;
            let behind = |at: &Pos| away(eye.x, ground.x, at.x) && away(eye.y, ground.y, at.y);
            seen.extend(ground.neighbours().filter(|at| wall(*at) && behind(at)));
        }
    }
    seen.sort_unstable();
    seen.dedup();
    seen
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_diagonal_wall_has_no_cracks() {
        let wall = |at: Pos| at.x + at.y == 3;
        let seen = visible_from(Pos::new(0, 0), 6, wall, wall);
        assert!(seen.contains(&Pos::new(2, 1)) && seen.iter().all(|at| at.x + at.y <= 3));
    }

    #[test]
    fn a_corridor_shows_both_its_walls_to_the_horizon() {
        let wall = |at: Pos| at.y != 0;
        let seen = visible_from(Pos::new(0, 0), 6, wall, wall);
        assert!((0..=6).all(|x| (-1..=1).all(|y| seen.contains(&Pos::new(x, y)))));
    }

    proptest! {
        #![proptest_config(crate::chance::seeded_cases(200))]

        #[test]
        fn lines_are_symmetric(walls in prop::collection::vec((0..12, 0..12), 0..40), x in 0..12) {
            let opaque = |at: Pos| walls.contains(&(at.x, at.y));
            let eye = Pos::new(x, 5);
            for at in Pos::new(6, 6).within(6) {
                prop_assert_eq!(Ray::sees(eye, at, 9, opaque), Ray::sees(at, eye, 9, opaque));
            }
        }
    }
}
