//! Exchanging and using items.

use super::player::arrive;
use super::{Turn, blow_back, run_down};
use crate::content::{Blow, Find, Item, ItemRow, Terrain, Wielder};
use crate::game::rules::{Event, Mood};
use crate::grid::Pos;

/// Leaves the first item, so that a second exchange leaves the other.
pub(super) fn exchange_item(turn: &mut Turn) {
    let here = turn.world.player.at;
    let items = turn.world.player.items;
    let Some(item) = turn.world.item_at(here) else { return };
    turn.world.finds.retain(|&find| find != (here, Find::Item(item)));
    let mut carried: Vec<_> = items.into_iter().flatten().chain([item]).collect();
    if carried.len() > items.len() {
        turn.world.finds.push((here, Find::Item(carried.remove(0))));
    }
    turn.world.player.items = [carried.first().copied(), carried.get(1).copied()];
    turn.emit(Event::Found(item));
}

pub(super) fn use_item(turn: &mut Turn, slot: usize, item: Item, target: Pos) {
    turn.world.player.items[slot] = None;
    turn.emit(Event::Used(item));
    (item.row().apply)(&mut Use { turn, row: item.row() }, target);
}

struct Use<'t, 'w> {
    turn: &'t mut Turn<'w>,
    row: &'static ItemRow,
}

impl Wielder for Use<'_, '_> {
    fn set_decoy(&mut self, at: Pos, turns: u32) {
        self.turn.world.decoy = Some((at, self.turn.world.turn + turns));
    }

    fn lay(&mut self, at: Pos, terrain: Terrain) {
        let keeps_its_shape = !terrain.may_be(|it| !it.has_the_shape_of(Terrain::Floor));
        debug_assert!(keeps_its_shape || self.row.reshapes_ground, "it needs `reshapes_ground`");
        self.turn.lay(at, terrain);
    }

    fn vanish(&mut self, turns: u32) {
        let world = &mut *self.turn.world;
        world.player.veiled_through = world.turn + turns;
        for id in world.monsters.select(|monster| monster.kind.species().can_flip) {
            world.monsters[id].mood = Mood::Asleep;
        }
    }

    fn swap_with(&mut self, at: Pos) {
        debug_assert!(self.row.moves_the_player, "it needs `moves_the_player`");
        let world = &mut *self.turn.world;
        let Some(id) = world.monsters.at(at) else { return };
        world.monsters.relocate(id, world.player.at);
        world.player.free_turn = 0;
        arrive(self.turn, at);
    }

    fn blow_back(&mut self, reach: i32, tiles: u32) {
        debug_assert!(self.row.kills_monsters, "it needs `kills_monsters`");
        blow_back(self.turn, reach, tiles);
    }

    fn trample_toward(&mut self, at: Pos) {
        debug_assert!(self.row.kills_monsters, "it needs `kills_monsters`");
        let lines = self.turn.world.lines();
        let tiles: Vec<_> = lines.flight(lines.aimed(self.turn.world.player.at, at)).collect();
        self.turn.emit(Event::Flew { tiles: tiles.clone(), is_bolt: false });
        for at in tiles {
            if let Some(id) = self.turn.world.monsters.at(at) {
                run_down(self.turn, id, Blow::Trample);
            }
        }
    }
}
