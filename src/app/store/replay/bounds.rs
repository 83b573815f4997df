//! What keeps a frame that may say anything on its map.

use crate::app::store::{At, Checked, Unreadable};
use crate::game::Scene;
use crate::grid::{Dir, Pos};

/// Far more than any fog lets through.
const MOST_LIT: i32 = 10_000;

/// Tiles down a column: x, y and how many.
pub(super) type Column = [i32; 3];

#[derive(Clone, Copy)]
pub(super) struct Bounds {
    width: i32,
    height: i32,
}

impl Bounds {
    pub fn of(scene: &Scene) -> Self {
        let terrain = &scene.knowledge.terrain;
        Self { width: terrain.width(), height: terrain.height() }
    }

    pub fn place(self, [x, y]: At) -> Checked<Pos> {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        is_inside.then_some(Pos::new(x, y)).ok_or_else(|| Unreadable::damaged("it is off the map"))
    }

    /// The inverse of [`columns`].
    pub fn lit(self, columns: &[Column]) -> Checked<Vec<Pos>> {
        let mut lit = Vec::new();
        for &[x, y, length] in columns {
            let top = self.place([x, y])?;
            if length > MOST_LIT - lit.len() as i32 {
                return Err(Unreadable::damaged("too much is in sight"));
            }
            lit.extend((0..length).map(|down| top.ahead(Dir::S, down)));
        }
        lit.sort_unstable();
        Ok(lit)
    }
}

/// `tiles` is sorted.
pub(super) fn columns(tiles: &[Pos]) -> Vec<Column> {
    let columns = tiles.chunk_by(|&above, &below| above + Dir::S == below);
    columns.map(|column| [column[0].x, column[0].y, column.len() as i32]).collect()
}

pub(super) fn each<S, T>(
    stored: impl IntoIterator<Item = S>,
    restore: impl FnMut(S) -> Checked<T>,
) -> Checked<Vec<T>> {
    stored.into_iter().map(restore).collect()
}
