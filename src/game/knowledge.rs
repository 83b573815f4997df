//! What the player sees and remembers.

use std::sync::Arc;

use super::run::{DASH_LENGTH, EARSHOT, Upgrade};
use super::{Monster, Mood, World};
use crate::bestiary::{Pace, Stance, Tactic};
use crate::grid::{Grid, Pos, visible_from};
use crate::map::{MAX_SIDE, Terrain};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Knowledge {
    /// Each tile as it was last seen. A new `Arc` means that something has changed.
    pub terrain: Arc<Grid<Option<Terrain>>>,
    /// How far the player sees, if there is fog.
    pub sight: Option<i32>,
    /// The tiles in sight, sorted, if there is fog.
    pub lit: Option<Arc<[Pos]>>,
}

impl Knowledge {
    pub(super) fn new(terrain: &Grid<Terrain>, sight: Option<i32>) -> Self {
        let known = terrain.map(|&terrain| sight.is_none().then_some(terrain));
        Self { terrain: Arc::new(known), sight, lit: None }
    }

    pub fn at(&self, at: Pos) -> Option<Terrain> {
        *self.terrain.get(at)?
    }

    pub fn is_lit(&self, at: Pos) -> bool {
        self.lit.as_ref().is_none_or(|lit| lit.binary_search(&at).is_ok())
    }

    pub fn learn(&mut self, at: Pos, terrain: Terrain) {
        if self.terrain[at] != Some(terrain) {
            Arc::make_mut(&mut self.terrain)[at] = Some(terrain);
        }
    }

    /// The inverse of [`rows`](Self::rows), if the rows make a grid.
    pub fn parse(rows: &[String]) -> Option<Grid<Option<Terrain>>> {
        let width = rows.first()?.len();
        let is_tile = |glyph| glyph == '?' || Terrain::of_glyph(glyph).is_some();
        let is_sound = (1..=MAX_SIDE).contains(&width)
            && rows.len() <= MAX_SIDE
            && rows.iter().all(|row| row.len() == width && row.chars().all(is_tile));
        let tile =
            |at: Pos| Terrain::of_glyph(rows[at.y as usize].as_bytes()[at.x as usize].into());
        is_sound.then(|| Grid::from_fn(width as i32, rows.len() as i32, tile))
    }

    /// The known terrain in typed glyphs, with `?` for what is unseen.
    pub fn rows(&self) -> Vec<String> {
        let glyph = |known: &Option<Terrain>| known.map_or('?', Terrain::glyph);
        self.terrain.rows().map(|row| row.iter().map(glyph).collect()).collect()
    }
}

impl World {
    pub(super) fn look(&mut self) {
        let Some(radius) = self.knowledge.sight else { return };
        let is_wall = |at| self.terrain_at(at) == Terrain::Wall;
        let eye = self.player.at;
        let mut lit = visible_from(eye, radius, |at| self.is_opaque(at), is_wall);
        // Grass on both sides of a diagonal must not hide a tile that is only a step away.
        let is_walled_off =
            |at: Pos| is_wall(Pos::new(at.x, eye.y)) && is_wall(Pos::new(eye.x, at.y));
        lit.extend(eye.neighbours().filter(|&at| !is_walled_off(at)));
        lit.retain(|&at| self.terrain.contains(at));
        lit.sort_unstable();
        lit.dedup();
        lit.iter().for_each(|&at| self.knowledge.learn(at, self.terrain[at]));
        self.knowledge.lit = Some(lit.into());
        for id in self.monsters.select(|monster| self.senses(monster)) {
            let at = self.monsters[id].at;
            self.knowledge.learn(at, self.terrain[at]);
        }
    }

    /// Whether a monster gives itself away even out of sight. In a run, whatever could strike
    /// next turn is heard, so that no heart is lost without a warning; and a key jingles.
    fn senses(&self, monster: &Monster) -> bool {
        let gap = monster.at.steps_to(self.player.at);
        let stride = if monster.kind.species().pace == Pace::Fast { 2 } else { 1 };
        let is_heard = match monster.mood {
            Mood::Asleep => false,
            Mood::Charging(_) => true,
            _ if monster.has_key => gap <= EARSHOT,
            _ => monster.stance == Stance::Chase && gap <= DASH_LENGTH + stride,
        };
        (is_heard && self.run().is_some()) || (monster.has_key && self.has(Upgrade::Nose))
    }

    /// Whether the player knows where a monster is.
    pub fn shows(&self, monster: &Monster) -> bool {
        let is_hiding = || {
            self.knowledge.sight.is_some()
                && (monster.kind.species().tactic, monster.stance)
                    == (Tactic::Ambush, Stance::Evade)
                && self.terrain_at(monster.at) == Terrain::Grass
                && monster.at.steps_to(self.player.at) > 1
        };
        (self.knowledge.is_lit(monster.at) && !is_hiding()) || self.senses(monster)
    }

    /// The world without the monsters and shots that the player cannot see.
    pub fn as_seen(&self) -> Self {
        let mut seen = self.clone();
        for id in self.monsters.select(|monster| !self.shows(monster)) {
            seen.monsters.remove(id);
        }
        seen.shots.retain(|shot| self.shows_shot(shot));
        seen
    }
}
