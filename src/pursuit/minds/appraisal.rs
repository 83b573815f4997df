//! Why a mind chose a step: the worth of each tile, by what the choice was made by.

use super::notebook::{Basis, Choice};
use super::workings::Workings;
use crate::grid::{Pos, brick};
use crate::pursuit::{Mind, Value, cunning};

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

pub(super) fn appraise(workings: &mut Workings, choice: &Choice) -> Vec<Prospect> {
    let &Choice { from, target, ref basis, .. } = choice;
    let tables = workings.tables.clone();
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
    let area = (basis.mind() == Mind::Cunning).then(|| workings.window(target));
    // On a huge map a field is most of the work, so only those that are read are measured.
    match basis {
        Basis::Burrows(sites) => _ = workings.distance(sites),
        Basis::Distance | Basis::Capture(..) => _ = workings.distance(&[target]),
        Basis::Safety | Basis::Survival(..) => _ = workings.safety(&[target]),
        _ => {}
    }
    let distance = |to| Value::of_distance(workings.fields.distance(), to);
    let safety = |to| Value::of_safety(workings.fields.safety(), to);
    let by_table = |matchup, next, pursuers: &[Pos], evader| {
        tables.table(matchup).map(|table| Value::of_table(table.value(next, pursuers, evader)))
    };
    match (basis, area) {
        (Basis::BrickChase | Basis::BrickEvade, _) => {
            let sign = if matches!(basis, Basis::BrickChase) { brick::TOWARD } else { brick::AWAY };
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
            let room = |to| rooms.iter().find(|it| it.0 == to).map(|it| Value::Whole(it.1.into()));
            prospects(&|to| (room(to), None))
        }
        (Basis::Flight { order, next, moves }, Some(area)) => {
            let flights = cunning::flight_values(&area, *order, *next, target, moves);
            let flight = |to| flights.iter().find(|it| it.0 == to);
            let whole = |number| Value::Whole(i64::from(number));
            prospects(&|to| flight(to).map(|&(_, turns, gap)| (whole(turns), whole(gap))).unzip())
        }
        (Basis::Search { .. } | Basis::Cover { .. } | Basis::Flight { .. }, None) => Vec::new(),
    }
}
