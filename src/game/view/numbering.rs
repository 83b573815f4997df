//! The ids that a bot is told. A monster's own id counts those that the fog hides, so in fog each
//! goes by a number that it is given when it is first noticed.
//!
//! Scenes, deeds and recordings keep the monsters' own ids, which are the same in every release.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Scene;
use crate::game::Deed;
use crate::game::rules::{Event, MonsterId, Refusal, World};
use crate::sort;

/// Shared until it changes, since each position of a history has one.
#[derive(Clone, Default)]
pub(in crate::game) struct Numbering(Arc<BTreeMap<MonsterId, u32>>);

impl Numbering {
    /// Numbers the newcomers: those in `events`, and then those in sight, in reading order.
    pub fn notice(&mut self, world: &World, events: &mut [Event]) {
        if world.knowledge().sight.is_none() {
            return;
        } else if events.iter().any(|event| matches!(event, Event::Descended(..))) {
            *self = Self::default();
        }
        let mut shown = world.monsters().select(|monster| world.shows(monster));
        sort::by_key(&mut shown, |&id| (world.monsters()[id].at.y, world.monsters()[id].at.x));
        let actors = events.iter_mut().filter_map(Event::who_mut).map(|who| who.id);
        for id in actors.chain(shown) {
            self.number(id);
        }
    }

    /// Puts numbers in place of ids.
    pub fn apply(&mut self, scene: &mut Scene, events: &mut [Event]) {
        if scene.knowledge.sight.is_none() {
            return;
        }
        let actors = events.iter_mut().filter_map(Event::who_mut).map(|who| &mut who.id);
        let shown = scene.monsters.iter_mut().map(|monster| &mut monster.id);
        let sleepers = scene.knowledge.sleepers.iter_mut().map(|(id, _)| id);
        // A mark may be the first that is known of a shooter, which is then numbered here.
        let marks = scene.marks.iter_mut().chain(&mut scene.costly_shoves);
        let hitters = marks.flat_map(|mark| &mut mark.hits).map(|hit| &mut hit.by.id);
        let victims =
            scene.kills.iter_mut().flat_map(|it| &mut it.victims).map(|it| &mut it.who.id);
        for id in actors.chain(shown).chain(sleepers).chain(hitters).chain(victims) {
            *id = MonsterId(self.number(*id));
        }
        scene.monsters.sort_unstable_by_key(|monster| monster.id);
    }

    /// Puts an id in place of a number.
    pub fn unnumbered(&self, world: &World, deed: Deed) -> Result<Deed, Refusal> {
        let own = |MonsterId(number)| {
            let entry = self.0.iter().find(|&(_, &given)| given == number);
            entry.map(|(&id, _)| id).ok_or(Refusal::NoSuchMonster)
        };
        Ok(match deed {
            _ if world.knowledge().sight.is_none() => deed,
            Deed::FlipOne(id) => Deed::FlipOne(own(id)?),
            Deed::Mind(Some(id), mind) => Deed::Mind(Some(own(id)?), mind),
            Deed::Command(_) | Deed::Mind(None, _) => deed,
        })
    }

    /// How many were noticed before this one, which is noticed now if it was not yet.
    fn number(&mut self, id: MonsterId) -> u32 {
        if let Some(&number) = self.0.get(&id) {
            return number;
        }
        let next = self.0.len() as u32;
        Arc::make_mut(&mut self.0).insert(id, next);
        next
    }
}
