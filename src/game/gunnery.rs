//! Aiming: swinging round to a target, and leading one that moves.

use super::shots::{RANGE, SPEED};
use super::turn::Turn;
use super::{Event, MonsterId, Shot, World};
use crate::bestiary::Stance;
use crate::grid::{Dir, Pos, Ray};
use crate::motion::{Body, Spinner, Vector, first_contact, intercept};

const PLAYER_SPIN_FRAMES: usize = 8;
const RELOAD_TURNS: u32 = 3;
/// No shot is in the air for longer.
const FLIGHT_TURNS: u32 = 6;

/// What a bolt at a tile would do, for the crosshair.
pub(crate) struct Aim {
    /// The known tiles that it would cross.
    pub path: Vec<Pos>,
    /// 1, or more if turning takes longer.
    pub turns: u32,
    /// Where to fire to meet the monster under the crosshair, if it holds its course.
    pub lead: Option<Pos>,
}

impl World {
    /// The line on which a shot meets a target that holds its `course`, or `None` if none can.
    /// The target moves `head_start` times before the shot first does.
    fn lead(&self, muzzle: Pos, target: Pos, course: Option<Dir>, head_start: u32) -> Option<Ray> {
        let (dx, dy) = course.map_or((0, 0), Dir::offset);
        let velocity = Vector([dx.into(), dy.into()]);
        // The target moves in jumps. This smooth course is level with it half way through each.
        let start = Vector(target.point()) + velocity * (f64::from(head_start) - 0.5);
        let runner = Body::new(start.0, velocity.0);
        let aim = intercept(muzzle.point(), SPEED, runner).ok()??;
        let shot = Body::new(muzzle.point(), (Vector(aim.direction) * SPEED).0);
        let contact = first_contact(shot, runner, 0.5, 0.0..=FLIGHT_TURNS.into()).ok()??;

        // The tiles have the last word: walls stop runners, and block lines.
        let place = |turns_flown: u32| {
            let walk = course.into_iter().flat_map(|dir| self.straight(target, dir));
            walk.take((turns_flown + head_start) as usize).last().unwrap_or(target)
        };
        let lands = |&ray: &Ray| {
            let shots = (0..FLIGHT_TURNS).map(|turns_flown| Shot {
                id: 0,
                shooter: None,
                ray,
                turns_flown,
            });
            shots.into_iter().any(|shot| self.sweep(&shot).any(|at| at == place(shot.turns_flown)))
        };
        let turns = contact as u32;
        let spots = [turns, turns + 1, turns.saturating_sub(1)].into_iter().map(place);
        spots.filter_map(|spot| Ray::clear(muzzle, spot, |at| self.is_opaque(at))).find(lands)
    }

    /// The player's heading at each frame of swinging round to `target`.
    fn swing(&self, target: Pos) -> Vec<f64> {
        let mut spinner = Spinner::new(self.player.heading);
        spinner.aim(self.player.at.point(), target.point());
        let mut bears = false;
        let frame = || {
            (!bears).then(|| {
                bears = spinner.tick();
                spinner.heading()
            })
        };
        std::iter::from_fn(frame).collect()
    }

    pub fn aim(&self, target: Pos) -> Aim {
        let from = self.player.at;
        let turns = self.swing(target).len().div_ceil(PLAYER_SPIN_FRAMES) as u32;
        let flight = self.flight(Ray::aimed(from, target, |at| self.is_opaque(at)));
        let path =
            flight.take_while(|&at| target != from && self.knowledge.at(at).is_some()).collect();
        let victim =
            self.monsters.at(target).map(|id| &self.monsters[id]).filter(|it| self.shows(it));
        let lead = victim.and_then(|it| self.lead(from, it.at, it.course, turns - 1));
        Aim { path, turns, lead: lead.map(|ray| ray.toward).filter(|&at| at != target) }
    }

    /// Whom a shooter is after, and the course that they are on.
    fn mark_of(&self, id: MonsterId) -> Option<(Pos, Option<Dir>)> {
        let from = self.monsters[id].at;
        let in_range = |at: Pos| {
            from.steps_to(at) <= RANGE && Ray::clear(from, at, |at| self.is_opaque(at)).is_some()
        };
        if self.monsters[id].stance == Stance::Chase {
            let course = self.player.course.filter(|_| self.lure() == self.player.at);
            return in_range(self.lure()).then_some((self.lure(), course));
        }
        let mut near: Vec<_> =
            from.within(RANGE).filter(|&at| self.monsters.occupies(at)).collect();
        near.sort_by_key(|at| at.steps_to(from));
        let victim = near.into_iter().find(|&at| in_range(at))?;
        Some((victim, self.monsters[self.monsters.at(victim)?].course))
    }
}

impl Turn<'_> {
    /// Swings a shooter toward its mark, and fires if it bears. Returns whether it had a shot to
    /// take; if not, it has only kept its mark covered.
    pub(super) fn work_gun(&mut self, id: MonsterId) -> bool {
        let Some((mark, course)) = self.world.mark_of(id) else { return false };
        let (who, turn) = (self.world.monsters.who(id), self.world.turn);
        let is_loaded = turn >= self.world.monsters[id].loaded_at;
        let ray = is_loaded.then(|| self.world.lead(who.at, mark, course, 1)).flatten();
        let shooter = &mut self.world.monsters[id];
        shooter.spinner.aim(who.at.point(), ray.map_or(mark, |ray| ray.toward).point());
        let bears = (0..who.kind.species().spin_frames).any(|_| shooter.spinner.tick());
        if let Some(ray) = ray.filter(|_| bears) {
            shooter.loaded_at = turn + RELOAD_TURNS;
            self.launch(Some(who), ray);
        }
        ray.is_some()
    }

    pub(super) fn swing_and_fire(&mut self, target: Pos) {
        let frames = self.world.swing(target);
        let mut turns = frames.chunks(PLAYER_SPIN_FRAMES).peekable();
        while let Some(frames) = turns.next().filter(|_| self.is_live()) {
            self.spend(|turn| {
                turn.world.player.heading = frames[frames.len() - 1];
                turn.events.push(Event::Swung(frames.to_vec()));
                if turns.peek().is_none() {
                    let ray =
                        Ray::aimed(turn.world.player.at, target, |at| turn.world.is_opaque(at));
                    turn.world.pay_flips(1);
                    turn.launch(None, ray);
                }
            });
        }
    }
}
