//! Where the rules give monsters teamwork, they fall to one another only by the player's doing.

use super::Thinker;
use crate::grid::Pos;
use crate::rules::Monster;

impl Thinker<'_> {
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
                && other.kind.species().spin_frames == 0
                && world.can_act(other)
                && other.at.steps_to(self.lure) >= self.me.at.steps_to(self.lure).max(2)
        };
        let mut beside = world.floor().steps(self.me.at).filter_map(|at| world.monsters.on(at));
        world.rules.teamwork && beside.any(is_held_up)
    }
}
