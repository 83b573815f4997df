//! `bracket-pathfinding`, set up to do its best.

use bracket_pathfinding::prelude::{BaseMap, DijkstraMap, SmallVec};
use quarry::grid::{Floor, Pos};

const STEPS: [(i32, i32); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// Its map, with the legal moves worked out beforehand as ours are.
struct Moves {
    offsets: [isize; 8],
    masks: Vec<u8>,
}

impl BaseMap for Moves {
    // The limits in `.cargo/config.toml` must not slow the peer.
    #[inline(always)]
    fn get_available_exits(&self, index: usize) -> SmallVec<[(usize, f32); 10]> {
        // Filling an array is a good deal faster than pushing each exit.
        let mut exits = [(0, 1.0); 10];
        let mut count = 0;
        let mut mask = self.masks[index];
        while mask != 0 {
            exits[count].0 =
                index.wrapping_add_signed(self.offsets[mask.trailing_zeros() as usize]);
            count += 1;
            mask &= mask - 1;
        }
        SmallVec::from_buf_and_len(exits, count)
    }
}

pub struct Peer {
    width: i32,
    moves: Moves,
    field: DijkstraMap,
}

impl Peer {
    pub fn new(floor: &Floor, (width, height): (i32, i32)) -> Self {
        let mask = |from: Pos| {
            let bit = |to: Pos| STEPS.iter().position(|&it| it == (to.x - from.x, to.y - from.y));
            floor.steps(from).filter_map(bit).map(|bit| 1 << bit).sum::<u8>()
        };
        let moves = Moves {
            offsets: STEPS.map(|(dx, dy)| (dy * width + dx) as isize),
            masks: tiles((width, height)).map(mask).collect(),
        };
        Self { width, moves, field: DijkstraMap::new_empty(width, height, f32::MAX) }
    }

    pub fn update(&mut self, source: Pos) {
        let source = self.index(source);
        DijkstraMap::clear(&mut self.field);
        DijkstraMap::build(&mut self.field, &[source], &self.moves);
        // It gives the source tile 2.
        self.field.map[source] = 0.0;
    }

    pub fn get(&self, at: Pos) -> Option<u32> {
        let distance = self.field.map[self.index(at)];
        (distance < f32::MAX).then_some(distance as u32)
    }

    fn index(&self, at: Pos) -> usize {
        (at.y * self.width + at.x) as usize
    }
}

pub fn tiles((width, height): (i32, i32)) -> impl Iterator<Item = Pos> {
    (0..height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
}
