//! What someone who is studying a game may do: stop a turn part way, and flip one monster.

use super::Turn;
use crate::game::rules::{Actor, Event, MonsterId, World};
use crate::pursuit::Minds;

impl<'a> Turn<'a> {
    /// Flips a monster at no cost, and in no time.
    pub fn flip_alone(world: &'a mut World, minds: &'a mut Minds, id: MonsterId) -> Vec<Event> {
        let mut turn = Self::new(world, minds);
        turn.flip(id);
        turn.events
    }

    /// Has the player wait, and stops before the first monster that `stops` accepts. Returns that one.
    pub(in crate::game::rules) fn wait_until(
        world: &'a mut World,
        minds: &'a mut Minds,
        mut stops: impl FnMut(&World, &mut Minds, MonsterId) -> bool,
    ) -> Option<MonsterId> {
        let mut turn = Self::new(world, minds);
        turn.begin_turn();
        loop {
            match turn.world.schedule.pop()? {
                Actor::Player => return None,
                Actor::Shot(shot) => turn.fly(shot),
                Actor::Monster(id) if turn.world.monsters.get(id).is_none() => {}
                Actor::Monster(id) if stops(turn.world, turn.minds, id) => return Some(id),
                Actor::Monster(id) => turn.run_monster(id),
            }
        }
    }
}
