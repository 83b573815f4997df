//! The hunters' move: who leads by a table or a search, who covers, and who just closes in.

use std::collections::BTreeSet;

use super::advice::{Question, Side};
use super::notebook::Basis;
use super::workings::Workings;
use crate::grid::{Pos, brick};
use crate::pursuit::order::{EVADER_PHASE, PURSUERS_PHASE};
use crate::pursuit::pack_moves::PackMoves;
use crate::pursuit::wave::UNREACHED;
use crate::pursuit::{Chase, ChaseError, Matchup, Mind, Order, Table, Trail};
use crate::pursuit::{cunning, downhill, perfect};

/// The nearest chasers, among whom the best placed two are sought.
const CONTENDERS: usize = 6;
/// Planning costs the square of a pack's size.
const LARGEST_PACK: usize = 32;

pub(super) fn hunt(
    workings: &mut Workings,
    mind: Mind,
    mut chase: Chase,
) -> Result<Vec<Pos>, ChaseError> {
    chase.check(workings.floor(), PURSUERS_PHASE)?;
    let pack = chase.hunters;
    let prey = chase.prey;
    let distance = workings.distance(&[prey]);
    let mut nearest: Vec<_> = (0..pack.len()).collect();
    nearest.sort_by_key(|&member| distance.height(pack[member]));
    if pack.len() > LARGEST_PACK {
        return Ok(swarm(workings, mind, &chase, nearest));
    }
    let reaching = nearest.partition_point(|&member| distance.height(pack[member]) != UNREACHED);
    // Once one of them can strike, there is nothing left to plan.
    let strikes = |&member: &usize| chase.moves_now(member) && distance.height(pack[member]) <= 1;
    let plans = mind >= Mind::Cunning && reaching > 0 && !nearest.iter().any(strikes);

    let mut plan = PackMoves::of(&chase);
    if plans {
        let (order, phase) = chase.turn(PURSUERS_PHASE);
        workings.find_region(mind, prey, order);
        let contenders = &nearest[..reaching.min(CONTENDERS)];
        let may_use_table = mind == Mind::Perfect && chase.movers.is_none();
        let is_led = may_use_table && lead_by_table(workings, &mut plan, contenders, order, phase);
        // Hunters that gain on their prey only lose time by a pincer.
        let runs_it_down =
            order.are_pursuers_faster() && chase.movers.is_none() && !workings.serves_the_game();
        if !is_led && !runs_it_down {
            let mut own = std::mem::take(&mut workings.trail);
            lead_by_search(workings, &mut plan, contenders, chase.trail.take().unwrap_or(&mut own));
            workings.trail = own;
        }
        if plan.to.contains(&None) {
            cover(workings, &mut plan, &nearest[..reaching]);
        }
    }
    for member in nearest {
        if plan.to[member].is_none() {
            plan.to[member] =
                Some(chase_alone(workings, mind, pack[member], prey, |at| plan.is_free(at)));
        }
    }
    Ok(plan.to.into_iter().flatten().collect())
}

pub(super) fn chase_alone(
    workings: &mut Workings,
    mind: Mind,
    from: Pos,
    prey: Pos,
    free: impl Fn(Pos) -> bool,
) -> Pos {
    if mind != Mind::Brick && workings.distance(&[prey]).height(from) != UNREACHED {
        let to = downhill::chase(workings.fields.distance(), from, prey, free);
        return workings.notebook.note(from, prey, to, || Basis::Distance);
    }
    // With no way to the prey, it at least follows along the far bank.
    let to = workings.floor().brick_step(from, prey, brick::TOWARD, |to| to == prey || free(to));
    workings.notebook.note(from, prey, to, || Basis::BrickChase)
}

/// Moves a pack that is too large to plan for, one member at a time.
fn swarm(
    workings: &mut Workings,
    mind: Mind,
    chase: &Chase,
    nearest_first: Vec<usize>,
) -> Vec<Pos> {
    let mut places = chase.hunters.to_vec();
    let starts = BTreeSet::from_iter(places.iter().copied());
    let mut taken = starts.clone();
    for member in nearest_first.into_iter().filter(|&it| chase.moves_now(it)) {
        let is_free = |at| !taken.contains(&at) && (starts.contains(&at) || (chase.is_free)(at));
        let to = chase_alone(workings, mind, places[member], chase.prey, is_free);
        if to != chase.prey {
            taken.remove(&places[member]);
            taken.insert(to);
        }
        places[member] = to;
    }
    places
}

pub(super) fn led_by_table(
    workings: &mut Workings,
    pack: &[Pos],
    prey: Pos,
    order: Order,
) -> Vec<usize> {
    let mut members: Vec<_> = (0..pack.len()).collect();
    if pack.len() > 2 {
        let distance = workings.distance(&[prey]);
        members.sort_by_key(|&member| distance.height(pack[member]));
        members.truncate(CONTENDERS);
    }
    let Some(matchup) = matchup_for(workings, order, members.len()) else { return Vec::new() };
    match workings.tables.table(matchup) {
        None => Vec::new(),
        Some(_) if matchup.pursuers() == 1 => members,
        Some(table) => {
            let value =
                |pair: [usize; 2]| table.value(EVADER_PHASE, &pair.map(|it| pack[it]), prey);
            perfect::best_pair(&members, value).map_or(Vec::new(), Vec::from)
        }
    }
}

/// The duel that a pack is led by. With no table for a pair, hunters that are faster than their
/// prey each play their own, since each wins it. Any others must work together.
fn matchup_for(workings: &Workings, order: Order, members: usize) -> Option<Matchup> {
    let alone = || workings.tables.matchup(order, 1).filter(|_| order.are_pursuers_faster());
    workings.tables.matchup(order, members.min(2)).or_else(alone)
}

/// Moves the best placed one or two by the table. Returns false if there is none that helps.
fn lead_by_table(
    workings: &mut Workings,
    plan: &mut PackMoves,
    members: &[usize],
    order: Order,
    phase: usize,
) -> bool {
    let Some(matchup) = matchup_for(workings, order, members.len()) else { return false };
    let Some(table) = workings.tables.table(matchup) else { return false };
    let from = plan.from;
    let prey = plan.prey;
    let size = matchup.pursuers();
    let next = order.after(phase);
    // A table has no advice where the prey gets away, and a search may yet outwit it.
    let serves_the_game = workings.serves_the_game();
    let is_of_use =
        |team: &[Pos]| serves_the_game || table.value(phase, team, prey) != Table::NEVER;
    let floor = workings.tables.floor();
    let distance = workings.fields.distance();
    let mut ideal = |team: [Pos; 2]| {
        let question = Question::new(Side::Pursuers, matchup, next, [team[0], team[1], prey]);
        workings.advice.recall(question, || {
            if size == 1 {
                let moves = floor.moves(team[0]);
                return perfect::chase(table, next, distance, prey, moves).map(|to| [to; 2]);
            }
            let alone = PackMoves::of(&Chase::new(&team, prey));
            perfect::chase_together(table, next, distance, prey, alone.joint_moves(floor, [0, 1]))
        })
    };
    if size == 1 {
        if !is_of_use(&[from[members[0]]]) {
            return false;
        }
        for &member in members {
            let to = ideal([from[member]; 2]).map(|[to, _]| to);
            let to = to.filter(|&to| to == from[member] || plan.is_free(to));
            let best = || perfect::chase(table, next, distance, prey, plan.moves(floor, member));
            plan.to[member] = to.or_else(best);
        }
    } else if let Some(pair) = perfect::best_pair(members, |pair| {
        let to = ideal(pair.map(|member| from[member]));
        to.map_or(Table::NEVER, |to| table.value(next, &to, prey))
    }) {
        let team = pair.map(|member| from[member]);
        if !is_of_use(&team) {
            return false;
        }
        let to =
            ideal(team).filter(|to| to.iter().all(|&at| team.contains(&at) || plan.is_free(at)));
        let best =
            || perfect::chase_together(table, next, distance, prey, plan.joint_moves(floor, pair));
        plan.settle(pair, to.or_else(best));
    }
    for (member, to) in plan.decided() {
        let partner = || plan.decided().find(|it| size == 2 && it.0 != member).map(|it| it.1);
        workings.notebook.note(from[member], prey, to, || Basis::Capture(matchup, next, partner()));
    }
    true
}

fn lead_by_search(
    workings: &mut Workings,
    plan: &mut PackMoves,
    members: &[usize],
    trail: &mut Trail,
) {
    let &[a, b, ..] = members else { return };
    let area = workings.window(plan.prey);
    let pair = [plan.from[a], plan.from[b]];
    let moves = plan.joint_moves(workings.floor(), [a, b]);
    let noted = workings
        .notebook
        .is_open()
        .then(|| (Vec::from_iter(plan.joint_moves(workings.floor(), [a, b])), trail.clone()));
    let steps = cunning::chase_together(&area, pair, plan.prey, moves, trail);
    let were_undecided = [a, b].map(|member| plan.to[member].is_none());
    plan.settle([a, b], steps);
    if let Some((steps, (moves, trail))) = steps.zip(noted) {
        for side in (0..2).filter(|&side| were_undecided[side]) {
            let basis = || Basis::Search { pair, side, moves: moves.clone(), trail: trail.clone() };
            workings.notebook.note(pair[side], plan.prey, steps[side], basis);
        }
    }
}

/// Sends each of the others, nearest first, to where it shuts the prey in most.
fn cover(workings: &mut Workings, plan: &mut PackMoves, nearest: &[usize]) {
    let area = workings.window(plan.prey);
    for &member in nearest {
        if plan.to[member].is_none() && area.node(plan.from[member]).is_some() {
            let others: Vec<_> = plan.to.iter().flatten().copied().collect();
            // The first must close in, or nobody would.
            let here = workings.fields.distance().height(plan.from[member]);
            let allowed =
                |&to: &Pos| !others.is_empty() || workings.fields.distance().height(to) < here;
            let moves: Vec<_> = plan.moves(workings.floor(), member).filter(allowed).collect();
            let to = cunning::cover(&area, plan.prey, &others, moves.iter().copied());
            let basis = || Basis::Cover { others, moves };
            plan.to[member] =
                to.map(|to| workings.notebook.note(plan.from[member], plan.prey, to, basis));
        }
    }
}
