//! Which mind each monster thinks with, and which tables that calls for.

use super::{Monster, MonsterId, Mood, World};
use crate::content::{Pace, Stance, Tactic};
use crate::pursuit::{Matchup, Mind, Minds};

/// With more thinking monsters than this, they all share the fields.
const HORDE: usize = 24;

impl World {
    /// The best mind that a monster may use, if it walks at all.
    pub fn own_mind(&self, monster: &Monster) -> Option<Mind> {
        let given = monster.mind.or(self.mind).or(monster.born_mind);
        match monster.kind.species().tactic {
            Tactic::Guard => None,
            Tactic::Graze | Tactic::Stalk | Tactic::Burrow | Tactic::Command => {
                Some(given.unwrap_or(Mind::Field))
            }
            Tactic::Plod => Some(given.unwrap_or(Mind::Brick)),
            _ => Some(given.unwrap_or(Mind::Perfect)),
        }
    }

    /// Whether a monster would plan with a table or a search, outside a horde.
    pub fn is_planner(&self, monster: &Monster) -> bool {
        self.own_mind(monster) > Some(Mind::Field)
    }

    /// Whether a planner is sure of a table. Without one it searches, which is far slower.
    pub fn has_table(&self, planner: &Monster) -> bool {
        let matchup = if self.monsters.ids_given() > 1 { Matchup::Pair } else { Matchup::Even };
        self.own_mind(planner) == Some(Mind::Perfect) && self.tables.can_solve(matchup)
    }

    pub fn is_horde(&self) -> bool {
        self.is_part_of_horde
            || self.monsters.all().filter(|it| self.is_planner(it)).nth(HORDE).is_some()
    }

    pub(super) fn mind_of(&self, monster: &Monster, is_horde: bool) -> Mind {
        let mind = self.own_mind(monster).unwrap_or(Mind::Brick);
        if is_horde { mind.min(Mind::Field) } else { mind }
    }

    /// Whether `other` is of the pack that `leader` hunts with.
    pub(super) fn hunt_together(&self, leader: &Monster, other: &Monster) -> bool {
        other.is_pack_kind()
            && other.stance == Stance::Chase
            && other.kind.species().pace == leader.kind.species().pace
            && self.own_mind(other) == self.own_mind(leader)
            && self.lure(other) == self.lure(leader)
            && !self.barges(leader)
            && !self.barges(other)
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
            (Matchup::Pair, paced(Pace::Even).filter(|it| it.is_pack_kind()).count() > 1),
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

    /// Tells the mind that a monster really moves by: its own, cut down by its tactic, the size of
    /// the floor and the size of its pack. Any table that it asks for must be ready.
    pub fn minds_in_use(&self, minds: &mut Minds) -> impl Fn(MonsterId) -> Option<Mind> + use<'_> {
        let is_horde = self.is_horde();
        let by_table = if is_horde { Vec::new() } else { self.led_by_table(minds) };
        move |id| {
            let monster = &self.monsters[id];
            let own = self.own_mind(monster)?;
            let best = match monster.stance {
                _ if is_horde => Mind::Field,
                Stance::Chase if !monster.is_pack_kind() => Mind::Field,
                Stance::Chase if by_table.contains(&id) => Mind::Perfect,
                Stance::Evade
                    if matches!(monster.kind.species().tactic, Tactic::Graze | Tactic::Stalk) =>
                {
                    Mind::Brick
                }
                Stance::Evade if self.tables.covers(monster.at) => Mind::Perfect,
                _ => Mind::Cunning,
            };
            Some(own.min(best))
        }
    }

    /// The chasers whose next move a table would choose.
    fn led_by_table(&self, minds: &mut Minds) -> Vec<MonsterId> {
        let mut led = Vec::new();
        for pace in [Pace::Even, Pace::Fast] {
            let pack = self.monsters.select(|it| {
                it.is_pack_kind()
                    && (it.stance, it.kind.species().pace) == (Stance::Chase, pace)
                    && self.own_mind(it) == Some(Mind::Perfect)
                    && it.mood != Mood::Asleep
                    && self.tables.covers(it.at)
            });
            let Some(&first) = pack.first() else { continue };
            let places: Vec<_> = pack.iter().map(|&id| self.monsters[id].at).collect();
            let (order, _) = self.monsters[first].tempo(0);
            led.extend(
                minds
                    .led_by_table(&places, self.lure(&self.monsters[first]), order)
                    .into_iter()
                    .map(|it| pack[it]),
            );
        }
        led
    }
}
