//! The player's commands: checked first, with nothing changed, and then performed.

use super::run::{Item, Upgrade};
use super::turn::{SNARE_TURNS, Turn};
use super::{Command, Event, Mode, MonsterId, Refusal, Status, World};
use crate::bestiary::Stance;
use crate::grid::{Dir, Pos};
use crate::map::Terrain;

const SHOVE_COOLDOWN: u32 = 4;

/// A command that has been checked, and so cannot fail.
#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Wait,
    Struggle,
    Walk(Dir),
    Shove(MonsterId, Dir),
    Toggle,
    Fire(Pos),
    Dash(Dir),
    Use(usize, Item, Pos),
    Take,
    Choose(Upgrade),
}

impl World {
    pub(super) fn check(&self, command: Command) -> Result<Action, Refusal> {
        if self.status != Status::Playing {
            return Err(Refusal::Over);
        }
        let run = || self.run().ok_or(Refusal::NotARun);
        let offer = self.run().map_or(&[][..], |run| &run.offer);
        match command {
            Command::Choose(index) => {
                offer.get(index).map(|&it| Action::Choose(it)).ok_or(Refusal::NotOnOffer)
            }
            _ if !offer.is_empty() => Err(Refusal::MustChoose),
            Command::Wait => Ok(Action::Wait),
            Command::Step(dir) => self.check_step(dir),
            Command::Toggle => {
                self.check_flips(run().map_or(1, |run| run.horn_cost())).map(|()| Action::Toggle)
            }
            Command::Fire(at) if at == self.player.at || !self.terrain.contains(at) => {
                Err(Refusal::BadTarget)
            }
            Command::Fire(at) => self.check_flips(1).map(|()| Action::Fire(at)),
            Command::Dash(dir) => self.check_dash(run()?, dir).map(|()| Action::Dash(dir)),
            Command::Use(slot, target) => {
                let item = run()?.pack.get(slot).copied().flatten().ok_or(Refusal::EmptySlot)?;
                Ok(Action::Use(slot, item, self.check_item_target(item, target)?))
            }
            Command::Take => {
                run()?.item_at(self.player.at).map(|_| Action::Take).ok_or(Refusal::NothingHere)
            }
        }
    }

    /// Why a command would be refused, if it would.
    pub fn refusal(&self, command: Command) -> Option<Refusal> {
        self.check(command).err()
    }

    fn check_step(&self, dir: Dir) -> Result<Action, Refusal> {
        let to = self.player.at + dir;
        if !self.floor().can_step(self.player.at, dir) {
            return Err(match self.terrain_at(to) {
                Terrain::Wall => Refusal::Wall,
                Terrain::Water => Refusal::Water,
                _ => Refusal::Corner,
            });
        }
        match self.monsters.at(to).filter(|&id| self.monsters[id].stance == Stance::Chase) {
            None if self.is_held() => Ok(Action::Struggle),
            None => Ok(Action::Walk(dir)),
            Some(_) if self.turn < self.player.shove_at => {
                Err(Refusal::ShoveNotReady(self.until(self.player.shove_at)))
            }
            Some(id) if self.shoved_to(to, dir).is_some() => Ok(Action::Shove(id, dir)),
            Some(id) => Err(Refusal::ShoveBlocked(self.monsters[id].kind)),
        }
    }

    pub(super) fn is_held(&self) -> bool {
        self.turn < self.player.free_at
    }

    /// Where a shove sends whoever is at `from`, if there is room. Water counts as room.
    pub(super) fn shoved_to(&self, from: Pos, dir: Dir) -> Option<Pos> {
        let to = from + dir;
        let passed = [to, Pos::new(to.x, from.y), Pos::new(from.x, to.y)];
        let splashes = self.terrain_at(to) == Terrain::Water
            && passed.iter().all(|&at| self.terrain_at(at) != Terrain::Wall);
        (splashes || (self.floor().can_step(from, dir) && self.is_vacant(to))).then_some(to)
    }

    fn check_flips(&self, cost: u32) -> Result<(), Refusal> {
        match &self.mode {
            Mode::Map(errand) if errand.flips_left == Some(0) => Err(Refusal::NoFlips),
            Mode::Run(run) if run.charges < cost => Err(Refusal::NoCharges(cost)),
            _ => Ok(()),
        }
    }

    pub(super) fn pay_flips(&mut self, cost: u32) {
        match &mut self.mode {
            Mode::Map(errand) => errand.flips_left = errand.flips_left.map(|left| left - cost),
            Mode::Run(run) => run.charges -= cost,
        }
    }
}

impl Turn<'_> {
    pub(super) fn perform(&mut self, action: Action) {
        match action {
            Action::Wait => self.spend(|_| ()),
            Action::Struggle => self.spend(|turn| turn.events.push(Event::Struggled)),
            Action::Walk(dir) => self.spend(|turn| turn.stride(dir, 1)),
            Action::Shove(id, dir) => self.spend(|turn| turn.shove(id, dir)),
            Action::Toggle if self.world.run().is_some() => self.sound_horn(),
            Action::Toggle => {
                self.world.pay_flips(1);
                self.flip_all(self.world.monsters.select(|_| true));
            }
            Action::Fire(at) => self.swing_and_fire(at),
            Action::Dash(dir) => self.spend(|turn| turn.dash(dir)),
            Action::Use(slot, item, at) => self.use_item(slot, item, at),
            Action::Take => self.exchange_item(),
            Action::Choose(upgrade) => self.descend(upgrade),
        }
    }

    /// Returns how many were flipped.
    pub(super) fn flip_all(&mut self, ids: Vec<MonsterId>) -> usize {
        let first = self.events.len();
        let flipped = ids.into_iter().filter_map(|id| self.flip(id)).count();
        self.events.insert(first, Event::Toggled(flipped));
        flipped
    }

    pub(super) fn stride(&mut self, dir: Dir, steps: i32) {
        self.world.player.heading = dir.degrees();
        self.world.player.course = Some(dir);
        self.arrive(self.world.player.at.ahead(dir, steps));
    }

    /// Puts the player on a tile, with all that follows from standing there.
    pub(super) fn arrive(&mut self, to: Pos) {
        self.world.player.at = to;
        if let Some(id) = self.world.monsters.at(to) {
            self.events.push(Event::Caught(self.world.monsters.who(id)));
            let had_key = self.world.monsters.remove(id).is_some_and(|monster| monster.has_key);
            self.reward_catch(had_key);
        }
        if self.spring_snare(to) {
            self.world.player.free_at = self.world.turn + SNARE_TURNS;
            self.world.player.course = None;
            self.events.push(Event::Snared(None));
        }
        if self.world.terrain[to] == Terrain::Loot {
            self.world.set_terrain(to, Terrain::Floor);
            self.events.push(Event::Looted);
            match &mut self.world.mode {
                Mode::Map(errand) => errand.loot_left -= 1,
                Mode::Run(run) => run.gain_loot(),
            }
        }
        self.pick_up();
        if self.world.terrain[to] == Terrain::Exit {
            match &self.world.mode {
                Mode::Run(run) if run.keys_missing == 0 => self.take_stairs(),
                Mode::Map(errand) if errand.loot_left == 0 => {}
                _ => self.events.push(Event::Locked),
            }
        }
    }

    fn shove(&mut self, id: MonsterId, dir: Dir) {
        self.world.player.heading = dir.degrees();
        self.world.player.shove_at = self.world.turn + SHOVE_COOLDOWN;
        self.events.push(Event::Shoved(self.world.monsters.who(id)));
        let is_heavy = self.world.has(Upgrade::HeavyHand);
        if is_heavy {
            self.hold(id, 1);
        }
        self.push(id, dir, if is_heavy { 3 } else { 1 });
    }
}
