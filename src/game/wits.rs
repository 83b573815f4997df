//! Which mind each monster thinks with, and which tables that calls for.

use super::{Monster, Mood, TURN, World};
use crate::bestiary::{Pace, Stance, Tactic};
use crate::pursuit::{Matchup, Mind, Order};

/// With more thinking monsters than this, they all share the fields.
const HORDE: usize = 24;

impl World {
    /// The best mind that a monster may use, if it walks at all.
    fn own_mind(&self, monster: &Monster) -> Option<Mind> {
        match monster.kind.species().tactic {
            Tactic::Guard => None,
            Tactic::Plod => Some(self.mind.unwrap_or(Mind::Brick)),
            _ => Some(self.mind.unwrap_or(Mind::Perfect)),
        }
    }

    pub(super) fn is_horde(&self) -> bool {
        let thinks = |monster: &&Monster| self.own_mind(monster) > Some(Mind::Field);
        self.mind.is_none_or(|mind| mind > Mind::Field)
            && self.monsters.all().filter(thinks).nth(HORDE).is_some()
    }

    pub(super) fn mind_of(&self, monster: &Monster, is_horde: bool) -> Mind {
        let mind = self.own_mind(monster).unwrap_or(Mind::Brick);
        if is_horde { mind.min(Mind::Field) } else { mind }
    }

    /// The duel's order of turns for a monster, and the phase that its move at `tick` has in it.
    pub(super) fn tempo(monster: &Monster, tick: u64) -> (Order, usize) {
        // A fast monster moves at ticks 0, 8 and 16 of every two turns, the player at 0 and 12.
        let fast_phase = [2, 3, 0][(tick % (2 * TURN) * 3 / (2 * TURN)) as usize];
        match (monster.kind.species().pace, monster.stance) {
            (Pace::Even, Stance::Chase) => (Order::EVEN, 0),
            (Pace::Even, Stance::Evade) => (Order::EVEN, 1),
            (Pace::Fast, Stance::Chase) => (Order::FAST_PURSUER, fast_phase),
            (Pace::Fast, Stance::Evade) => (Order::FAST_EVADER, fast_phase),
        }
    }

    /// Whether a monster hunts with the others of its speed when it chases.
    pub(super) fn is_pack_kind(monster: &Monster) -> bool {
        matches!(monster.kind.species().tactic, Tactic::Hunt | Tactic::Plod)
    }

    /// The tables that the monsters which pass `counts` could ask for, in either stance.
    fn tables_for(&self, counts: impl Fn(&Monster) -> bool) -> Vec<Matchup> {
        if self.is_horde() {
            return Vec::new();
        }
        let perfect = || {
            self.monsters.all().filter(|it| self.own_mind(it) == Some(Mind::Perfect) && counts(it))
        };
        let paced = |pace| perfect().filter(move |it| it.kind.species().pace == pace);
        let wanted = [
            (Matchup::Even, paced(Pace::Even).next().is_some()),
            (Matchup::FastPursuer, paced(Pace::Fast).next().is_some()),
            (Matchup::FastEvader, paced(Pace::Fast).any(|it| it.kind.species().can_flip)),
            (Matchup::Pair, paced(Pace::Even).filter(|it| Self::is_pack_kind(it)).count() > 1),
        ];
        wanted.into_iter().filter(|&(_, is_wanted)| is_wanted).map(|(table, _)| table).collect()
    }

    /// The tables that are worth building in the background.
    pub fn tables_wanted(&self) -> Vec<Matchup> {
        self.tables_for(|_| true)
    }

    /// Whether a turn can be played without waiting for a table.
    pub fn is_ready(&self) -> bool {
        let needed = self.tables_for(|monster| monster.mood != Mood::Asleep);
        needed.into_iter().all(|table| self.tables.is_ready(table))
    }

    /// The best mind that any monster is really using, once size limits are taken into account.
    pub fn mind_in_use(&self) -> Option<Mind> {
        let best = self.monsters.all().filter_map(|monster| self.own_mind(monster)).max()?;
        let in_pack = |it: &&Monster| {
            self.own_mind(it) == Some(best)
                && Self::is_pack_kind(it)
                && (it.stance, it.kind.species().pace) == (Stance::Chase, Pace::Even)
        };
        let is_paired = self.monsters.all().filter(in_pack).nth(1).is_some();
        let has_table =
            self.tables.can_solve(if is_paired { Matchup::Pair } else { Matchup::Even });
        Some(best.min(match () {
            () if self.is_horde() => Mind::Field,
            () if has_table => Mind::Perfect,
            () => Mind::Cunning,
        }))
    }
}
