//! The formats of maps, and the table of what their glyphs mean.

use crate::content::{Kind, Terrain};
use crate::map::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray, serde::Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Format {
    Typed,
    Guessed,
    Movingai,
    Pacman,
    Sokoban,
    Maze,
    StartGoal,
    SoLong,
    Cub3d,
    BoulderDash,
    Crawl,
    Nethack,
    Angband,
    Spreadsheet,
    FrozenLake,
}

impl Format {
    /// "a Crawl vault".
    pub fn in_words(self) -> &'static str {
        self.dialect().title
    }

    /// Every extension that marks a format.
    pub fn extensions() -> impl Iterator<Item = &'static str> {
        DIALECTS.iter().flat_map(|it| it.extensions).copied()
    }

    pub(super) fn dialect(self) -> &'static Dialect {
        DIALECTS.iter().find(|it| it.format == self).expect("every format has a row")
    }
}

pub(super) struct Dialect {
    pub format: Format,
    pub title: &'static str,
    pub extensions: &'static [&'static str],
    pub glyphs: &'static [(&'static str, Tile)],
    /// Marks of which the first that is found is the start. The others are floor.
    pub starts: &'static str,
    pub others: Others,
    pub blank: Blank,
    /// Whether its files mix maps with set pieces, such as one statue, that have no floor.
    pub has_set_pieces: bool,
}

impl Dialect {
    pub fn listed(&self, glyph: char) -> Option<Tile> {
        let listed = self.glyphs.iter().find(|(glyphs, _)| glyphs.contains(glyph));
        listed.map(|&(_, tile)| tile).or(self.starts.contains(glyph).then_some(Tile::FLOOR))
    }
}

/// What a glyph means that the row does not list.
#[derive(Clone, Copy)]
pub(super) enum Others {
    /// Whatever is proposed for it.
    Proposed,
    /// This is the guess for a glyph that passes the test.
    Likely(fn(&char) -> bool, Tile),
    /// Quarry's walls and floor are known, and the rest is proposed.
    Ground,
    /// What it does in a typed map.
    Typed,
    /// The same, but for a spreadsheet's numbers and words.
    Cells,
}

/// What a space means, and the room past the end of a short row.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Blank {
    Wall,
    Floor,
    /// Floor between two glyphs, and otherwise void.
    Between,
    /// Floor where the player can reach it. All else that cannot be reached is wall too.
    Reached,
    /// Floor, but for a margin outside the walls.
    Inside,
}

const WALL: Tile = Tile::WALL;
const FLOOR: Tile = Tile::FLOOR;
const PLAYER: Tile = Tile::Player;
const WATER: Tile = Tile::Ground(Terrain::Water);
const DOOR: Tile = Tile::Ground(Terrain::Door);
const GRASS: Tile = Tile::Ground(Terrain::Grass);
const SNARE: Tile = Tile::Ground(Terrain::Snare);
const LOOT: Tile = Tile::Ground(Terrain::Loot);
const EXIT: Tile = Tile::Ground(Terrain::Exit);
const MASTIFF: Tile = Tile::monster(Kind::Mastiff);

const GUESSED: Dialect = Dialect {
    format: Format::Guessed,
    title: "a grid of other glyphs",
    extensions: &[],
    glyphs: &[],
    starts: "",
    others: Others::Proposed,
    blank: Blank::Inside,
    has_set_pieces: false,
};

const GRID: Dialect = Dialect { blank: Blank::Between, ..GUESSED };
const VAULT: Dialect = Dialect { blank: Blank::Wall, has_set_pieces: true, ..GUESSED };

pub(super) static DIALECTS: &[Dialect] = &[
    GUESSED,
    Dialect { format: Format::Typed, title: "a typed map", others: Others::Typed, ..GRID },
    Dialect {
        format: Format::Movingai,
        title: "a MovingAI map",
        glyphs: &[(".GS", FLOOR), ("W", WATER), ("@OT", WALL)],
        ..GRID
    },
    Dialect {
        format: Format::Nethack,
        title: "a NetHack level",
        glyphs: &[
            ("-|TFxwz", WALL),
            (".#HB{\\KIA", FLOOR),
            ("+S", DOOR),
            ("}PLWZ", WATER),
            ("C", GRASS),
        ],
        ..VAULT
    },
    Dialect {
        format: Format::Crawl,
        title: "a Crawl vault",
        glyphs: &[
            ("xXcvbmnotGI#", WALL),
            (".WABCTUVY", FLOOR),
            ("wl", WATER),
            ("+=", DOOR),
            ("})]>", EXIT),
            ("$%*|defghijk", LOOT),
            ("^~", SNARE),
            ("0123456789", MASTIFF),
        ],
        starts: "{([<@",
        // A vault gives these a meaning of its own, most often floor with a marker on it.
        others: Others::Likely(char::is_ascii_graphic, FLOOR),
        ..VAULT
    },
    Dialect {
        format: Format::Angband,
        title: "an Angband vault",
        glyphs: &[
            ("#@X*", WALL),
            // `%` is where a corridor may join the vault. Angband's water and trees are plain floor.
            (".%/;", FLOOR),
            ("+", DOOR),
            ("^", SNARE),
            (":", GRASS),
            ("`", WATER),
            (">", EXIT),
            ("&357~$]|=\"!?_-,", LOOT),
            ("0124689abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWYZ", MASTIFF),
        ],
        starts: "<",
        ..VAULT
    },
    Dialect {
        format: Format::Maze,
        title: "a maze of posts and bars",
        glyphs: &[("+o", WALL), ("SP@", PLAYER), ("GEFXg", EXIT)],
        others: Others::Ground,
        // A gap in the right-hand wall is lost with the line's trailing spaces.
        blank: Blank::Floor,
        ..GRID
    },
    Dialect {
        format: Format::Sokoban,
        title: "a Sokoban level",
        extensions: &["xsb", "sok"],
        glyphs: &[("#", WALL), ("@+pP", PLAYER), ("$*bB", LOOT), ("-_.", FLOOR)],
        blank: Blank::Reached,
        ..GRID
    },
    Dialect {
        format: Format::Pacman,
        title: "a Pac-Man layout",
        extensions: &["lay"],
        glyphs: &[("%", WALL), (".o", LOOT), ("P", PLAYER), ("G1234", MASTIFF)],
        blank: Blank::Floor,
        ..GRID
    },
    Dialect {
        format: Format::SoLong,
        title: "a so_long map",
        extensions: &["ber"],
        glyphs: &[("1", WALL), ("0", FLOOR), ("P", PLAYER), ("C", LOOT), ("E", EXIT)],
        others: Others::Likely(char::is_ascii_alphabetic, MASTIFF),
        ..GRID
    },
    Dialect {
        format: Format::Cub3d,
        title: "a cub3D scene",
        extensions: &["cub"],
        glyphs: &[("1", WALL), ("0", FLOOR), ("NSEW", PLAYER), ("D", DOOR), ("2", LOOT)],
        blank: Blank::Wall,
        ..GRID
    },
    Dialect {
        format: Format::BoulderDash,
        title: "a Boulder Dash cave",
        extensions: &["bd", "bdcff", "bbcff"],
        glyphs: &[
            ("W#wMmxvV", WALL),
            (".F", FLOOR),
            // A boulder can be pushed or dug round, so it must not bar the way.
            ("r", GRASS),
            ("d", LOOT),
            ("P", PLAYER),
            ("XH", EXIT),
            ("as", WATER),
            ("qQoOcCbB", MASTIFF),
        ],
        ..GRID
    },
    // No file is taken for these unless `--format` names them.
    Dialect {
        format: Format::FrozenLake,
        title: "a FrozenLake grid",
        glyphs: &[("F", FLOOR), ("H", WATER), ("S", PLAYER), ("G", EXIT)],
        ..GRID
    },
    Dialect {
        format: Format::StartGoal,
        title: "a maze with a start and a goal letter",
        glyphs: &[("SPApsa", PLAYER), ("EGFBegfb", EXIT)],
        others: Others::Ground,
        ..GRID
    },
    Dialect {
        format: Format::Spreadsheet,
        title: "a spreadsheet",
        others: Others::Cells,
        blank: Blank::Floor,
        ..GRID
    },
];
