//! The flood that anyone would write first: a `VecDeque`, and eight neighbours tested in turn.

use std::collections::VecDeque;

use quarry::grid::{Floor, Pos};

use crate::peer::tiles;

const UNREACHED: u32 = u32::MAX;

/// A ring of wall round the map saves every test of its bounds.
pub struct QueueFlood {
    stride: usize,
    walkable: Vec<bool>,
    distances: Vec<u32>,
    queue: VecDeque<usize>,
}

impl QueueFlood {
    pub fn new(floor: &Floor, (width, height): (i32, i32)) -> Self {
        let inside = tiles((width + 2, height + 2)).map(|at| Pos::new(at.x - 1, at.y - 1));
        let walkable: Vec<_> = inside.map(|at| floor.is_walkable(at)).collect();
        let distances = vec![UNREACHED; walkable.len()];
        Self { stride: width as usize + 2, walkable, distances, queue: VecDeque::new() }
    }

    pub fn update(&mut self, source: Pos) {
        let source = self.index(source);
        let down = self.stride as isize;
        let steps = [
            (-1, -down),
            (0, -down),
            (1, -down),
            (-1, 0),
            (1, 0),
            (-1, down),
            (0, down),
            (1, down),
        ];
        self.distances.fill(UNREACHED);
        self.distances[source] = 0;
        self.queue.push_back(source);
        while let Some(at) = self.queue.pop_front() {
            let is_open = |offset| self.walkable[at.wrapping_add_signed(offset)];
            for (dx, dy) in steps {
                let to = at.wrapping_add_signed(dx + dy);
                if self.distances[to] == UNREACHED && is_open(dx + dy) && is_open(dx) && is_open(dy)
                {
                    self.distances[to] = self.distances[at] + 1;
                    self.queue.push_back(to);
                }
            }
        }
    }

    pub fn get(&self, at: Pos) -> Option<u32> {
        Some(self.distances[self.index(at)]).filter(|&distance| distance != UNREACHED)
    }

    fn index(&self, at: Pos) -> usize {
        (at.y as usize + 1) * self.stride + at.x as usize + 1
    }
}
