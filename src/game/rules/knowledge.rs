//! What the player sees, hears and remembers.

use std::sync::Arc;

use super::{DASH_LENGTH, Lines, Monster, MonsterId, Mood, Shot, World};
use crate::content::{Stance, Tactic, Terrain};
use crate::grid::{Grid, Pos, visible_from};
use crate::map::MAX_SIDE;

/// How far a key jingles, walls or no walls.
const KEY_EARSHOT: i32 = 8;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Knowledge {
    /// Each tile as it was last seen. A new `Arc` means that something has changed.
    pub terrain: Arc<Grid<Option<Terrain>>>,
    /// How far the player sees, if there is fog.
    pub sight: Option<i32>,
    /// The tiles in sight, sorted, if there is fog.
    pub lit: Option<Arc<[Pos]>>,
    /// The monsters that were asleep when they were last seen, and where.
    pub sleepers: Vec<(MonsterId, Pos)>,
}

impl Knowledge {
    pub fn new(terrain: &Grid<Terrain>, sight: Option<i32>) -> Self {
        Self::of(terrain.map(|&terrain| sight.is_none().then_some(terrain)), sight)
    }

    pub fn of(known: Grid<Option<Terrain>>, sight: Option<i32>) -> Self {
        Self { terrain: Arc::new(known), sight, lit: None, sleepers: Vec::new() }
    }

    /// The terrain as the player would guess it: unseen ground is floor, inside an outer wall.
    pub fn guess(&self, at: Pos) -> Terrain {
        let is_inside = || at.neighbours().all(|beside| self.terrain.contains(beside));
        self.at(at).unwrap_or_else(|| if is_inside() { Terrain::Floor } else { Terrain::Wall })
    }

    pub fn lines(&self) -> Lines<impl Fn(Pos) -> Terrain + Copy> {
        Lines(|at| self.guess(at))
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
    pub fn update_sight(&mut self) {
        let Some(radius) = self.knowledge.sight else { return };
        let is_wall = |at| self.terrain_at(at).is_solid();
        let eye = self.player.at;
        let mut lit = visible_from(eye, radius, |at| self.is_opaque(at), is_wall);
        // Grass on both sides of a diagonal must not hide a tile that is only a step away.
        let is_walled_off =
            |at: Pos| is_wall(Pos::new(at.x, eye.y)) && is_wall(Pos::new(eye.x, at.y));
        lit.extend(eye.neighbours().filter(|&at| !is_walled_off(at)));
        lit.retain(|&at| self.terrain.contains(at));
        lit.sort_unstable();
        lit.dedup();
        for &at in lit.iter() {
            self.knowledge.learn(at, self.terrain[at]);
        }
        self.knowledge.lit = Some(lit.into());
        self.listen();
        self.remember_sleepers();
    }

    /// Learns the ground under whatever is heard, and along each line that is about to be crossed.
    fn listen(&mut self) {
        let heard = self.monsters.all().filter(|monster| self.hears(monster));
        let mut tiles: Vec<_> = heard.map(|monster| monster.at).collect();
        for monster in self.monsters.all() {
            let Mood::Charging(dir) = monster.mood else { continue };
            let steps = [monster.at].into_iter().chain(self.marked_lane(monster));
            tiles.extend(steps.flat_map(|at| at.passed(dir)));
        }
        for shot in self.shots.iter().filter(|shot| self.shows_shot(shot)) {
            tiles.extend(self.lines().sweep(shot).chain([shot.at()]).flat_map(|at| at.within(1)));
        }
        tiles.retain(|&at| self.terrain.contains(at));
        for at in tiles {
            self.knowledge.learn(at, self.terrain[at]);
        }
    }

    pub fn reveal_exits(&mut self) {
        let exits = self.terrain.find(|&terrain| terrain == Terrain::Exit);
        for at in exits {
            self.knowledge.learn(at, Terrain::Exit);
        }
    }

    fn remember_sleepers(&mut self) {
        let mut sleepers = std::mem::take(&mut self.knowledge.sleepers);
        sleepers.retain(|&(id, at)| !self.knowledge.is_lit(at) && self.shown(id).is_none());
        let asleep =
            self.monsters.iter().filter(|(_, it)| it.mood == Mood::Asleep && self.shows(it));
        sleepers.extend(asleep.map(|(id, monster)| (id, monster.at)));
        self.knowledge.sleepers = sleepers;
    }

    /// Whether a monster gives itself away even out of sight. Whatever could strike next turn is
    /// heard, so that no heart is lost without a warning; and a key jingles.
    fn hears(&self, monster: &Monster) -> bool {
        let gap = monster.at.steps_to(self.player.at);
        let could_strike = gap <= DASH_LENGTH + monster.kind.species().pace.stride();
        match monster.mood {
            _ if monster.has_key && self.rules.scents_keys => true,
            Mood::Asleep => false,
            Mood::Charging(_) | Mood::Raising => true,
            _ if monster.has_key => gap <= KEY_EARSHOT,
            Mood::Bristling => could_strike,
            Mood::Awake | Mood::Lurking => could_strike && monster.stance == Stance::Chase,
        }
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
