//! Making a grid larger or smaller at any of its edges. An outer wall moves with its edge, so that
//! a room stays closed.

use super::Tile;
use crate::grid::{Grid, Pos};

/// Which old row a new one is, or which old column.
#[derive(Clone, Copy)]
pub(super) struct OldLine {
    pub index: usize,
    /// Whether that is only the nearest, and a model for one that has been added.
    pub is_added: bool,
}

/// For each column and each row of a grid of `size`, in which the `old` tiles have moved by `shift`.
pub(super) fn origins(old: &Grid<Tile>, size: Pos, shift: Pos) -> [Vec<OldLine>; 2] {
    let is_wall_down = |x| (0..old.height()).all(|y| old[Pos::new(x, y)] == Tile::WALL);
    let is_wall_across = |y| (0..old.width()).all(|x| old[Pos::new(x, y)] == Tile::WALL);
    [
        along(old.width(), size.x, shift.x, is_wall_down),
        along(old.height(), size.y, shift.y, is_wall_across),
    ]
}

fn along(before: i32, after: i32, shift: i32, is_wall: impl Fn(i32) -> bool) -> Vec<OldLine> {
    let thickness = |line| i32::from(before.min(after) > 1 && is_wall(line));
    let inside = thickness(0)..before - thickness(before - 1);
    let origin = |line: i32| {
        let nearest = (line - shift).min(inside.end - 1).max(inside.start);
        let (index, is_added) = match line {
            0 if inside.start > 0 => (0, false),
            _ if line == after - 1 && inside.end < before => (before - 1, false),
            _ => (nearest, !inside.contains(&(line - shift))),
        };
        OldLine { index: index as usize, is_added }
    };
    (0..after).map(origin).collect()
}

/// New ground is floor, except where it lengthens a wall.
pub(crate) fn resized(old: &Grid<Tile>, size: Pos, shift: Pos) -> Grid<Tile> {
    let [columns, rows] = origins(old, size, shift);
    Grid::from_fn(size.x, size.y, |at| {
        let column = columns[at.x as usize];
        let row = rows[at.y as usize];
        match old[Pos::new(column.index as i32, row.index as i32)] {
            tile if tile == Tile::WALL || !(column.is_added || row.is_added) => tile,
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
    fn the_outer_wall_moves_with_any_edge() {
        let room = grid("####\n#@m#\n####");
        let size = Pos::new(5, 4);
        let still = Pos::default();
        assert_eq!(resized(&room, size, still), grid("#####\n#@m.#\n#...#\n#####"));
        let grown = resized(&room, size, Pos::new(1, 1));
        assert_eq!(grown, grid("#####\n#...#\n#.@m#\n#####"));
        assert_eq!(resized(&grown, Pos::new(4, 3), Pos::new(-1, -1)), room);
        assert_eq!(resized(&grid("@.\n.m"), Pos::new(3, 2), still), grid("@..\n.m."));
    }
}
