//! The editor's tools, as the tiles that each one covers.

use crate::grid::{Dir, Grid, Pos, Ray, Region};
use crate::map::Tile;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Shape {
    Line,
    Rectangle,
}

impl Shape {
    pub fn tiles(self, from: Pos, to: Pos) -> Vec<Pos> {
        let (across, down) = (Pos::new(to.x, from.y), Pos::new(from.x, to.y));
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
pub(super) fn flood(tiles: &Grid<Tile>, start: Pos) -> impl Iterator<Item = Pos> + use<> {
    let like = tiles[start];
    Region::around(tiles, start, |&tile| tile == like).into_tiles()
}

/// The grid one row or column larger or smaller, at its south or east edge. An outer wall moves
/// with the edge, so that a room stays closed.
pub(super) fn resized(tiles: &Grid<Tile>, dir: Dir) -> Grid<Tile> {
    let (old, (dx, dy)) = (Pos::new(tiles.width(), tiles.height()), dir.offset());
    let limit = crate::map::MAX_SIDE as i32;
    let new = Pos::new((old.x + dx).clamp(1, limit), (old.y + dy).clamp(1, limit));
    let is_walled = |mut edge: std::ops::Range<i32>, at: &dyn Fn(i32) -> Pos| {
        edge.all(|along| tiles[at(along)] == Tile::WALL)
    };
    let east = is_walled(0..old.y, &|y| Pos::new(old.x - 1, y));
    let south = is_walled(0..old.x, &|x| Pos::new(x, old.y - 1));
    // Where a row or column comes from, and whether it is a new one.
    let source = |at: i32, old: i32, new: i32, is_walled: bool| match () {
        () if is_walled && at == new - 1 => (old - 1, false),
        () if at >= old - i32::from(is_walled) => ((old - 1 - i32::from(is_walled)).max(0), true),
        () => (at, false),
    };
    Grid::from_fn(new.x, new.y, |at| {
        let ((x, is_new_column), (y, is_new_row)) =
            (source(at.x, old.x, new.x, east), source(at.y, old.y, new.y, south));
        match tiles[Pos::new(x, y)] {
            tile if tile == Tile::WALL || !(is_new_column || is_new_row) => tile,
            _ => Tile::FLOOR,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::read::MapFile;

    fn grid(text: &str) -> Grid<Tile> {
        MapFile::typed(text).read(1).unwrap().map.tiles()
    }

    #[test]
    fn the_outer_wall_moves_with_a_resize() {
        let room = grid("####\n#@m#\n####");
        assert_eq!(resized(&room, Dir::SE), grid("#####\n#@m.#\n#...#\n#####"));
        assert_eq!(resized(&resized(&room, Dir::SE), Dir::NW), room);
        assert_eq!(resized(&grid("@.\n.m"), Dir::E), grid("@..\n.m."));
    }

    #[test]
    fn a_fill_does_not_leak_through_a_diagonal_wall() {
        let tiles = grid("..#.\n.#..\n#..@");
        assert_eq!(
            Vec::from_iter(flood(&tiles, Pos::new(0, 0))),
            [(0, 0), (1, 0), (0, 1)].map(|(x, y)| Pos::new(x, y))
        );
    }
}
