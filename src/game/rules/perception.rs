//! Which monsters and shots the player is aware of.

use super::{DASH_LENGTH, Knack, Monster, MonsterId, Mood, Shot, World};
use crate::content::Stance;
use crate::grid::Pos;

/// How far a key jingles, walls or no walls.
const KEY_EARSHOT: i32 = 8;

impl World {
    /// Whether a monster gives itself away even out of sight. Whatever could strike next turn is
    /// heard, so that no heart is lost without a warning; and a key jingles.
    pub(super) fn hears(&self, monster: &Monster) -> bool {
        let gap = monster.at.steps_to(self.player.at);
        let reach = DASH_LENGTH + monster.kind.species().pace.stride();
        let lurks_at = |(_, twin): (Pos, Pos)| twin.steps_to(monster.at) <= reach;
        let could_strike = gap <= reach
            || (self.trace.is_some() && gap <= monster.kind.species().night_sight)
            || self.tunnels.near(self.player.at, DASH_LENGTH).any(lurks_at);
        match monster.mood {
            _ if monster.has_key && self.rules.has(Knack::ScentsKeys) => true,
            Mood::WoundUp(_) => true,
            _ if monster.has_key => gap <= KEY_EARSHOT,
            Mood::Asleep => false,
            Mood::Bristling => could_strike,
            Mood::Awake | Mood::Lurking => could_strike && monster.stance == Stance::Chase,
        }
    }

    /// Whether the player knows where a monster is.
    pub fn shows(&self, monster: &Monster) -> bool {
        let is_hiding = || {
            self.knowledge.sight.is_some()
                && monster.kind.tactic().hides
                && monster.stance == Stance::Evade
                && self.terrain_at(monster.at).row().is_cover
                && monster.at.steps_to(self.player.at) > 1
        };
        (self.knowledge.is_lit(monster.at) && !is_hiding()) || self.hears(monster)
    }

    /// The monster with this id, if the player knows where it is.
    pub fn shown(&self, id: MonsterId) -> Option<&Monster> {
        self.monsters.get(id).filter(|monster| self.shows(monster))
    }

    /// A shot is heard if it could reach a tile that the player could.
    pub fn shows_shot(&self, shot: &Shot) -> bool {
        let is_noticed =
            |at: Pos| self.knowledge.is_lit(at) || at.steps_to(self.player.at) <= DASH_LENGTH;
        self.knowledge.is_lit(shot.at()) || self.lines().sweep(shot).any(is_noticed)
    }
}
