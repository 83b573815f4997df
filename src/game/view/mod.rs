//! What the player may know of a game, and the words for it. Nothing here changes a game.

mod aim;
mod belief;
mod flight;
mod forecast;
mod gear;
mod kills;
mod marks;
mod moves;
mod narrate;
mod numbering;
mod observe;
mod overlay;
mod readiness;
mod scene;
mod wording;

pub(crate) use aim::{Aim, Catch, ShotOutcome};
pub(crate) use belief::{Belief, Believed};
pub(crate) use flight::Flight;
pub(crate) use forecast::{Forecast, Hit};
pub(crate) use gear::{Flips, Gear, ToolView};
pub(crate) use kills::{Death, Kills};
pub(crate) use marks::Mark;
pub(crate) use moves::Move;
pub(crate) use narrate::{Message, Tone, narrate};
pub(super) use numbering::Numbering;
pub(super) use observe::{Billing, observe};
pub(crate) use overlay::{FORESIGHT, Footstep, Overlay, OverlayView};
pub(super) use readiness::{is_quick_after_a_key, is_quick_to_play};
pub(crate) use scene::{
    Condition, GoalView, HuntView, Landmark, MindsInUse, ModeView, MonsterView, PlayerView, Scene,
    ShotView,
};
pub(crate) use wording::{compass, hits_in_words, line_in_words};
