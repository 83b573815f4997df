//! How far things go over the ground: a push, a machine, a tunnel and a wind-up.

use super::{Monster, Mood, World};
use crate::content::{Area, Course};
use crate::grid::{Dir, Pos};

impl World {
    /// Where a push sends whoever is at `from`, if there is room. Deep ground counts as room.
    pub(super) fn pushed_to(&self, from: Pos, dir: Dir) -> Option<Pos> {
        let to = from + dir;
        let has_room = self.floor().can_step(from, dir) && self.is_vacant(to);
        (has_room || self.is_brink(from, dir)).then_some(to)
    }

    /// Whether a monster that went that way would fall in.
    pub(super) fn is_brink(&self, from: Pos, dir: Dir) -> bool {
        self.terrain_at(from + dir).fall().is_some() && self.passes_no_wall(from, dir)
    }

    pub(super) fn passes_no_wall(&self, from: Pos, dir: Dir) -> bool {
        from.passed(dir).into_iter().all(|at| !self.terrain_at(at).is_solid())
    }

    /// Whether one on `from` can lay hands on the next tile that way, with no corner between.
    pub(super) fn can_touch(&self, from: Pos, dir: Dir) -> bool {
        from.passed(dir).into_iter().all(|at| at == from + dir || !self.terrain_at(at).is_solid())
    }

    /// What the machine on a tile would sweep, if a push that way would move it.
    pub(super) fn course_from(&self, at: Pos, dir: Dir) -> Option<Course> {
        (self.terrain_at(at).push()?.course)(&|at| self.terrain_at(at), at, dir)
    }

    /// Whether a step that way would work a machine.
    pub fn can_work(&self, dir: Dir) -> bool {
        self.can_touch(self.player.at, dir) && self.course_from(self.player.at + dir, dir).is_some()
    }

    /// Where the player ends up by coming onto a tile: on its twin, if that is a hole with room.
    pub fn landing(&self, to: Pos) -> Pos {
        let has_room = |&twin: &Pos| {
            twin != self.player.at && self.monsters.on(twin).is_none_or(|it| self.can_catch(it))
        };
        self.tunnels.twin_of(to).filter(|_| self.is_vacant(to)).filter(has_room).unwrap_or(to)
    }

    /// The tiles that a monster is about to strike, if it has wound up.
    pub fn marked_tiles(&self, monster: &Monster) -> Vec<Pos> {
        match monster.mood {
            Mood::WoundUp(dir) => self.area_of(monster, dir),
            _ => Vec::new(),
        }
    }

    /// The tiles that a monster's wind-up covers from where it stands.
    pub(super) fn area_of(&self, monster: &Monster, dir: Option<Dir>) -> Vec<Pos> {
        let from = monster.at;
        match (monster.kind.wind_up().map(|it| it.area), dir) {
            (Some(Area::Line(length)), Some(dir)) => {
                self.floor().straight(from, dir).take(length).collect()
            }
            (Some(Area::Around(reach)), _) => from
                .within(reach)
                .filter(|&at| at != from && self.floor().is_walkable(at))
                .collect(),
            (Some(Area::Thrust(length)), Some(dir)) => (0..length)
                .map(|steps| from.ahead(dir, steps))
                .take_while(|&at| self.passes_no_wall(at, dir))
                .map(|at| at + dir)
                .filter(|&at| self.floor().is_walkable(at))
                .collect(),
            (Some(Area::Line(_) | Area::Thrust(_)), None) | (None, _) => Vec::new(),
        }
    }
}
