//! The line of keys at the foot of the game screen, which follows what the next key will mean.

use crokey::key;

use super::cursor::{Cursor, CursorUse};
use super::{Mode, Play};
use crate::app::input::bindings::Action;
use crate::app::tui::context::Context;
use crate::app::tui::widgets::{Canvas, Hint, key_label};
use crate::game::{Command, Refusal};
use crate::grid::Dir;

impl Play {
    pub(super) fn hints(&self, canvas: &Canvas, cx: &Context) -> Vec<Hint> {
        let hint = |action, deed| canvas.hint(action, deed);
        let run = self.session.scene.run.as_ref();
        let help = hint(Action::Help, "help");
        let cancel = hint(Action::Cancel, "cancel");
        let leave = if self.is_from_editor() {
            hint(Action::Cancel, "editor")
        } else if self.is_practice() {
            hint(Action::Cancel, "review")
        } else {
            hint(Action::Quit, "quit")
        };
        match self.mode {
            _ if self.is_over() => {
                vec![hint(Action::History, "messages"), hint(Action::Menu, "menu"), leave]
            }
            _ if run.is_some_and(|run| !run.offer.is_empty()) => {
                vec![canvas.up_down("choose"), hint(Action::Confirm, "take it"), help, leave]
            }
            Mode::Watch(_) => vec![
                Hint("Any key".into(), "stop"),
                Hint(format!("You {}.", self.conduct), ""),
                hint(Action::Conduct, "change that"),
            ],
            Mode::ChooseConduct(_) => {
                vec![canvas.up_down("choose"), hint(Action::Confirm, "let it run"), cancel]
            }
            Mode::Walk if self.study.subject.is_some() => {
                let mut hints = vec![hint(Action::Explain, "next"), hint(Action::Wait, "wait")];
                if self.session.game.is_sandbox() {
                    hints.extend([
                        hint(Action::Flip, "flip this one"),
                        hint(Action::Mind, "its mind"),
                    ]);
                }
                hints.extend(self.map().map(|_| hint(Action::Watch, "watch")));
                hints.extend([canvas.arrows("move"), hint(Action::Cancel, "close"), help]);
                hints
            }
            Mode::Confirm(..) => vec![hint(Action::Confirm, "do it anyway"), cancel],
            Mode::Dash => vec![canvas.arrows("dash"), diagonals(canvas, cx), cancel],
            Mode::Point(Cursor { used_for: CursorUse::Stairs, .. }) => {
                vec![
                    hint(Action::Exit, "the other stairs"),
                    hint(Action::Confirm, "travel there"),
                    cancel,
                ]
            }
            Mode::Point(Cursor { used_for, .. }) => {
                let deed = match used_for {
                    CursorUse::Examine | CursorUse::Stairs => "travel there",
                    CursorUse::Fire => "fire",
                    CursorUse::Item(_) => "use it",
                };
                let mut hints = vec![canvas.arrows("move"), hint(Action::Flip, "next target")];
                hints.extend(
                    (used_for == CursorUse::Fire).then(|| hint(Action::Wait, "aim ahead, at ◆")),
                );
                hints.extend([hint(Action::Confirm, deed), cancel]);
                hints
            }
            _ => {
                let game = &self.session.game;
                let scene = &self.session.scene;
                let tool = scene.gear.tool.map(|it| it.tool.into());
                let has = |command| !matches!(game.refusal(command), Some(Refusal::Lacks(_)));
                let mut hints = vec![
                    canvas.arrows("move"),
                    diagonals(canvas, cx),
                    hint(Action::Flip, tool.unwrap_or("flip")),
                ];
                if self.map().is_some_and(|it| it.by_case.is_some()) {
                    hints.insert(0, hint(Action::ByCase, "stance by case"));
                }
                hints.extend(
                    has(Command::Fire(scene.player.at)).then(|| hint(Action::Fire, "fire")),
                );
                hints.extend(
                    self.map().filter(|it| it.is_guessed).map(|_| hint(Action::Legend, "glyphs")),
                );
                hints.extend(self.session.can_undo().then(|| hint(Action::UndoMove, "undo")));
                hints.extend(run.is_none().then(|| hint(Action::Clue, "clue")));
                hints.extend(
                    run.filter(|_| scene.knowledge.sight.is_some())
                        .map(|_| hint(Action::Explore, "explore")),
                );
                hints.extend([
                    hint(Action::Examine, "look"),
                    hint(Action::Wait, "wait"),
                    hint(Action::Explain, "explain"),
                    hint(Action::Overlay, "overlay"),
                ]);
                hints.extend(self.map().map(|_| hint(Action::Watch, "watch")));
                hints.push(Hint(canvas.keys_of([Action::ZoomIn, Action::ZoomOut]), "zoom"));
                hints.extend([
                    hint(Action::Bestiary, "bestiary"),
                    hint(Action::Menu, "menu"),
                    help,
                    leave,
                ]);
                hints
            }
        }
    }
}

fn diagonals(canvas: &Canvas, cx: &Context) -> Hint {
    let keys = canvas.keys_of([Dir::NW, Dir::NE, Dir::SW, Dir::SE].map(Action::Step));
    let chord = [key!(up), key!(right)].map(|key| key_label(key, canvas.theme.is_ascii)).join("+");
    let has_chord = cx.settings.chord_ms > 0 && canvas.arrows_step();
    Hint(if has_chord { format!("{chord}/{keys}") } else { keys }, "diagonal")
}
