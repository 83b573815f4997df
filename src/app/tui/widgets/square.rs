//! What is on one tile, before it is drawn at any size.

use super::Tint;
use crate::app::tui::theme::Hue;
use crate::content::{Breed, Find, GroundLook, Kind, Place, Stance, Terrain};
use crate::game::{Landmark, MonsterId, MonsterView};
use crate::grid::{Dir, Pos};
use crate::map::Tile;

/// On a move that gets monsters killed, and on each of them.
pub(in crate::app::tui) const KILL: char = '★';
pub(in crate::app::tui) const VICTIM: char = '†';
pub(super) const SHOT: char = '*';

/// Its layers, from the lowest.
#[derive(Clone, Default)]
pub(in crate::app::tui) struct Square {
    /// `None` where nothing is drawn.
    pub terrain: Option<Terrain>,
    pub is_remembered: bool,
    pub is_lamplit: bool,
    pub track: Track,
    /// The player's step to here, if a corner bars it.
    pub barred_step: Option<Dir>,
    /// For an exit or stairs that cannot be taken yet.
    pub is_shut: bool,
    pub tint: Option<Tint>,
    pub thing: Option<Thing>,
    pub sign: Option<Sign>,
    pub occupant: Option<Occupant>,
    pub spark: Option<Spark>,
    pub is_under_cursor: bool,
}

/// The way that rails run, which their neighbours decide.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::app::tui) enum Track {
    #[default]
    Across,
    Upright,
    Crossing,
}

#[derive(Clone, Copy)]
pub(in crate::app::tui) enum Thing {
    /// Stairs are told apart by the number, which is 0 where there are no others.
    Landmark(Landmark, u32),
    Find(Find),
    Decoy,
    Shot(Hue),
    /// Where a monster would go, with its number in the order of moves.
    Ghost(Kind, Stance, u32),
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::app::tui) enum Sign {
    Sightline,
    /// Where to aim at a moving target.
    Lead,
    /// Where a machine beside the player would go.
    Course,
    Lane,
    /// With the monsters that a move aimed here gets killed.
    Kill(u32),
    /// On a line of play that is shown, with its number.
    Stop(u32),
    /// With the hearts that it costs.
    Mark(u32),
}

#[derive(Clone, Copy)]
pub(in crate::app::tui) struct Occupant {
    pub role: Role,
    pub faces_west: bool,
    /// How far it still is from its tile, in rows each way, while it slides.
    pub lag: (i32, i32),
    /// What a preview says of it, which comes before any badge of its own.
    pub tag: Option<char>,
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
    /// A falling pillar.
    Slab,
    /// Where a monster has just died.
    Death,
    /// A monster that is about to be caught, while the player is still on the way.
    Victim(MonsterView),
}

impl Sign {
    /// Its glyph, its ink, and any paper that it lays on the tile.
    pub fn look(self) -> (char, Hue, Option<Hue>) {
        match self {
            Self::Sightline => ('•', Hue::Evade, Some(Hue::Sightline)),
            Self::Lead => ('◆', Hue::Loot, Some(Hue::Sightline)),
            Self::Course => ('∘', Hue::Good, Some(Hue::Course)),
            Self::Kill(_) => (KILL, Hue::Good, None),
            Self::Stop(number) => (digit(number), Hue::Player, Some(Hue::Sightline)),
            Self::Lane => (':', Hue::Loot, Some(Hue::Lane)),
            Self::Mark(_) => ('×', Hue::Cross, Some(Hue::Mark)),
        }
    }

    /// What is written after its glyph, where there is room.
    pub fn count(self) -> Option<char> {
        match self {
            Self::Mark(count @ 2..) | Self::Kill(count) => Some(digit(count)),
            _ => None,
        }
    }
}

impl Occupant {
    pub fn standing(role: Role) -> Self {
        Self { role, faces_west: false, lag: (0, 0), tag: None }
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

    pub fn is_way_out(&self) -> bool {
        self.terrain.is_some_and(Terrain::is_exit)
    }

    pub fn way_out_glyphs(&self) -> [char; 2] {
        let number = match self.thing {
            Some(Thing::Landmark(Landmark::Stairs(_), number @ 1..)) => Some(number),
            _ => None,
        };
        way_out_glyphs(number, self.is_shut)
    }

    pub fn is_on_rails(&self) -> bool {
        self.terrain
            .is_some_and(|it| matches!(it.row().look, GroundLook::Track | GroundLook::OnTrack(_)))
    }

    pub fn is_chasm(&self) -> bool {
        self.terrain.is_some_and(|it| matches!(it.row().look, GroundLook::Chasm(_)))
    }

    /// The colour of ground that is not wall, as it is when in sight.
    pub fn paper(&self, place: Option<Place>) -> Hue {
        match self.terrain.map(|it| it.row().look) {
            Some(GroundLook::Pool(_)) => Hue::Water,
            Some(GroundLook::Bed(_)) => Hue::Silt,
            Some(GroundLook::Chasm(_)) => Hue::Abyss,
            _ if self.is_way_out() => Hue::WayOut,
            _ if self.is_lamplit => Hue::Lamplight,
            _ => Hue::Floor(place),
        }
    }

    /// Whether its glyphs tell no more than the tiles round it, or its paper, do.
    pub fn has_nothing_to_show(&self) -> bool {
        let is_fixture = |it: Terrain| matches!(it.row().look, GroundLook::Fixture(_));
        !self.terrain.is_some_and(is_fixture)
            && self.thing.is_none()
            && self.tint.is_none()
            && matches!(self.sign, None | Some(Sign::Lane | Sign::Course))
    }

    /// Whether a mark or a number would hide nothing on the ground.
    pub fn is_bare(&self) -> bool {
        self.terrain.is_some_and(|it| matches!(it.row().look, GroundLook::Bare))
            && self.thing.is_none()
    }
}

/// Of an exit or of stairs. A number tells stairs apart, and bars show that they are shut.
pub(super) fn way_out_glyphs(number: Option<u32>, is_shut: bool) -> [char; 2] {
    ['>', number.map_or(if is_shut { '╫' } else { ' ' }, digit)]
}

pub(super) fn digit(number: u32) -> char {
    char::from_digit(number, 10).unwrap_or('+')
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
        has_heart: false,
        mind: None,
        hears_horn: false,
        moves_twice: false,
    }
}
