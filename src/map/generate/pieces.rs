//! The hand-made pieces in `maps/hunt/`. Each is a `name:` line and then its rows, in the glyphs
//! of a save.

use rand::seq::{IndexedRandom, SliceRandom};

use super::ground::Ground;
use crate::chance::Dice;
use crate::content::{Kind, Place, Terrain};
use crate::grid::{Grid, Pos};
use crate::text::Named;

/// How many of a place's rooms each of its first two floors is dealt. The third has the rest.
const HANDS: [usize; 2] = [5, 6];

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

#[derive(Clone)]
pub(super) struct Room {
    pub name: &'static str,
    pub ground: Ground,
}

/// The rooms that one floor may be made of. No other floor of the hunt has any of them.
pub(crate) struct Hand {
    pub(super) rooms: Vec<Room>,
    pub(super) set_piece: Option<Room>,
}

impl Hand {
    /// `dice` must be alike for the three floors of a place, which are counted from 0.
    pub fn dealt(place: Place, floor: usize, dice: &mut Dice) -> Self {
        let all = pieces(place).map(|(name, glyphs)| Room { name, ground: ground(&glyphs) });
        let mut rooms: Vec<_> = all.collect();
        let width = rooms[0].ground.width();
        let set_pieces: Vec<_> = rooms.extract_if(.., |room| room.ground.width() > width).collect();
        rooms.shuffle(dice);
        // Those with the place's machine are dealt first, so that every hand has some.
        rooms.sort_by_key(|room| !room.ground.cells().contains(&place.row().machines[0]));
        let mut hands = [const { Vec::new() }; 3];
        let mut turns = (0..hands.len()).cycle();
        for room in rooms {
            let has_space =
                |&hand: &usize| HANDS.get(hand).is_none_or(|&size| hands[hand].len() < size);
            let hand = turns.find(has_space).expect("the last hand is never full");
            hands[hand].push(room);
        }
        let set_piece = set_pieces.choose(dice).filter(|_| floor == HANDS.len()).cloned();
        Self { rooms: std::mem::take(&mut hands[floor]), set_piece }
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
