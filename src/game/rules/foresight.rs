//! What the coming turn holds for a monster. Nothing here changes the game.

use std::collections::BTreeSet;

use super::schedule::period;
use super::tactics::Thinker;
use super::{Actor, Intent, MonsterId, Mood, TURN, TaskKind, Turn, World};
use crate::content::{Stance, Tactic};
use crate::grid::{Dir, Pos};
use crate::pursuit::{Basis, Choice, Mind, Minds, Prospect};

/// What a monster will do next if the player waits, and why.
#[derive(Clone, Debug)]
pub(crate) struct Explanation {
    pub act: Act,
    /// The best mind that it may use.
    pub own_mind: Option<Mind>,
    /// Its mind's choice of a step, if it asks for one.
    pub choice: Option<Choice>,
    pub prospects: Vec<Prospect>,
    /// Those of the tiles round it that another monster is on by then.
    pub taken: Vec<Pos>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Act {
    /// To its own tile, if it stays.
    Step(Pos),
    Strike,
    Sleep,
    Wake,
    Struggle,
    Shoot(Pos),
    /// Turning toward this tile, with no shot to take.
    Aim(Pos),
    MarkLine(Dir),
    Charge(Dir),
    Plunge(Dir),
    RaiseHorn,
    BlowHorn,
}

impl World {
    /// `None` if the monster would be gone before its move. It waits for any table that it needs.
    pub fn explain(mut self, id: MonsterId, minds: &mut Minds) -> Option<Explanation> {
        let is_horde = self.is_horde();
        let mut thought = None;
        self.player.hearts = u32::MAX;
        Turn::wait_until(&mut self, minds, |world, minds, due| {
            // The first of a pack decides for the rest.
            let Some(me) = world
                .monsters
                .get(id)
                .filter(|&me| due == id || world.hunt_together(&world.monsters[due], me))
            else {
                return false;
            };
            let (intent, choice) =
                minds.overhear(me.at, |minds| Thinker::new(world, minds, due, is_horde).decide());
            thought = world.act_of(id, due, intent).map(|act| (act, choice));
            thought.is_some()
        })?;
        let me = &self.monsters[id];
        let (act, choice) = thought?;
        let choice = match act {
            Act::Step(_) | Act::Strike => choice.or_else(|| self.unasked_choice(id, act, minds)),
            _ => None,
        };
        Some(Explanation {
            act,
            own_mind: self.own_mind(me),
            prospects: choice.iter().flat_map(|choice| minds.appraise(choice)).collect(),
            taken: self.floor().steps(me.at).filter(|&at| self.monsters.occupies(at)).collect(),
            choice,
        })
    }

    /// The part that `id` has in the intent of `due`, if any.
    fn act_of(&self, id: MonsterId, due: MonsterId, intent: Intent) -> Option<Act> {
        let me = &self.monsters[id];
        let step = |to| if to == self.player.at { Act::Strike } else { Act::Step(to) };
        Some(match intent {
            Intent::Together(steps, _) => step(steps.into_iter().find(|it| it.0 == id)?.1),
            _ if due != id => return None,
            Intent::Cover { mark, step } if step == me.at => Act::Aim(mark),
            Intent::Step(to)
            | Intent::Bristle(to)
            | Intent::Barge(to)
            | Intent::Cover { step: to, .. } => step(to),
            Intent::Wake => Act::Wake,
            Intent::Shoot(ray) => Act::Shoot(ray.toward),
            Intent::MarkLine(dir) => Act::MarkLine(dir),
            Intent::Charge(dir) => Act::Charge(dir),
            Intent::Plunge(dir) => Act::Plunge(dir),
            Intent::RaiseHorn => Act::RaiseHorn,
            Intent::BlowHorn => Act::BlowHorn,
            _ if me.mood == Mood::Asleep => Act::Sleep,
            _ if !self.can_act(me) => Act::Struggle,
            _ => Act::Step(me.at),
        })
    }

    /// A strike needs no mind, and a hare reads its field for itself.
    fn unasked_choice(&self, id: MonsterId, act: Act, minds: &mut Minds) -> Option<Choice> {
        let me = &self.monsters[id];
        match (act, me.stance, me.kind.species().tactic) {
            (Act::Strike, Stance::Chase, _) => {
                let mind = self.own_mind(me)?;
                let prey = self.player.at;
                minds
                    .overhear(me.at, |minds| {
                        minds.chase(mind, me.at, prey, |at| self.is_vacant(at))
                    })
                    .1
            }
            (Act::Step(pick), Stance::Evade, Tactic::Burrow) => {
                let sites =
                    self.goal.task().filter(|task| task.kind == TaskKind::Course)?.sites.to_vec();
                Some(Choice {
                    from: me.at,
                    target: self.lure(me),
                    pick,
                    basis: Basis::Burrows(sites),
                })
            }
            _ => None,
        }
    }

    /// The monsters that will act twice between the player's next move and the one after.
    pub fn moving_twice(&self) -> BTreeSet<MonsterId> {
        let doubled = |(actor, delay)| {
            let Actor::Monster(id) = actor else { return None };
            let monster = self.monsters.get(id)?;
            let is_free = monster.mood != Mood::Asleep && monster.held_through <= self.turn;
            (is_free && delay + period(monster.kind.species().pace) < TURN).then_some(id)
        };
        self.schedule.entries().filter_map(doubled).collect()
    }
}
