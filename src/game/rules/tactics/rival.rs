//! The rival hangs back behind his hounds, and has a horn of his own. He raises it for a turn, and
//! then its blast swaps every stance in reach.

use super::Thinker;
use crate::content::{Stance, Trait};
use crate::game::rules::{DASH_LENGTH, FlipStage, Intent, Monster, Mood};

const HORN_REACH: i32 = 6;

impl Monster {
    /// Whether a blast from `rival` would turn this monster. He turns himself only if he evades.
    pub fn answers(&self, rival: &Self) -> bool {
        if self.at == rival.at {
            return self.stance == Stance::Evade;
        }
        self.at.steps_to(rival.at) <= HORN_REACH
            && self.kind.species().can_flip
            && !self.traits.has(Trait::Deaf)
            && !matches!(self.flip, FlipStage::Immune(_))
    }
}

impl Thinker<'_> {
    pub(super) fn command(&mut self) -> Intent {
        let gap = self.me.at.steps_to(self.lure);
        // He keeps just beyond the player's longest move, so a hunter with no dash can take him too.
        let berth = 1 + self.world.rules.dash_cooldown.map_or(1, |_| DASH_LENGTH);
        if self.me.mood == Mood::Raising {
            Intent::BlowHorn
        } else if self.world.turn >= self.me.reload_turn && self.would_gain_by_a_blast() {
            Intent::RaiseHorn
        } else if self.me.stance == Stance::Evade {
            self.flee()
        } else if gap <= 1 || gap > berth + 1 {
            Intent::Step(self.approach())
        } else {
            Intent::Step(self.retreat(berth).unwrap_or(self.me.at))
        }
    }

    /// He saves himself at any price. Otherwise he wants more chasers than he has.
    fn would_gain_by_a_blast(&self) -> bool {
        let gain = |it: &Monster| if it.stance == Stance::Evade { 1 } else { -1 };
        self.me.stance == Stance::Evade
            || self.world.monsters.all().filter(|it| it.answers(self.me)).map(gain).sum::<i32>() > 0
    }
}
