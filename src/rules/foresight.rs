//! What the coming turn holds for a monster. Nothing here changes the game.

use std::collections::BTreeSet;

use super::schedule::period;
use super::{Actor, MonsterId, Mood, TURN, World};

impl World {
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
