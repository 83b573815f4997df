//! The game screen, for maps and for the run.

mod animation;
mod controls;
mod cursor;
mod ending;
mod maps;
mod runs;
mod session;
mod view;

use std::time::{Duration, Instant};

pub(crate) use maps::LoadedMap;
pub(crate) use runs::RunWish;
pub(super) use runs::open_run;

use super::{Next, Screen};
use crate::game::{Command, Halt, Insight, Journey, Overlay, Peril, Status};
use crate::grid::Pos;
use crate::text::capitalised;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::theme::Hue;
use crate::tui::widgets::{Camera, Canvas, Menu};
use animation::Animation;
use cursor::Cursor;
use session::{Origin, Session};

/// The time between the steps of a journey, and between looks at a table that is being solved.
const BEAT: Duration = Duration::from_millis(15);

/// What the next key will mean.
enum Mode {
    Walk,
    Dash,
    Point(Cursor),
    /// The command would be fatal.
    Confirm(Command),
    /// With the steps taken so far.
    Travel(Journey, u32),
    /// The command needs a table that is not ready. Timing must never change a move, so it waits.
    Think(Command),
}

pub(super) struct Play {
    session: Session,
    mode: Mode,
    camera: Camera,
    animation: Option<Animation>,
    hover: Option<Pos>,
    overlay: Option<Overlay>,
    /// Whether the overlay is waiting for a table.
    is_solving: bool,
    /// An answer to the last key, which is no part of the game's log.
    remark: Option<(String, Hue)>,
    /// Why the map's file cannot be reloaded.
    file_fault: Option<String>,
    offer: Menu,
}

impl Play {
    fn new(session: Session) -> Self {
        let caveat = if let Origin::Map(map) = &session.origin { map.caveat.clone() } else { None };
        Self {
            session,
            mode: Mode::Walk,
            camera: Camera::default(),
            animation: None,
            hover: None,
            overlay: None,
            is_solving: false,
            remark: caveat.map(|caveat| (caveat, Hue::Warning)),
            file_fault: None,
            offer: Menu::default(),
        }
    }

    pub fn on_map(map: LoadedMap, cx: &Context) -> Self {
        Self::new(Session::on_map(map, cx))
    }

    fn restart(&mut self, session: Session) {
        *self = Self {
            overlay: self.overlay,
            file_fault: self.file_fault.take(),
            ..Self::new(session)
        };
    }

    fn map(&self) -> Option<&LoadedMap> {
        if let Origin::Map(map) = &self.session.origin { Some(map) } else { None }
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
        let world = self.session.game.world();
        let is_run = world.run().is_some();
        if let Some(refusal) = world.refusal(command) {
            self.remark(refusal);
        } else if !world.is_ready() && !matches!(command, Command::Toggle | Command::Choose(_)) {
            self.mode = Mode::Think(command);
        } else if is_run && self.session.game.peril(command) == Peril::Death {
            self.mode = Mode::Confirm(command);
        } else {
            self.perform(command, cx);
        }
    }

    fn perform(&mut self, command: Command, cx: &mut Context) {
        let before = self.session.scene.clone();
        match self.session.play(command, cx) {
            Ok(events) if cx.settings.animation => {
                self.animation =
                    Animation::of(&events, before, self.session.scene.player.at, cx.now);
            }
            Ok(_) => {}
            Err(refusal) => self.remark(refusal),
        }
    }

    /// Takes the next steps of a journey: more at a time the longer it has gone on.
    fn travel(&mut self, mut journey: Journey, taken: u32, cx: &mut Context) {
        let stride = if cx.settings.animation { 1 + taken / 16 } else { 50 };
        let mut steps = taken;
        while steps < taken + stride.min(50) && self.session.game.world().is_ready() {
            let world = self.session.game.world();
            match journey.next_step(world, &self.session.scene) {
                Ok(dir) if world.refusal(Command::Step(dir)).is_none() => {
                    self.perform(Command::Step(dir), cx)
                }
                Ok(_) | Err(Halt::Arrived) => return,
                Err(halt) => return self.remark(halt),
            }
            if self.is_over() {
                return;
            }
            steps += 1;
        }
        self.mode = Mode::Travel(journey, steps);
    }

    fn follow_file(&mut self, cx: &Context) -> Option<()> {
        let Origin::Map(map) = &mut self.session.origin else { return None };
        match map.reloaded(cx.options)? {
            Ok(map) => {
                self.restart(Session::on_map(map, cx));
                self.file_fault = None;
                self.remark.get_or_insert(("The map is reloaded.".into(), Hue::Good));
            }
            Err(error) => self.file_fault = Some(format!("Not reloaded: {}.", error.summary())),
        }
        Some(())
    }

    fn insight(&mut self, cx: &Context) -> Option<(Overlay, Insight)> {
        let overlay = self.overlay?;
        let insight = self.session.game.insight(overlay, self.camera.0.tiles());
        if let Insight::Pending(tables) = &insight {
            cx.solver.order(&self.session.game.world().tables, tables);
        }
        self.is_solving = matches!(insight, Insight::Pending(_));
        Some((overlay, insight))
    }
}

impl Screen for Play {
    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        self.show(canvas, cx);
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        self.respond(input, cx)
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        let mut is_changed = self.follow_file(cx).is_some() || self.is_solving;
        if self.animation.as_ref().is_some_and(|it| it.due <= cx.now) {
            self.animation.take_if(|it| it.advance(cx.now));
            is_changed = true;
        }
        if matches!(self.mode, Mode::Think(_) | Mode::Travel(..))
            && self.session.game.world().is_ready()
        {
            match std::mem::replace(&mut self.mode, Mode::Walk) {
                Mode::Think(command) => self.attempt(command, cx),
                Mode::Travel(journey, steps) => self.travel(journey, steps, cx),
                _ => {}
            }
            is_changed = true;
        }
        is_changed.then_some(Next::Stay)
    }

    fn alarm(&self, cx: &Context) -> Option<Instant> {
        let is_busy = self.is_solving || matches!(self.mode, Mode::Think(_) | Mode::Travel(..));
        is_busy.then(|| cx.now + BEAT).or(self.animation.as_ref().map(|it| it.due))
    }

    fn takes_chords(&self) -> bool {
        true
    }

    fn is_thinking(&self) -> bool {
        matches!(self.mode, Mode::Think(_))
    }

    fn farewell(&self) -> Option<String> {
        let is_saved = matches!(self.session.origin, Origin::Run(Some(_))) && !self.is_over();
        is_saved.then(|| "Your run is saved. `quarry run` goes on with it.".into())
    }
}
