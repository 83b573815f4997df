//! A copy of the world with only the monsters that can bear on the player's next turn, so that a
//! mark costs no more in a crowd than in an empty room.

use std::collections::BTreeMap;

use super::{Actor, DASH_LENGTH, Goal, Monster, MonsterId, Roster, Schedule, Who, World};
use crate::content::SHOT_RANGE;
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
    /// With only the `cast`, which is in order of id, and every shot.
    pub fn of(whole: &World, cast: &[MonsterId]) -> Self {
        let mut ids = cast.to_vec();
        let mut slots: Vec<_> = cast.iter().map(|&id| Some(whole.monsters[id].clone())).collect();
        let new_id = |id| cast.binary_search(&id).ok().map(|index| MonsterId(index as u32));
        for monster in slots.iter_mut().flatten() {
            monster.twin = monster.twin.and_then(new_id);
        }
        let mut shots = whole.shots.clone();
        for shooter in shots.iter_mut().filter_map(|shot| shot.shooter.as_mut()) {
            shooter.id = new_id(shooter.id).unwrap_or_else(|| {
                ids.push(shooter.id);
                slots.push(None);
                MonsterId(slots.len() as u32 - 1)
            });
        }
        let mut schedule = Schedule::starting_at(whole.schedule.now());
        for (actor, delay) in whole.schedule.entries() {
            if let Actor::Monster(id) = actor {
                let Some(id) = new_id(id) else { continue };
                schedule.add(Actor::Monster(id), delay);
            } else {
                schedule.add(actor, delay);
            }
        }
        let mut world = World {
            monsters: Roster::new(whole.floor().no_tiles(), slots),
            schedule,
            shots,
            tables: whole.tables.clone(),
            terrain: whole.terrain.clone(),
            knowledge: whole.knowledge.clone(),
            player: whole.player.clone(),
            trail: whole.trail.clone(),
            goal: whole.goal.clone(),
            finds: whole.finds.clone(),
            tunnels: whole.tunnels.clone(),
            arrivals: Vec::new(),
            is_part_of_horde: whole.is_horde(),
            ..*whole
        };
        // Catching all of the excerpt's prey must not win while there is more outside it.
        let has_all_prey = whole.prey().nth(world.prey().count()).is_none();
        if let Goal::Map(goals) = &mut world.goal {
            goals.has_prey &= has_all_prey;
        }
        Self { world, ids }
    }

    pub fn original(&self, who: Who) -> Who {
        Who { id: self.ids[who.id.0 as usize], ..who }
    }
}

/// The monsters that could get in the way of whatever could hit the player, and those that could
/// get in theirs. `None` if that is most of a crowd.
pub(crate) fn linked_monsters(world: &World) -> Option<Vec<MonsterId>> {
    let is_horde = world.is_horde();
    // Planners heed each other at any distance, and twins flip at any.
    let is_far_reaching =
        |it: &Monster| it.is_wound_up() || it.twin.is_some() || (!is_horde && world.is_planner(it));
    let mut open: Vec<Pos> = world.player.at.within(DASH_LENGTH).collect();
    let mut wider_links = BTreeMap::new();
    for monster in world.monsters.all() {
        // What one that stands still decides takes effect only in a later turn.
        let heeds = monster.kind.tactic().heeds;
        if heeds > SHOT_RANGE {
            return None;
        } else if heeds > 1 && monster.kind.walks() {
            wider_links.insert(monster.at, LINK + heeds - 1);
        }
        if is_far_reaching(monster) {
            open.extend(world.marked_tiles(monster));
            open.push(monster.at);
        }
    }
    open.extend(world.shots.iter().flat_map(|shot| world.lines().sweep(shot)));

    let mut linked = world.floor().no_tiles();
    let mut count = 0;
    while let Some(at) = open.pop() {
        let link = wider_links.get(&at).copied().unwrap_or(LINK);
        let before = open.len();
        open.extend(at.within(link).filter(|&at| world.monsters.occupies(at) && linked.insert(at)));
        count += open.len() - before;
        if count > MOST_LINKED {
            return None;
        }
    }
    Some(world.monsters.select(|monster| linked.contains(monster.at)))
}
