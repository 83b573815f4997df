//! The colours and the masonry of each place, by which it can be named at a glance.

use crate::content::Place;

/// Each array of three is for the dark, the light and the colour-blind theme.
pub(in crate::app::tui) struct Decor {
    /// In the 256 colours, near the light and far from it.
    pub(super) stone: [[u8; 3]; 2],
    /// The dot on a tile of floor, away from the light.
    pub(super) speck: [u8; 3],
    /// In the dark theme with true colour, as red, green and blue.
    pub(super) true_stone: [u8; 3],
    pub(super) true_floor: [u8; 3],
    pub bond: Bond,
    /// The lettering on a large wall, from above and from the south.
    pub top: &'static str,
    pub face: &'static str,
}

/// The joints of a wall at zoom 1.
pub(in crate::app::tui) enum Bond {
    /// Repeated along a row. Each row is shifted by one, so that its joints meet the next row's.
    Courses(&'static [[char; 2]]),
    /// In no order.
    Rubble(&'static [[char; 2]]),
}

impl Decor {
    pub fn of(place: Option<Place>) -> &'static Self {
        match place {
            None => &PLAIN,
            Some(Place::Brickworks) => &FIRED_BRICK,
            Some(Place::Warrens) => &TURF,
            Some(Place::Sump) => &WET_FLAGS,
            Some(Place::Kennels) => &TIMBER,
            Some(Place::Deeps) => &BASALT,
            Some(Place::Colonnade) => &MARBLE,
            Some(Place::Lift) => &STEEL,
        }
    }
}

const PLAIN: Decor = Decor {
    stone: [[131, 174, 244], [95, 138, 241]],
    speck: [242, 246, 242],
    true_stone: [168, 120, 100],
    true_floor: [57, 51, 46],
    bond: Bond::Courses(&[['─', '┬'], ['─', '┴']]),
    top: "top-paving",
    face: "mortar-bricks",
};

const FIRED_BRICK: Decor = Decor {
    stone: [[166, 173, 137], [130, 173, 130]],
    speck: [137, 137, 137],
    true_stone: [152, 72, 44],
    true_floor: [54, 47, 46],
    bond: Bond::Courses(&[['┬', '┴'], ['┴', '┬']]),
    top: "top-bricks",
    face: "mortar-courses",
};

const TURF: Decor = Decor {
    stone: [[70, 107, 101], [64, 107, 101]],
    speck: [101, 101, 101],
    true_stone: [104, 142, 58],
    true_floor: [62, 50, 34],
    bond: Bond::Rubble(&[['░', '░'], ['░', '▒'], ['░', '░'], ['▒', '░'], ['░', '░']]),
    top: "top-turf",
    face: "mortar-rubble",
};

const WET_FLAGS: Decor = Decor {
    stone: [[72, 73, 66], [66, 73, 66]],
    speck: [66, 66, 66],
    true_stone: [66, 138, 126],
    true_floor: [42, 54, 50],
    bond: Bond::Courses(&[['─', '┬'], ['─', '─'], ['─', '┴']]),
    top: "top-flags",
    face: "mortar-blocks",
};

const TIMBER: Decor = Decor {
    stone: [[179, 179, 143], [137, 179, 143]],
    speck: [143, 137, 143],
    true_stone: [186, 148, 84],
    true_floor: [58, 52, 38],
    bond: Bond::Courses(&[['│', '│']]),
    top: "top-boards",
    face: "mortar-stakes",
};

const BASALT: Decor = Decor {
    stone: [[97, 140, 97], [97, 140, 61]],
    speck: [103, 103, 103],
    true_stone: [132, 96, 168],
    true_floor: [50, 44, 64],
    bond: Bond::Rubble(&[['╱', '╲'], ['╱', '╱'], ['╲', '╱'], ['╱', '╲'], ['╲', '╲']]),
    top: "top-crags",
    face: "mortar-fissures",
};

const MARBLE: Decor = Decor {
    stone: [[247, 248, 247], [245, 248, 245]],
    speck: [245, 245, 245],
    true_stone: [158, 156, 154],
    true_floor: [50, 54, 64],
    bond: Bond::Courses(&[['┐', '└']]),
    top: "top-marble",
    face: "mortar-flutes",
};

const STEEL: Decor = Decor {
    stone: [[68, 110, 68], [67, 110, 67]],
    speck: [67, 67, 67],
    true_stone: [96, 128, 176],
    true_floor: [46, 50, 56],
    bond: Bond::Courses(&[['°', '│']]),
    top: "top-plates",
    face: "mortar-girders",
};
