//! The four minds behind one door, for the game and the lab alike.

mod appraisal;

use std::sync::Arc;

pub(crate) use appraisal::{Basis, Choice, Prospect};

use super::downhill::{self, Refuge};
use super::pack_moves::PackMoves;
use super::{DistanceField, DuelTables, Matchup, Order, SafetyField, TileGraph, Trail};
use super::{brick_chase, brick_evade, cunning, perfect};
use crate::grid::Pos;
use appraisal::Notebook;

/// How a monster chooses its steps. Past its size limit a mind gives way to the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[derive(serde::Serialize, serde::Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mind {
    Brick,
    Field,
    Cunning,
    Perfect,
}

/// The nearest chasers, among whom the best placed two are sought.
const CONTENDERS: usize = 6;

/// The circumstances of one move.
#[derive(Clone, Copy)]
pub(crate) struct Moment<F> {
    pub order: Order,
    pub phase: usize,
    /// Whether a tile has nobody on it.
    pub free: F,
}

/// Caches only: nothing in here changes which move is chosen.
#[derive(Clone)]
pub(crate) struct Minds {
    tables: Arc<DuelTables>,
    distance: DistanceField,
    distance_from: Vec<Pos>,
    safety: SafetyField,
    safety_is_stale: bool,
    window: Option<(Pos, Arc<TileGraph>)>,
    notebook: Notebook,
}

impl Minds {
    pub fn new(tables: Arc<DuelTables>) -> Self {
        let distance = DistanceField::new(tables.floor().clone());
        let safety = SafetyField::unmeasured(tables.floor().clone());
        Self {
            tables,
            distance,
            distance_from: Vec::new(),
            safety,
            safety_is_stale: true,
            window: None,
            notebook: Notebook::default(),
        }
    }

    /// Starts afresh if `tables` is of another floor.
    pub fn attend(&mut self, tables: &Arc<DuelTables>) {
        if !Arc::ptr_eq(&self.tables, tables) {
            *self = Self::new(tables.clone());
        }
    }

    pub fn distance(&mut self, sources: &[Pos]) -> &DistanceField {
        if self.distance_from != sources {
            self.distance.update(sources);
            sources.clone_into(&mut self.distance_from);
            self.safety_is_stale = true;
        }
        &self.distance
    }

    pub fn safety(&mut self, hunters: &[Pos]) -> &SafetyField {
        self.distance(hunters);
        if std::mem::take(&mut self.safety_is_stale) {
            self.safety.update(&self.distance);
        }
        &self.safety
    }

    /// The tiles that the `cunning` mind searches, when the prey is at `centre`.
    fn window(&mut self, centre: Pos) -> Arc<TileGraph> {
        if let Some(region) = self.tables.region().filter(|area| area.node(centre).is_some()) {
            return region.clone();
        }
        self.window.take_if(|(at, _)| *at != centre);
        let area =
            || (centre, Arc::new(TileGraph::around(self.tables.floor(), centre, cunning::WINDOW)));
        self.window.get_or_insert_with(area).1.clone()
    }

    /// Where a chaser that heeds no other moves. The prey's own tile means a strike.
    pub fn chase(&mut self, mind: Mind, from: Pos, prey: Pos, free: impl Fn(Pos) -> bool) -> Pos {
        if mind != Mind::Brick && self.distance(&[prey]).height(from) != u32::MAX {
            let to = downhill::chase(&self.distance, from, prey, free);
            return self.notebook.note(from, prey, to, || Basis::Distance);
        }
        // With no way to the prey, it at least follows along the far bank.
        let to = brick_chase(from, prey, |to| {
            self.tables.floor().joins(from, to) && (to == prey || free(to))
        });
        self.notebook.note(from, prey, to, || Basis::BrickChase)
    }

    /// Where each of a pack moves. They end on different tiles, and can get there one at a time.
    pub fn hunt(
        &mut self,
        mind: Mind,
        pack: &[Pos],
        prey: Pos,
        moment: Moment<impl Fn(Pos) -> bool>,
        trail: &mut Trail,
    ) -> Vec<Pos> {
        let distance = self.distance(&[prey]);
        let mut nearest: Vec<_> = (0..pack.len()).collect();
        nearest.sort_by_key(|&member| distance.height(pack[member]));
        let reaching = nearest.partition_point(|&member| distance.height(pack[member]) != u32::MAX);
        // Once one of them can strike, there is nothing left to plan.
        let plans = mind >= Mind::Cunning && reaching > 0 && distance.height(pack[nearest[0]]) > 1;

        let mut plan =
            PackMoves { from: pack, to: vec![None; pack.len()], prey, free: &moment.free };
        if plans {
            let contenders = &nearest[..reaching.min(CONTENDERS)];
            let (order, next) = (moment.order, moment.order.after(moment.phase));
            if !(mind == Mind::Perfect && self.lead_by_table(&mut plan, contenders, order, next)) {
                self.lead_by_search(&mut plan, contenders, trail);
            }
            if plan.to.contains(&None) {
                self.cover(&mut plan, &nearest[..reaching]);
            }
        }
        for member in nearest {
            if plan.to[member].is_none() {
                plan.to[member] = Some(self.chase(mind, pack[member], prey, |at| plan.is_free(at)));
            }
        }
        plan.to.into_iter().flatten().collect()
    }

    /// Which members of a pack of `perfect` chasers the table would move, with the prey to move
    /// first. The others cover for them.
    pub fn led_by_table(&mut self, pack: &[Pos], prey: Pos, order: Order) -> Vec<usize> {
        let mut members: Vec<_> = (0..pack.len()).collect();
        if pack.len() > 2 {
            let distance = self.distance(&[prey]);
            members.sort_by_key(|&member| distance.height(pack[member]));
            members.truncate(CONTENDERS);
        }
        let size = if order == Order::EVEN { members.len().min(2) } else { 1 };
        match Matchup::of(order, size).and_then(|it| self.tables.table(it)) {
            None => Vec::new(),
            Some(_) if size == 1 => members,
            Some(table) => perfect::best_pair(table, 1, &members, |member| pack[member], prey)
                .map_or(Vec::new(), Vec::from),
        }
    }

    /// Moves the best placed one or two by the table, if the floor has one.
    fn lead_by_table(
        &mut self,
        plan: &mut PackMoves,
        members: &[usize],
        order: Order,
        next: usize,
    ) -> bool {
        // A pursuer that is the faster wins alone, so only even ones pair up.
        let size = if order == Order::EVEN { members.len().min(2) } else { 1 };
        let Some(matchup) = Matchup::of(order, size) else { return false };
        let Some(table) = self.tables.table(matchup) else { return false };
        let (from, prey, now) = (plan.from, plan.prey, next + order.phases() - 1);
        if size == 1 {
            for &member in members {
                let moves = plan.moves(&self.tables, member);
                plan.to[member] = perfect::chase(table, next, &self.distance, prey, moves);
            }
        } else if let Some(pair) =
            perfect::best_pair(table, now, members, |member| from[member], prey)
        {
            let moves = plan.joint_moves(&self.tables, pair);
            plan.settle(pair, perfect::chase_together(table, next, &self.distance, prey, moves));
        }
        for (member, to) in plan.decided() {
            let partner = || plan.decided().find(|it| size == 2 && it.0 != member).map(|it| it.1);
            self.notebook.note(from[member], prey, to, || Basis::Capture(matchup, next, partner()));
        }
        true
    }

    fn lead_by_search(&mut self, plan: &mut PackMoves, members: &[usize], trail: &mut Trail) {
        let &[a, b, ..] = members else { return };
        let (area, pair) = (self.window(plan.prey), [plan.from[a], plan.from[b]]);
        let moves = plan.joint_moves(&self.tables, [a, b]);
        let noted = self
            .notebook
            .is_open()
            .then(|| (Vec::from_iter(plan.joint_moves(&self.tables, [a, b])), trail.clone()));
        let steps = cunning::chase_together(&area, pair, plan.prey, moves, trail);
        plan.settle([a, b], steps);
        if let Some((steps, (moves, trail))) = steps.zip(noted) {
            for side in 0..2 {
                let basis =
                    || Basis::Search { pair, side, moves: moves.clone(), trail: trail.clone() };
                self.notebook.note(pair[side], plan.prey, steps[side], basis);
            }
        }
    }

    /// Sends each of the others, nearest first, to where it shuts the prey in most.
    fn cover(&mut self, plan: &mut PackMoves, nearest: &[usize]) {
        let area = self.window(plan.prey);
        for &member in nearest {
            if plan.to[member].is_none() && area.node(plan.from[member]).is_some() {
                let others: Vec<_> = plan.to.iter().flatten().copied().collect();
                // The first must close in, or nobody would.
                let here = self.distance.height(plan.from[member]);
                let allowed = |&to: &Pos| !others.is_empty() || self.distance.height(to) < here;
                let moves: Vec<_> = plan.moves(&self.tables, member).filter(allowed).collect();
                let to = cunning::cover(&area, plan.prey, &others, moves.iter().copied());
                let basis = || Basis::Cover { others, moves };
                plan.to[member] =
                    to.map(|to| self.notebook.note(plan.from[member], plan.prey, to, basis));
            }
        }
    }

    /// Where an evader moves. `idle` says that its hunters stood still this turn.
    pub fn flee(
        &mut self,
        mind: Mind,
        from: Pos,
        hunters: &[Pos],
        idle: bool,
        moment: Moment<impl Fn(Pos) -> bool>,
    ) -> Pos {
        let Moment { order, phase, free } = moment;
        let free = |to| free(to) && !hunters.contains(&to);
        if mind == Mind::Brick || self.distance(hunters).height(from) == u32::MAX {
            let nearest =
                hunters.iter().min_by_key(|hunter| hunter.distance_squared(from)).unwrap_or(&from);
            let to =
                brick_evade(from, *nearest, |to| self.tables.floor().joins(from, to) && free(to));
            return self.notebook.note(from, *nearest, to, || Basis::BrickEvade);
        }
        self.safety(hunters);
        let matchup = Matchup::of(order, hunters.len());
        let matchup = matchup.filter(|&it| mind == Mind::Perfect && self.tables.can_solve(it));
        // A window about the hunter serves every evader at once.
        let area = (mind >= Mind::Cunning && matchup.is_none()).then(|| self.window(hunters[0]));

        let refuge = Refuge { distance: &self.distance, safety: &self.safety };
        let moves = || self.tables.floor().moves(from).filter(|&to| to == from || free(to));
        let next = order.after(phase);
        let planned = match (matchup.and_then(|it| self.tables.table(it)), area) {
            (Some(table), _) => perfect::flee(table, next, refuge, hunters, moves()),
            (_, Some(area)) => cunning::flee(&area, order, next, refuge, hunters, moves()),
            (None, None) => None,
        };
        let to = planned.unwrap_or_else(|| refuge.flee(from, idle, free));
        self.notebook.note(from, hunters[0], to, || match (planned, matchup) {
            (None, _) => Basis::Safety,
            (_, Some(matchup)) => Basis::Survival(matchup, next),
            (_, None) => Basis::Flight { order, next, moves: moves().collect() },
        })
    }
}
