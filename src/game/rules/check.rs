//! From a command to its intents, or to the reason that it is refused. Nothing here changes anything.

use super::{Command, DASH_LENGTH, Intent, Monster, Refusal, Status, Tool, World};
use crate::content::{Item, Stance, Terrain, Trait};
use crate::grid::{Dir, Pos};

impl World {
    /// One intent, or one for each turn of a shot that needs turning.
    pub fn check(&self, command: Command) -> Result<Vec<Intent>, Refusal> {
        if self.status != Status::Playing {
            return Err(Refusal::Over);
        }
        let intent = match command {
            Command::Fire(at) => return self.check_shot(at),
            Command::Wait => Intent::Wait,
            Command::Step(dir) => self.check_step(dir)?,
            Command::Flip => self.check_flip()?,
            Command::Dash(dir) => self.check_dash(dir)?,
            Command::Use(slot, target) => {
                let item =
                    self.player.items.get(slot).copied().flatten().ok_or(Refusal::EmptySlot)?;
                Intent::Use(slot, item, self.check_item_target(item, target)?)
            }
            Command::Take => {
                self.item_at(self.player.at).map(|_| Intent::Take).ok_or(Refusal::NothingHere)?
            }
            Command::Choose(_) => return Err(Refusal::NotOnOffer),
        };
        Ok(vec![intent])
    }

    fn check_step(&self, dir: Dir) -> Result<Intent, Refusal> {
        let to = self.player.at + dir;
        if self.terrain_at(to) == Terrain::Lock && self.player.keys > 0 && !dir.is_diagonal() {
            return Ok(Intent::Unlock(to));
        } else if !self.floor().can_step(self.player.at, dir) {
            return Err(match self.terrain_at(to) {
                Terrain::Lock if self.player.keys == 0 => Refusal::NoKey,
                Terrain::Wall => Refusal::Wall,
                Terrain::Water => Refusal::Water,
                _ => Refusal::Corner,
            });
        }
        match self.blocker_at(to) {
            None if self.is_held() => Ok(Intent::Struggle),
            None => Ok(Intent::Step(to)),
            Some(it) if self.turn < self.player.shove_turn && it.stance == Stance::Evade => {
                Err(Refusal::Uncatchable(it.kind))
            }
            Some(_) if self.turn < self.player.shove_turn => {
                Err(Refusal::ShoveNotReady(self.until(self.player.shove_turn)))
            }
            Some(_) if self.rules.shove_slams || self.shoved_to(to, dir).is_some() => {
                Ok(Intent::Shove(dir))
            }
            Some(monster) => Err(Refusal::ShoveBlocked(monster.kind)),
        }
    }

    /// The monster on a tile, unless the player could catch it.
    fn blocker_at(&self, at: Pos) -> Option<&Monster> {
        self.monsters.on(at).filter(|monster| !monster.is_catchable_from(self.player.at))
    }

    pub fn is_held(&self) -> bool {
        self.turn < self.player.free_turn
    }

    /// Where a shove sends whoever is at `from`, if there is room. Water counts as room.
    pub fn shoved_to(&self, from: Pos, dir: Dir) -> Option<Pos> {
        let to = from + dir;
        let splashes = self.terrain_at(to) == Terrain::Water && self.passes_no_wall(from, dir);
        (splashes || (self.floor().can_step(from, dir) && self.is_vacant(to))).then_some(to)
    }

    pub(super) fn passes_no_wall(&self, from: Pos, dir: Dir) -> bool {
        from.passed(dir).into_iter().all(|at| !self.terrain_at(at).is_solid())
    }

    fn check_flip(&self) -> Result<Intent, Refusal> {
        let shadow = self.decoy.map(|(at, _)| at).filter(|&at| self.is_vacant(at));
        if let Some(at) = shadow.filter(|_| self.rules.recalls) {
            return Ok(Intent::Recall(at));
        }
        self.check_charges(self.rules.flip_cost)?;
        let has_no_place =
            self.rules.tool == Tool::Snare && self.terrain_at(self.player.at) != Terrain::Floor;
        if has_no_place { Err(Refusal::NoPlaceForSnare) } else { Ok(Intent::Flip) }
    }

    fn check_dash(&self, dir: Dir) -> Result<Intent, Refusal> {
        let from = self.player.at;
        let floor = self.floor();
        let over = from + dir;
        let to = from.ahead(dir, DASH_LENGTH);
        let runs = floor.can_step(from, dir) && floor.can_step(over, dir) && self.is_vacant(over);
        let leaps = || {
            self.rules.dash_leaps
                && self.passes_no_wall(from, dir)
                && self.passes_no_wall(over, dir)
                && floor.is_walkable(to)
        };
        let can_sprint = self.rules.sprints && self.check_charges(1).is_ok();
        if self.rules.dash_cooldown.is_none() {
            Err(Refusal::Lacks("dash"))
        } else if self.turn < self.player.dash_turn && !can_sprint {
            Err(Refusal::DashNotReady(self.until(self.player.dash_turn)))
        } else if self.is_held() {
            Err(Refusal::Held)
        } else if !(runs || leaps()) || self.blocker_at(to).is_some() {
            Err(Refusal::DashBlocked)
        } else {
            Ok(Intent::Dash(dir))
        }
    }

    fn check_shot(&self, target: Pos) -> Result<Vec<Intent>, Refusal> {
        if !self.rules.has_bolt {
            return Err(Refusal::Lacks("bolt"));
        } else if target == self.player.at || !self.terrain.contains(target) {
            return Err(Refusal::BadTarget);
        }
        self.check_charges(1)?;
        let turns = self.swing(target);
        let last = turns.len() - 1;
        let swing = |(turn, frames)| Intent::Swing(frames, (turn == last).then_some(target));
        Ok(turns.into_iter().enumerate().map(swing).collect())
    }

    fn check_charges(&self, cost: u32) -> Result<(), Refusal> {
        match (self.player.charges, self.rules.max_charges) {
            (Some(left), None) if left < cost => Err(Refusal::NoFlips),
            (Some(left), Some(_)) if left < cost => Err(Refusal::NoCharges(cost)),
            _ => Ok(()),
        }
    }

    fn check_item_target(&self, item: Item, target: Option<Pos>) -> Result<Pos, Refusal> {
        if !item.needs_target() {
            return Ok(self.player.at);
        }
        let suits = |&at: &Pos| match self.monsters.on(at) {
            Some(monster) => item.targets_a_monster() && self.shows(monster),
            None => {
                !item.targets_a_monster()
                    && self.terrain_at(at) == Terrain::Floor
                    && self.is_vacant(at)
            }
        };
        let in_sight = |&at: &Pos| self.knowledge.is_lit(at);
        target.filter(in_sight).filter(suits).ok_or(Refusal::ItemTarget(item))
    }

    /// Whether the player's horn carries to a monster.
    pub(super) fn horn_reaches(&self, monster: &Monster) -> bool {
        self.rules.tool == Tool::Horn
            && !(self.rules.horn_spares_evaders && monster.stance == Stance::Evade)
            && self
                .rules
                .horn_reach
                .is_none_or(|reach| monster.at.steps_to(self.player.at) <= reach)
    }

    /// Whether the player's horn would flip a monster, or its twin.
    pub fn horn_flips(&self, monster: &Monster) -> bool {
        let answers =
            |it: &Monster| self.horn_reaches(it) && it.can_flip() && !it.traits.has(Trait::Deaf);
        answers(monster) || self.monsters.twin_of(monster).is_some_and(answers)
    }
}
