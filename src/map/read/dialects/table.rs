//! The one table of formats and dialects. To add one, add a row.

use super::{Blank, Dialect, Format, Others, Sign, Structure};
use crate::bestiary::Kind;
use crate::map::read::formats::{fenced, maze, movingai, sokoban};
use crate::map::{Terrain, Tile};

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

const TYPED: Dialect = Dialect {
    format: Format::Typed,
    title: "a typed map",
    extensions: &[],
    structure: None,
    signs: &[],
    glyphs: &[],
    starts: "",
    others: Others::Typed,
    blank: Blank::Between,
    has_set_pieces: false,
};

const START_GOAL: Dialect =
    Dialect { format: Format::StartGoal, title: "a maze with a start and a goal letter", ..TYPED };

const FOREIGN: Dialect = Dialect { others: Others::Unknown, ..TYPED };

/// In the order in which they are tried.
pub(in crate::map::read) static DIALECTS: &[Dialect] = &[
    TYPED,
    Dialect {
        format: Format::Movingai,
        title: "a MovingAI map",
        structure: Some(Structure {
            recognises: movingai::recognises,
            sections: movingai::sections,
        }),
        glyphs: &[(".GS", FLOOR), ("W", WATER), ("@OT", WALL)],
        ..FOREIGN
    },
    Dialect {
        format: Format::Nethack,
        has_set_pieces: true,
        title: "a NetHack level",
        structure: Some(Structure { recognises: fenced::is_nethack, sections: fenced::nethack }),
        glyphs: &[
            ("-|TFxwz", WALL),
            (".#HB{\\KIA", FLOOR),
            ("+S", DOOR),
            ("}PLWZ", WATER),
            ("C", GRASS),
        ],
        blank: Blank::Wall,
        ..FOREIGN
    },
    Dialect {
        format: Format::Crawl,
        has_set_pieces: true,
        title: "a Crawl vault",
        structure: Some(Structure { recognises: fenced::is_crawl, sections: fenced::crawl }),
        glyphs: &[
            ("xXcvbmnotGI#", WALL),
            ("wl", WATER),
            ("+=", DOOR),
            ("})]>", EXIT),
            ("$%*|defghijk", LOOT),
            ("^~", SNARE),
            ("0123456789", MASTIFF),
            // A vault gives these a meaning of its own, most often floor with a marker on it.
            (".'\"`,;:_-!?&/\\", FLOOR),
        ],
        starts: "{([<@",
        others: Others::Letters(FLOOR),
        blank: Blank::Wall,
        ..FOREIGN
    },
    Dialect {
        format: Format::Angband,
        has_set_pieces: true,
        title: "an Angband vault",
        structure: Some(Structure { recognises: fenced::is_angband, sections: fenced::angband }),
        glyphs: &[
            ("#@X*", WALL),
            // `%` is where a corridor may join the vault.
            (".%", FLOOR),
            ("+", DOOR),
            ("^", SNARE),
            (":;", GRASS),
            ("`/", WATER),
            (">", EXIT),
            ("&357~$]|=\"!?_-,", LOOT),
            ("0124689", MASTIFF),
        ],
        starts: "<",
        others: Others::Letters(MASTIFF),
        blank: Blank::Wall,
        ..FOREIGN
    },
    Dialect {
        format: Format::Maze,
        title: "a maze of posts and bars",
        structure: Some(Structure { recognises: maze::recognises, sections: maze::sections }),
        glyphs: &[("SP@", PLAYER), ("GE", EXIT)],
        // A gap in the right-hand wall is lost with the line's trailing spaces.
        blank: Blank::Floor,
        ..TYPED
    },
    Dialect {
        format: Format::Sokoban,
        title: "a Sokoban level",
        extensions: &["xsb", "sok"],
        structure: Some(Structure { recognises: sokoban::recognises, sections: sokoban::sections }),
        glyphs: &[("#", WALL), ("@+pP", PLAYER), ("$*bB", LOOT), ("-_.", FLOOR)],
        blank: Blank::Reached,
        ..FOREIGN
    },
    // A later row of a format adds only a structure.
    Dialect {
        format: Format::Sokoban,
        structure: Some(Structure {
            recognises: fenced::is_sokoban_xml,
            sections: fenced::sokoban_xml,
        }),
        ..FOREIGN
    },
    Dialect {
        format: Format::Pacman,
        title: "a Pac-Man layout",
        extensions: &["lay"],
        signs: &[Sign::Some("%"), Sign::Some("P")],
        glyphs: &[("%", WALL), (".o", LOOT), ("P", PLAYER), ("G1234", MASTIFF)],
        blank: Blank::Floor,
        ..FOREIGN
    },
    Dialect {
        format: Format::SoLong,
        title: "a so_long map",
        extensions: &["ber"],
        signs: &[Sign::Some("1"), Sign::One("P"), Sign::Some("C"), Sign::Some("E")],
        glyphs: &[("1", WALL), ("0", FLOOR), ("P", PLAYER), ("C", LOOT), ("E", EXIT)],
        others: Others::Letters(MASTIFF),
        ..FOREIGN
    },
    Dialect {
        format: Format::FrozenLake,
        title: "a FrozenLake grid",
        signs: &[Sign::One("S"), Sign::One("G"), Sign::Some("F")],
        glyphs: &[("F", FLOOR), ("H", WATER), ("S", PLAYER), ("G", EXIT)],
        ..FOREIGN
    },
    Dialect {
        signs: &[Sign::One("SPp"), Sign::One("EGFX"), Sign::None(">")],
        glyphs: &[("SPp", PLAYER), ("EGFX", EXIT)],
        ..START_GOAL
    },
    Dialect {
        signs: &[Sign::One("A"), Sign::One("B"), Sign::None(">")],
        glyphs: &[("A", PLAYER), ("B", EXIT)],
        ..START_GOAL
    },
    Dialect {
        signs: &[Sign::One("sp"), Sign::One("egfx"), Sign::None(">")],
        glyphs: &[("sp", PLAYER), ("egfx", EXIT)],
        ..START_GOAL
    },
    Dialect {
        signs: &[Sign::One("S"), Sign::Some("EG"), Sign::None(">")],
        glyphs: &[("S", PLAYER), ("EG", EXIT)],
        ..START_GOAL
    },
    Dialect {
        signs: &[Sign::One("EGFX"), Sign::None(">")],
        glyphs: &[("EGFX", EXIT)],
        ..START_GOAL
    },
    Dialect {
        format: Format::Cub3d,
        title: "a cub3D scene",
        extensions: &["cub"],
        structure: Some(Structure { recognises: fenced::is_cub3d, sections: fenced::cub3d }),
        signs: &[Sign::Some("1"), Sign::Some("0"), Sign::One("NW")],
        glyphs: &[("1", WALL), ("0", FLOOR), ("NSEW", PLAYER), ("D", DOOR), ("2", LOOT)],
        blank: Blank::Wall,
        ..FOREIGN
    },
    Dialect {
        format: Format::BoulderDash,
        title: "a Boulder Dash cave",
        extensions: &["bd", "bdcff", "bbcff"],
        signs: &[Sign::Some("Ww"), Sign::One("P"), Sign::Some("d")],
        glyphs: &[
            ("W#wMmxvV", WALL),
            (".", FLOOR),
            // A boulder can be pushed or dug round, so it must not bar the way.
            ("r", GRASS),
            ("d", LOOT),
            ("P", PLAYER),
            ("XH", EXIT),
            ("as", WATER),
            ("qQoOcCbB", MASTIFF),
        ],
        ..FOREIGN
    },
    Dialect {
        format: Format::BoulderDash,
        structure: Some(Structure { recognises: fenced::is_bdcff, sections: fenced::bdcff }),
        ..FOREIGN
    },
    Dialect {
        format: Format::Spreadsheet,
        title: "a spreadsheet",
        others: Others::Cells,
        blank: Blank::Floor,
        ..TYPED
    },
];
