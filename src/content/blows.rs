//! The words for each blow.

use super::Blow;

pub(crate) struct BlowRow {
    /// After the name of the monster that deals it to the player.
    pub hit: &'static str,
    /// After the name of a monster that dies of it.
    pub slain: &'static str,
    /// Before "by a mastiff".
    pub death: &'static str,
    /// What a mark adds to the monster's name.
    pub source: &'static str,
}

impl Blow {
    pub fn row(self) -> &'static BlowRow {
        match self {
            Self::Strike => &BlowRow {
                hit: "hits you!",
                slain: "is struck down.",
                death: "Brought down",
                source: "",
            },
            Self::Shot => &BlowRow {
                hit: "shoots you!",
                slain: "is shot down.",
                death: "Shot",
                source: "'s shot",
            },
            Self::Trample => &BlowRow {
                hit: "tramples you!",
                slain: "is trampled.",
                death: "Trampled",
                source: "'s rush",
            },
            Self::Water => {
                &BlowRow { hit: "hits you!", slain: "drowns.", death: "Brought down", source: "" }
            }
            Self::Crush => &BlowRow {
                hit: "brings a load down on you!",
                slain: "is crushed.",
                death: "Crushed",
                source: "'s load",
            },
            Self::Fall => &BlowRow {
                hit: "hits you!",
                slain: "falls into the dark.",
                death: "Brought down",
                source: "",
            },
            Self::Maul => {
                &BlowRow { hit: "mauls you!", slain: "is eaten.", death: "Mauled", source: "" }
            }
            Self::Sweep => &BlowRow {
                hit: "sweeps you off your feet!",
                slain: "is swept away.",
                death: "Felled",
                source: "'s shovel",
            },
            Self::Spear => &BlowRow {
                hit: "spears you!",
                slain: "is speared.",
                death: "Speared",
                source: "'s bill",
            },
            // No rule deals it, but stored replays have it.
            Self::Robbery => &BlowRow {
                hit: "spares your life, and takes all that you carry!",
                slain: "is struck down.",
                death: "Brought down",
                source: "",
            },
        }
    }
}
