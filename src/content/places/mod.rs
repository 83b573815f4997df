//! The table of places. Each has one rule that changes who can reach whom.

mod brickworks;
mod colonnade;
mod deeps;
mod kennels;
mod lift;
mod row;
mod sump;
mod warrens;

use row::PlaceRow;

use super::Place;

impl Place {
    /// The two places of each act. The lift comes after them all.
    pub const ACTS: [[Self; 2]; 3] = [
        [Self::Brickworks, Self::Warrens],
        [Self::Sump, Self::Kennels],
        [Self::Deeps, Self::Colonnade],
    ];

    pub fn row(self) -> &'static PlaceRow {
        match self {
            Self::Brickworks => &brickworks::BRICKWORKS,
            Self::Warrens => &warrens::WARRENS,
            Self::Sump => &sump::SUMP,
            Self::Kennels => &kennels::KENNELS,
            Self::Deeps => &deeps::DEEPS,
            Self::Colonnade => &colonnade::COLONNADE,
            Self::Lift => &lift::LIFT,
        }
    }

    /// From 0.
    pub fn act(self) -> usize {
        Self::ACTS.iter().position(|places| places.contains(&self)).unwrap_or(Self::ACTS.len())
    }
}
