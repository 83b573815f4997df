//! The player's moves.

use super::Turn;
use super::effects::SNARE_TURNS;
use crate::content::{Terrain, Trait};
use crate::game::rules::{DASH_LENGTH, Event, MonsterId, Tool};
use crate::grid::{Dir, Pos};

const SHADOW_TURNS: u32 = 4;

impl Turn<'_> {
    pub(super) fn move_player(&mut self, to: Pos) {
        let player = &mut self.world.player;
        player.course = Dir::between(player.at, to);
        player.heading = player.course.map_or(player.heading, Dir::degrees);
        self.arrive(to);
    }

    /// The tile in between is passed over, snare and all.
    pub(super) fn dash(&mut self, dir: Dir) {
        let from = self.world.player.at;
        let cooldown = self.world.rules.dash_cooldown;
        // The turn has begun, so a dash that was ready is due before it.
        if self.world.turn <= self.world.player.dash_turn {
            self.world.player.pay(1);
        } else {
            self.world.player.dash_turn = self.world.turn + cooldown.unwrap_or(0);
        }
        self.emit(Event::Dashed(from, dir));
        self.move_player(from.ahead(dir, DASH_LENGTH));
    }

    pub(super) fn shove(&mut self, dir: Dir) {
        let Some(id) = self.world.monsters.at(self.world.player.at + dir) else { return };
        self.world.player.heading = dir.degrees();
        self.world.player.shove_turn = self.world.turn + self.world.rules.shove_cooldown;
        self.emit(Event::Shoved(self.world.monsters.who(id)));
        self.push(id, dir, self.world.rules.shove_reach);
    }

    pub(super) fn unlock(&mut self, at: Pos) {
        self.world.player.keys -= 1;
        self.world.set_terrain(at, Terrain::Door);
        self.emit(Event::Unlocked);
    }

    /// Puts the player on a tile, with all that follows from standing there.
    pub(super) fn arrive(&mut self, to: Pos) {
        self.world.player.at = to;
        if let Some(id) = self.world.monsters.at(to) {
            self.catch(id);
        }
        if !self.world.rules.knows_snares && self.spring_snare(to) {
            self.world.player.free_turn = self.world.turn + SNARE_TURNS;
            self.world.player.course = None;
            self.emit(Event::Snared(None));
        }
        if self.world.terrain[to] == Terrain::Loot {
            self.world.set_terrain(to, Terrain::Floor);
            self.emit(Event::Looted);
        }
        self.pick_up();
        if self.world.terrain[to] == Terrain::Exit && !self.world.goal.is_exit_open() {
            self.emit(Event::Locked { loot_left: self.world.goal.loot_left() });
        }
    }

    fn catch(&mut self, id: MonsterId) {
        let who = self.world.monsters.who(id);
        let Some(monster) = self.world.monsters.remove(id) else { return };
        self.emit(Event::Caught(who));
        if monster.has_key {
            self.emit(Event::KeyTaken);
        }
        if monster.traits.has(Trait::Howling) {
            self.howl(who);
        }
    }

    pub(super) fn recall(&mut self, shadow: Pos) {
        self.world.decoy = None;
        self.world.player.free_turn = 0;
        self.emit(Event::Recalled);
        self.arrive(shadow);
    }

    pub(super) fn tool(&mut self) {
        let here = self.world.player.at;
        let tool = self.world.rules.tool;
        match tool {
            Tool::Horn => return self.sound_horn(),
            Tool::Snare => self.world.set_terrain(here, Terrain::Snare),
            Tool::Shadow => self.set_decoy(here, SHADOW_TURNS),
        }
        self.world.player.pay(self.world.rules.flip_cost);
        self.emit(Event::ToolUsed(tool));
    }
}
