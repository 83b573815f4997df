//! Keeping the score of a tournament.

use std::ops::Add;

use crate::pursuit::Table;

/// How one chase went.
#[derive(Clone, Copy)]
pub(super) struct Bout {
    /// The exact value of its start, if there is a table.
    pub value: Option<u32>,
    pub caught_in: Option<u32>,
}

/// The chases between two minds.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub(crate) struct Tally {
    /// Starts from which capture can be forced, or for which there is no table.
    pub games: u64,
    pub captures: u64,
    /// Summed over the captures.
    pub turns: u64,
    /// The exact values of the same games; 0 without a table.
    pub optimum: u64,
    /// Starts from which a perfect evader gets away.
    pub escapable: u64,
    pub escapes: u64,
}

impl Tally {
    pub(super) fn of(Bout { value, caught_in }: Bout) -> Self {
        let none = Self::default();
        match (value, caught_in) {
            (Some(Table::NEVER), _) => {
                Self { escapable: 1, escapes: caught_in.is_none().into(), ..none }
            }
            (_, None) => Self { games: 1, ..none },
            (_, Some(turns)) => {
                let optimum = value.unwrap_or(0).into();
                Self { games: 1, captures: 1, turns: turns.into(), optimum, ..none }
            }
        }
    }

    pub fn capture_rate(&self) -> Option<f64> {
        ratio(self.captures, self.games)
    }

    pub fn mean_turns(&self) -> Option<f64> {
        ratio(self.turns, self.captures)
    }

    /// Over 1 where the pursuers are slow, and under 1 where the evader is.
    pub fn share_of_optimum(&self) -> Option<f64> {
        ratio(self.turns, self.optimum)
    }

    pub fn escape_rate(&self) -> Option<f64> {
        ratio(self.escapes, self.escapable)
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            captures: self.captures + other.captures,
            turns: self.turns + other.turns,
            optimum: self.optimum + other.optimum,
            escapable: self.escapable + other.escapable,
            escapes: self.escapes + other.escapes,
        }
    }
}

fn ratio(part: u64, whole: u64) -> Option<f64> {
    (whole > 0).then(|| part as f64 / whole as f64)
}
