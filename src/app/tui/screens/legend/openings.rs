//! The ways to the legend screen, and from it to a game.

use super::GuessedMap;
use crate::app::session::LoadedMap;
use crate::app::store::maps::MapChoice;
use crate::app::tui::context::Context;
use crate::app::tui::screens::Opening;
use crate::map::read::{MapError, MapFile};

/// A game on the map; or the legend first, if the map has a guess that the player has not seen.
pub(in crate::app::tui::screens) fn play_or_ask(
    choice: MapChoice,
    cx: &Context,
) -> Result<Opening, MapError> {
    let loaded = LoadedMap::load(choice.clone(), cx.options_for(&choice.source));
    Ok(match GuessedMap::if_needed(choice, &loaded)? {
        Some(guessed) => Opening::Legend(guessed.into()),
        None => Opening::Map(loaded?.into()),
    })
}

/// From a game, to change how its map was read.
pub(in crate::app::tui::screens) fn reconsider(map: &LoadedMap) -> Result<Opening, String> {
    let choice = map.choice().filter(|it| it.source.path().is_some());
    let choice = choice.ok_or("only a map from a file has a legend to change")?;
    let guessed = GuessedMap::open(choice, choice.level.unwrap_or(1)).map_err(|it| it.summary())?;
    Ok(Opening::LegendOfGame(guessed.into()))
}

/// For a game whose map has gained a guess: by an edit, or as the next of its pack.
pub(in crate::app::tui::screens) fn ask_about(map: &LoadedMap) -> Option<Opening> {
    let choice = map.choice().filter(|_| map.has_unseen_guess)?;
    Some(Opening::Legend(GuessedMap::open(choice, choice.level?).ok()?.into()))
}

/// The same game, with each letter's case for its stance.
pub(in crate::app::tui::screens) fn play_by_case(map: &LoadedMap, cx: &Context) -> Option<Opening> {
    let (choice, by_case) = map.choice().zip(map.by_case.as_ref())?;
    let mut file = choice.load().ok()?;
    let mut legend = file.legend().clone();
    legend.overlay(by_case);
    file.set_legend(legend);
    play_answered(choice, &file, cx).ok()
}

/// A game under the legend that `file` has. The answers are kept only if they can be played.
pub(super) fn play_answered(
    choice: &MapChoice,
    file: &MapFile,
    cx: &Context,
) -> Result<Opening, MapError> {
    let map =
        LoadedMap::load(choice.answered(file.legend().clone()), cx.options_for(&choice.source))?;
    choice.remember(file, &cx.home, &cx.writer);
    Ok(Opening::Map(map.into()))
}
