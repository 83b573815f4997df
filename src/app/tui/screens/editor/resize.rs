//! A resize in progress. However long it goes on, it is one step to undo.

use crate::grid::{Dir, Grid, Pos};
use crate::map::{Edit, MAX_SIDE, Tile, resized};

pub(super) struct Resize {
    /// Every size is made from this, so that what is cut off comes back if the edge does.
    original: Grid<Tile>,
    /// The edges, in the original's tiles: the first column and row, and those past the last.
    north_west: Pos,
    south_east: Pos,
    pub moves_north_west: bool,
    /// Whether the history's last step is this resize.
    pub is_noted: bool,
}

impl Resize {
    pub fn of(original: Grid<Tile>) -> Self {
        let south_east = Pos::new(original.width(), original.height());
        Self {
            original,
            north_west: Pos::default(),
            south_east,
            moves_north_west: false,
            is_noted: false,
        }
    }

    /// Moves the edges in hand, unless that would pass a limit. Returns the edit from the original.
    pub fn push(&mut self, dir: Dir) -> Option<Edit> {
        let mut first = self.north_west;
        let mut end = self.south_east;
        if self.moves_north_west {
            first = first + dir;
        } else {
            end = end + dir;
        }
        let size = Pos::new(end.x - first.x, end.y - first.y);
        if ![size.x, size.y].iter().all(|side| (1..=MAX_SIDE as i32).contains(side)) {
            return None;
        }
        self.north_west = first;
        self.south_east = end;
        let shift = Pos::new(-first.x, -first.y);
        Some(Edit::Replace(resized(&self.original, size, shift), shift))
    }
}
