//! What each kind of monster does with its turn. A tactic reads the world, and returns an intent.

mod adder;
mod evade;
mod gunner;
mod pack;
mod quarry;
mod ram;
mod rival;
mod teamwork;

use super::{Intent, Monster, MonsterId, Mood, World};
use crate::content::{Stance, Tactic};
use crate::grid::{Pos, Ray};
use crate::pursuit::{Mind, Minds};

/// One monster making up its mind. It can change nothing but the caches in `minds`.
pub(super) struct Thinker<'a> {
    world: &'a World,
    minds: &'a mut Minds,
    id: MonsterId,
    me: &'a Monster,
    mind: Mind,
    /// Where it thinks that the player is.
    lure: Pos,
    is_horde: bool,
}

impl<'a> Thinker<'a> {
    pub fn new(world: &'a World, minds: &'a mut Minds, id: MonsterId, is_horde: bool) -> Self {
        let me = &world.monsters[id];
        Self {
            world,
            minds,
            id,
            me,
            mind: world.mind_of(me, is_horde),
            lure: world.lure(me),
            is_horde,
        }
    }

    pub fn decide(mut self) -> Intent {
        if !self.world.can_act(self.me) {
            return if self.is_woken() { Intent::Wake } else { Intent::Wait };
        }
        if let Some(intent) = self.by_trait().or_else(|| self.barge()) {
            return intent;
        }
        match (self.me.kind.species().tactic, self.me.stance) {
            (Tactic::Guard, _) => self.guard(),
            (Tactic::Ambush, Stance::Evade) => self.hide(),
            (Tactic::Command, _) => self.command(),
            (Tactic::Burrow, Stance::Evade) => self.make_for_burrow(),
            (Tactic::Graze, Stance::Evade) => self.graze(),
            (Tactic::Stalk, Stance::Evade) => self.flee_by(Mind::Brick),
            (_, Stance::Evade) => self.flee(),
            (Tactic::Plod | Tactic::Hunt, _) if self.mind > Mind::Field => self.hunt(),
            (Tactic::Plod | Tactic::Hunt, _) => Intent::Step(self.approach()),
            (Tactic::Stalk | Tactic::Burrow | Tactic::Graze, _) => Intent::Step(self.approach()),
            (Tactic::Skirmish, _) => self.skirmish(),
            (Tactic::Charge, _) => self.ram(),
            (Tactic::Ambush, _) => self.ambush(),
        }
    }

    fn is_woken(&self) -> bool {
        let world = self.world;
        let player = &self.world.player;
        let sees =
            || Ray::sees(self.me.at, player.at, world.rules.waking_sight, |at| world.is_opaque(at));
        self.me.mood == Mood::Asleep
            && world.turn > player.veiled_through
            && (sees() || self.is_jostled())
    }

    /// The next tile on the way to the prey.
    fn approach(&mut self) -> Pos {
        let world = self.world;
        let prey = self.lure;
        // Every mind strikes when it can, and that needs no field to be measured.
        if world.floor().joins(self.me.at, prey) {
            return prey;
        }
        self.minds.chase(self.mind, self.me.at, prey, |at| world.is_vacant(at))
    }
}
