//! What each key and click does in a game.

use super::cursor::{Cursor, CursorUse};
use super::{Mode, Play};
use crate::app::input::bindings::{Action, Scope};
use crate::app::tui::context::Context;
use crate::app::tui::input::{Gesture, Input};
use crate::app::tui::screens::{Next, bestiary, help, legend, messages};
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::Picked;
use crate::game::{Command, Destination, Journey, Refusal, Status};
use crate::grid::Pos;

/// How far a running key moves the crosshair.
const LEAP: i32 = 5;

impl Play {
    pub(super) fn respond(&mut self, input: &Input, cx: &mut Context) -> Next {
        let action = cx.action(Scope::Game, input);
        if self.session.is_retracing() {
            // Any other key was pressed on a position that is not the one that the game is at.
            match action {
                Some(Action::Quit) => return Next::Quit,
                Some(Action::Menu) => return Next::Back,
                Some(Action::Retry) => self.retry(cx),
                _ => {}
            }
            return Next::Stay;
        }
        if input.is_press() {
            self.animation = None;
            self.remark = None;
            self.hover = None;
        }
        if self.respond_while_watching(input, cx) {
            return Next::Stay;
        }
        match action {
            Some(Action::Cancel) if self.study.is_open() && matches!(self.mode, Mode::Walk) => {
                self.study.close_one();
                return Next::Stay;
            }
            // From the editor's test, the way out leads back to the editor.
            Some(Action::Quit | Action::Cancel)
                if self.is_from_editor() && matches!(self.mode, Mode::Walk) =>
            {
                return Next::Back;
            }
            Some(Action::Cancel) if self.is_practice() && matches!(self.mode, Mode::Walk) => {
                return Next::Back;
            }
            Some(Action::Quit) => return Next::Quit,
            Some(Action::Menu) => return Next::Back,
            Some(Action::ZoomIn | Action::ZoomOut) => {
                cx.follow_zoom(action, &self.camera);
                return Next::Stay;
            }
            Some(Action::Help) => return help::open_in(&self.session.scene),
            Some(Action::Bestiary) => return bestiary::open(),
            Some(Action::History) => return messages::open(self.session.log.clone()),
            Some(Action::Legend) => match self.map().map(legend::reconsider) {
                Some(Ok(next)) => return next,
                Some(Err(why)) => self.remark(why),
                None => {}
            },
            Some(Action::ByCase) => match self.map().and_then(|it| legend::play_by_case(it, cx)) {
                Some(next) => return next,
                None => self.remark("no map here has letters of both cases and no `stance`"),
            },
            Some(action @ (Action::UndoMove | Action::RedoMove | Action::Clue)) => {
                match action {
                    Action::UndoMove => {
                        let undone = self.session.undo();
                        self.rewind(undone)
                    }
                    Action::RedoMove => {
                        let redone = self.session.redo();
                        self.rewind(redone.map(drop))
                    }
                    _ if self.session.scene.status == Status::Won => {}
                    _ => self.ask_for_a_clue(cx),
                }
                return Next::Stay;
            }
            _ if self.is_over() => return self.respond_at_end(action, cx),
            _ if self.is_from_editor()
                && cx.action(Scope::Editor, input) == Some(Action::TestPlay) =>
            {
                return Next::Back;
            }
            _ => {}
        }
        let offered = self.session.scene.run.as_ref().map_or(0, |run| run.offer.len());
        match (input, action) {
            _ if offered > 0 => {
                let action = cx.action(Scope::Menu, input);
                if let Some(Picked(index)) = self.offer.handle(input, action, offered) {
                    self.offer.selected = 0;
                    self.attempt(Command::Choose(index), cx);
                }
            }
            // The key that stops a journey is not played: it was pressed on an older picture.
            _ if matches!(self.mode, Mode::Travel(..)) && input.is_press() => {
                self.mode = Mode::Walk
            }
            (&Input::Mouse(gesture, point), _) => match self.monster_list.monster_at(point) {
                Some(id) if matches!(self.mode, Mode::Walk) => self.point_at_listed(gesture, id),
                _ => {
                    self.is_hover_listed = false;
                    self.point(gesture, self.camera.tile_at(point), cx)
                }
            },
            (_, Some(action)) => self.act(action, cx),
            (&Input::Key(key), None) => self.remark = Some((cx.unbound(key), Hue::Dim)),
            (_, None) => {}
        }
        Next::Stay
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match (std::mem::replace(&mut self.mode, Mode::Walk), action.step()) {
            (Mode::Point(cursor), _) => self.steer(cursor, action, cx),
            (Mode::Dash, Some(dir)) => self.attempt(Command::Dash(dir), cx),
            (Mode::Confirm(command, _), _) if action == Action::Confirm => {
                self.perform(command, cx)
            }
            (Mode::Walk, Some(dir)) => self.attempt(Command::Step(dir), cx),
            (Mode::Walk, None) => self.begin(action, cx),
            _ => {}
        }
    }

    fn begin(&mut self, action: Action, cx: &mut Context) {
        let game = &self.session.game;
        let scene = &self.session.scene;
        let subject = self.study.subject_in(scene).map(|it| it.id).filter(|_| game.is_sandbox());
        match action {
            Action::Flip | Action::Mind if subject.is_some() => self.tweak(action, subject),
            Action::Wait => self.attempt(Command::Wait, cx),
            Action::Flip => self.attempt(Command::Flip, cx),
            Action::Take => self.attempt(Command::Take, cx),
            Action::Exit if scene.stairs().count() > 1 => {
                self.mode = Mode::Point(Cursor::on_stairs(scene, self.last_destination))
            }
            Action::Exit => self.set_out(Destination::Exit, cx),
            Action::Explore => self.set_out(Destination::Unexplored, cx),
            Action::Examine => self.raise_cursor(CursorUse::Examine),
            Action::Fire => self.raise_cursor(CursorUse::Fire),
            Action::FirstItem | Action::SecondItem => {
                let slot = usize::from(action == Action::SecondItem);
                match game.refusal(Command::Use(slot, None)) {
                    Some(Refusal::ItemTarget(_)) => self.raise_cursor(CursorUse::Item(slot)),
                    _ => self.attempt(Command::Use(slot, None), cx),
                }
            }
            Action::Dash => match game.refusal(Command::Dash(self.session.scene.player.heading)) {
                Some(Refusal::DashBlocked) | None => self.mode = Mode::Dash,
                Some(refusal) => self.remark(refusal),
            },
            Action::Overlay => {
                self.study.subject = None;
                self.study.next_overlay()
            }
            Action::Explain if !self.study.next_subject(scene) => {
                self.remark("no monster is in sight")
            }
            Action::Retry if self.is_practice() => self.retry(cx),
            Action::Review => self.remark("a review is for a game that is lost"),
            Action::Mind | Action::Retry | Action::Watch | Action::Conduct
                if self.map().is_none() =>
            {
                self.remark("that works only on a map")
            }
            Action::Mind => self.tweak(action, None),
            Action::Watch => self.mode = Mode::Watch(cx.now),
            Action::Conduct => self.choose_conduct(),
            Action::Retry => self.retry(cx),
            Action::Run(dir) => self.set_out(Destination::Straight(dir), cx),
            _ => {}
        }
    }

    fn set_out(&mut self, destination: Destination, cx: &mut Context) {
        if let Destination::Tile(at) = destination {
            self.last_destination = Some(at);
        }
        self.travel(Journey::new(destination), 0, cx);
    }

    fn raise_cursor(&mut self, used_for: CursorUse) {
        let game = &self.session.game;
        let cursor = Cursor::new(used_for, game, &self.session.scene);
        match cursor.command().and_then(|command| game.refusal(command)) {
            Some(refusal @ (Refusal::NoFlips | Refusal::NoCharges(_) | Refusal::Lacks(_))) => {
                self.remark(refusal)
            }
            _ => self.mode = Mode::Point(cursor),
        }
    }

    fn steer(&mut self, mut cursor: Cursor, action: Action, cx: &mut Context) {
        let game = &self.session.game;
        let scene = &self.session.scene;
        match action {
            Action::Cancel | Action::Examine => return,
            Action::Confirm => return self.commit(cursor, cx),
            Action::Explain if cursor.used_for == CursorUse::Examine => {
                self.study.subject = scene.monster_at(cursor.at).map(|monster| monster.id);
                if self.study.subject.is_some() {
                    return;
                }
            }
            Action::Fire if cursor.used_for == CursorUse::Examine => {
                cursor.used_for = CursorUse::Fire
            }
            Action::Fire if cursor.used_for == CursorUse::Fire => return self.commit(cursor, cx),
            Action::Exit | Action::Step(_) if cursor.used_for == CursorUse::Stairs => {
                cursor.cycle(game, scene)
            }
            Action::Flip | Action::Fire => cursor.cycle(game, scene),
            Action::Wait => cursor.at = game.aim(cursor.at).lead.unwrap_or(cursor.at),
            Action::Step(dir) => cursor.shift(dir, 1, scene),
            Action::Run(dir) => cursor.shift(dir, LEAP, scene),
            _ => {}
        }
        self.mode = Mode::Point(cursor);
    }

    fn commit(&mut self, cursor: Cursor, cx: &mut Context) {
        self.mode = Mode::Walk;
        match cursor.command() {
            Some(command) => self.attempt(command, cx),
            None => self.set_out(Destination::Tile(cursor.at), cx),
        }
    }

    fn point(&mut self, gesture: Gesture, tile: Option<Pos>, cx: &mut Context) {
        match (gesture, tile, &mut self.mode) {
            (Gesture::Hover, _, Mode::Walk) => self.hover = tile,
            (Gesture::Hover, Some(at), Mode::Point(cursor)) => cursor.at = at,
            (Gesture::Click, Some(at), &mut Mode::Point(cursor)) => {
                self.commit(Cursor { at, ..cursor }, cx)
            }
            (Gesture::Click | Gesture::RightClick, _, Mode::Dash | Mode::Confirm(..)) => {
                self.mode = Mode::Walk
            }
            (Gesture::Click, Some(at), _) if self.session.scene.monster_at(at).is_none() => {
                self.set_out(Destination::Tile(at), cx)
            }
            (Gesture::Click | Gesture::RightClick, Some(at), _) => {
                self.attempt(Command::Fire(at), cx)
            }
            _ => {}
        }
    }
}
