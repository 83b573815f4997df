//! The prey's move: by a table if there is one, else by a search, else by the fields.

use super::{Basis, Minds};
use crate::grid::Pos;
use crate::pursuit::downhill::Refuge;
use crate::pursuit::order::EVADER_PHASE;
use crate::pursuit::wave::UNREACHED;
use crate::pursuit::{Chase, ChaseError, Matchup, Mind, brick, cunning, perfect};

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
        let (from, hunters) = (chase.prey, chase.hunters);
        let free = |to| (chase.is_free)(to) && !hunters.contains(&to);
        if mind == Mind::Brick || self.distance(hunters).height(from) == UNREACHED {
            let line = |&at: &Pos| self.floor().tiling().distance_squared(at, from);
            let nearest = hunters.iter().copied().min_by_key(line).unwrap_or(from);
            let to = brick::step_on(self.floor(), from, nearest, brick::AWAY, free);
            return Ok(self.notebook.note(from, nearest, to, || Basis::BrickEvade));
        }
        self.find_region(mind, from);
        let sifted =
            (mind >= Mind::Cunning && hunters.len() > 1).then(|| self.threats(hunters, from));
        let threats = sifted.as_deref().unwrap_or(hunters);
        self.safety(hunters);
        let (order, phase) = chase.turn(EVADER_PHASE);
        let matchup = Matchup::of(order, threats.len());
        let matchup = matchup.filter(|&it| mind == Mind::Perfect && self.tables.can_solve(it));
        // A window about the hunter serves every evader at once.
        let area = (mind >= Mind::Cunning && matchup.is_none()).then(|| self.window(threats[0]));

        let refuge = Refuge { distance: &self.distance, safety: &self.safety };
        let moves = || self.tables.floor().moves(from).filter(|&to| to == from || free(to));
        // A plan sees two hunters at most, so the reach of any others is kept out of here.
        let is_safe = |&to: &Pos| self.distance.height(to) > 1;
        let is_wary = threats.len() > 2 && moves().any(|to| is_safe(&to));
        let moves = || moves().filter(|to| !is_wary || is_safe(to));
        let next = order.after(phase);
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
