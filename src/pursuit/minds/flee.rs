//! The prey's move: by a table if there is one, else by a search, else by the fields.

use super::advice::{Question, Side};
use super::notebook::Basis;
use super::workings::Workings;
use crate::grid::{Pos, brick};
use crate::pursuit::downhill::Refuge;
use crate::pursuit::order::EVADER_PHASE;
use crate::pursuit::wave::UNREACHED;
use crate::pursuit::{Chase, ChaseError, Mind, cunning, perfect};

pub(super) fn flee(workings: &mut Workings, mind: Mind, chase: Chase) -> Result<Pos, ChaseError> {
    chase.check(workings.floor(), EVADER_PHASE)?;
    let from = chase.prey;
    let hunters = chase.hunters;
    let free = |to| (chase.is_free)(to) && !hunters.contains(&to);
    if mind == Mind::Perfect
        && let Some((to, basis)) = advised(workings, &chase)
        && (to == from || free(to))
    {
        return Ok(workings.notebook.note(from, hunters[0], to, || basis));
    } else if mind == Mind::Brick || workings.distance(hunters).height(from) == UNREACHED {
        let line = |&at: &Pos| workings.floor().tiling().distance_squared(at, from);
        let nearest = hunters.iter().copied().min_by_key(line).unwrap_or(from);
        let to = workings.floor().brick_step(from, nearest, brick::AWAY, free);
        return Ok(workings.notebook.note(from, nearest, to, || Basis::BrickEvade));
    }
    let (order, phase) = chase.turn(EVADER_PHASE);
    workings.find_region(mind, from, order);
    let sifted =
        (mind >= Mind::Cunning && hunters.len() > 1).then(|| threats(workings, hunters, from));
    let threats = sifted.as_deref().unwrap_or(hunters);
    workings.safety(hunters);
    let matchup = workings.tables.matchup(order, threats.len()).filter(|_| mind == Mind::Perfect);
    // The search of a pair takes it that the prey keeps pace. One that cannot does better by the field.
    let is_outrun = threats.len() > 1 && order.are_pursuers_faster();
    // A window about the hunter serves every evader at once.
    let searches = mind >= Mind::Cunning && matchup.is_none() && !is_outrun;
    let area = searches.then(|| workings.window(threats[0]));

    let refuge = Refuge { distance: workings.fields.distance(), safety: workings.fields.safety() };
    let moves = || workings.tables.floor().moves(from).filter(|&to| to == from || free(to));
    let next = order.after(phase);
    // A search sees two hunters at most, and gives them one step to each of the prey's. So any
    // reach beyond that is kept out of here.
    let reach = (next..).take_while(|&phase| order.pursuers_move(phase)).count().max(1);
    let is_safe = |&to: &Pos| workings.fields.distance().height(to) as usize > reach;
    let is_blind = threats.len() > 2 || (threats.len() == 2 && reach > 1 && matchup.is_none());
    let is_wary = is_blind && moves().any(|to| is_safe(&to));
    let moves = || moves().filter(|to| !is_wary || is_safe(to));
    let planned = match (matchup.and_then(|it| workings.tables.table(it)), area) {
        (Some(table), _) => perfect::flee(table, next, refuge, threats, moves()),
        (_, Some(area)) => cunning::flee(&area, order, next, refuge, threats, moves()),
        (None, None) => None,
    };
    let to = planned.unwrap_or_else(|| refuge.flee(from, chase.hunters_are_idle, free));
    Ok(workings.notebook.note(from, threats[0], to, || match (planned, matchup) {
        (None, _) => Basis::Safety,
        (_, Some(matchup)) => Basis::Survival(matchup, next),
        (_, None) => Basis::Flight { order, next, moves: moves().collect() },
    }))
}

/// The table's move against a lone hunter, with nobody else in the way.
fn advised(workings: &mut Workings, chase: &Chase) -> Option<(Pos, Basis)> {
    let &[hunter] = chase.hunters else { return None };
    let from = chase.prey;
    let (order, phase) = chase.turn(EVADER_PHASE);
    let Workings { tables, fields, advice, .. } = workings;
    let matchup =
        tables.matchup(order, 1).filter(|_| tables.covers(from) && tables.covers(hunter))?;
    let next = order.after(phase);
    let question = Question::new(Side::Evader, matchup, next, [hunter, hunter, from]);
    let [to, _] = advice.recall(question, || {
        fields.measure_safety(&[hunter]);
        let refuge = Refuge { distance: fields.distance(), safety: fields.safety() };
        let moves = tables.floor().moves(from).filter(|&to| to == from || to != hunter);
        perfect::flee(tables.table(matchup)?, next, refuge, &[hunter], moves).map(|to| [to; 2])
    })?;
    Some((to, Basis::Survival(matchup, next)))
}

/// The hunters that have a way to `prey`, of whom there is at least one, nearest first.
fn threats(workings: &mut Workings, hunters: &[Pos], prey: Pos) -> Vec<Pos> {
    let mut threats = hunters.to_vec();
    // Two hunters in the prey's own region are both planned for, so no field need rank them.
    if hunters.len() > 2 || !hunters.iter().chain([&prey]).all(|&at| workings.tables.covers(at)) {
        let distance = workings.distance(&[prey]);
        threats.retain(|&at| distance.height(at) != UNREACHED);
        threats.sort_by_key(|&at| (distance.height(at), at));
    }
    threats.dedup();
    threats
}
