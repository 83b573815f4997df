//! Changing the monsters from outside the game: the mind of all, or the stance or mind of one.

use crate::app::session::Session;
use crate::game::{Deed, MonsterId, Scene};
use crate::pursuit::Mind;
use crate::text::cycled_or_none;

pub(super) enum Tweak {
    Flip(MonsterId),
    /// Of one monster, or of all.
    NextMind(Option<MonsterId>),
}

impl Tweak {
    /// Returns what there is to say of it, or why it cannot be done.
    pub fn apply(self, session: &mut Session) -> Result<Option<String>, String> {
        let deed = match self {
            Self::Flip(id) => Deed::FlipOne(id),
            Self::NextMind(None) => Deed::Mind(None, cycled_or_none(session.game.given_mind(), 1)),
            Self::NextMind(Some(id)) => {
                if let Some(it) = session.scene.monster(id).filter(|it| !it.kind.walks()) {
                    return Err(format!("{} has no mind", it.kind.with_article()));
                }
                Deed::Mind(Some(id), cycled_or_none(session.game.mind_given_to(id), 1))
            }
        };
        session.perform(deed).map_err(|refusal| refusal.to_string())?;
        let Deed::Mind(id, mind) = deed else { return Ok(None) };
        Ok(Some(mind_in_words(&session.scene, id, mind)))
    }
}

fn mind_in_words(scene: &Scene, id: Option<MonsterId>, mind: Option<Mind>) -> String {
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
