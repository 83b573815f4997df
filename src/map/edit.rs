//! A change to a draft, whose size is that of the change and not of the map.

use super::{Draft, Header, Tile};
use crate::grid::{Grid, Pos};

#[derive(Clone, Debug)]
pub(crate) enum Edit {
    Paint(Vec<Stripe>),
    /// Another grid altogether, as after a resize, and how far the old tiles have moved in it.
    Replace(Grid<Tile>, Pos),
    Header(Box<Header>),
}

/// Tiles of one kind, side by side in a row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stripe {
    start: Pos,
    length: u16,
    tile: Tile,
}

impl Edit {
    pub fn painting(tiles: impl IntoIterator<Item = (Pos, Tile)>) -> Self {
        let mut stripes = Vec::new();
        for (at, tile) in tiles {
            extend(&mut stripes, at, tile);
        }
        Self::Paint(stripes)
    }

    /// Returns the edit that undoes this one, or `None` if nothing changed. `watch` is told each
    /// painted tile that changes, with what it was and what it is.
    pub fn apply(
        self,
        Draft { header, tiles: grid }: &mut Draft,
        mut watch: impl FnMut(Pos, Tile, Tile),
    ) -> Option<Self> {
        let stripes = match self {
            Self::Replace(new, shift) => {
                let back = Pos::new(-shift.x, -shift.y);
                return (new != *grid).then(|| Self::Replace(std::mem::replace(grid, new), back));
            }
            Self::Header(new) => {
                return (*new != *header)
                    .then(|| Self::Header(std::mem::replace(header, *new).into()));
            }
            Self::Paint(stripes) => stripes,
        };
        let mut undo = Vec::new();
        for Stripe { start, length, tile } in stripes {
            for at in (start.x..).take(length.into()).map(|x| Pos::new(x, start.y)) {
                let old = std::mem::replace(&mut grid[at], tile);
                if old != tile {
                    extend(&mut undo, at, old);
                    watch(at, old, tile);
                }
            }
        }
        // A tile that was painted twice must end as it first was.
        undo.reverse();
        undo.shrink_to_fit();
        (!undo.is_empty()).then_some(Self::Paint(undo))
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Paint(stripes) => size_of_val(&stripes[..]),
                Self::Replace(grid, _) => size_of_val(grid.cells()),
                Self::Header(_) => size_of::<Header>(),
            }
    }
}

fn extend(stripes: &mut Vec<Stripe>, at: Pos, tile: Tile) {
    let end = |stripe: &Stripe| Pos::new(stripe.start.x + i32::from(stripe.length), stripe.start.y);
    match stripes.last_mut() {
        Some(last) if last.tile == tile && end(last) == at => last.length += 1,
        _ => stripes.push(Stripe { start: at, length: 1, tile }),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn floor(width: i32, height: i32) -> Draft {
        Draft { header: Header::default(), tiles: Grid::filled(width, height, Tile::FLOOR) }
    }

    #[test]
    fn undoing_a_paint_takes_the_same_room_on_any_map() {
        let [small, large] = [4, 1000].map(|side| {
            let edit = Edit::painting([(Pos::new(1, 1), Tile::WALL)]);
            edit.apply(&mut floor(side, side), |_, _, _| ()).unwrap().bytes()
        });
        assert_eq!(small, large);
    }

    proptest! {
        #![proptest_config(crate::chance::seeded_cases(100))]

        #[test]
        fn an_edit_is_undone_and_redone(dabs in prop::collection::vec((0..4, 0..2, 0..3usize), 0..20)) {
            let before = floor(4, 2);
            let dabs = dabs.iter().map(|&(x, y, tile)| (Pos::new(x, y), Tile::all().nth(tile).unwrap()));
            let mut grid = before.clone();
            let mut after = before.clone();
            for (at, tile) in dabs.clone() {
                after.tiles[at] = tile;
            }
            let mut edit = Some(Edit::painting(dabs));
            for expected in [&after, &before, &after] {
                edit = edit.and_then(|edit| edit.apply(&mut grid, |_, _, _| ()));
                prop_assert_eq!(&grid, expected);
            }
        }
    }
}
