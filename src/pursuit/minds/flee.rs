//! The prey's move: by a table if there is one, else by a search, else by the fields.

use super::{Basis, Minds};
use crate::grid::Pos;
use crate::pursuit::downhill::Refuge;
use crate::pursuit::order::EVADER_PHASE;
use crate::pursuit::wave::UNREACHED;
use crate::pursuit::{Chase, ChaseError, Mind, brick, cunning, perfect};

impl Minds {
    /// Where the prey moves, which may be where it is. It never steps onto a hunter.
    ///
    /// It is for the caller to end the chase: a prey that shares a tile with a hunter may run on.
    ///
    /// # Errors
    ///
    /// If there are no hunters, anyone is not on a walkable tile, or it is the other side's turn.
    pub fn flee(&mut self, mind: Mind, chase: Chase) -> Result<Pos, ChaseError> {
        chase.check(self.floor(), EVADER_PHASE)?;
        let from = chase.prey;
        let hunters = chase.hunters;
        let free = |to| (chase.is_free)(to) && !hunters.contains(&to);
        if mind == Mind::Brick || self.distance(hunters).height(from) == UNREACHED {
            let line = |&at: &Pos| self.floor().tiling().distance_squared(at, from);
            let nearest = hunters.iter().copied().min_by_key(line).unwrap_or(from);
            let to = brick::step_on(self.floor(), from, nearest, brick::AWAY, free);
            return Ok(self.notebook.note(from, nearest, to, || Basis::BrickEvade));
        }
        let (order, phase) = chase.turn(EVADER_PHASE);
        self.find_region(mind, from, order);
        let sifted =
            (mind >= Mind::Cunning && hunters.len() > 1).then(|| self.threats(hunters, from));
        let threats = sifted.as_deref().unwrap_or(hunters);
        self.safety(hunters);
        let matchup = self.tables.matchup(order, threats.len()).filter(|_| mind == Mind::Perfect);
        // The search of a pair takes it that the prey keeps pace. One that cannot does better by the field.
        let is_outrun = threats.len() > 1 && order.are_pursuers_faster();
        // A window about the hunter serves every evader at once.
        let searches = mind >= Mind::Cunning && matchup.is_none() && !is_outrun;
        let area = searches.then(|| self.window(threats[0]));

        let refuge = Refuge { distance: &self.distance, safety: &self.safety };
        let moves = || self.tables.floor().moves(from).filter(|&to| to == from || free(to));
        let next = order.after(phase);
        // A search sees two hunters at most, and gives them one step to each of the prey's. So any
        // reach beyond that is kept out of here.
        let reach = (next..).take_while(|&phase| order.pursuers_move(phase)).count().max(1);
        let is_safe = |&to: &Pos| self.distance.height(to) as usize > reach;
        let is_blind = threats.len() > 2 || (threats.len() == 2 && reach > 1 && matchup.is_none());
        let is_wary = is_blind && moves().any(|to| is_safe(&to));
        let moves = || moves().filter(|to| !is_wary || is_safe(to));
        let planned = match (matchup.and_then(|it| self.tables.table(it)), area) {
            (Some(table), _) => perfect::flee(table, next, refuge, threats, moves()),
            (_, Some(area)) => cunning::flee(&area, order, next, refuge, threats, moves()),
            (None, None) => None,
        };
        let to = planned.unwrap_or_else(|| refuge.flee(from, chase.hunters_are_idle, free));
        Ok(self.notebook.note(from, threats[0], to, || match (planned, matchup) {
            (None, _) => Basis::Safety,
            (_, Some(matchup)) => Basis::Survival(matchup, next),
            (_, None) => Basis::Flight { order, next, moves: moves().collect() },
        }))
    }

    /// The mind that would really choose the prey's move, if [`flee`](Self::flee) were asked for
    /// `mind`. It takes as long as that call, and changes no later move.
    ///
    /// ```
    /// use quarry::grid::{Floor, Pos};
    /// use quarry::pursuit::{Chase, Mind, Minds};
    ///
    /// let (hound, hare) = ([Pos::new(0, 0)], Pos::new(5, 5));
    /// let mut plain = Minds::new(Floor::new(99, 99, |_| true));
    /// assert_eq!(plain.flees_as(Mind::Perfect, Chase::new(&hound, hare))?, Mind::Cunning);
    /// # Ok::<(), quarry::pursuit::ChaseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`flee`](Self::flee).
    pub fn flees_as(&mut self, mind: Mind, chase: Chase) -> Result<Mind, ChaseError> {
        let (outcome, choice) = self.overhear(chase.prey, |minds| minds.flee(mind, chase));
        outcome.map(|_| choice.map_or(mind, |it| it.basis.mind()))
    }

    /// The hunters that have a way to `prey`, of whom there is at least one, nearest first.
    fn threats(&mut self, hunters: &[Pos], prey: Pos) -> Vec<Pos> {
        let mut threats = hunters.to_vec();
        // Two hunters in the prey's own region are both planned for, so no field need rank them.
        if hunters.len() > 2 || !hunters.iter().chain([&prey]).all(|&at| self.tables.covers(at)) {
            let distance = self.distance(&[prey]);
            threats.retain(|&at| distance.height(at) != UNREACHED);
            threats.sort_by_key(|&at| (distance.height(at), at));
        }
        threats.dedup();
        threats
    }
}
