//! The moves that the tables have chosen with nobody in the way. A search asks for the same few
//! again and again, and the best of all moves is also the best of those that are free.

use std::collections::HashMap;

use crate::grid::Pos;
use crate::pursuit::Matchup;

/// It then takes about 6 MiB.
const MOST_ANSWERS: usize = 200_000;

#[derive(Clone, Copy)]
pub(super) enum Side {
    Pursuers,
    Evader,
}

/// Where one side goes. A lone mover stands in both places.
type Answer = Option<[Pos; 2]>;

/// It is only ever looked up, so its order cannot matter.
#[derive(Default)]
pub(super) struct Advice(HashMap<u64, Answer>);

/// A position of one table, as one number.
#[derive(Clone, Copy)]
pub(super) struct Question(u64);

impl Question {
    /// `None` if the duel is not one of the game's, or anyone is too far out to be numbered.
    pub fn new(side: Side, matchup: Matchup, next: usize, places: [Pos; 3]) -> Option<Self> {
        let table = Matchup::ALL.iter().position(|&it| it == matchup)?;
        let mut bytes = [(2 * table + side as usize) as u8, next as u8, 0, 0, 0, 0, 0, 0];
        for (bytes, at) in bytes[2..].chunks_exact_mut(2).zip(places) {
            bytes.copy_from_slice(&[at.x.try_into().ok()?, at.y.try_into().ok()?]);
        }
        Some(Self(u64::from_le_bytes(bytes)))
    }
}

impl Advice {
    pub fn recall(&mut self, question: Option<Question>, ask: impl FnOnce() -> Answer) -> Answer {
        let Some(Question(number)) = question else { return ask() };
        if self.0.len() >= MOST_ANSWERS {
            self.0.clear();
        }
        *self.0.entry(number).or_insert_with(ask)
    }
}

/// A copy starts with none, so that a game stays cheap to copy.
impl Clone for Advice {
    fn clone(&self) -> Self {
        Self::default()
    }
}
