//! The keys that are named under a game.

use crate::app::input::bindings::Action;
use crate::app::input::keys::Key;
use crate::app::session::{LoadedMap, Session};
use crate::app::tui::context::Context;
use crate::app::tui::widgets::{Canvas, Hint, key_label};
use crate::game::{Command, Flips, Refusal};
use crate::grid::Dir;

/// As many of `wanted` as there is room for, the first first, and then the keys that are always named.
pub(super) fn fitted(canvas: &Canvas, wanted: Vec<Hint>, can_wait: bool) -> Vec<Hint> {
    let width = |Hint(keys, deed): &Hint| keys.chars().count() + deed.len() + 3;
    let mut always = Vec::from_iter(can_wait.then(|| canvas.hint(Action::Wait, "wait")));
    always.push(menu(canvas));
    let mut room = usize::from(canvas.area().width).saturating_sub(always.iter().map(width).sum());
    let mut fits = |hint: &Hint| room.checked_sub(width(hint)).map(|rest| room = rest).is_some();
    always.extend(Some(canvas.hint(Action::Help, "help")).filter(&mut fits));
    wanted.into_iter().filter(fits).chain(always).collect()
}

pub(super) fn menu(canvas: &Canvas) -> Hint {
    canvas.hint(Action::Menu, "menu")
}

pub(super) fn while_walking(canvas: &Canvas, session: &Session, cx: &Context) -> Vec<Hint> {
    let hint = |action, deed| canvas.hint(action, deed);
    let Session { game, scene, .. } = session;
    let map = session.origin.map();
    let is_lesson = map.is_some_and(LoadedMap::is_lesson);
    let can_flip = scene.gear.flips != Flips::Left(0) && !(is_lesson && scene.monsters.is_empty());
    let can_flip_one = can_flip && game.is_sandbox() && !is_lesson;
    let flip = match scene.gear.tool {
        Some(tool) => tool.tool.into(),
        None => "flip all",
    };
    let has_bolts =
        !matches!(game.refusal(Command::Fire(scene.player.at)), Some(Refusal::Lacks(_)));
    let hints = [
        map.filter(|it| it.by_case.is_some())
            .map(|_| hint(Action::ByCase, "let small letters evade")),
        Some(canvas.arrows("move")),
        can_flip.then(|| hint(Action::Flip, flip)),
        can_flip_one.then(|| hint(Action::FlipOne, "flip one")),
        is_lesson.then(|| hint(Action::SkipLessons, "skip all")),
        (is_lesson && !can_flip).then(|| diagonals(canvas, cx)),
        map.filter(|it| it.is_guessed).map(|_| hint(Action::Legend, "glyphs")),
        (can_flip && has_bolts).then(|| hint(Action::Fire, "fire")),
        session.can_undo().then(|| hint(Action::UndoMove, "undo")),
        map.filter(|it| it.is_puzzle()).map(|_| hint(Action::Clue, "clue")),
        (!is_lesson || can_flip).then(|| diagonals(canvas, cx)),
        Some(hint(Action::Examine, "examine")),
        map.filter(|it| !it.is_puzzle()).map(|_| hint(Action::Clue, "clue")),
        Some(hint(Action::Explain, "explain")),
        Some(hint(Action::Overlay, "overlay")),
        map.map(|_| hint(Action::Watch, "watch")),
        Some(Hint(canvas.keys_of([Action::ZoomIn, Action::ZoomOut]), "zoom")),
        Some(hint(Action::Bestiary, "bestiary")),
    ];
    hints.into_iter().flatten().collect()
}

pub(super) fn while_explaining(canvas: &Canvas, session: &Session) -> Vec<Hint> {
    let hint = |action, deed| canvas.hint(action, deed);
    let mut hints = vec![hint(Action::Explain, "next"), hint(Action::Cancel, "close")];
    if session.game.is_sandbox() {
        hints.extend([hint(Action::Flip, "flip this one"), hint(Action::Mind, "its mind")]);
    }
    hints.extend(session.origin.map().map(|_| hint(Action::Watch, "watch")));
    hints.push(canvas.arrows("move"));
    hints
}

pub(super) fn diagonals(canvas: &Canvas, cx: &Context) -> Hint {
    let keys = canvas.keys_of([Dir::NW, Dir::NE, Dir::SW, Dir::SE].map(Action::Step));
    let chord = [Key::UP, Key::RIGHT].map(|key| key_label(key, canvas.theme.is_ascii)).join("+");
    let has_chord = cx.settings.chord_ms > 0 && canvas.arrows_step();
    Hint(if has_chord { format!("{chord}/{keys}") } else { keys }, "diagonal")
}
