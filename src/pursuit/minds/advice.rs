//! The moves that the tables have chosen with nobody in the way. A search asks for the same few
//! again and again, and the best of all moves is also the best of those that are free.

use crate::grid::Pos;
use crate::pursuit::Matchup;

/// The places for answers, at first and at most. The most take 8 MiB.
const FEWEST_PLACES: usize = 1 << 7;
const MOST_PLACES: usize = 1 << 18;
/// Odd, and with no pattern, so that a product's high bits depend on all of a question.
const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, Copy)]
pub(super) enum Side {
    Pursuers,
    Evader,
}

/// Where one side goes. A lone mover stands in both places.
type Answer = Option<[Pos; 2]>;

/// Each question has one place, where its answer pushes out any other.
#[derive(Default)]
pub(super) struct Advice {
    places: Vec<Option<(Question, Answer)>>,
    /// Since the places last grew.
    answers_given: usize,
}

/// A position of one table, as one number.
#[derive(Clone, Copy, PartialEq)]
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
        let Some(question) = question else { return ask() };
        if 2 * self.answers_given >= self.places.len() && self.places.len() < MOST_PLACES {
            let places = (4 * self.places.len()).clamp(FEWEST_PLACES, MOST_PLACES);
            *self = Self { places: vec![None; places], answers_given: 0 };
        }
        let index = question.0.wrapping_mul(SCATTER) >> (u64::BITS - self.places.len().ilog2());
        let place = &mut self.places[index as usize];
        match *place {
            Some((asked, answer)) if asked == question => answer,
            _ => {
                self.answers_given = self.answers_given.saturating_add(1);
                place.insert((question, ask())).1
            }
        }
    }
}

/// A copy starts with none, so that a game stays cheap to copy.
impl Clone for Advice {
    fn clone(&self) -> Self {
        Self::default()
    }
}
