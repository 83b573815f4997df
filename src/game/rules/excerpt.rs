//! A copy of the world with only the monsters that can bear on the player's next turn, so that a
//! mark costs no more in a crowd than in an empty room.

use super::{Actor, DASH_LENGTH, Goal, Monster, MonsterId, Mood, Roster, Schedule, Who, World};
use crate::content::{Pace, Tactic, Trait};
use crate::grid::Pos;

/// Two monsters further apart than this cannot want the same tile within a turn.
const LINK: i32 = 4;
/// With more linked monsters than this, finding them costs more than it saves.
const MOST_LINKED: usize = 400;

pub(crate) struct Excerpt {
    pub world: World,
    /// The id that each of its monsters has in the whole world.
    ids: Vec<MonsterId>,
}

impl Excerpt {
    pub fn original(&self, who: Who) -> Who {
        Who { id: self.ids[who.id.0 as usize], ..who }
    }
}

impl Monster {
    /// Whether it strikes if it is beside the player and otherwise cannot, whatever others do.
    pub fn is_plain_biter(&self) -> bool {
        let species = self.kind.species();
        species.pace == Pace::Even
            && matches!(species.tactic, Tactic::Hunt | Tactic::Plod | Tactic::Ambush)
            && self.mood != Mood::Bristling
            && !self.traits.has(Trait::Howling)
    }
}

impl World {
    /// The monsters that could get in the way of whatever could hit the player, and those that
    /// could get in theirs. `None` if that is most of a crowd.
    pub fn linked_monsters(&self) -> Option<Vec<MonsterId>> {
        let is_horde = self.is_horde();
        // Planners heed each other at any distance, and twins flip at any.
        let is_far_reaching = |it: &Monster| {
            matches!(it.mood, Mood::Charging(_) | Mood::Raising)
                || it.twin.is_some()
                || (!is_horde && self.is_planner(it))
        };
        let far_reaching = self.monsters.all().filter(|it| is_far_reaching(it));
        let mut open: Vec<Pos> = self.player.at.within(DASH_LENGTH).collect();
        open.extend(far_reaching.flat_map(|it| self.marked_lane(it).chain([it.at])));
        open.extend(self.shots.iter().flat_map(|shot| self.lines().sweep(shot)));

        let mut linked = self.floor().no_tiles();
        let mut count = 0;
        while let Some(at) = open.pop() {
            let before = open.len();
            open.extend(
                at.within(LINK).filter(|&at| self.monsters.occupies(at) && linked.insert(at)),
            );
            count += open.len() - before;
            if count > MOST_LINKED {
                return None;
            }
        }
        Some(self.monsters.select(|monster| linked.contains(monster.at)))
    }

    /// The world with only the `cast`, which is in order of id, and every shot.
    pub fn excerpt(&self, cast: &[MonsterId]) -> Excerpt {
        let mut ids = cast.to_vec();
        let mut slots: Vec<_> = cast.iter().map(|&id| Some(self.monsters[id].clone())).collect();
        let new_id = |id| cast.binary_search(&id).ok().map(|index| MonsterId(index as u32));
        for monster in slots.iter_mut().flatten() {
            monster.twin = monster.twin.and_then(new_id);
        }
        let mut shots = self.shots.clone();
        for shooter in shots.iter_mut().filter_map(|shot| shot.shooter.as_mut()) {
            shooter.id = new_id(shooter.id).unwrap_or_else(|| {
                ids.push(shooter.id);
                slots.push(None);
                MonsterId(slots.len() as u32 - 1)
            });
        }
        let mut schedule = Schedule::starting_at(self.schedule.now());
        for (actor, delay) in self.schedule.entries() {
            if let Actor::Monster(id) = actor {
                let Some(id) = new_id(id) else { continue };
                schedule.add(Actor::Monster(id), delay);
            } else {
                schedule.add(actor, delay);
            }
        }
        let mut world = self.with_cast(Roster::new(self.floor().no_tiles(), slots), schedule);
        world.shots = shots;
        world.is_part_of_horde = self.is_horde();
        // Catching all of the excerpt's prey must not win while there is more outside it.
        let is_whole = self.prey().nth(world.prey().count()).is_none();
        if let Goal::Map(goals) = &mut world.goal {
            goals.has_prey &= is_whole;
        }
        Excerpt { world, ids }
    }

    fn with_cast(&self, monsters: Roster, schedule: Schedule) -> Self {
        Self {
            monsters,
            schedule,
            shots: Vec::new(),
            tables: self.tables.clone(),
            terrain: self.terrain.clone(),
            knowledge: self.knowledge.clone(),
            player: self.player.clone(),
            trail: self.trail.clone(),
            goal: self.goal.clone(),
            finds: self.finds.clone(),
            arrivals: Vec::new(),
            ..*self
        }
    }
}
