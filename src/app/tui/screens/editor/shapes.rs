//! The editor's tools, as the tiles that each one covers.

use crate::grid::{Grid, Pos, Ray, Region};
use crate::map::Tile;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Line,
    Rectangle,
}

impl Shape {
    pub fn tiles(self, from: Pos, to: Pos) -> Vec<Pos> {
        let across = Pos::new(to.x, from.y);
        let down = Pos::new(from.x, to.y);
        match self {
            Self::Line if from == to => vec![from],
            Self::Line => {
                let ray = Ray { from, toward: to, leans_high: false };
                (0..=from.steps_to(to)).map(|steps| ray.tile(steps)).collect()
            }
            Self::Rectangle => [(from, across), (across, to), (to, down), (down, from)]
                .into_iter()
                .flat_map(|(start, end)| Self::Line.tiles(start, end))
                .collect(),
        }
    }
}

/// The tiles like the one at `start` that are joined to it by their sides.
pub(super) fn flood(tiles: &Grid<Tile>, start: Pos) -> Vec<Pos> {
    let like = tiles[start];
    Region::around(tiles, start, |&tile| tile == like).into_tiles().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::read::MapFile;

    fn grid(text: &str) -> Grid<Tile> {
        MapFile::typed(text).read(1).unwrap().map.tiles()
    }

    #[test]
    fn a_fill_does_not_leak_through_a_diagonal_wall() {
        let tiles = grid("..#.\n.#..\n#..@");
        assert_eq!(
            flood(&tiles, Pos::new(0, 0)),
            [(0, 0), (1, 0), (0, 1)].map(|(x, y)| Pos::new(x, y))
        );
    }
}
