//! The hand-made pieces in `maps/hunt/`. Each is a `name:` line and then its rows, in the glyphs
//! of a save.

use super::ground::Ground;
use crate::content::{Kind, Place, Terrain};
use crate::grid::{Grid, Pos};
use crate::text::Named;

fn pieces(place: Place) -> impl Iterator<Item = (&'static str, Grid<char>)> {
    place.row().rooms.split("name:").skip(1).map(|piece| {
        let mut lines = piece.lines().map(str::trim).filter(|line| !line.is_empty());
        let name = lines.next().expect("a piece has a name");
        let rows: Vec<_> = lines.map(str::as_bytes).collect();
        let glyph = |at: Pos| char::from(rows[at.y as usize][at.x as usize]);
        (name, Grid::from_fn(rows[0].len() as i32, rows.len() as i32, glyph))
    })
}

fn ground(glyphs: &Grid<char>) -> Ground {
    glyphs.map(|&glyph| Terrain::of_glyph(glyph).unwrap_or(Terrain::Floor))
}

pub(super) struct Room {
    pub name: &'static str,
    pub ground: Ground,
}

/// The rooms that a floor may be made of.
pub(crate) struct Deck {
    pub(super) rooms: Vec<Room>,
    pub(super) set_pieces: Vec<Room>,
}

impl Deck {
    /// All of a place's but those that have been `met`.
    pub fn of(place: Place, met: &[&str]) -> Self {
        let all = pieces(place).map(|(name, glyphs)| Room { name, ground: ground(&glyphs) });
        let mut rooms: Vec<_> = all.filter(|room| !met.contains(&room.name)).collect();
        let width = rooms[0].ground.width();
        let set_pieces = rooms.extract_if(.., |room| room.ground.width() > width).collect();
        Self { rooms, set_pieces }
    }
}

/// The hall of the last fight, inside its outer wall, as one place fits it out.
pub(crate) struct Hall {
    pub terrain: Ground,
    pub start: Pos,
    /// The rival is among them.
    pub monsters: Vec<(Kind, Pos)>,
}

impl Hall {
    pub fn fitted_by(place: Place) -> Self {
        let walled = |place: Place| {
            let (_, glyphs) =
                pieces(Place::Lift).find(|it| it.0 == place.name()).expect("each place has a hall");
            let glyph = |at: Pos| glyphs.get(Pos::new(at.x - 1, at.y - 1)).copied().unwrap_or('#');
            Grid::from_fn(glyphs.width() + 2, glyphs.height() + 2, glyph)
        };
        let glyphs = walled(place);
        let monster =
            |at| Some((*Kind::ALL.iter().find(|it| it.species().letter == glyphs[at])?, at));
        Self {
            terrain: ground(&glyphs),
            start: walled(Place::Lift)
                .find(|&glyph| glyph == '@')
                .next()
                .expect("the bare hall has the start"),
            monsters: glyphs.positions().filter_map(monster).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_place_has_twelve_rooms_or_more_and_set_pieces_of_twice_their_size() {
        for &place in Place::ACTS.as_flattened() {
            let sizes: Vec<_> = pieces(place).map(|(_, it)| (it.width(), it.height())).collect();
            let (width, height) = sizes[0];
            let rooms = sizes.iter().filter(|&&it| it == (width, height)).count();
            let set_pieces = sizes.iter().filter(|&&it| it == (2 * width, 2 * height)).count();
            assert!(rooms >= 12 && set_pieces >= 2 && rooms + set_pieces == sizes.len(), "{place}");
            let is_terrain = |&glyph: &char| Terrain::of_glyph(glyph).is_some();
            assert!(pieces(place).all(|(_, it)| it.cells().iter().all(is_terrain)), "{place}");
        }
    }
}
