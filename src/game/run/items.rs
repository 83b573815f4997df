//! Things to pick up. Using one takes no turn.

use super::Run;
use crate::bestiary::Stance;
use crate::game::turn::Turn;
use crate::game::{Event, Mood, Refusal, World};
use crate::grid::{Dir, Pos};
use crate::map::Terrain;

const DECOY_TURNS: u32 = 7;
const SMOKE_TURNS: u32 = 6;
const GUST_REACH: i32 = 2;
const GUST_PUSH: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[derive(serde::Serialize, serde::Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Item {
    Decoy,
    Snare,
    Smoke,
    Swap,
    Gust,
}

/// Something that lies on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Find {
    Key,
    Item(Item),
}

impl Find {
    pub fn item(self) -> Option<Item> {
        if let Self::Item(item) = self { Some(item) } else { None }
    }
}

impl Item {
    pub fn effect(self) -> &'static str {
        match self {
            Self::Decoy => "monsters chase it and flee it, not you, for 7 turns.",
            Self::Snare => "set it on any floor in sight.",
            Self::Smoke => "all but wardens lose you and doze off.",
            Self::Swap => "change places with a monster in sight.",
            Self::Gust => "blows back every chaser within two tiles.",
        }
    }

    pub fn needs_target(self) -> bool {
        !matches!(self, Self::Smoke | Self::Gust)
    }

    pub fn target_in_words(self) -> &'static str {
        if self == Self::Swap { "a monster" } else { "bare floor" }
    }
}

impl Run {
    pub fn item_at(&self, place: Pos) -> Option<Item> {
        self.finds.iter().filter(|&&(at, _)| at == place).find_map(|&(_, find)| find.item())
    }

    pub(in crate::game) fn would_pick_up(&self, at: Pos) -> bool {
        self.finds.contains(&(at, Find::Key))
            || (self.item_at(at).is_some() && self.pack.contains(&None))
    }
}

impl World {
    pub(in crate::game) fn check_item_target(
        &self,
        item: Item,
        target: Option<Pos>,
    ) -> Result<Pos, Refusal> {
        let suits = |&at: &Pos| match item {
            Item::Swap => self.monsters.at(at).is_some_and(|id| self.shows(&self.monsters[id])),
            _ => self.terrain_at(at) == Terrain::Floor && self.is_vacant(at),
        };
        let target = target.filter(|&at| self.knowledge.is_lit(at)).filter(suits);
        if item.needs_target() {
            target.ok_or(Refusal::ItemTarget(item))
        } else {
            Ok(self.player.at)
        }
    }
}

impl Turn<'_> {
    pub(in crate::game) fn pick_up(&mut self) {
        let here = self.world.player.at;
        let Some(run) = self.world.run_mut() else { return };
        let mut keys = 0;
        run.finds.retain(|&(at, find)| {
            match (find, run.pack.iter_mut().find(|slot| slot.is_none())) {
                _ if at != here => return true,
                (Find::Key, _) => keys += 1,
                (Find::Item(item), Some(slot)) => {
                    *slot = Some(item);
                    self.events.push(Event::Found(item));
                }
                (Find::Item(item), None) => {
                    self.events.push(Event::PackFull(item));
                    return true;
                }
            }
            false
        });
        (0..keys).for_each(|_| self.take_key());
    }

    /// Leaves the first item, so that a second exchange leaves the other.
    pub(in crate::game) fn exchange_item(&mut self) {
        let here = self.world.player.at;
        let Some(run) = self.world.run_mut() else { return };
        let Some(item) = run.item_at(here) else { return };
        run.finds.retain(|&find| find != (here, Find::Item(item)));
        let mut carried: Vec<_> = run.pack.into_iter().flatten().chain([item]).collect();
        if carried.len() > run.pack.len() {
            run.finds.push((here, Find::Item(carried.remove(0))));
        }
        run.pack = [carried.first().copied(), carried.get(1).copied()];
        self.events.push(Event::Found(item));
    }

    pub(in crate::game) fn use_item(&mut self, slot: usize, item: Item, target: Pos) {
        let (turn, here) = (self.world.turn, self.world.player.at);
        let Some(run) = self.world.run_mut() else { return };
        run.pack[slot] = None;
        self.events.push(Event::Used(item));
        match item {
            Item::Decoy => run.decoy = Some((target, turn + DECOY_TURNS)),
            Item::Snare => self.world.set_terrain(target, Terrain::Snare),
            Item::Smoke => {
                run.veiled_through = turn + SMOKE_TURNS;
                for id in self.world.monsters.select(|monster| monster.kind.species().can_flip) {
                    self.world.monsters[id].mood = Mood::Asleep;
                }
            }
            Item::Swap => {
                if let Some(id) = self.world.monsters.at(target) {
                    self.world.monsters.relocate(id, here);
                    self.world.player.free_at = 0;
                    self.arrive(target);
                }
            }
            Item::Gust => {
                let mut blown = self
                    .world
                    .monsters
                    .select(|it| it.stance == Stance::Chase && it.at.steps_to(here) <= GUST_REACH);
                // The farthest first, to make room for the nearer.
                blown.sort_by_key(|&id| {
                    std::cmp::Reverse(self.world.monsters[id].at.steps_to(here))
                });
                for id in blown {
                    let away = Dir::between(here, self.world.monsters[id].at).unwrap_or(Dir::E);
                    self.hold(id, 1);
                    self.push(id, away, GUST_PUSH);
                }
            }
        }
    }
}
