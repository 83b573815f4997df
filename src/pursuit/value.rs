//! What a mind makes of a tile, in the units that are shown for it.

use std::fmt;

use super::field::STEP;
use super::{DistanceField, SafetyField, Table};
use crate::grid::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Whole(i64),
    Tenths(i64),
    /// No capture, or no way.
    Endless,
}

impl Value {
    pub fn of_distance(field: &DistanceField, at: Pos) -> Option<Self> {
        field.get(at).map(|steps| Self::Whole(steps.into()))
    }

    /// In steps, and turned about so that higher is safer.
    pub fn of_safety(field: &SafetyField, at: Pos) -> Option<Self> {
        field.get(at).map(|danger| Self::Tenths(-danger * 10 / STEP as i64))
    }

    pub fn of_table(turns: u32) -> Self {
        if turns == Table::NEVER { Self::Endless } else { Self::Whole(turns.into()) }
    }

    /// For comparing with others of its kind.
    pub fn amount(self) -> Option<i64> {
        match self {
            Self::Whole(amount) | Self::Tenths(amount) => Some(amount),
            Self::Endless => None,
        }
    }

    pub fn rounded(self) -> Self {
        if let Self::Tenths(tenths) = self { Self::Whole((tenths + 5) / 10) } else { self }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Whole(number) => f.pad(&number.to_string()),
            Self::Tenths(tenths) => f.pad(&format!("{:.1}", tenths as f64 / 10.0)),
            Self::Endless => f.pad("∞"),
        }
    }
}
