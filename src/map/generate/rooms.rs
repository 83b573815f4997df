//! Rooms on a rough lattice, most of them joined to each neighbour.

use rand::RngExt;

use super::ground::{Ground, inside, rectangle, scatter};
use crate::chance::Dice;
use crate::content::Terrain;
use crate::grid::{Dir, Grid, Pos};

#[derive(Clone, Copy)]
struct Room {
    corner: Pos,
    end: Pos,
}

impl Room {
    fn anywhere(self, dice: &mut Dice) -> Pos {
        let x = dice.random_range(self.corner.x + 1..self.end.x - 1);
        Pos::new(x, dice.random_range(self.corner.y + 1..self.end.y - 1))
    }
}

pub(super) fn carve(ground: &mut Ground, dice: &mut Dice) {
    let width = ground.width() - 1;
    let height = ground.height() - 1;
    let columns = (width / dice.random_range(6..10)).max(2);
    let rows = (height / 6).max(2);
    let rooms = Grid::from_fn(columns, rows, |cell| {
        let mut side = |index: i32, count: i32, length: i32| {
            let start = index * length / count + 1;
            let end = (index + 1) * length / count;
            let size = dice.random_range((end - start - 2).max(3)..=end - start);
            let start = dice.random_range(start..=end - size);
            (start, start + size)
        };
        let (left, right) = side(cell.x, columns, width);
        let (top, bottom) = side(cell.y, rows, height);
        Room { corner: Pos::new(left, top), end: Pos::new(right, bottom) }
    });
    for room in rooms.positions().map(|cell| rooms[cell]) {
        for at in rectangle(room.corner, room.end) {
            ground[at] = Terrain::Floor;
        }
    }
    let bare = ground.clone();
    for cell in rooms.positions() {
        for next in [Dir::E, Dir::S].into_iter().filter_map(|dir| rooms.get(cell + dir)) {
            if dice.random_ratio(5, 6) {
                dig(ground, rooms[cell].anywhere(dice), next.anywhere(dice));
            }
        }
    }
    for at in inside(ground).filter(|&at| bare[at] == Terrain::Wall) {
        let is = |dir: Dir, terrain| ground[at + dir] == terrain;
        let is_doorway = |[a, b, c, d]: [Dir; 4]| {
            is(a, Terrain::Wall)
                && is(b, Terrain::Wall)
                && is(c, Terrain::Floor)
                && is(d, Terrain::Floor)
        };
        let ways = [[Dir::N, Dir::S, Dir::E, Dir::W], [Dir::E, Dir::W, Dir::N, Dir::S]];
        let by_a_room = Dir::CARDINAL.iter().any(|&dir| bare[at + dir] == Terrain::Floor);
        let fits = ground[at] == Terrain::Floor && by_a_room && ways.into_iter().any(is_doorway);
        if fits && dice.random_ratio(1, 3) {
            ground[at] = Terrain::Door;
        }
    }
    scatter(ground, Terrain::Grass, width * height / 150, 5, dice);
}

/// An L-shaped passage, with its long leg first.
fn dig(ground: &mut Ground, from: Pos, to: Pos) {
    let is_wide = (to.x - from.x).abs() > (to.y - from.y).abs();
    let bend = if is_wide { Pos::new(to.x, from.y) } else { Pos::new(from.x, to.y) };
    for end in [from, to] {
        let corner = Pos::new(end.x.min(bend.x), end.y.min(bend.y));
        let far = Pos::new(end.x.max(bend.x) + 1, end.y.max(bend.y) + 1);
        for at in rectangle(corner, far) {
            ground[at] = Terrain::Floor;
        }
    }
}
