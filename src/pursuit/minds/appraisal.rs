//! Why a mind chose a step. The minds note each choice as they make it, and its steps are valued
//! afterwards, so an account is always of the choice that was really made.

use super::Minds;
use crate::grid::Pos;
use crate::pursuit::{Matchup, Mind, Order, Trail, Value, brick, cunning};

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

/// A tile beside a monster, or its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Prospect {
    pub to: Pos,
    /// Whether the ground lets it move there.
    pub is_open: bool,
    /// `None` if the mind does not consider it.
    pub value: Option<Value>,
    /// What settles equal values.
    pub tie: Option<Value>,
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

    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }
}

impl Minds {
    /// What `think` returns, and the last choice that it makes for whoever is on `from`.
    pub(crate) fn overhear<T>(
        &mut self,
        from: Pos,
        think: impl FnOnce(&mut Self) -> T,
    ) -> (T, Option<Choice>) {
        let (outcome, choices) = self.overhear_all(think);
        (outcome, choices.into_iter().rfind(|choice| choice.from == from))
    }

    pub(super) fn overhear_all<T>(
        &mut self,
        think: impl FnOnce(&mut Self) -> T,
    ) -> (T, Vec<Choice>) {
        self.notebook = Notebook(Some(Vec::new()));
        let outcome = think(self);
        (outcome, self.notebook.0.take().unwrap_or_default())
    }

    /// The nine tiles, in no order.
    pub(crate) fn appraise(&mut self, choice: &Choice) -> Vec<Prospect> {
        let &Choice { from, target, ref basis, .. } = choice;
        let tables = self.tables.clone();
        let prospects = |judge: &dyn Fn(Pos) -> (Option<Value>, Option<Value>)| {
            let prospect = |to| {
                let is_open = to == from || tables.floor().joins(from, to);
                // The brick rule alone is blind to the ground.
                let (value, tie) =
                    if is_open || basis.mind() == Mind::Brick { judge(to) } else { (None, None) };
                Prospect { to, is_open, value, tie }
            };
            from.within(1).map(prospect).collect()
        };
        let area = (basis.mind() == Mind::Cunning).then(|| self.window(target));
        // On a huge map a field is most of the work, so only those that are read are measured.
        match basis {
            Basis::Burrows(sites) => _ = self.distance(sites),
            Basis::Distance | Basis::Capture(..) => _ = self.distance(&[target]),
            Basis::Safety | Basis::Survival(..) => _ = self.safety(&[target]),
            _ => {}
        }
        let distance = |to| Value::of_distance(&self.distance, to);
        let safety = |to| Value::of_safety(&self.safety, to);
        let by_table = |matchup, next, pursuers: &[Pos], evader| {
            tables.table(matchup).map(|table| Value::of_table(table.value(next, pursuers, evader)))
        };
        match (basis, area) {
            (Basis::BrickChase | Basis::BrickEvade, _) => {
                let sign =
                    if matches!(basis, Basis::BrickChase) { brick::TOWARD } else { brick::AWAY };
                let mut tries = brick::tries(from, target, sign).to_vec();
                tries.retain(|&to| to != from);
                tries.dedup();
                let rank = |to| tries.iter().position(|&it| it == to);
                prospects(&|to| (rank(to).map(|rank| Value::Whole(rank as i64 + 1)), None))
            }
            (Basis::Distance | Basis::Burrows(_), _) => prospects(&|to| (distance(to), None)),
            (Basis::Safety, _) => prospects(&|to| (safety(to), None)),
            (&Basis::Capture(matchup, next, partner), _) => prospects(&|to| {
                let pursuers = Vec::from_iter([to].into_iter().chain(partner));
                (
                    by_table(matchup, next, &pursuers, target).filter(|_| partner != Some(to)),
                    distance(to),
                )
            }),
            (&Basis::Survival(matchup, next), _) => {
                prospects(&|to| (by_table(matchup, next, &[target], to), safety(to)))
            }
            (Basis::Search { pair, side, moves, trail }, Some(area)) => {
                let lines = cunning::pair_values(&area, *pair, target, moves, trail);
                let room = |to| lines.iter().filter(|it| it.0[*side] == to).map(|it| it.1).min();
                // The values run to many digits, so they are shown in thousands.
                prospects(&|to| (room(to).map(|room| Value::Tenths(i64::from(room) / 100)), None))
            }
            (Basis::Cover { others, moves }, Some(area)) => {
                let rooms = cunning::cover_values(&area, target, others, moves.iter().copied());
                let room =
                    |to| rooms.iter().find(|it| it.0 == to).map(|it| Value::Whole(it.1.into()));
                prospects(&|to| (room(to), None))
            }
            (Basis::Flight { order, next, moves }, Some(area)) => {
                let flights = cunning::flight_values(&area, *order, *next, target, moves);
                let flight = |to| flights.iter().find(|it| it.0 == to);
                let whole = |number| Value::Whole(i64::from(number));
                prospects(&|to| {
                    flight(to).map(|&(_, turns, gap)| (whole(turns), whole(gap))).unzip()
                })
            }
            (Basis::Search { .. } | Basis::Cover { .. } | Basis::Flight { .. }, None) => Vec::new(),
        }
    }
}
