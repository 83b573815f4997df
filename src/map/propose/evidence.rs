//! The tables that a proposal is scored by: what a glyph's shape suggests, and what habit does.

use std::ops::RangeInclusive;

use crate::content::{Find, Kind, Terrain};
use crate::map::Tile;
use crate::map::glyphs::standard_terrain;
use crate::map::legend::tile_named;
use Role::{Door, Exit, Floor, Grass, Key, Lock, Loot, Monster, Snare, Start, Wall, Water};

/// What a glyph may be for. Of two that score the same, the earlier is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub(super) enum Role {
    Floor,
    Wall,
    Monster,
    Loot,
    Start,
    Exit,
    Water,
    Grass,
    Door,
    Snare,
    Key,
    Lock,
}

impl Role {
    pub fn tile(self) -> Tile {
        match self {
            Floor => Tile::FLOOR,
            Wall => Tile::WALL,
            Monster => Tile::monster(Kind::Mastiff),
            Loot => Tile::Ground(Terrain::Loot),
            Start => Tile::Player,
            Exit => Tile::Ground(Terrain::Exit),
            Water => Tile::Ground(Terrain::Water),
            Grass => Tile::Ground(Terrain::Grass),
            Door => Tile::Ground(Terrain::Door),
            Snare => Tile::Ground(Terrain::Snare),
            Key => Tile::Find(Find::Key),
            Lock => Tile::Ground(Terrain::Lock),
        }
    }
}

/// Something that can be seen of a glyph, once the commoner ones have their meanings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fact {
    Once,
    /// It occurs once, and the map has little else to be its start and its exit.
    OneOfTwo,
    /// It occurs once, at a dead end or in a gap of the outer wall.
    AtAnEnd,
    /// A few, each by itself.
    Handful,
    Dozens,
    /// It forms lines or blocks.
    Lines,
    /// It has much of the outline, or stands mostly there, where the floor does not.
    OnOutline,
    /// It stands in the line of a wall.
    InWall,
    /// Nothing that can be walked on touches it.
    Buried,
    /// As a wall it would cut the floor in pieces.
    Cuts,
    /// It runs in thin lines through the outside, and hardly touches the floor: it joins rooms.
    Corridor,
    /// Each has wall on two opposite sides, and a way through on the others.
    InDoorways,
    /// The start stands on it, away from the floor.
    UnderTheStart,
    /// Patches inside a map that has its wall already.
    Patches,
    /// A commoner glyph is loot, and none is a monster.
    LootIsTaken,
    /// A letter that occurs once among pellets, where ghosts have names and there is no exit.
    AmongPellets,
    /// The commonest that is not like floor.
    FloorsOpposite,
    /// One of the many numbers of a tile set, which are pictures and not things.
    OfTileSet,
    /// Dots among spaces.
    Pellets,
    /// A `K` or an `L`, in a map that has a few of each.
    KeyOfALock,
    LockOfAKey,
    Letter,
    /// A digit in a grid of other glyphs.
    LoneDigit,
}

impl Fact {
    fn weights(self) -> &'static [(Role, i32)] {
        match self {
            Self::Once => &[(Start, 4), (Exit, 3), (Monster, 1), (Loot, 1), (Floor, 1), (Wall, -2)],
            Self::OneOfTwo => &[(Start, 3), (Exit, 3)],
            Self::AtAnEnd => &[(Exit, 2), (Start, 2)],
            Self::Handful => &[(Monster, 2), (Loot, 3), (Floor, 1), (Snare, 1), (Door, 1)],
            Self::Dozens => &[(Wall, 2), (Floor, 2), (Water, 1), (Monster, -9), (Exit, -9)],
            Self::Lines => {
                &[(Wall, 4), (Water, 3), (Floor, 2), (Grass, 2), (Snare, 1), (Monster, -3)]
            }
            Self::OnOutline => &[(Wall, 4), (Water, 2), (Exit, 2), (Door, 1)],
            Self::InWall => &[(Wall, 3), (Door, 2)],
            Self::Buried => &[(Wall, 9), (Water, 6), (Start, -6), (Exit, -6)],
            Self::Cuts => &[(Floor, 6), (Door, 4), (Grass, 4)],
            Self::Corridor => &[(Floor, 24)],
            Self::InDoorways => &[(Door, 8)],
            Self::UnderTheStart => &[(Floor, 12)],
            Self::Patches => &[(Water, 1)],
            Self::LootIsTaken => &[(Monster, 2)],
            Self::AmongPellets => &[(Monster, 5), (Start, 5), (Exit, -3)],
            Self::FloorsOpposite => &[(Wall, 5), (Water, 3)],
            Self::OfTileSet => &[(Wall, 8), (Floor, -6)],
            Self::Pellets => &[(Loot, 13)],
            Self::KeyOfALock => &[(Key, 15)],
            Self::LockOfAKey => &[(Lock, 15)],
            Self::Letter => &[(Monster, 2)],
            Self::LoneDigit => &[(Monster, 4), (Floor, -4)],
        }
    }
}

/// What people tend to mean by a glyph.
const HABITS: &[(Role, i32, &str)] = &[
    (Floor, 8, " ."),
    (Floor, 6, "0"),
    (Floor, 4, "_-,<⬜🟩"),
    (Floor, 2, ":;`'"),
    (Wall, 8, "#|🧱🌲🌳🪨🟫"),
    (Wall, 3, "XxW1=%[]"),
    (Wall, 2, "*w+-/\\"),
    (Start, 9, "@☺☻🙂😀🧙🤖🐭"),
    (Start, 6, "P"),
    (Start, 5, "pS^"),
    (Start, 4, "sAM"),
    (Start, 3, "1"),
    (Start, 2, "HhIRYa&2"),
    (Start, 1, "3"),
    (Exit, 8, ">🚪🏁"),
    (Exit, 5, "EG"),
    (Exit, 4, "FXegfx"),
    (Exit, 2, "DT39%"),
    (Exit, 1, "BOb2"),
    (Monster, 9, "👻👾👹💀🐉🐍"),
    (Monster, 4, "MmZz"),
    (Monster, 3, "EeGg"),
    (Loot, 8, "$💎💰🪙🔑🍎"),
    (Loot, 5, "CcKko"),
    (Loot, 3, "*Tt!?d"),
    (Loot, 2, "BbOFfHhXx+%)"),
    (Water, 8, "~≈🌊🟦"),
    (Water, 3, "WwL"),
    (Grass, 6, "\""),
    // A rock may be a boulder to push, so it must not bar the way.
    (Grass, 4, "r"),
    (Door, 2, "D+"),
    (Door, 1, "d/-'"),
    (Snare, 7, "^"),
];

/// Unicode keeps emoji of a kind together: faces, people, animals, buildings, food and trees.
const EMOJI: &[(Role, i32, RangeInclusive<char>)] = &[
    (Start, 7, '😀'..='🙏'),
    (Start, 7, '🤐'..='🤯'),
    (Start, 7, '👦'..='👸'),
    (Start, 7, '🧍'..='🧝'),
    (Monster, 4, '🐀'..='🐽'),
    (Monster, 4, '🦀'..='🦮'),
    (Exit, 6, '🏠'..='🏰'),
    (Loot, 6, '🍄'..='🍰'),
    (Wall, 6, '🌲'..='🌵'),
];

/// Words that a legend does not know.
const WORDS: &[(Role, &str)] = &[
    (Floor, "air blank dirt free none open road sand"),
    (Wall, "block border brick fence mountain obstacle solid stone tree"),
    (Loot, "apple box chest crate diamond food gem item potion star"),
    (Water, "hole lake lava pit river sea"),
    (Exit, "flag portal target"),
    (Snare, "spike"),
];

/// A word such as `wall` or `treasure chest` says more than any shape.
const NAMED: i32 = 20;

/// How strongly the facts and habit together suggest that `text` has this role.
pub(super) fn score(role: Role, text: &str, facts: &[Fact]) -> i32 {
    let weights = facts.iter().flat_map(|fact| fact.weights());
    let by_shape: i32 = weights.filter_map(|&(it, weight)| (it == role).then_some(weight)).sum();
    by_shape + habit(role, text)
}

pub(super) fn habit(role: Role, text: &str) -> i32 {
    let Ok(glyph) = text.parse() else {
        return match named_tile(text) {
            Some(tile) if tile == role.tile() => NAMED,
            // Tiled writes -1 where there is no tile.
            None if role == Floor && text == "-1" => 8,
            None if WORDS.iter().any(|&(it, words)| it == role && is_among(text, words)) => NAMED,
            _ => 0,
        };
    };
    // Every block and line of box drawing is a wall.
    let glyph = match standard_terrain(glyph) {
        Some(Terrain::Wall) if !glyph.is_ascii() => '#',
        _ => glyph,
    };
    for &(habitual, weight, glyphs) in HABITS {
        if habitual == role && glyphs.contains(glyph) {
            return weight;
        }
    }
    for (habitual, weight, glyphs) in EMOJI {
        if *habitual == role && glyphs.contains(&glyph) {
            return *weight;
        }
    }
    0
}

fn is_among(text: &str, words: &str) -> bool {
    words.split(' ').any(|word| word.eq_ignore_ascii_case(text.trim_end_matches('s')))
}

/// The tile that a cell names, as a legend would, in all of its text or in one of its words.
pub(super) fn named_tile(text: &str) -> Option<Tile> {
    let words = text.split(|c: char| !c.is_alphabetic());
    [text].into_iter().chain(words).filter(|it| it.len() > 2).find_map(|it| tile_named(it).ok())
}
