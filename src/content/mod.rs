//! The one table of monsters.

mod finds;
mod terrain;
mod traits;

pub(crate) use finds::{Find, Item, Site};
pub(crate) use terrain::Terrain;
pub(crate) use traits::{Breed, Trait, Traits};

use crate::text::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[derive(serde::Serialize, serde::Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Stance {
    Chase,
    Evade,
}

impl Stance {
    pub fn flipped(self) -> Self {
        self.cycled(1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[derive(serde::Serialize, serde::Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    Golem,
    Mastiff,
    Ermine,
    Courser,
    Turret,
    Slinger,
    Ram,
    Adder,
    Warden,
    Hare,
    Goat,
    Ogre,
    Rival,
}

/// What a monster does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tactic {
    /// Walks by the brick rule.
    Plod,
    /// Walks by the best mind that the map allows, with others of its speed.
    Hunt,
    /// Stands and shoots.
    Guard,
    /// Keeps its distance and shoots.
    Skirmish,
    Charge,
    Ambush,
    /// Walks by the shortest way, and heeds no pack.
    Stalk,
    /// Evading, runs for a burrow.
    Burrow,
    /// Evading, stands until the player is near.
    Graze,
    /// Keeps its distance, and has a horn.
    Command,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    Even,
    /// Three steps to the player's two.
    Fast,
}

impl Pace {
    /// The most steps that it takes in one of the player's turns.
    pub fn stride(self) -> i32 {
        if self == Self::Fast { 2 } else { 1 }
    }
}

pub(crate) struct Species {
    /// Its glyph on screen. The first nine are also read from maps; see [`Kind::lettered`].
    pub letter: char,
    pub tactic: Tactic,
    pub pace: Pace,
    pub first_stance: Stance,
    pub can_flip: bool,
    /// Whether a shot or a ram only knocks it flat, so that no stray blow decides a task.
    pub is_tough: bool,
    /// Frames of the spinner that it runs in a turn. 0 for one that does not shoot.
    pub spin_frames: u32,
    /// How much trouble it is, where a mastiff is 60. Floors are stocked by it, and bots play by it.
    pub menace: i32,
    pub chasing: &'static str,
    pub evading: &'static str,
}

const HUNTER: Species = Species {
    letter: 'm',
    tactic: Tactic::Hunt,
    pace: Pace::Even,
    first_stance: Stance::Chase,
    can_flip: true,
    is_tough: false,
    spin_frames: 0,
    menace: 60,
    chasing: "hunts in packs; two will corner you",
    evading: "makes for a loop, and keeps to it",
};

impl Kind {
    /// The kinds that a letter places. The list is closed, so that stored maps keep their meaning:
    /// a later monster is placed through a legend.
    const LETTERED: usize = 9;

    pub fn lettered(letter: char) -> Option<Self> {
        let kinds = Self::ALL[..Self::LETTERED].iter();
        kinds.copied().find(|kind| kind.species().letter == letter.to_ascii_lowercase())
    }

    pub fn species(self) -> &'static Species {
        match self {
            Self::Golem => &Species {
                letter: 'b',
                menace: 15,
                tactic: Tactic::Plod,
                chasing: "heads straight at you, blind to detours",
                evading: "backs straight away, into any corner",
                ..HUNTER
            },
            Self::Mastiff => &HUNTER,
            Self::Ermine => &Species {
                letter: 'e',
                menace: 0,
                first_stance: Stance::Evade,
                chasing: "comes to bite, so a flip lures it",
                evading: "cannot be outrun on a loop",
                ..HUNTER
            },
            Self::Courser => &Species {
                letter: 'c',
                menace: 110,
                pace: Pace::Fast,
                chasing: "runs you down, even on a loop",
                evading: "is gone before you can follow",
                ..HUNTER
            },
            Self::Turret => &Species {
                letter: 't',
                menace: 25,
                tactic: Tactic::Guard,
                spin_frames: 4,
                chasing: "swings round slowly, then fires",
                evading: "shoots at other monsters",
                ..HUNTER
            },
            Self::Slinger => &Species {
                letter: 's',
                menace: 45,
                tactic: Tactic::Skirmish,
                spin_frames: 8,
                chasing: "keeps away, shoots where you will be",
                evading: "runs, and holds its fire",
                ..HUNTER
            },
            Self::Ram => &Species {
                letter: 'r',
                menace: 45,
                tactic: Tactic::Charge,
                chasing: "marks a line, then tramples all on it",
                evading: "lumbers off to open ground",
                ..HUNTER
            },
            Self::Adder => &Species {
                letter: 'a',
                tactic: Tactic::Ambush,
                chasing: "heads for the tile three ahead of you",
                evading: "hides in grass",
                ..HUNTER
            },
            Self::Warden => &Species {
                letter: 'w',
                menace: 110,
                pace: Pace::Fast,
                can_flip: false,
                chasing: "comes when you linger, and never tires",
                evading: "never: it cannot be flipped",
                ..HUNTER
            },
            Self::Hare => &Species {
                letter: 'h',
                menace: 0,
                tactic: Tactic::Burrow,
                first_stance: Stance::Evade,
                chasing: "comes to kick, so a flip turns it back",
                evading: "runs for a burrow, but never past you",
                ..HUNTER
            },
            Self::Goat => &Species {
                letter: 'g',
                is_tough: true,
                menace: 0,
                tactic: Tactic::Graze,
                first_stance: Stance::Evade,
                chasing: "follows you, and butts",
                evading: "steps straight away once you are within 2",
                ..HUNTER
            },
            Self::Ogre => &Species {
                letter: 'o',
                menace: 50,
                tactic: Tactic::Stalk,
                chasing: "follows you by the shortest way, alone",
                evading: "backs away from you",
                ..HUNTER
            },
            Self::Rival => &Species {
                letter: 'v',
                is_tough: true,
                menace: 50,
                tactic: Tactic::Command,
                chasing: "hangs back; his horn undoes your flips",
                evading: "raises his horn, and blows it a turn later",
                ..HUNTER
            },
        }
    }

    pub fn walks(self) -> bool {
        self.species().tactic != Tactic::Guard
    }

    pub fn shoots(self) -> bool {
        self.species().spin_frames > 0
    }

    pub fn with_article(self) -> String {
        let article = if self.name().starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
        format!("{article} {self}")
    }

    /// What it does in that stance, in words.
    pub fn habit(self, stance: Stance) -> &'static str {
        if stance == Stance::Chase { self.species().chasing } else { self.species().evading }
    }

    pub fn speed_in_words(self) -> &'static str {
        match (self.species().tactic, self.species().pace) {
            (Tactic::Guard, _) => "stands still",
            (_, Pace::Even) => "your speed",
            (_, Pace::Fast) => "3 steps to your 2",
        }
    }
}
