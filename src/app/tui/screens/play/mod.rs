//! The game screen, for maps and for the run.

mod clues;
mod controls;
mod cursor;
mod ending;
mod hints;
mod offer;
mod runs;
mod tips;
mod tweaks;
mod view;
mod watch;

use std::time::{Duration, Instant};

pub(super) use clues::command_in_words;
pub(crate) use runs::RunWish;
pub(super) use runs::open_run;

use super::animation::Animation;
use super::study::Study;
use super::{Next, Screen, legend};
use crate::app::input::bindings::Action;
use crate::app::input::keys;
use crate::app::session::{LoadedMap, Origin, Reload, Session};
use crate::app::store::save::SlotKind;
use crate::app::tui::context::Context;
use crate::app::tui::input::Input;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Camera, Canvas, Menu, MonsterList};
use crate::game::run::PREMISE;
use crate::game::{Command, Conduct, Deed, Forecast, Game, Halt, Hit, Journey, Refusal, Status};
use crate::grid::Pos;
use crate::text::capitalised;
use clues::Clues;
use cursor::Cursor;

/// The time between the steps of a journey, and between looks at a table that is being solved.
const BEAT: Duration = Duration::from_millis(15);

/// A journey takes one more step in each beat for every so many that it has taken, up to a limit.
const STEPS_PER_SPEED_UP: u32 = 16;
const LONGEST_STRIDE: u32 = 50;

/// What the next key will mean.
enum Mode {
    Walk,
    Dash,
    Point(Cursor),
    Confirm(Command, Doubt),
    /// With the steps taken so far.
    Travel(Journey, u32),
    /// The command needs a table that is not ready. Timing must never change a move, so it waits.
    Think(Command),
    /// The game runs by itself, and its next turn is due then.
    Watch(Instant),
    /// Choosing what the player will do meanwhile.
    ChooseConduct(Menu),
}

/// Why a command must be confirmed.
enum Doubt {
    /// It would be fatal, or was typed before this cost could be shown.
    Cost(Vec<Hit>),
    /// It is a catch on open stairs, so it would also leave the floor.
    Descent,
}

pub(in crate::app::tui) struct Play {
    session: Session,
    mode: Mode,
    camera: Camera,
    animation: Option<Animation>,
    hover: Option<Pos>,
    /// Whether the mouse is on that monster's line in the panel, and not on the board.
    is_hover_listed: bool,
    /// The tile that the player last set out for.
    last_destination: Option<Pos>,
    monster_list: MonsterList,
    study: Study,
    conduct: Conduct,
    /// An answer to the last key, which is no part of the game's log.
    remark: Option<(String, Hue)>,
    /// Why the map's file cannot be reloaded.
    file_fault: Option<String>,
    offer: Menu,
    /// The tip that was shown last, until the next command.
    tip: Option<tips::Tip>,
    clues: Clues,
}

impl Play {
    fn new(session: Session) -> Self {
        let remark = opening_remark(&session);
        Self {
            session,
            mode: Mode::Walk,
            camera: Camera::default(),
            animation: None,
            hover: None,
            is_hover_listed: false,
            last_destination: None,
            monster_list: MonsterList::default(),
            study: Study::default(),
            conduct: Conduct::Stand,
            remark,
            file_fault: None,
            offer: Menu::default(),
            tip: None,
            clues: Clues::default(),
        }
    }

    pub fn on_map(map: LoadedMap, cx: &Context) -> Self {
        let mut play = Self::new(Session::on_map(map, cx.services()));
        play.greet(cx);
        play
    }

    /// Says so if the map is not at a fresh start, and how to get the other thing.
    fn greet(&mut self, cx: &Context) {
        let key = |action| cx.settings.keys.keys(action).next().map(keys::name);
        let turn = self.session.scene.turn;
        let greeting = if self.session.is_retracing() {
            None
        } else if self.session.history.now() > 0 {
            let advice = key(Action::Retry).map(|key| format!(" {key} starts again."));
            Some(format!("You go on from turn {turn}.{}", advice.unwrap_or_default()))
        } else if self.session.is_just_restarted() {
            key(Action::UndoMove).map(|key| format!("{key} brings your last attempt back."))
        } else {
            None
        };
        match (&mut self.remark, greeting) {
            (Some((caveat, _)), Some(greeting)) => *caveat = format!("{greeting} {caveat}"),
            (None, Some(greeting)) => self.remark = Some((greeting, Hue::Accent)),
            (_, None) => {}
        }
    }

    pub(super) fn practice(game: Game, cx: &Context) -> Self {
        let remark = Some(("This is practice, and counts for nothing.".into(), Hue::Accent));
        Self { remark, ..Self::new(Session::practise(game, cx.services())) }
    }

    pub(super) fn taken_up(session: Session) -> Self {
        let remark =
            format!("You take over on turn {}. The replay is left as it was.", session.scene.turn);
        Self { remark: Some((remark, Hue::Accent)), ..Self::new(session) }
    }

    fn is_practice(&self) -> bool {
        matches!(self.session.origin, Origin::Practice)
    }

    fn is_from_editor(&self) -> bool {
        self.map().is_some_and(|map| {
            map.source().is_none() && map.puzzle.is_none() && !map.is_from_replay
        })
    }

    /// The session has gone to another position, of which the screen knows nothing.
    fn rewind(&mut self, outcome: Result<(), Refusal>) {
        if let Err(refusal) = outcome {
            return self.remark(refusal);
        }
        self.mode = Mode::Walk;
        self.clues = Clues::default();
        self.study.forget();
    }

    /// Goes on to another game.
    fn take_on(&mut self, session: Session) {
        self.study.forget();
        *self = Self {
            study: std::mem::take(&mut self.study),
            conduct: self.conduct,
            file_fault: self.file_fault.take(),
            ..Self::new(session)
        };
    }

    fn map(&self) -> Option<&LoadedMap> {
        self.session.origin.map()
    }

    fn is_over(&self) -> bool {
        self.session.scene.status != Status::Playing
    }

    fn remark(&mut self, text: impl ToString) {
        self.remark = Some((capitalised(&text.to_string()) + ".", Hue::Warning));
    }

    /// Plays a command, unless it must first wait for a table or be confirmed.
    fn attempt(&mut self, command: Command, cx: &mut Context) {
        self.mode = Mode::Walk;
        let was_unmarked = self.session.scene.is_unmarked;
        if let Some(refusal) = self.session.game.refusal(command) {
            return self.remark(refusal);
        } else if !self.session.game.is_ready()
            && !matches!(command, Command::Flip | Command::Choose(_))
        {
            return self.mode = Mode::Think(command);
        }
        self.session.catch_up();
        let may_ask = self.session.scene.run.is_some() || was_unmarked;
        let forecast = if may_ask && !matches!(command, Command::Choose(_)) {
            self.session.game.forecast(command)
        } else {
            Forecast::default()
        };
        // A player who has seen the marks is asked only about a move that would end a real run.
        let is_fatal = forecast.hits.len() >= self.session.scene.player.hearts as usize;
        let is_costly = !forecast.hits.is_empty();
        if (was_unmarked && is_costly) || (is_fatal && self.session.run().is_some()) {
            self.mode = Mode::Confirm(command, Doubt::Cost(forecast.hits));
        } else if forecast.leaves_by_a_catch {
            self.mode = Mode::Confirm(command, Doubt::Descent);
        } else {
            self.perform(command, cx);
        }
    }

    fn perform(&mut self, command: Command, cx: &mut Context) {
        let before = self.session.scene.clone();
        let played = self.session.perform(Deed::Command(command));
        self.study.forget();
        self.tip = None;
        self.clues.follow(command, self.session.scene.turn - before.turn);
        if self.session.hunt().is_some() && played.is_ok() && !self.is_over() {
            self.offer_tip(cx);
        }
        let scene = &self.session.scene;
        let is_on_stairs = scene.stairs().any(|(at, _)| at == scene.player.at);
        if is_on_stairs
            && before.goal != scene.goal
            && self.session.game.forecast(Command::Wait).ends_floor
        {
            self.remark =
                Some(("The stairs have opened under you. Wait to go down.".into(), Hue::Good));
        }
        match played {
            Ok(events) if cx.settings.animation => {
                self.animation = Animation::of(
                    &events,
                    before,
                    &self.session.scene,
                    self.camera.scale.rows,
                    cx.now,
                );
            }
            Ok(_) => {}
            Err(refusal) => self.remark(refusal),
        }
    }

    /// Takes the next steps of a journey: more at a time the longer it has gone on.
    fn travel(&mut self, mut journey: Journey, taken: u32, cx: &mut Context) {
        let stride =
            if cx.settings.animation { 1 + taken / STEPS_PER_SPEED_UP } else { LONGEST_STRIDE };
        let mut steps = taken;
        while steps < taken + stride.min(LONGEST_STRIDE) && self.session.game.is_ready() {
            self.session.catch_up();
            match journey.next_step(&mut self.session.game, &self.session.scene) {
                Ok(dir) if self.session.game.refusal(Command::Step(dir)).is_none() => {
                    self.perform(Command::Step(dir), cx)
                }
                Ok(_) | Err(Halt::Arrived) => return,
                Err(halt) => return self.remark(halt),
            }
            if self.is_over() || self.tip.is_some() {
                return;
            }
            steps += 1;
        }
        // A journey is quicker than a slide.
        self.animation.take_if(|it| it.is_sliding());
        self.mode = Mode::Travel(journey, steps);
    }

    fn follow_file(&mut self, cx: &Context) -> Option<()> {
        match self.session.follow_file()? {
            Reload::Same => self.file_fault = None,
            Reload::Changed => {
                self.rewind(Ok(()));
                self.camera = Camera::default();
                self.animation = None;
                self.hover = None;
                self.last_destination = None;
                self.file_fault = None;
                self.remark = opening_remark(&self.session);
                self.greet(cx);
                self.remark.get_or_insert(("The map is reloaded.".into(), Hue::Good));
            }
            Reload::Failed(error) => {
                self.file_fault = Some(format!("Not reloaded: {}.", error.summary()))
            }
        }
        Some(())
    }
}

fn opening_remark(session: &Session) -> Option<(String, Hue)> {
    let caveat = session.fault.clone().or_else(|| session.origin.map()?.caveat.clone());
    let is_outset = session.scene.turn == 0 && session.hunt().is_some();
    let premise = is_outset.then(|| (PREMISE.to_owned(), Hue::Accent));
    caveat.map(|caveat| (caveat, Hue::Warning)).or(premise)
}

impl Screen for Play {
    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        self.show(canvas, cx);
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        self.respond(input, cx)
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        let mut is_changed =
            self.follow_file(cx).is_some() | self.clues.poll() || self.study.is_solving();
        if self.session.is_retracing() {
            self.session.retrace_more();
            self.greet(cx);
            return Some(Next::Stay);
        }
        if self.animation.as_ref().is_some_and(|it| it.due <= cx.now) {
            self.animation.take_if(|it| it.advance(cx.now));
            is_changed = true;
        }
        if matches!(self.mode, Mode::Think(_) | Mode::Travel(..)) && self.session.game.is_ready() {
            match std::mem::replace(&mut self.mode, Mode::Walk) {
                Mode::Think(command) => self.attempt(command, cx),
                Mode::Travel(journey, steps) => self.travel(journey, steps, cx),
                _ => {}
            }
            is_changed = true;
        }
        is_changed |= self.run_on(cx);
        if let Some(question) = self.map().and_then(legend::ask_about) {
            return Some(question);
        }
        (self.session.catch_up() || is_changed).then_some(Next::Stay)
    }

    fn alarm(&self, cx: &Context) -> Option<Instant> {
        let is_busy = self.study.is_solving()
            || self.clues.is_pending()
            || self.session.is_retracing()
            || self.session.scene.is_unmarked
            || matches!(self.mode, Mode::Think(_) | Mode::Travel(..));
        let watched = if let Mode::Watch(due) = self.mode { Some(due) } else { None };
        is_busy.then(|| cx.now + BEAT).or(self.animation.as_ref().map(|it| it.due)).or(watched)
    }

    fn takes_chords(&self) -> bool {
        true
    }

    fn is_thinking(&self) -> bool {
        matches!(self.mode, Mode::Think(_))
    }

    fn close(self: Box<Self>, cx: &mut Context) {
        // This game has taken the place of any earlier one on the same map.
        let content = self.map().and_then(LoadedMap::content);
        cx.parked
            .take_if(|it| content.is_some() && it.map().and_then(LoadedMap::content) == content);
        if self.map().is_some()
            && !self.is_from_editor()
            && !self.is_over()
            && self.session.scene.turn > 0
        {
            cx.parked = Some(Box::new(Self { mode: Mode::Walk, ..*self }));
        }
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
        Some(format!("Your run is saved. `{command}` goes on with it."))
    }
}
