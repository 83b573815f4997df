//! The minds note each choice as they make it, so an account is always of the one that was really made.

use crate::grid::Pos;
use crate::pursuit::{Matchup, Mind, Order, Trail};

/// What a choice was made by.
#[derive(Clone, Debug)]
pub(crate) enum Basis {
    BrickChase,
    BrickEvade,
    Distance,
    /// The distance to the nearest of these.
    Burrows(Vec<Pos>),
    Safety,
    /// A chaser's table, with the phase after its move, and where its partner goes.
    Capture(Matchup, usize, Option<Pos>),
    Survival(Matchup, usize),
    /// A pair's search, with this one first in `pair` if `side` is 0.
    Search {
        pair: [Pos; 2],
        side: usize,
        moves: Vec<[Pos; 2]>,
        trail: Trail,
    },
    /// With where the rest of the pack goes, and the moves that it is left.
    Cover {
        others: Vec<Pos>,
        moves: Vec<Pos>,
    },
    /// With the phase after its move, and the moves that it has.
    Flight {
        order: Order,
        next: usize,
        moves: Vec<Pos>,
    },
}

impl Basis {
    pub fn mind(&self) -> Mind {
        match self {
            Self::BrickChase | Self::BrickEvade => Mind::Brick,
            Self::Distance | Self::Burrows(_) | Self::Safety => Mind::Field,
            Self::Search { .. } | Self::Cover { .. } | Self::Flight { .. } => Mind::Cunning,
            Self::Capture(..) | Self::Survival(..) => Mind::Perfect,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub from: Pos,
    /// What it makes for, or runs from.
    pub target: Pos,
    pub pick: Pos,
    pub basis: Basis,
}

/// The choices made so far. It is closed, and costs nothing, unless an account has been asked for.
#[derive(Clone, Default)]
pub(super) struct Notebook(Option<Vec<Choice>>);

impl Notebook {
    /// Returns `pick`.
    pub fn note(
        &mut self,
        from: Pos,
        target: Pos,
        pick: Pos,
        basis: impl FnOnce() -> Basis,
    ) -> Pos {
        if let Some(choices) = &mut self.0 {
            choices.push(Choice { from, target, pick, basis: basis() });
        }
        pick
    }

    pub fn open(&mut self) {
        self.0 = Some(Vec::new());
    }

    pub fn close(&mut self) -> Vec<Choice> {
        self.0.take().unwrap_or_default()
    }

    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }
}
