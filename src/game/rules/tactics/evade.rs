//! Evading. Where the rules say so, an evader that cannot get clear warns for a turn and then bites.

use super::Thinker;
use crate::content::{Stance, Tactic, Terrain, Trait};
use crate::game::rules::{FlipStage, Intent, Mood};
use crate::grid::{Dir, Pos};
use crate::pursuit::{Chase, Mind};

/// Within this many tiles of its hunter a stone evader backs into water, and a twin starts to run.
const NEAR: i32 = 3;

impl Thinker<'_> {
    pub(super) fn flee(&mut self) -> Intent {
        self.flee_by(self.mind)
    }

    pub(super) fn flee_by(&mut self, mind: Mind) -> Intent {
        let world = self.world;
        let to = self.escape_route(mind);
        let in_reach = |at| world.floor().joins(at, world.player.at);
        let is_cornered = world.rules.cornered_bite && in_reach(self.me.at) && in_reach(to);
        match self.me.mood {
            _ if !is_cornered => Intent::Step(to),
            Mood::Bristling => Intent::Step(world.player.at),
            _ => Intent::Bristle(to),
        }
    }

    /// What a trait makes a walking evader do in place of its tactic.
    pub(super) fn by_trait(&mut self) -> Option<Intent> {
        let world = self.world;
        let me = self.me;
        let hunter = self.lure;
        // A goat is sure of foot, or driving it would drown it.
        if me.stance != Stance::Evade
            || matches!(me.kind.species().tactic, Tactic::Guard | Tactic::Graze)
        {
            return None;
        }
        let is_near = me.at.steps_to(hunter) <= NEAR;
        let is_blind = me.traits.has(Trait::Stone)
            || (world.rules.panic && matches!(me.flip, FlipStage::Running(_)));
        if is_blind && is_near {
            let away = Dir::between(hunter, me.at)?;
            let is_bank = world.terrain_at(me.at + away) == Terrain::Water
                && world.passes_no_wall(me.at, away);
            return is_bank.then_some(Intent::Plunge(away));
        }
        // A twin stays at hand, for when its turn to hunt comes.
        (!is_near && world.monsters.twin_of(me).is_some()).then(|| Intent::Step(self.approach()))
    }

    /// The step that a skittish monster takes as it is flipped, unless it is held.
    pub fn recoil(mut self) -> Option<Pos> {
        let is_free = self.me.kind.walks() && self.me.held_through <= self.world.turn;
        is_free.then(|| self.escape_route(self.mind.min(Mind::Field)))
    }

    pub(super) fn escape_route(&mut self, mind: Mind) -> Pos {
        let world = self.world;
        let (order, phase) = self.me.tempo(world.schedule.now());
        let hunter = [self.lure];
        let is_free = |at| world.is_vacant(at);
        let chase = Chase::new(&hunter, self.me.at)
            .in_order(order, phase)
            .on_any_turn()
            .only_onto(&is_free);
        self.minds
            .flee(mind, chase.after_idling(world.player.course.is_none()))
            .unwrap_or(self.me.at)
    }
}
