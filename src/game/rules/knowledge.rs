//! What the player sees, hears and remembers.

use std::sync::Arc;

use super::{Lines, MonsterId};
use crate::content::Terrain;
use crate::grid::{Grid, Pos};
use crate::map::MAX_SIDE;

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
