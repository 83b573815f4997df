//! The keys that are named under a game.

use super::mode::Mode;
use super::offer::Offer;
use super::sitting::Sitting;
use crate::app::input::bindings::Action;
use crate::app::input::keys::Key;
use crate::app::session::{LoadedMap, Session};
use crate::app::tui::context::Context;
use crate::app::tui::widgets::{Canvas, Hint, key_label};
use crate::game::{Command, Flips, Refusal};
use crate::grid::Dir;

pub(super) fn hints(canvas: &Canvas, mode: &Mode, sitting: &Sitting, cx: &Context) -> Vec<Hint> {
    let Sitting { session, view, notes, .. } = sitting;
    let cancel = canvas.hint(Action::Cancel, "cancel");
    let mut hints = match mode {
        Mode::Aim(aiming) => return aiming.hints(canvas),
        Mode::Watch(watching) => return watching.hints(canvas),
        Mode::Confirm(doubt) => return vec![doubt.hint(canvas), cancel],
        Mode::Dash => return vec![canvas.arrows("dash"), diagonals(canvas, cx), cancel],
        Mode::Offer(_) => return Offer::hints(canvas),
        Mode::Walk(_) if view.study.subject.is_some() => {
            return fitted(canvas, while_explaining(canvas, session), true);
        }
        Mode::Walk(_) | Mode::Travel(_) | Mode::Think(_) => {
            let mut hints = while_walking(canvas, session, cx);
            let is_stuck = notes.suggests_giving_up(&session.scene);
            if is_stuck && session.game.refusal(Command::GiveUp).is_none() {
                hints.insert(0, canvas.hint(Action::GiveUp, "give up the task"));
            }
            hints
        }
        Mode::Primer(_) => vec![canvas.hint(Action::Confirm, "begin")],
        Mode::End(_) => vec![canvas.hint(Action::History, "messages")],
    };
    if sitting.is_from_editor() {
        hints.insert(0, canvas.hint(Action::Cancel, "editor"));
    } else if sitting.is_from_review() {
        hints.insert(0, canvas.hint(Action::Cancel, "review"));
    }
    hints.push(canvas.hint(Action::Quit, "quit"));
    fitted(canvas, hints, !sitting.is_over())
}

/// As many of `wanted` as there is room for, the first first, and then the keys that are always named.
fn fitted(canvas: &Canvas, mut wanted: Vec<Hint>, can_wait: bool) -> Vec<Hint> {
    let width = |Hint(keys, deed): &Hint| keys.chars().count() + deed.len() + 3;
    let mut always = Vec::from_iter(can_wait.then(|| canvas.hint(Action::Wait, "wait")));
    always.push(canvas.hint(Action::Menu, "menu"));
    let mut room = usize::from(canvas.area().width).saturating_sub(always.iter().map(width).sum());
    let mut takes_room = |hint: &Hint| {
        let fits = width(hint) <= room;
        if fits {
            room -= width(hint);
        }
        fits
    };
    let help = canvas.hint(Action::Help, "help");
    if takes_room(&help) {
        always.push(help);
    }
    wanted.retain(takes_room);
    wanted.extend(always);
    wanted
}

fn while_walking(canvas: &Canvas, session: &Session, cx: &Context) -> Vec<Hint> {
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

fn while_explaining(canvas: &Canvas, session: &Session) -> Vec<Hint> {
    let hint = |action, deed| canvas.hint(action, deed);
    let mut hints = vec![hint(Action::Explain, "next"), hint(Action::Cancel, "close")];
    if session.game.is_sandbox() {
        hints.extend([hint(Action::Flip, "flip this one"), hint(Action::Mind, "its mind")]);
    }
    hints.extend(session.origin.map().map(|_| hint(Action::Watch, "watch")));
    hints.push(canvas.arrows("move"));
    hints
}

fn diagonals(canvas: &Canvas, cx: &Context) -> Hint {
    let keys = canvas.keys_of([Dir::NW, Dir::NE, Dir::SW, Dir::SE].map(Action::Step));
    let chord = [Key::UP, Key::RIGHT].map(|key| key_label(key, canvas.theme.is_ascii)).join("+");
    let has_chord = cx.settings.chord_ms > 0 && canvas.arrows_step();
    Hint(if has_chord { format!("{chord}/{keys}") } else { keys }, "diagonal")
}
