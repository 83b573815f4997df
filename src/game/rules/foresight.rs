//! What the coming turn holds for a monster. Nothing here changes the game.

use std::collections::BTreeSet;

use super::mind_choice::hunt_together;
use super::resolve::wait_until;
use super::schedule::period;
use super::thinker::Thinker;
use super::{Actor, Intent, Monster, MonsterId, Mood, TURN, World, what_if};
use crate::content::Stance;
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
    /// With the line that it marks, if it does.
    WindUp(Option<Dir>),
    Release(Option<Dir>),
    Plunge(Dir),
    /// Down the hole on this tile.
    Dive(Pos),
    Maul(Pos),
}

/// `None` if the monster would be gone before its move. It waits for any table that it needs.
pub(crate) fn explain(world: World, id: MonsterId, minds: &mut Minds) -> Option<Explanation> {
    let mut world = what_if::immortal(world);
    let mut thought = None;
    wait_until(&mut world, minds, |world, minds, due, is_horde| {
        // The first of a pack decides for the rest.
        let decides = |me: &&Monster| due == id || hunt_together(world, &world.monsters[due], me);
        let Some(me) = world.monsters.get(id).filter(decides) else { return false };
        let ((intent, sites), choice) = minds.overhear(me.at, |minds| {
            let mut thinker = Thinker::new(world, minds, due, is_horde);
            (thinker.decide(), thinker.sites_read())
        });
        thought = act_of(world, id, due, intent).map(|act| (act, choice, sites));
        thought.is_some()
    })?;
    let me = &world.monsters[id];
    let (act, choice, sites) = thought?;
    let choice = match (act, sites) {
        (Act::Step(_) | Act::Strike, _) if choice.is_some() => choice,
        (Act::Strike, _) => choice_to_strike(&world, me, minds),
        (Act::Step(pick), Some(sites)) => {
            Some(Choice { from: me.at, target: world.lure(me), pick, basis: Basis::Burrows(sites) })
        }
        _ => None,
    };
    Some(Explanation {
        act,
        own_mind: world.own_mind(me),
        prospects: choice.iter().flat_map(|choice| minds.appraise(choice)).collect(),
        taken: world.floor().steps(me.at).filter(|&at| world.monsters.occupies(at)).collect(),
        choice,
    })
}

/// The part that `id` has in the intent of `due`, if any.
fn act_of(world: &World, id: MonsterId, due: MonsterId, intent: Intent) -> Option<Act> {
    let me = &world.monsters[id];
    let step = |to| if to == world.player.at { Act::Strike } else { Act::Step(to) };
    Some(match (intent, me.mood) {
        (Intent::Together(steps, _), _) => step(steps.into_iter().find(|it| it.0 == id)?.1),
        _ if due != id => return None,
        (Intent::Cover { toward, step }, _) if step == me.at => Act::Aim(toward),
        (
            Intent::Step(to)
            | Intent::Bristle(to)
            | Intent::Barge(to)
            | Intent::Cover { step: to, .. },
            _,
        ) => step(to),
        (Intent::Wake, _) => Act::Wake,
        (Intent::Shoot(ray), _) => Act::Shoot(ray.toward),
        (Intent::WindUp(dir), _) => Act::WindUp(dir),
        (Intent::Release, Mood::WoundUp(dir)) => Act::Release(dir),
        (Intent::Plunge(dir), _) => Act::Plunge(dir),
        (Intent::Dive(hole), _) => Act::Dive(hole),
        (Intent::Maul(at), _) => Act::Maul(at),
        (_, Mood::Asleep) => Act::Sleep,
        _ if !world.can_act(me) => Act::Struggle,
        _ => Act::Step(me.at),
    })
}

/// A chaser strikes without asking its mind, so this asks what the mind would have said.
fn choice_to_strike(world: &World, me: &Monster, minds: &mut Minds) -> Option<Choice> {
    let mind = world.own_mind(me).filter(|_| me.stance == Stance::Chase)?;
    let is_free = |at| world.is_vacant(at);
    let (_, choice) =
        minds.overhear(me.at, |minds| minds.chase(mind, me.at, world.player.at, is_free));
    choice
}

/// The monsters that will act twice between the player's next move and the one after.
pub(crate) fn moving_twice(world: &World) -> BTreeSet<MonsterId> {
    let doubled = |(actor, delay)| {
        let Actor::Monster(id) = actor else { return None };
        let monster = world.monsters.get(id)?;
        let is_free = monster.mood != Mood::Asleep && monster.held_through <= world.turn;
        (is_free && delay + period(monster.kind.species().pace) < TURN).then_some(id)
    };
    world.schedule.entries().filter_map(doubled).collect()
}
