//! Changing the monsters from outside the game: the mind of all, or the stance or mind of one.

use super::Play;
use crate::app::input::bindings::Action;
use crate::app::tui::input::Gesture;
use crate::app::tui::theme::Hue;
use crate::game::{Deed, MonsterId, Refusal};
use crate::pursuit::Mind;
use crate::text::cycled_or_none;

impl Play {
    /// The mouse is on a monster's line in the panel.
    pub(super) fn point_at_listed(&mut self, gesture: Gesture, id: MonsterId) {
        match gesture {
            Gesture::Hover => {
                self.hover = self.session.scene.monster(id).map(|monster| monster.at);
                self.is_hover_listed = true;
            }
            Gesture::Click | Gesture::RightClick if !self.session.game.is_sandbox() => {
                self.remark(Refusal::LimitedFlips)
            }
            Gesture::Click => self.tweak(Action::Flip, Some(id)),
            Gesture::RightClick => self.tweak(Action::Mind, Some(id)),
            _ => {}
        }
    }

    /// Flips one monster, or moves one or all of them on to the next mind.
    pub(super) fn tweak(&mut self, action: Action, id: Option<MonsterId>) {
        let game = &self.session.game;
        let monster = id.and_then(|id| self.session.scene.monster(id));
        let deed = match (action, monster) {
            (Action::Flip, Some(it)) => Deed::FlipOne(it.id),
            (_, Some(it)) if !it.kind.walks() => {
                return self.remark(format!("{} has no mind", it.kind.with_article()));
            }
            (_, Some(it)) => Deed::Mind(id, cycled_or_none(game.mind_given_to(it.id), 1)),
            (_, None) => Deed::Mind(None, cycled_or_none(game.given_mind(), 1)),
        };
        if let Err(refusal) = self.session.perform(deed) {
            return self.remark(refusal);
        }
        self.study.forget();
        self.clues = Default::default();
        if let Deed::Mind(id, mind) = deed {
            self.remark = Some((self.mind_in_words(id, mind), Hue::Text));
        }
    }

    fn mind_in_words(&self, id: Option<MonsterId>, mind: Option<Mind>) -> String {
        let scene = &self.session.scene;
        let changed = scene.monsters.iter().filter(|it| id.is_none_or(|id| it.id == id));
        let used = changed.filter_map(|it| it.mind).max().filter(|&used| Some(used) != mind);
        match (id.and_then(|id| scene.monster(id)).map(|it| it.kind), mind, used) {
            (None, None, _) => "Each monster has its own mind again.".into(),
            (None, Some(mind), Some(used)) => {
                format!("The {mind} mind is no use here, so they use {used}.")
            }
            (None, Some(mind), None) => format!("Every walker now has the {mind} mind."),
            (Some(kind), None, _) => format!("The {kind} has its usual mind again."),
            (Some(kind), Some(mind), Some(used)) => {
                format!("The {mind} mind is no use here, so the {kind} uses {used}.")
            }
            (Some(kind), Some(mind), None) => format!("The {kind} now has the {mind} mind."),
        }
    }
}
