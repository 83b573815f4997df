//! The game screen, for maps and for hunts.
//!
//! Each [`Mode`] takes an input and returns what has come of it. [`Play`] carries that out.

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
mod plain_tips;
mod primer;
mod route;
mod tips;
mod travel;
mod tweak;
mod view;
mod walking;
mod watching;

use std::time::{Duration, Instant};

use ratatui::layout::Position;

pub(super) use route::Route;

use super::animation::Animation;
use super::review::Review;
use super::{
    HuntWish, LeftMap, Next, Opening, Screen, bestiary, help, legend, lessons, messages,
    pack_summary,
};
use crate::app::input::bindings::{Action, Scope};
use crate::app::session::{LoadedMap, Origin, Reload, Session};
use crate::app::store::save::SlotKind;
use crate::app::tui::context::Context;
use crate::app::tui::input::{Gesture, Input};
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, Hint};
use crate::game::hunt::Terms;
use crate::game::{Command, Conduct, Deed, Destination, Refusal, Status};
use crate::grid::Pos;
use aiming::{Aimed, Aiming};
use clues::Clues;
use doubt::{Doubt, Reply};
use ending::Onward;
use mode::Mode;
use notes::Notes;
use offer::Offer;
use primer::Primer;
use travel::Travel;
use tweak::Tweak;
use view::View;
use walking::{Walking, Wish};
use watching::{Watched, Watching};

/// The time between the steps of a journey, and between looks at a table that is being solved.
const BEAT: Duration = Duration::from_millis(15);

pub(super) struct Play {
    session: Session,
    mode: Mode,
    view: View,
    notes: Notes,
    /// What the player does while the map runs by itself.
    conduct: Conduct,
    /// The tile that the player last set out for.
    last_destination: Option<Pos>,
}

/// Opening a game.
impl Play {
    pub fn new(session: Session) -> Self {
        let mut mode = Mode::default();
        mode.follow(&session);
        Self {
            notes: Notes::opening(&session),
            session,
            mode,
            view: View::default(),
            conduct: Conduct::Stand,
            last_destination: None,
        }
    }

    pub fn on_map(session: Session, cx: &Context) -> Self {
        let mut play = Self::new(session);
        play.begin_map(cx);
        play
    }

    pub fn studying(session: Session, cx: &Context) -> Self {
        let mut play = Self::on_map(session, cx);
        play.view.study.next_subject(&play.session.scene);
        play
    }

    pub fn taken_up(session: Session) -> Self {
        let turn = session.scene.turn;
        let mut play = Self::new(session);
        let remark = format!("You take over on turn {turn}. The replay is left as it was.");
        play.notes.say(remark, Hue::Accent);
        play
    }

    /// Goes on to another game, with the same overlay and conduct.
    fn take_on(&mut self, session: Session) {
        let old = std::mem::replace(self, Self::new(session));
        self.conduct = old.conduct;
        self.notes.file_fault = old.notes.file_fault;
        self.view.study = old.view.study;
        self.view.study.forget();
    }

    fn start_hunt(&mut self, terms: Terms, seed: u64, cx: &Context) {
        let slot = self.session.origin.slot().cloned();
        self.take_on(Session::start_hunt(terms, seed, slot, cx.services()));
    }

    fn begin_map(&mut self, cx: &Context) {
        self.greet(cx);
        if let Some(primer) = Primer::of(&self.session, &cx.results()) {
            self.mode = Mode::Primer(primer);
        }
    }

    fn greet(&mut self, cx: &Context) {
        self.notes.greet(&self.session, &cx.settings.keys);
    }

    fn map(&self) -> Option<&LoadedMap> {
        self.session.origin.map()
    }

    fn is_over(&self) -> bool {
        self.session.scene.status != Status::Playing
    }

    fn is_lesson(&self) -> bool {
        self.map().is_some_and(LoadedMap::is_lesson)
    }

    fn is_practice(&self) -> bool {
        matches!(self.session.origin, Origin::Practice(_))
    }

    fn is_from_editor(&self) -> bool {
        self.map().is_some_and(|map| {
            map.source().is_none() && map.puzzle.is_none() && !map.is_from_replay
        })
    }
}

/// Handing an input to the mode.
impl Play {
    fn respond(&mut self, input: &Input, cx: &mut Context) -> Next {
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
            self.view.animation = None;
            self.notes.remark = None;
        }
        match &mut self.mode {
            Mode::Walk(walking) if input.is_press() => walking.hover = None,
            Mode::Primer(primer) if input.is_press() => {
                primer.note_as_met(&cx.records);
                self.mode = Mode::default();
                // Any other key is played, since whoever knows the puzzle need not stop.
                if matches!(action, None | Some(Action::Confirm | Action::Cancel)) {
                    return Next::Stay;
                }
            }
            Mode::Watch(watching) => match watching.handle(input, cx) {
                Watched::Ignored => {}
                Watched::GoesOn(conduct) => {
                    self.conduct = conduct;
                    return Next::Stay;
                }
                Watched::Stopped => {
                    self.mode = Mode::default();
                    return Next::Stay;
                }
            },
            _ => {}
        }
        if let Some(next) = action.and_then(|action| self.act_in_any_mode(action, cx)) {
            return next;
        }
        if self.is_lesson() && cx.action(Scope::Lesson, input) == Some(Action::SkipLessons) {
            cx.records.skip_lessons();
            return Next::Replace(lessons::what_next(cx));
        }
        let ends_test =
            self.is_from_editor() && cx.action(Scope::Editor, input) == Some(Action::TestPlay);
        match (&mut self.mode, input, action) {
            (Mode::End(ending), ..) => {
                let onward = action.and_then(|action| ending.act(action));
                return onward.map_or(Next::Stay, |onward| self.go(onward, cx));
            }
            _ if ends_test => return Next::Back,
            (Mode::Offer(offer), ..) => {
                let action = cx.action(Scope::Menu, input);
                if let Some(command) = offer.handle(input, action, &self.session.scene) {
                    self.attempt(command, cx);
                }
            }
            // The key that stops a journey is not played: it was pressed on an older picture.
            (Mode::Travel(_), ..) if input.is_press() => self.mode = Mode::default(),
            (_, &Input::Mouse(gesture, point), _) => self.point(gesture, point, cx),
            (.., Some(action)) => self.act(action, cx),
            (_, &Input::Key(key), None) => self.notes.say(cx.unbound(key), Hue::Dim),
            (.., None) => {}
        }
        Next::Stay
    }

    /// `None` if the action is left to the mode.
    fn act_in_any_mode(&mut self, action: Action, cx: &mut Context) -> Option<Next> {
        let is_at_rest = self.mode.is_at_rest();
        match action {
            Action::Cancel if is_at_rest && self.view.study.is_open() => {
                self.view.study.close_one()
            }
            Action::Confirm
                if matches!(self.mode, Mode::Walk(_)) && self.view.study.subject.is_some() =>
            {
                self.view.study.shows_sum ^= true
            }
            // A test or a practice is itself something to cancel.
            Action::Cancel if is_at_rest && (self.is_from_editor() || self.is_practice()) => {
                return Some(Next::Back);
            }
            Action::Cancel if is_at_rest => self.notes.say(cx.nothing_to_cancel(), Hue::Accent),
            Action::Quit => return Some(Next::Quit),
            Action::Menu => return Some(Next::Back),
            Action::Help => {
                return Some(Next::push(help::page(
                    Some(&self.session.scene),
                    self.view.camera.scale.rows,
                )));
            }
            Action::Bestiary => return Some(bestiary::open()),
            Action::History => return Some(messages::open(self.session.log.clone())),
            Action::Legend => {
                let legend = legend::reconsider(self.map()?);
                return legend.map(Next::push).map_err(|why| self.notes.refuse(why)).ok();
            }
            Action::ByCase => {
                let game = self.map().and_then(|map| legend::play_by_case(map, cx));
                if game.is_none() {
                    self.notes.refuse("no map here has letters of both cases and no `stance`");
                }
                return game.map(Next::replace);
            }
            Action::ZoomIn | Action::ZoomOut => cx.follow_zoom(Some(action), &self.view.camera),
            Action::UndoMove => self.rewind(Session::undo),
            Action::RedoMove => self.rewind(|session| session.redo().map(drop)),
            Action::Clue => self.ask_for_a_clue(cx),
            _ => return None,
        }
        Some(Next::Stay)
    }

    fn act(&mut self, action: Action, cx: &Context) {
        let Session { game, scene, .. } = &self.session;
        match (&mut self.mode, action) {
            (Mode::Walk(_), _) => {
                let subject = self.view.study.subject_in(scene).map(|monster| monster.id);
                if let Some(wish) = Walking::act(action, &self.session, subject) {
                    self.grant(wish, cx);
                }
            }
            (Mode::Aim(aiming), _) => {
                if let Some(aimed) = aiming.act(action, game, scene) {
                    self.end_aiming(aimed, cx);
                }
            }
            (Mode::Dash, Action::Step(dir)) => self.attempt(Command::Dash(dir), cx),
            (Mode::Confirm(doubt), _) => {
                let (command, reply) = (doubt.command, doubt.reply(action));
                self.mode = Mode::default();
                match reply {
                    Reply::Yes => self.perform(command, cx),
                    Reply::Instead => self.act(action, cx),
                    Reply::No => {}
                }
            }
            _ => self.mode = Mode::default(),
        }
    }

    fn point(&mut self, gesture: Gesture, point: Position, cx: &Context) {
        let tile = self.view.camera.tile_at(point);
        match (&mut self.mode, gesture) {
            (Mode::Walk(walking), _) => {
                let wish = match self.view.monster_list.monster_at(point) {
                    Some(id) => walking.point_at_listed(gesture, id, &self.session),
                    None => walking.point(gesture, tile, &self.session),
                };
                if let Some(wish) = wish {
                    self.grant(wish, cx);
                }
            }
            (Mode::Aim(aiming), _) => {
                let scene = &self.session.scene;
                if let Some(aimed) = tile.and_then(|at| aiming.point(gesture, at, scene)) {
                    self.end_aiming(aimed, cx);
                }
            }
            (Mode::Dash | Mode::Confirm(_), Gesture::Click | Gesture::RightClick) => {
                self.mode = Mode::default()
            }
            _ => {}
        }
    }

    fn hints(&self, canvas: &Canvas, cx: &Context) -> Vec<Hint> {
        let cancel = canvas.hint(Action::Cancel, "cancel");
        let mut hints = match &self.mode {
            Mode::Aim(aiming) => return aiming.hints(canvas),
            Mode::Watch(watching) => return watching.hints(canvas),
            Mode::Confirm(doubt) => return vec![doubt.hint(canvas), cancel],
            Mode::Dash => {
                return vec![canvas.arrows("dash"), footer::diagonals(canvas, cx), cancel];
            }
            Mode::Walk(_) if self.view.study.subject.is_some() => {
                return footer::fitted(
                    canvas,
                    footer::while_explaining(canvas, &self.session),
                    true,
                );
            }
            Mode::Walk(_) | Mode::Travel(_) | Mode::Think(_) => {
                let mut hints = footer::while_walking(canvas, &self.session, cx);
                let Session { game, scene, .. } = &self.session;
                if self.notes.suggests_giving_up(scene) && game.refusal(Command::GiveUp).is_none() {
                    hints.insert(0, canvas.hint(Action::GiveUp, "give up the task"));
                }
                hints
            }
            Mode::Primer(_) => vec![canvas.hint(Action::Confirm, "begin")],
            Mode::Offer(_) => {
                return Offer::hints(canvas).into_iter().chain([footer::menu(canvas)]).collect();
            }
            Mode::End(_) => vec![canvas.hint(Action::History, "messages")],
        };
        if self.is_from_editor() {
            hints.insert(0, canvas.hint(Action::Cancel, "editor"));
        } else if self.is_practice() {
            hints.insert(0, canvas.hint(Action::Cancel, "review"));
        }
        hints.push(canvas.hint(Action::Quit, "quit"));
        footer::fitted(canvas, hints, !self.is_over())
    }
}

/// Carrying out what a mode returns.
impl Play {
    fn grant(&mut self, wish: Wish, cx: &Context) {
        match wish {
            Wish::Command(command) => self.attempt(command, cx),
            Wish::Travel(destination) => self.set_out(destination, cx),
            Wish::Aim(aiming) => {
                let clue = self.notes.clues.route(&self.session.game);
                self.mode = Mode::Aim(aiming.following(clue.and_then(|it| it.target)))
            }
            Wish::ChooseStairs => {
                self.mode = Mode::Aim(Aiming::on_stairs(&self.session.scene, self.last_destination))
            }
            Wish::Dash => self.mode = Mode::Dash,
            Wish::Watch => self.mode = Mode::Watch(Watching::running(self.conduct, cx.now)),
            Wish::ChooseConduct => self.mode = Mode::Watch(Watching::choosing(self.conduct)),
            Wish::Tweak(tweak) => self.tweak(tweak),
            Wish::NextOverlay => {
                self.view.study.subject = None;
                self.view.study.next_overlay();
            }
            Wish::NextSubject => {
                if !self.view.study.next_subject(&self.session.scene) {
                    self.notes.refuse("no monster is in sight");
                }
            }
            Wish::Retry => self.retry(cx),
            Wish::Refused(why) => self.notes.refuse(why),
        }
    }

    fn end_aiming(&mut self, aimed: Aimed, cx: &Context) {
        match aimed {
            Aimed::Cancelled => self.mode = Mode::default(),
            Aimed::Command(command) => self.attempt(command, cx),
            Aimed::Flip(Some(id)) => self.tweak(Tweak::Flip(id)),
            Aimed::Flip(None) => self.notes.refuse("no monster is there"),
            Aimed::Travel(destination) => self.set_out(destination, cx),
            Aimed::Explain(subject) => {
                self.view.study.subject = subject;
                if subject.is_some() {
                    self.mode = Mode::default();
                }
            }
        }
    }

    fn go(&mut self, onward: Onward, cx: &mut Context) -> Next {
        let is_daily = self.session.origin.slot().is_some_and(|it| it.kind == SlotKind::Daily);
        match onward {
            Onward::Retry => self.retry(cx),
            Onward::Review => return Next::push(Review::of(&self.session, cx)),
            Onward::BackToReview => return Next::Back,
            Onward::Puzzle(grade) => return Next::replace(Opening::Puzzle(cx.next_puzzle(grade))),
            // The next hunt belongs in the other slot, which may be taken.
            Onward::Hunt(terms) if is_daily => {
                return Next::replace(Opening::Hunt(HuntWish::New(terms, None)));
            }
            Onward::Hunt(terms) => self.start_hunt(terms, cx.fresh_seed(), cx),
            Onward::Sequel => match self.map().and_then(LoadedMap::sequel) {
                Some(Ok(map)) => {
                    self.take_on(Session::on_map(map, cx.services()));
                    self.begin_map(cx);
                }
                Some(Err(error)) => self.notes.refuse(error.summary()),
                None => {}
            },
            Onward::WhatNext => return Next::Replace(lessons::what_next(cx)),
            Onward::Done => {
                let summary = self.map().and_then(|map| pack_summary::open(map, cx));
                return summary.map_or(Next::Back, Next::Replace);
            }
        }
        Next::Stay
    }

    /// Plays a command, unless it must first wait for a table or be confirmed.
    fn attempt(&mut self, command: Command, cx: &Context) {
        self.mode = Mode::default();
        let was_unmarked = self.session.scene.is_unmarked;
        let takes_a_turn = !matches!(command, Command::Flip | Command::Choose(_) | Command::GiveUp);
        if let Some(refusal) = self.session.game.refusal(command) {
            return self.notes.refuse(refusal);
        } else if takes_a_turn && !self.session.game.is_ready() {
            return self.mode = Mode::Think(command);
        }
        self.session.catch_up();
        match Doubt::about(command, &mut self.session, was_unmarked, &cx.settings) {
            Some(doubt) => self.mode = Mode::Confirm(doubt),
            None => self.perform(command, cx),
        }
    }

    fn perform(&mut self, command: Command, cx: &Context) {
        let before = self.session.scene.clone();
        let events = match self.session.perform(Deed::Command(command)) {
            Ok(events) => events,
            Err(refusal) => return self.notes.refuse(refusal),
        };
        self.view.study.forget();
        self.notes.follow(&before, &self.session, &cx.records);
        let Session { game, scene, .. } = &mut self.session;
        self.notes.clues.follow(command, scene.turn - before.turn);
        let is_on_stairs = scene.stairs().any(|(at, _)| at == scene.player.at);
        if is_on_stairs && before.goal != scene.goal && game.forecast(Command::Wait).ends_floor {
            self.notes.say("The stairs have opened under you. Wait to go down.", Hue::Good);
        }
        if cx.is_animated() {
            let rows = self.view.camera.scale.rows;
            self.view.animation = Animation::of(&events, before, scene, rows, cx.now);
        }
    }

    fn set_out(&mut self, destination: Destination, cx: &Context) {
        if let Destination::Tile(at) | Destination::LootThen(at) = destination {
            self.last_destination = Some(at);
        }
        self.mode = Mode::default();
        self.travel(Travel::to(destination), cx);
    }

    /// Takes one beat's steps.
    fn travel(&mut self, mut travel: Travel, cx: &Context) {
        for _ in 0..travel.stride(cx.is_animated()) {
            if !self.session.game.is_ready() {
                break;
            }
            match travel.next_step(&mut self.session) {
                Ok(Some(step)) => self.perform(step, cx),
                Ok(None) => return,
                Err(halt) => return self.notes.refuse(halt),
            }
            if self.is_over() || self.notes.tip.is_some() {
                return;
            }
        }
        // A journey is quicker than a slide.
        self.view.animation.take_if(|it| it.is_sliding());
        self.mode = Mode::Travel(travel);
    }

    fn tweak(&mut self, tweak: Tweak) {
        match tweak.apply(&mut self.session) {
            Ok(report) => {
                self.forget_position();
                self.notes.remark = report.map(|report| (report, Hue::Text));
            }
            Err(why) => self.notes.refuse(why),
        }
    }

    fn ask_for_a_clue(&mut self, cx: &Context) {
        match self.session.clue_refusal() {
            _ if self.session.scene.status == Status::Won => {}
            Some(why) => self.notes.refuse(why),
            None => {
                self.mode = Mode::default();
                self.notes.clues.ask(&mut self.session, cx.budget);
            }
        }
    }

    fn retry(&mut self, cx: &Context) {
        if let Some(hunt) = self.session.hunt() {
            return self.start_hunt(hunt.terms, hunt.seed, cx);
        }
        self.session.restart();
        self.forget_position();
        self.greet(cx);
    }

    fn rewind(&mut self, step: impl FnOnce(&mut Session) -> Result<(), Refusal>) {
        match step(&mut self.session) {
            Ok(()) => self.forget_position(),
            Err(refusal) => self.notes.refuse(refusal),
        }
    }

    /// The game has changed by other than a move, so nothing that was worked out still holds.
    fn forget_position(&mut self) {
        self.mode = Mode::default();
        self.notes.clues = Clues::default();
        self.view.study.forget();
    }

    /// Returns whether the map's file has been saved.
    fn follow_file(&mut self, cx: &Context) -> bool {
        match self.session.follow_file() {
            None => return false,
            Some(Reload::Same) => self.notes.file_fault = None,
            Some(Reload::Changed) => {
                self.forget_position();
                self.view = View { study: std::mem::take(&mut self.view.study), ..View::default() };
                self.last_destination = None;
                self.notes = Notes::opening(&self.session);
                self.greet(cx);
                self.notes.remark.get_or_insert(("The map is reloaded.".into(), Hue::Good));
            }
            Some(Reload::Failed(error)) => {
                self.notes.file_fault = Some(format!("Not reloaded: {}.", error.summary()))
            }
        }
        true
    }

    /// Goes on with whatever needs no key. Returns whether anything came of it.
    fn go_on(&mut self, cx: &Context) -> bool {
        if let Mode::Watch(watching) = &mut self.mode {
            let Some(command) = watching.take_turn(&mut self.session, cx) else { return false };
            self.perform(command, cx);
            return true;
        } else if !self.mode.is_under_way() || !self.session.game.is_ready() {
            return false;
        }
        match std::mem::take(&mut self.mode) {
            Mode::Think(command) => self.attempt(command, cx),
            Mode::Travel(travel) => self.travel(travel, cx),
            _ => {}
        }
        true
    }
}

impl Screen for Play {
    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let board = self.view.draw(canvas, &mut self.session, &self.mode, &self.notes, cx);
        canvas.hints(self.hints(canvas, cx));
        choices::tell(canvas, &mut self.session, &self.mode);
        match &mut self.mode {
            Mode::Watch(watching) => watching.draw(canvas, board),
            Mode::Primer(primer) => primer.draw(canvas, board, self.view.camera.scale.rows),
            // A card would hide the move that led to it.
            _ if self.view.animation.is_some() => {}
            Mode::Offer(offer) => offer.draw(canvas, board, &self.session.scene),
            Mode::End(ending) => {
                let player = self.view.camera.cells_of(self.session.scene.player.at);
                ending.draw(canvas, board, player.unwrap_or_default(), &self.session);
            }
            _ => {}
        }
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        let next = self.respond(input, cx);
        self.mode.follow(&self.session);
        next
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        let mut is_changed = self.follow_file(cx);
        is_changed |= self.notes.clues.poll() || self.view.study.is_solving();
        if self.session.is_retracing() {
            self.session.retrace_more();
            self.mode.follow(&self.session);
            self.greet(cx);
            return Some(Next::Stay);
        }
        if self.view.animation.as_ref().is_some_and(|it| it.due <= cx.now) {
            self.view.animation.take_if(|it| it.advance(cx.now));
            is_changed = true;
        }
        is_changed |= self.go_on(cx);
        self.mode.follow(&self.session);
        if let Some(question) = self.map().and_then(legend::ask_about) {
            return Some(Next::replace(question));
        }
        (self.session.catch_up() || is_changed).then_some(Next::Stay)
    }

    fn alarm(&self, cx: &Context) -> Option<Instant> {
        let animation = self.view.animation.as_ref().map(|it| it.due);
        let watched = if let Mode::Watch(watching) = &self.mode { watching.due() } else { None };
        self.is_working().then(|| cx.now + BEAT).or(animation).or(watched)
    }

    fn is_working(&self) -> bool {
        self.view.study.is_solving()
            || self.notes.clues.is_pending()
            || self.session.is_retracing()
            || self.session.scene.is_unmarked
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
        let is_begun = self.session.scene.turn > 0;
        Some(LeftMap {
            content: self.map()?.content().cloned(),
            is_unfinished: is_begun && !self.is_over() && !self.is_from_editor(),
        })
    }

    fn farewell(&self) -> Option<String> {
        if let Some(puzzle) = self.map().and_then(|map| map.puzzle) {
            return Some(format!(
                "To play that puzzle again, or to share it: {}",
                puzzle.command()
            ));
        } else if self.is_over() {
            return self.session.score().map(|score| score.boast());
        }
        let command = match self.session.origin.slot()?.kind {
            SlotKind::Main => "quarry run",
            SlotKind::Daily => "quarry run --daily",
        };
        Some(format!("Your hunt is saved. `{command}` goes on with it."))
    }
}
