//! The two ends of the lessons: the first of them, and what follows the last.

use super::dialog::{Answer, Dialog};
use super::{HuntWish, Next, Opening, Target};
use crate::app::input::bindings::Action;
use crate::app::session::LoadedMap;
use crate::app::store::maps::{MapChoice, MapSource};
use crate::app::tui::context::Context;
use crate::app::tui::widgets::key_label;
use crate::game::Options;
use crate::map::bundled::LESSONS;

/// The command line's flags are left out, since fog or added monsters would spoil it.
pub(super) fn first() -> Opening {
    let choice = MapChoice::whole(MapSource::Bundled(&LESSONS[0]));
    let map = LoadedMap::load(choice, Options::default()).expect("a bundled map loads");
    Opening::Map(map.into())
}

pub(super) fn what_next(cx: &Context) -> Target {
    let key = |action| Some(key_label(cx.settings.keys.keys(action).next()?, cx.theme().is_ascii));
    let flips = key(Action::Flip).zip(key(Action::FlipOne)).map(|(all, one)| {
        format!(" On a map, {all} flips every monster, and {one} or a right click flips one.")
    });
    let text =
        format!("The rest of the game is explained as you meet it.{}", flips.unwrap_or_default());
    let answers: Vec<Answer<()>> = vec![
        ("A hunt: ten floors, with one life", |(), _| {
            Next::replace(Opening::Hunt(HuntWish::Resume))
        }),
        ("A puzzle: one room, and a flip or two", |(), _| Next::replace(Opening::Puzzles)),
        ("A map of your own: open a file, or paint one", |(), _| Next::replace(Opening::Maps)),
    ];
    Dialog::ask("What next?", text, (), answers)
}
