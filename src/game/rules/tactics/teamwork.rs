//! Where the rules give monsters teamwork, they hold their fire and make way for one another.

use super::Thinker;
use crate::content::Kind;
use crate::game::rules::{Intent, Monster, Mood, World};
use crate::grid::Pos;
use crate::pursuit::Mind;

impl World {
    /// Whether a monster pushes past the others, and so keeps to no pack.
    pub(in crate::game::rules) fn barges(&self, monster: &Monster) -> bool {
        self.rules.teamwork && monster.kind == Kind::Warden
    }
}

impl Thinker<'_> {
    /// A warden whose way is blocked pushes past, so there is no hiding behind another monster.
    pub(super) fn barge(&mut self) -> Option<Intent> {
        let world = self.world;
        let from = self.me.at;
        let mut way =
            |is_free: &dyn Fn(Pos) -> bool| self.minds.chase(Mind::Field, from, self.lure, is_free);
        if !world.barges(self.me) || way(&|at| world.is_vacant(at)) != from {
            return None;
        }
        // A ram that was moved would charge down a line that it had not marked.
        let gives_way = |it: &Monster| !world.barges(it) && !matches!(it.mood, Mood::Charging(_));
        let to = way(&|at| world.monsters.on(at).is_some_and(gives_way));
        (to != from && world.monsters.on(to).is_some_and(gives_way)).then_some(Intent::Barge(to))
    }

    /// Whether it holds back because another monster is on `line`, short of `mark`.
    pub(super) fn would_hit_a_friend(&self, line: impl Iterator<Item = Pos>, mark: Pos) -> bool {
        let mut before_the_mark = line.take_while(|&at| at != mark);
        self.world.rules.teamwork && before_the_mark.any(|at| self.world.monsters.occupies(at))
    }

    /// Whether a chaser beside it, and no nearer to the player, has had to stand still.
    pub(super) fn is_jostled(&self) -> bool {
        let world = self.world;
        let is_held_up = |other: &Monster| {
            other.is_coming()
                && other.course.is_none()
                && !other.kind.shoots()
                && world.can_act(other)
                && other.at.steps_to(self.lure) >= self.me.at.steps_to(self.lure).max(2)
        };
        let mut beside = world.floor().steps(self.me.at).filter_map(|at| world.monsters.on(at));
        world.rules.teamwork && beside.any(is_held_up)
    }
}
