//! Lines of fire: where a shot flies, and where to aim it at something that moves.

use super::Who;
use crate::content::{SHOT_RANGE, Terrain};
use crate::grid::{Dir, Pos, Ray};
use crate::motion::{Body, Vector, first_contact, intercept};

/// In tiles a turn, as the crow flies.
const SPEED: f64 = 3.0;
/// No shot is in the air for longer.
const FLIGHT_TURNS: u32 = 6;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shot {
    /// Unique among the shots in flight.
    pub id: u32,
    /// `None` for the player's bolt.
    pub shooter: Option<Who>,
    pub ray: Ray,
    pub turns_flown: u32,
}

impl Shot {
    /// The tiles of the ray that it has entered after `turns`.
    fn steps_after(&self, turns: u32) -> usize {
        (1..=SHOT_RANGE)
            .take_while(|&steps| self.ray.length(steps) <= SPEED * f64::from(turns) + 0.5)
            .count()
    }

    pub fn at(&self) -> Pos {
        self.ray.tile(self.steps_after(self.turns_flown) as i32)
    }
}

/// Lines over some terrain: the true one for the rules, and the known one for the crosshair.
#[derive(Clone, Copy)]
pub(crate) struct Lines<F>(pub F);

impl<F: Fn(Pos) -> Terrain + Copy> Lines<F> {
    pub fn clear(self, from: Pos, to: Pos) -> Option<Ray> {
        Ray::clear(from, to, |at| self.0(at).is_opaque())
    }

    pub fn aimed(self, from: Pos, to: Pos) -> Ray {
        Ray::aimed(from, to, |at| self.0(at).is_opaque())
    }

    /// Every tile that a shot along `ray` can cross.
    pub fn flight(self, ray: Ray) -> impl Iterator<Item = Pos> {
        let tiles = ray.tiles(move |at| self.0(at).is_opaque()).take(SHOT_RANGE as usize);
        tiles.take_while(move |&at| !self.0(at).is_solid())
    }

    /// The tiles that a shot crosses in its next turn. They start with the one that it is on, or
    /// whoever walked at it would pass straight through.
    pub fn sweep(self, shot: &Shot) -> impl Iterator<Item = Pos> + use<F> {
        let [from, to] = [0, 1].map(|more| shot.steps_after(shot.turns_flown + more));
        self.flight(shot.ray).take(to).skip(from.saturating_sub(1))
    }

    /// Its next sweep, and each after that until it falls.
    pub fn sweeps(self, shot: Shot) -> impl Iterator<Item = impl Iterator<Item = Pos>> {
        let onward = move |shot: &Shot| {
            (!self.is_last_sweep(shot))
                .then_some(Shot { turns_flown: shot.turns_flown + 1, ..*shot })
        };
        std::iter::successors(Some(shot), onward).map(move |shot| self.sweep(&shot))
    }

    pub(super) fn is_last_sweep(self, shot: &Shot) -> bool {
        shot.steps_after(shot.turns_flown + 1) >= self.flight(shot.ray).count()
    }

    /// Whether a step is legal.
    pub fn can_step(self, from: Pos, dir: Dir) -> bool {
        from.passed(dir).into_iter().all(|at| self.0(at).is_walkable())
    }

    /// The line on which a shot meets a target that holds its `course`, or `None` if none can.
    /// The target moves `head_start` times before the shot first does.
    pub fn lead(
        self,
        muzzle: Pos,
        target: Pos,
        course: Option<Dir>,
        head_start: u32,
    ) -> Option<Ray> {
        let (dx, dy) = course.map_or((0, 0), Dir::offset);
        let velocity = Vector([dx.into(), dy.into()]);
        // The target moves in jumps. This smooth course is level with it half way through each.
        let start = Vector(target.point()) + velocity * (f64::from(head_start) - 0.5);
        let runner = Body::new(start.0, velocity.0);
        let aim = intercept(muzzle.point(), SPEED, runner).ok()??;
        let shot = Body::new(muzzle.point(), (Vector(aim.direction) * SPEED).0);
        let contact = first_contact(shot, runner, 0.5, 0.0..=FLIGHT_TURNS.into()).ok()??;

        // The tiles have the last word: walls stop runners, and block lines.
        let onward =
            |at: Pos| course.filter(|&dir| self.can_step(at, dir)).map_or(at, |dir| at + dir);
        let place =
            |turns_flown: u32| (0..turns_flown + head_start).fold(target, |at, _| onward(at));
        let lands = |&ray: &Ray| {
            (0..FLIGHT_TURNS).any(|turns_flown| {
                let shot = Shot { id: 0, shooter: None, ray, turns_flown };
                let place = place(turns_flown);
                self.sweep(&shot).any(|at| at == place)
            })
        };
        let turns = contact as u32;
        let spots = [turns, turns + 1, turns.saturating_sub(1)].into_iter().map(place);
        spots.filter_map(|spot| self.clear(muzzle, spot)).find(lands)
    }
}
