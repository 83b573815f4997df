//! The ids that a bot is told. A monster's own id counts those that the fog hides, so in fog each
//! goes by a number that it is given when it is first noticed.
//!
//! Scenes, deeds and recordings keep the monsters' own ids, which are the same in every release.

use super::{Deed, Event, Game, MonsterId, Refusal, Scene};

impl Game {
    /// Numbers the newcomers: those in `events`, and then those in sight, in reading order.
    pub(super) fn notice(&mut self, events: &mut [Event]) {
        if !self.has_fog() {
            return;
        }
        let world = &mut self.state.world;
        let mut shown = world.monsters.select(|monster| world.shows(monster));
        shown.sort_by_key(|&id| (world.monsters[id].at.y, world.monsters[id].at.x));
        let actors = events.iter_mut().filter_map(Event::who_mut).map(|who| who.id);
        for id in actors.chain(shown) {
            world.monsters.number(id);
        }
    }

    /// The present scene and the events that led to it, with the ids that a bot knows.
    pub fn numbered(&mut self, mut scene: Scene, mut events: Vec<Event>) -> (Scene, Vec<Event>) {
        if !self.has_fog() {
            return (scene, events);
        }
        // A mark may be the first that is known of a shooter, which is then numbered here.
        let roster = &mut self.state.world.monsters;
        let actors = events.iter_mut().filter_map(Event::who_mut).map(|who| &mut who.id);
        let shown = scene.monsters.iter_mut().map(|monster| &mut monster.id);
        let sleepers = scene.knowledge.sleepers.iter_mut().map(|(id, _)| id);
        let marks = scene.marks.iter_mut().chain(&mut scene.costly_shoves);
        let hitters = marks.flat_map(|mark| &mut mark.hits).map(|hit| &mut hit.by.id);
        for id in actors.chain(shown).chain(sleepers).chain(hitters) {
            *id = MonsterId(roster.number(*id));
        }
        scene.monsters.sort_unstable_by_key(|monster| monster.id);
        (scene, events)
    }

    /// A bot's deed, with the monster's own id.
    pub fn unnumbered(&self, deed: Deed) -> Result<Deed, Refusal> {
        let own = |MonsterId(number)| {
            self.world().monsters.with_number(number).ok_or(Refusal::NoSuchMonster)
        };
        Ok(match deed {
            Deed::FlipOne(id) if self.has_fog() => Deed::FlipOne(own(id)?),
            Deed::Mind(Some(id), mind) if self.has_fog() => Deed::Mind(Some(own(id)?), mind),
            Deed::Command(_) | Deed::FlipOne(_) | Deed::Mind(..) => deed,
        })
    }

    fn has_fog(&self) -> bool {
        self.world().knowledge.sight.is_some()
    }
}
