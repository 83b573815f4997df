//! The game screen, for maps and for hunts.
//!
//! [`Play`] hands each input to its [`Mode`], which returns what has come of it. The [`Sitting`]
//! carries that out, unless it leads to another screen.

mod aiming;
mod choices;
mod clues;
mod doubt;
mod ending;
mod footer;
mod idea;
mod mode;
mod notes;
mod offer;
mod outlook;
mod primer;
mod route;
mod sitting;
mod tips;
mod travel;
mod tweak;
mod view;
mod walking;
mod watching;

use std::time::{Duration, Instant};

use ratatui_core::layout::Position;

pub(super) use route::Route;

use super::review::Review;
use super::{
    HuntWish, LeftMap, Next, Opening, Screen, bestiary, help, legend, lessons, messages,
    pack_summary,
};
use crate::app::input::bindings::{Action, Scope};
use crate::app::session::{LoadedMap, Reload, Session};
use crate::app::tui::context::Context;
use crate::app::tui::input::{Gesture, Input};
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::Canvas;
use crate::game::{Command, Status};
use aiming::Aimed;
use doubt::Reply;
use ending::Onward;
use mode::Mode;
use sitting::Sitting;
use tweak::Tweak;
use walking::Walking;
use watching::Watched;

/// The time between the steps of a journey, and between looks at a table that is being solved.
const BEAT: Duration = Duration::from_millis(15);

pub(super) struct Play {
    sitting: Sitting,
    mode: Mode,
}

impl Play {
    pub fn new(session: Session) -> Self {
        let mut mode = Mode::default();
        mode.follow(&session);
        Self { sitting: Sitting::new(session), mode }
    }

    pub fn on_map(session: Session, cx: &Context) -> Self {
        let mut sitting = Sitting::new(session);
        let mut mode = sitting.begin_map(cx);
        mode.follow(&sitting.session);
        Self { sitting, mode }
    }

    pub fn studying(session: Session, cx: &Context) -> Self {
        let mut play = Self::on_map(session, cx);
        play.sitting.view.study.next_subject(&play.sitting.session.scene);
        play
    }

    pub fn taken_up(session: Session) -> Self {
        let turn = session.scene.turn;
        let mut play = Self::new(session);
        let remark = format!("You take over on turn {turn}. The replay is left as it was.");
        play.sitting.notes.say(remark, Hue::Accent);
        play
    }

    fn respond(&mut self, input: &Input, cx: &mut Context) -> Next {
        let action = cx.action(Scope::Game, input);
        if self.sitting.session.is_retracing() {
            // Any other key was pressed on a position that is not the one that the game is at.
            return match action {
                Some(Action::Quit) => Next::Quit,
                Some(Action::Menu) => Next::Back,
                Some(Action::Retry) => self.go(Onward::Retry, cx),
                _ => Next::Stay,
            };
        }
        if input.is_press() {
            self.sitting.view.animation = None;
            self.sitting.notes.remark = None;
        }
        if self.intercept(input, action, cx) {
            return Next::Stay;
        }
        if let Some(next) = action.and_then(|action| self.act_in_any_mode(action, cx)) {
            return next;
        }
        let sitting = &mut self.sitting;
        if sitting.is_lesson() && cx.action(Scope::Lesson, input) == Some(Action::SkipLessons) {
            cx.records.skip_lessons();
            return Next::Replace(lessons::what_next(cx));
        }
        let ends_test =
            sitting.is_from_editor() && cx.action(Scope::Editor, input) == Some(Action::TestPlay);
        match (&mut self.mode, input, action) {
            (Mode::End(ending), ..) => {
                let onward = action.and_then(|action| ending.act(action));
                return onward.map_or(Next::Stay, |onward| self.go(onward, cx));
            }
            _ if ends_test => return Next::Back,
            (Mode::Offer(offer), ..) => {
                let action = cx.action(Scope::Menu, input);
                if let Some(command) = offer.handle(input, action, &sitting.session.scene) {
                    self.mode = sitting.attempt(command, cx);
                }
            }
            // The key that stops a journey is not played: it was pressed on an older picture.
            (Mode::Travel(_), ..) if input.is_press() => self.mode = Mode::default(),
            (_, &Input::Mouse(gesture, point), _) => self.point(gesture, point, cx),
            (.., Some(action)) => self.act(action, cx),
            (_, &Input::Key(key), None) => sitting.notes.say(cx.unbound(key), Hue::Dim),
            (.., None) => {}
        }
        Next::Stay
    }

    /// Some modes see an input before the keys that work in any mode. Returns whether it is used up.
    fn intercept(&mut self, input: &Input, action: Option<Action>, cx: &Context) -> bool {
        match &mut self.mode {
            Mode::Walk(walking) if input.is_press() => {
                walking.hover = None;
                false
            }
            Mode::Primer(primer) if input.is_press() => {
                primer.note_as_met(&cx.records);
                self.mode = Mode::default();
                // Any other key is played, since whoever knows the puzzle need not stop.
                matches!(action, None | Some(Action::Confirm | Action::Cancel))
            }
            Mode::Watch(watching) => {
                match watching.handle(input, cx) {
                    Watched::Ignored => return false,
                    Watched::GoesOn(conduct) => self.sitting.conduct = conduct,
                    Watched::Stopped => self.mode = Mode::default(),
                }
                true
            }
            _ => false,
        }
    }

    /// `None` if the action is left to the mode.
    fn act_in_any_mode(&mut self, action: Action, cx: &mut Context) -> Option<Next> {
        let sitting = &mut self.sitting;
        let is_at_rest = self.mode.is_at_rest();
        let is_explaining =
            matches!(self.mode, Mode::Walk(_)) && sitting.view.study.subject.is_some();
        match action {
            Action::Cancel if is_at_rest && sitting.view.study.is_open() => {
                sitting.view.study.close_one()
            }
            // A test or a practice is itself something to cancel.
            Action::Cancel
                if is_at_rest && (sitting.is_from_editor() || sitting.is_from_review()) =>
            {
                return Some(Next::Back);
            }
            Action::Cancel if is_at_rest => sitting.notes.say(cx.nothing_to_cancel(), Hue::Accent),
            Action::Confirm if is_explaining => sitting.view.study.switch_sum(),
            Action::Quit => return Some(Next::Quit),
            Action::Menu => return Some(Next::Back),
            Action::Help => {
                let tile_rows = sitting.view.camera.scale.rows;
                return Some(Next::Push(help::page(Some(&sitting.session.scene), tile_rows)));
            }
            Action::Bestiary => return Some(bestiary::open()),
            Action::History => return Some(messages::open(sitting.session.log.clone())),
            Action::Legend => {
                let legend = legend::reconsider(sitting.map()?);
                if let Err(why) = &legend {
                    sitting.notes.refuse(why);
                }
                return legend.ok().map(Next::push);
            }
            Action::ByCase => {
                let game = sitting.map().and_then(|map| legend::play_by_case(map, cx));
                if game.is_none() {
                    sitting.notes.refuse("no map here has letters of both cases and no `stance`");
                }
                return game.map(Next::replace);
            }
            Action::ZoomIn | Action::ZoomOut => cx.follow_zoom(Some(action), &sitting.view.camera),
            Action::UndoMove | Action::RedoMove => {
                let outcome =
                    if action == Action::UndoMove { sitting.undo() } else { sitting.redo() };
                self.end_mode_unless_refused(outcome);
            }
            Action::Clue if sitting.session.scene.status == Status::Won => {}
            Action::Clue => {
                let outcome = sitting.ask_for_a_clue(cx);
                self.end_mode_unless_refused(outcome);
            }
            _ => return None,
        }
        Some(Next::Stay)
    }

    fn end_mode_unless_refused(&mut self, outcome: Result<(), String>) {
        match outcome {
            Ok(()) => self.mode = Mode::default(),
            Err(why) => self.sitting.notes.refuse(why),
        }
    }

    fn act(&mut self, action: Action, cx: &Context) {
        let sitting = &mut self.sitting;
        let Session { game, scene, .. } = &sitting.session;
        match (&mut self.mode, action) {
            (Mode::Walk(_), _) => {
                let subject = sitting.view.study.subject_in(scene).map(|monster| monster.id);
                if let Some(wish) = Walking::act(action, &sitting.session, subject) {
                    self.mode = sitting.grant(wish, cx);
                }
            }
            (Mode::Aim(aiming), _) => {
                if let Some(aimed) = aiming.act(action, game, scene) {
                    self.end_aiming(aimed, cx);
                }
            }
            (Mode::Dash, Action::Step(dir)) => self.mode = sitting.attempt(Command::Dash(dir), cx),
            (Mode::Confirm(doubt), _) => {
                let command = doubt.command;
                let reply = doubt.reply(action);
                self.mode = Mode::default();
                match reply {
                    Reply::Yes => sitting.perform(command, cx),
                    Reply::Instead => self.act(action, cx),
                    Reply::No => {}
                }
            }
            _ => self.mode = Mode::default(),
        }
    }

    fn point(&mut self, gesture: Gesture, point: Position, cx: &Context) {
        let Sitting { session, view, .. } = &self.sitting;
        let tile = view.camera.tile_at(point);
        match (&mut self.mode, gesture) {
            (Mode::Walk(walking), _) => {
                let wish = match view.monster_list.monster_at(point) {
                    Some(id) => walking.point_at_listed(gesture, id, session),
                    None => walking.point(gesture, tile, session),
                };
                if let Some(wish) = wish {
                    self.mode = self.sitting.grant(wish, cx);
                }
            }
            (Mode::Aim(aiming), _) => {
                if let Some(aimed) = tile.and_then(|at| aiming.point(gesture, at, &session.scene)) {
                    self.end_aiming(aimed, cx);
                }
            }
            (Mode::Dash | Mode::Confirm(_), Gesture::Click | Gesture::RightClick) => {
                self.mode = Mode::default()
            }
            _ => {}
        }
    }

    fn end_aiming(&mut self, aimed: Aimed, cx: &Context) {
        match aimed {
            Aimed::Cancelled => self.mode = Mode::default(),
            Aimed::Command(command) => self.mode = self.sitting.attempt(command, cx),
            Aimed::Travel(destination) => self.mode = self.sitting.set_out(destination, cx),
            Aimed::Flip(Some(id)) => {
                let outcome = self.sitting.tweak(Tweak::Flip(id));
                self.end_mode_unless_refused(outcome);
            }
            Aimed::Flip(None) => self.sitting.notes.refuse("no monster is there"),
            Aimed::Explain(subject) => {
                self.sitting.view.study.subject = subject;
                if subject.is_some() {
                    self.mode = Mode::default();
                }
            }
        }
    }

    fn go(&mut self, onward: Onward, cx: &mut Context) -> Next {
        let sitting = &mut self.sitting;
        match onward {
            Onward::Retry => {
                sitting.retry(cx);
                self.mode = Mode::default();
            }
            Onward::Review => return Next::push(Review::of(&sitting.session, cx)),
            Onward::BackToReview => return Next::Back,
            Onward::Puzzle(grade) => return Next::replace(Opening::Puzzle(cx.next_puzzle(grade))),
            // The next hunt belongs in the other slot, which may be taken.
            Onward::Hunt(terms) if sitting.is_daily() => {
                return Next::replace(Opening::Hunt(HuntWish::New(terms, None)));
            }
            Onward::Hunt(terms) => {
                sitting.start_hunt(terms, cx.fresh_seed(), cx);
                self.mode = Mode::default();
            }
            Onward::Sequel => match sitting.map().and_then(LoadedMap::sequel) {
                Some(Ok(map)) => {
                    sitting.take_on(Session::on_map(map, cx.services()));
                    self.mode = sitting.begin_map(cx);
                }
                Some(Err(error)) => sitting.notes.refuse(error.summary()),
                None => {}
            },
            Onward::WhatNext => return Next::Replace(lessons::what_next(cx)),
            Onward::Done => {
                let summary = sitting.map().and_then(|map| pack_summary::open(map, cx));
                return summary.map_or(Next::Back, Next::Replace);
            }
        }
        Next::Stay
    }

    /// Goes on with whatever needs no key. Returns whether anything came of it.
    fn go_on(&mut self, cx: &Context) -> bool {
        let sitting = &mut self.sitting;
        if let Mode::Watch(watching) = &mut self.mode {
            let Some(command) = watching.take_turn(&mut sitting.session, cx) else { return false };
            sitting.perform(command, cx);
            return true;
        }
        if !self.mode.is_under_way() || !sitting.session.game.is_ready() {
            return false;
        }
        self.mode = match std::mem::take(&mut self.mode) {
            Mode::Think(command) => sitting.attempt(command, cx),
            Mode::Travel(travel) => sitting.travel(travel, cx),
            other => other,
        };
        true
    }
}

impl Screen for Play {
    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let Sitting { session, view, notes, .. } = &mut self.sitting;
        let board = view.draw(canvas, session, &self.mode, notes, cx);
        canvas.hints(footer::hints(canvas, &self.mode, &self.sitting, cx));
        let Sitting { session, view, .. } = &mut self.sitting;
        choices::tell(canvas, session, &self.mode);
        match &mut self.mode {
            Mode::Watch(watching) => watching.draw(canvas, board),
            Mode::Primer(primer) => primer.draw(canvas, board, view.camera.scale.rows),
            // A card would hide the move that led to it.
            _ if view.animation.is_some() => {}
            Mode::Offer(offer) => offer.draw(canvas, board, &session.scene),
            Mode::End(ending) => {
                let player = view.camera.cells_of(session.scene.player.at);
                ending.draw(canvas, board, player.unwrap_or_default(), session);
            }
            _ => {}
        }
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        let next = self.respond(input, cx);
        self.mode.follow(&self.sitting.session);
        next
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        let reload = self.sitting.follow_file(cx);
        if matches!(reload, Some(Reload::Changed)) {
            self.mode = Mode::default();
        }
        let Sitting { session, view, notes, .. } = &mut self.sitting;
        let mut is_changed = notes.clues.poll() || view.study.is_solving() || reload.is_some();
        if session.is_retracing() {
            session.retrace_more();
            self.mode.follow(session);
            self.sitting.greet(cx);
            return Some(Next::Stay);
        }
        if view.animation.as_ref().is_some_and(|it| it.due <= cx.now) {
            view.animation.take_if(|it| it.advance(cx.now));
            is_changed = true;
        }
        is_changed |= self.go_on(cx);
        self.mode.follow(&self.sitting.session);
        if let Some(question) = self.sitting.map().and_then(legend::ask_about) {
            return Some(Next::replace(question));
        }
        (self.sitting.session.catch_up() || is_changed).then_some(Next::Stay)
    }

    fn alarm(&self, cx: &Context) -> Option<Instant> {
        let animation = self.sitting.view.animation.as_ref().map(|it| it.due);
        let watched = if let Mode::Watch(watching) = &self.mode { watching.due() } else { None };
        self.is_working().then(|| cx.now + BEAT).or(animation).or(watched)
    }

    fn is_working(&self) -> bool {
        let Sitting { session, view, notes, .. } = &self.sitting;
        view.study.is_solving()
            || notes.clues.is_pending()
            || session.is_retracing()
            || session.scene.is_unmarked
            || self.mode.is_under_way()
    }

    fn takes_chords(&self) -> bool {
        true
    }

    fn is_thinking(&self) -> bool {
        matches!(self.mode, Mode::Think(_))
    }

    fn leave(&mut self) -> Option<LeftMap> {
        self.mode = Mode::default();
        let sitting = &self.sitting;
        let is_begun = sitting.session.scene.turn > 0;
        Some(LeftMap {
            content: sitting.map()?.content().cloned(),
            is_unfinished: is_begun && !sitting.is_over() && !sitting.is_from_editor(),
        })
    }

    fn farewell(&self) -> Option<String> {
        self.sitting.farewell()
    }
}
