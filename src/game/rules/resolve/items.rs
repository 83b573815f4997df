//! Picking things up, and what each item does.

use std::cmp::Reverse;

use super::Turn;
use crate::content::{Find, Item, Stance};
use crate::game::rules::{Event, Mood};
use crate::grid::{Dir, Pos};

impl Turn<'_> {
    pub(super) fn pick_up(&mut self) {
        let here = self.world.player.at;
        let underfoot: Vec<_> = self.world.finds.extract_if(.., |it| it.0 == here).collect();
        for (_, find) in underfoot {
            let free_slot = self.world.player.items.iter_mut().find(|slot| slot.is_none());
            match (find, free_slot) {
                (Find::Key, _) => {
                    self.world.player.keys += 1;
                    self.emit(Event::KeyTaken);
                }
                (Find::Idol, _) => self.emit(Event::IdolTaken),
                (Find::Item(item), Some(slot)) => {
                    *slot = Some(item);
                    self.emit(Event::Found(item));
                }
                (Find::Item(item), None) => {
                    self.world.finds.push((here, find));
                    self.emit(Event::HandsFull(item));
                }
            }
        }
    }

    /// Leaves the first item, so that a second exchange leaves the other.
    pub(super) fn exchange_item(&mut self) {
        let here = self.world.player.at;
        let items = self.world.player.items;
        let Some(item) = self.world.item_at(here) else { return };
        self.world.finds.retain(|&find| find != (here, Find::Item(item)));
        let mut carried: Vec<_> = items.into_iter().flatten().chain([item]).collect();
        if carried.len() > items.len() {
            self.world.finds.push((here, Find::Item(carried.remove(0))));
        }
        self.world.player.items = [carried.first().copied(), carried.get(1).copied()];
        self.emit(Event::Found(item));
    }

    pub(super) fn use_item(&mut self, slot: usize, item: Item, target: Pos) {
        self.world.player.items[slot] = None;
        self.emit(Event::Used(item));
        (item.row().apply)(self, target);
    }

    pub fn set_decoy(&mut self, at: Pos, turns: u32) {
        self.world.decoy = Some((at, self.world.turn + turns));
    }

    pub fn raise_smoke(&mut self, turns: u32) {
        self.world.player.veiled_through = self.world.turn + turns;
        for id in self.world.monsters.select(|monster| monster.kind.species().can_flip) {
            self.world.monsters[id].mood = Mood::Asleep;
        }
    }

    pub fn swap_with(&mut self, target: Pos) {
        let Some(id) = self.world.monsters.at(target) else { return };
        self.world.monsters.relocate(id, self.world.player.at);
        self.world.player.free_turn = 0;
        self.arrive(target);
    }

    /// Throws every chaser within `reach` back by `tiles`, and stuns it.
    pub fn blow_back(&mut self, reach: i32, tiles: u32) {
        let here = self.world.player.at;
        let monsters = &self.world.monsters;
        let mut blown =
            monsters.select(|it| it.stance == Stance::Chase && it.at.steps_to(here) <= reach);
        // The farthest first, to make room for the nearer.
        blown.sort_by_key(|&id| Reverse(monsters[id].at.steps_to(here)));
        for id in blown {
            let away = Dir::between(here, self.world.monsters[id].at).unwrap_or(Dir::E);
            self.hold(id, 1);
            self.push(id, away, tiles);
        }
    }
}
