//! The hunters' move: who leads by a table or a search, who covers, and who just closes in.

use std::collections::{BTreeMap, BTreeSet};

use super::{Basis, Minds};
use crate::grid::Pos;
use crate::pursuit::order::{EVADER_PHASE, PURSUERS_PHASE};
use crate::pursuit::pack_moves::PackMoves;
use crate::pursuit::wave::UNREACHED;
use crate::pursuit::{Chase, ChaseError, Matchup, Mind, Order, Table, Trail};
use crate::pursuit::{brick, cunning, downhill, perfect};

/// The nearest chasers, among whom the best placed two are sought.
const CONTENDERS: usize = 6;
/// Planning costs the square of a pack's size.
const LARGEST_PACK: usize = 32;

impl Minds {
    /// Where each hunter moves, in the order given. One that moves onto the prey has caught it, and
    /// several may do so at once. The others end on different tiles, unless they began on one.
    ///
    /// # Errors
    ///
    /// If there are no hunters, anyone is not on a walkable tile, or it is the other side's turn.
    pub fn hunt(&mut self, mind: Mind, mut chase: Chase) -> Result<Vec<Pos>, ChaseError> {
        chase.check(self.floor(), PURSUERS_PHASE)?;
        let pack = chase.hunters;
        let prey = chase.prey;
        let distance = self.distance(&[prey]);
        let mut nearest: Vec<_> = (0..pack.len()).collect();
        nearest.sort_by_key(|&member| distance.height(pack[member]));
        if pack.len() > LARGEST_PACK {
            return Ok(self.swarm(mind, &chase, nearest));
        }
        let reaching =
            nearest.partition_point(|&member| distance.height(pack[member]) != UNREACHED);
        // Once one of them can strike, there is nothing left to plan.
        let strikes =
            |&member: &usize| chase.moves_now(member) && distance.height(pack[member]) <= 1;
        let plans = mind >= Mind::Cunning && reaching > 0 && !nearest.iter().any(strikes);

        let mut plan = PackMoves::of(&chase);
        if plans {
            let (order, phase) = chase.turn(PURSUERS_PHASE);
            self.find_region(mind, prey, order);
            let contenders = &nearest[..reaching.min(CONTENDERS)];
            let may_use_table = mind == Mind::Perfect && chase.movers.is_none();
            let is_led = may_use_table && self.lead_by_table(&mut plan, contenders, order, phase);
            // Hunters that gain on their prey only lose time by a pincer.
            let runs_it_down =
                order.are_pursuers_faster() && chase.movers.is_none() && !self.are_the_games();
            if !is_led && !runs_it_down {
                let mut own = std::mem::take(&mut self.trail);
                self.lead_by_search(&mut plan, contenders, chase.trail.take().unwrap_or(&mut own));
                self.trail = own;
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
        Ok(plan.to.into_iter().flatten().collect())
    }

    /// The mind that would really choose each hunter's move, if [`hunt`](Self::hunt) were asked for
    /// `mind`. It takes as long as that call, and changes no later move.
    ///
    /// No choice is made for a hunter that does not move now, and none is needed once a hunter can
    /// strike. Every mind would do the same there, so the answer is `mind`.
    ///
    /// ```
    /// use quarry::grid::{Floor, Pos};
    /// use quarry::pursuit::{Chase, Mind, Minds};
    ///
    /// let (pair, hare) = ([Pos::new(0, 0), Pos::new(0, 1)], Pos::new(5, 5));
    /// let mut hall = Minds::new(Floor::new(30, 30, |_| true));
    /// assert_eq!(hall.hunts_as(Mind::Perfect, Chase::new(&pair, hare))?, [Mind::Cunning; 2]);
    /// # Ok::<(), quarry::pursuit::ChaseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`hunt`](Self::hunt).
    pub fn hunts_as(&mut self, mind: Mind, chase: Chase) -> Result<Vec<Mind>, ChaseError> {
        let pack = chase.hunters;
        let prey = chase.prey;
        let trail = self.trail.clone();
        let (moves, choices) = self.overhear_all(|minds| minds.hunt(mind, chase));
        self.trail = trail;
        if moves?.contains(&prey) {
            return Ok(vec![mind; pack.len()]);
        }
        let by_place = BTreeMap::from_iter(choices.iter().map(|it| (it.from, it.basis.mind())));
        Ok(pack.iter().map(|at| by_place.get(at).copied().unwrap_or(mind)).collect())
    }

    /// Where a chaser that heeds no other moves. The prey's own tile means a strike.
    pub(crate) fn chase(
        &mut self,
        mind: Mind,
        from: Pos,
        prey: Pos,
        free: impl Fn(Pos) -> bool,
    ) -> Pos {
        if mind != Mind::Brick && self.distance(&[prey]).height(from) != UNREACHED {
            let to = downhill::chase(&self.distance, from, prey, free);
            return self.notebook.note(from, prey, to, || Basis::Distance);
        }
        // With no way to the prey, it at least follows along the far bank.
        let to =
            brick::step_on(self.floor(), from, prey, brick::TOWARD, |to| to == prey || free(to));
        self.notebook.note(from, prey, to, || Basis::BrickChase)
    }

    /// Moves a pack that is too large to plan for, one member at a time.
    fn swarm(&mut self, mind: Mind, chase: &Chase, nearest_first: Vec<usize>) -> Vec<Pos> {
        let mut places = chase.hunters.to_vec();
        let starts = BTreeSet::from_iter(places.iter().copied());
        let mut taken = starts.clone();
        for member in nearest_first.into_iter().filter(|&it| chase.moves_now(it)) {
            let is_free =
                |at| !taken.contains(&at) && (starts.contains(&at) || (chase.is_free)(at));
            let to = self.chase(mind, places[member], chase.prey, is_free);
            if to != chase.prey {
                taken.remove(&places[member]);
                taken.insert(to);
            }
            places[member] = to;
        }
        places
    }

    /// Which members of a pack of `perfect` chasers the table would move, with the prey to move
    /// first. The others cover for them.
    pub(crate) fn led_by_table(&mut self, pack: &[Pos], prey: Pos, order: Order) -> Vec<usize> {
        let mut members: Vec<_> = (0..pack.len()).collect();
        if pack.len() > 2 {
            let distance = self.distance(&[prey]);
            members.sort_by_key(|&member| distance.height(pack[member]));
            members.truncate(CONTENDERS);
        }
        let Some(matchup) = self.matchup_for(order, members.len()) else { return Vec::new() };
        match self.tables.table(matchup) {
            None => Vec::new(),
            Some(_) if matchup.pursuers() == 1 => members,
            Some(table) => {
                perfect::best_pair(table, EVADER_PHASE, &members, |member| pack[member], prey)
                    .map_or(Vec::new(), Vec::from)
            }
        }
    }

    /// The duel that a pack is led by. With no table for a pair, hunters that are faster than their
    /// prey each play their own, since each wins it. Any others must work together.
    fn matchup_for(&self, order: Order, members: usize) -> Option<Matchup> {
        let alone = || self.tables.matchup(order, 1).filter(|_| order.are_pursuers_faster());
        self.tables.matchup(order, members.min(2)).or_else(alone)
    }

    /// Moves the best placed one or two by the table. Returns false if there is none that helps.
    fn lead_by_table(
        &mut self,
        plan: &mut PackMoves,
        members: &[usize],
        order: Order,
        phase: usize,
    ) -> bool {
        let Some(matchup) = self.matchup_for(order, members.len()) else { return false };
        let Some(table) = self.tables.table(matchup) else { return false };
        let from = plan.from;
        let prey = plan.prey;
        let size = matchup.pursuers();
        let next = order.after(phase);
        // A table has no advice where the prey gets away, and a search may yet outwit it.
        let is_of_use =
            |team: &[Pos]| self.are_the_games() || table.value(phase, team, prey) != Table::NEVER;
        if size == 1 {
            if !is_of_use(&[from[members[0]]]) {
                return false;
            }
            for &member in members {
                let moves = plan.moves(self.floor(), member);
                plan.to[member] = perfect::chase(table, next, &self.distance, prey, moves);
            }
        } else if let Some(pair) =
            perfect::best_pair(table, phase, members, |member| from[member], prey)
        {
            if !is_of_use(&pair.map(|member| from[member])) {
                return false;
            }
            let moves = plan.joint_moves(self.floor(), pair);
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
        let area = self.window(plan.prey);
        let pair = [plan.from[a], plan.from[b]];
        let moves = plan.joint_moves(self.floor(), [a, b]);
        let noted = self
            .notebook
            .is_open()
            .then(|| (Vec::from_iter(plan.joint_moves(self.floor(), [a, b])), trail.clone()));
        let steps = cunning::chase_together(&area, pair, plan.prey, moves, trail);
        let were_undecided = [a, b].map(|member| plan.to[member].is_none());
        plan.settle([a, b], steps);
        if let Some((steps, (moves, trail))) = steps.zip(noted) {
            for side in (0..2).filter(|&side| were_undecided[side]) {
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
                let moves: Vec<_> = plan.moves(self.floor(), member).filter(allowed).collect();
                let to = cunning::cover(&area, plan.prey, &others, moves.iter().copied());
                let basis = || Basis::Cover { others, moves };
                plan.to[member] =
                    to.map(|to| self.notebook.note(plan.from[member], plan.prey, to, basis));
            }
        }
    }
}
