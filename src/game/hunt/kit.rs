//! A hunter's kit: the rules, the upgrades, and charges that come back. A hunt has one, and so has a
//! map that asks for the hunt's rules.

use std::sync::Arc;

use super::{HuntTable, Hunter, Source, Terms, Upgrade};
use crate::game::rules::{Event, Loss, Monster, Reactions, Rules, Setting, Turn, World};
use crate::grid::Pos;
use crate::text::Named;

#[derive(Clone)]
pub(crate) struct Kit {
    pub table: Arc<HuntTable>,
    /// Those that were taken.
    pub upgrades: Vec<Upgrade>,
    /// The turns spent with no charge at all.
    pub dry_turns: u32,
}

impl Kit {
    pub fn new(terms: Terms, upgrades: Vec<Upgrade>) -> Self {
        Self { table: Arc::new(terms.table()), upgrades, dry_turns: 0 }
    }

    pub fn of_hunter(hunter: Hunter, upgrades: Vec<Upgrade>) -> Self {
        Self::new(Terms { hunter, ..Terms::FIRST }, upgrades)
    }

    /// Those that the hunter is born with, and then those that were taken.
    pub(super) fn all_upgrades(&self) -> impl Iterator<Item = Upgrade> {
        self.table.born_with.iter().chain(&self.upgrades).copied()
    }

    /// The upgrades from a source that the player has not got, and could use.
    pub(super) fn lacking(&self, source: Source) -> Vec<Upgrade> {
        let rules = self.rules();
        let is_wanted = |&upgrade: &Upgrade| {
            upgrade.source() == source
                && (upgrade.row().fits)(&rules)
                && self.all_upgrades().all(|it| it != upgrade)
        };
        Upgrade::ALL.iter().copied().filter(is_wanted).collect()
    }

    /// The table's rules, as the upgrades have changed them.
    pub fn rules(&self) -> Rules {
        let mut rules = self.table.rules;
        for upgrade in self.all_upgrades() {
            (upgrade.row().adjust)(&mut rules);
        }
        rules
    }

    /// Puts a map under the hunter's rules. `charges` is in place of the usual start.
    pub fn equip(&self, Setting { player, rules, .. }: &mut Setting, charges: Option<u32>) {
        *rules = self.rules();
        player.charges = Some(self.table.charges);
        for upgrade in &self.upgrades {
            (upgrade.row().grant)(player, rules);
        }
        player.charges = charges.or(player.charges);
        rules.max_charges = rules.max_charges.max(charges);
    }

    /// Puts each beast that follows the player on a free tile near them.
    pub fn bring_companions(&self, setting: &mut Setting) {
        for kind in self.all_upgrades().filter_map(|it| it.row().companion) {
            let floor = setting.tables.floor();
            let is_free = |&at: &Pos| setting.monsters.iter().all(|it| it.at != at);
            let at = floor.explore(setting.player.at, &mut floor.no_tiles()).skip(1).find(is_free);
            setting.monsters.extend(at.map(|at| Monster::new(kind, at)));
        }
    }

    /// The turns until one who has no charge is given one.
    pub fn refill_in(&self, world: &World) -> Option<u32> {
        let is_dry = world.player().charges == Some(0);
        is_dry.then(|| self.table.refill_turns.saturating_sub(self.dry_turns))
    }

    /// What an event means for anyone with a kit, before whatever a hunt makes of it.
    pub(super) fn reward(&mut self, turn: &mut Turn, event: &Event) {
        match event {
            Event::Caught(who) => turn.gain_charges(who.kind.species().charges),
            Event::Looted | Event::Bounty { .. } => turn.gain_charges(1),
            Event::ChestOpened => turn.gain_charges(turn.world().rules().max_charges.unwrap_or(0)),
            Event::IdolTaken => turn.wake_everything(),
            Event::TurnEnded => {
                let is_dry = turn.world().player().charges == Some(0);
                self.dry_turns = if is_dry { self.dry_turns + 1 } else { 0 };
                if self.refill_in(turn.world()) == Some(0) {
                    self.dry_turns = 0;
                    turn.gain_charges(1);
                }
            }
            _ => {}
        }
    }

    pub(super) fn trigger_upgrades(&self, turn: &mut Turn, event: &Event) {
        for upgrade in self.all_upgrades() {
            (upgrade.row().react)(turn, event);
        }
    }
}

/// On a map, where a failed task ends the game.
impl Reactions for Kit {
    fn react(&mut self, turn: &mut Turn, event: &Event) {
        self.reward(turn, event);
        if *event == Event::TaskFailed {
            turn.lose(Loss::TaskFailed);
        }
        self.trigger_upgrades(turn, event);
    }
}
