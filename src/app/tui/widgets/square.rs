//! What is on one tile, before it is drawn at any size.

use super::Tint;
use crate::app::tui::theme::Hue;
use crate::content::{Breed, Find, GroundLook, Terrain};
use crate::game::{Landmark, MonsterId, MonsterView};
use crate::grid::{Dir, Pos};
use crate::map::Tile;

/// Its layers, from the lowest.
#[derive(Clone, Default)]
pub(in crate::app::tui) struct Square {
    /// `None` where nothing is drawn.
    pub terrain: Option<Terrain>,
    pub is_remembered: bool,
    /// Beside the player, but out of reach round a corner.
    pub is_cut_off: bool,
    pub tint: Option<Tint>,
    pub thing: Option<Thing>,
    pub sign: Option<Sign>,
    pub occupant: Option<Occupant>,
    pub spark: Option<Spark>,
    pub is_under_cursor: bool,
}

#[derive(Clone, Copy)]
pub(in crate::app::tui) enum Thing {
    /// Stairs are told apart by the number.
    Landmark(Landmark, u32),
    Find(Find),
    Decoy,
    Shot(Hue),
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::app::tui) enum Sign {
    Sightline,
    /// Where to aim at a moving target.
    Lead,
    Lane,
    /// With the hearts that it costs.
    Mark(u32),
}

#[derive(Clone, Copy)]
pub(in crate::app::tui) struct Occupant {
    pub role: Role,
    pub faces_west: bool,
    /// How far it still is from its tile, in rows each way, while it slides.
    pub lag: (i32, i32),
}

#[derive(Clone, Copy)]
pub(in crate::app::tui) enum Role {
    /// With the heading, if that is shown.
    Player(Option<Dir>),
    Monster(MonsterView),
}

/// A passing effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app::tui) enum Spark {
    Star(Hue),
    Dot(Hue),
    Speck(Hue),
    Flash,
    /// A monster that is about to be caught, while the player is still on the way.
    Victim(MonsterView),
}

impl Sign {
    /// Its glyph, its ink, and the paper that it lays on the tile.
    pub fn look(self) -> (char, Hue, Hue) {
        match self {
            Self::Sightline => ('•', Hue::Evade, Hue::Sightline),
            Self::Lead => ('◆', Hue::Loot, Hue::Sightline),
            Self::Lane => (':', Hue::Loot, Hue::Lane),
            Self::Mark(_) => ('×', Hue::Chase, Hue::Mark),
        }
    }
}

impl Occupant {
    pub fn standing(role: Role) -> Self {
        Self { role, faces_west: false, lag: (0, 0) }
    }
}

impl Square {
    /// A tile of a map that is not being played.
    pub fn of_tile(tile: Tile) -> Self {
        let mut square = Self { terrain: Some(tile.terrain()), ..Self::default() };
        match tile {
            Tile::Ground(_) => {}
            Tile::Player => square.occupant = Some(Occupant::standing(Role::Player(None))),
            Tile::Monster(breed) => {
                square.occupant = Some(Occupant::standing(Role::Monster(unplaced(breed))))
            }
            Tile::Find(find) => square.thing = Some(Thing::Find(find)),
            Tile::Site(site) => square.thing = Some(Thing::Landmark(Landmark::Site(site), 0)),
        }
        square
    }

    pub fn is_wall(&self) -> bool {
        self.terrain.is_some_and(|it| matches!(it.row().look, GroundLook::Masonry))
    }

    /// Whether a mark or a number would hide nothing on the ground.
    pub fn is_bare(&self) -> bool {
        self.terrain.is_some_and(|it| matches!(it.row().look, GroundLook::Bare))
            && self.thing.is_none()
    }

    /// The hearts that it costs to end a turn here, or to step at whoever is here.
    pub fn cost(&self) -> u32 {
        if let Some(Sign::Mark(hearts)) = self.sign { hearts } else { 0 }
    }
}

fn unplaced(breed: Breed) -> MonsterView {
    MonsterView {
        id: MonsterId(0),
        kind: breed.kind,
        traits: breed.traits,
        at: Pos::default(),
        stance: breed.first_stance(),
        heading: None,
        condition: None,
        flipped_for: 0,
        immune_for: 0,
        has_key: false,
        mind: None,
        hears_horn: false,
        moves_twice: false,
    }
}
