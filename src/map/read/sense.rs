//! What a symbol means, and why.

use crate::map::Tile;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    Sure(Tile),
    /// As the dialect's `blank` has it.
    Blank,
    /// A door, or the corner of a wall.
    Plus,
    /// The start where it is first found, and floor after that.
    Start,
}

/// Why a glyph means what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Basis {
    /// A proposal that only just beat another.
    Doubt,
    Proposal,
    /// What the format makes of a glyph that is not its own.
    Guess,
    /// The format, or the file's legend.
    Rule,
    /// A flag, or the legend screen.
    Answer,
}

#[derive(Clone)]
pub(super) struct Sense {
    pub meaning: Meaning,
    pub basis: Basis,
    /// Why it was read so, where that is not plain.
    pub note: Option<String>,
}

impl Sense {
    pub fn new(meaning: Meaning, basis: Basis) -> Self {
        Self { meaning, basis, note: None }
    }

    pub fn rule(tile: Tile) -> Self {
        Self::new(Meaning::Sure(tile), Basis::Rule)
    }

    pub fn guess(tile: Tile) -> Self {
        Self::new(Meaning::Sure(tile), Basis::Guess)
    }

    pub fn is_start(&self) -> bool {
        matches!(self.meaning, Meaning::Sure(Tile::Player) | Meaning::Start)
    }
}
