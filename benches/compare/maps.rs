//! The maps that are measured on.

use std::collections::BTreeSet;
use std::io::Write;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use tempfile::NamedTempFile;

type Tile = (i32, i32);

const SIDES: [Tile; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

pub struct MapFile(NamedTempFile);

impl MapFile {
    /// A walled map whose inside is `glyph` of each tile. The player has hearts to spare.
    pub fn new((width, height): Tile, mut glyph: impl FnMut(Tile) -> char) -> Self {
        let mut text = String::from("hearts: 99999\n\n");
        for y in -1..=height {
            let is_inside = |x| (0..width).contains(&x) && (0..height).contains(&y);
            text.extend((-1..=width).map(|x| if is_inside(x) { glyph((x, y)) } else { '#' }));
            text.push('\n');
        }
        let mut file = NamedTempFile::new().unwrap();
        file.write_all(text.as_bytes()).unwrap();
        Self(file)
    }

    /// An open square of `side` tiles, walls included, with the player and a mastiff in a corner.
    pub fn square(side: i32) -> Self {
        Self::new((side - 2, side - 2), |at| match at {
            (0, 0) => '@',
            (9, 9) => 'm',
            _ => '.',
        })
    }

    /// Mastiffs on the first of `tiles`, and the player on the last.
    pub fn duel(tiles: &[Tile], pursuers: usize) -> Self {
        let open: BTreeSet<_> = tiles.iter().copied().collect();
        let (left, top) = tiles.iter().fold((0, 0), |(x, y), at| (at.0.min(x), at.1.min(y)));
        let (right, bottom) = tiles.iter().fold((0, 0), |(x, y), at| (at.0.max(x), at.1.max(y)));
        Self::new((right - left + 1, bottom - top + 1), |(x, y)| match (x + left, y + top) {
            at if tiles[..pursuers].contains(&at) => 'm',
            at if tiles.last() == Some(&at) => '@',
            at if open.contains(&at) => '.',
            _ => '#',
        })
    }

    pub fn path(&self) -> &str {
        self.0.path().to_str().unwrap()
    }
}

pub fn room(tiles: usize) -> Vec<Tile> {
    let width = (tiles as f64).sqrt().ceil() as i32;
    (0..tiles as i32).map(|nth| (nth % width, nth / width)).collect()
}

/// It doubles back where a map would grow too wide.
pub fn corridor(tiles: usize) -> Vec<Tile> {
    walk([(0, 4000), (1, 2), (2, 4000), (1, 2)].into_iter().cycle(), tiles)
}

pub fn spiral(tiles: usize) -> Vec<Tile> {
    walk((0..).map(|leg| (leg % 4, leg / 2 * 2 + 2)), tiles)
}

/// `legs` are each a side and a length.
fn walk(legs: impl Iterator<Item = (usize, usize)>, tiles: usize) -> Vec<Tile> {
    let steps = legs.flat_map(|(side, length)| std::iter::repeat_n(SIDES[side], length));
    let step = |at: &mut Tile, (dx, dy)| Some(std::mem::replace(at, (at.0 + dx, at.1 + dy)));
    steps.scan((0, 0), step).take(tiles).collect()
}

/// Dug depth first, which gives the longest passages.
pub fn maze(tiles: usize) -> Vec<Tile> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let side = (2 * tiles).isqrt() as i32 + 2;
    let mut dug = vec![(0, 0)];
    let mut trail = vec![(0, 0)];
    let mut seen = BTreeSet::from([(0, 0)]);
    while let Some(&(x, y)) = trail.last() {
        let is_new =
            |at: &Tile| at.0.min(at.1) >= 0 && at.0.max(at.1) <= side && !seen.contains(at);
        let next = SIDES.iter().map(|(dx, dy)| (x + 2 * dx, y + 2 * dy)).filter(is_new);
        if let Some(&to) = Vec::from_iter(next).choose(&mut dice) {
            dug.extend([((x + to.0) / 2, (y + to.1) / 2), to]);
            seen.insert(to);
            trail.push(to);
        } else {
            trail.pop();
        }
    }
    dug.truncate(tiles);
    dug
}
