//! The arena's screen: its clock and its controls.

mod plotter;
mod view;

use std::time::{Duration, Instant};

use ratatui_core::layout::{Position, Rect};

use super::{Next, Screen};
use crate::app::arena::{Arena, FIELD, STEPS_PER_SECOND};
use crate::app::input::bindings::{Action, Scope};
use crate::app::tui::context::Context;
use crate::app::tui::input::{Gesture, Input};
use crate::app::tui::widgets::Canvas;
use crate::grid::{Dir, Pos, Viewport};
use crate::motion::{Vec2, Vector};
use crate::text::Named;
use view::View;

const STEP: Duration = Duration::from_nanos(1_000_000_000 / STEPS_PER_SECOND as u64);
const STEPS_PER_FRAME: u32 = 2;
/// After a longer stall, such as Ctrl-Z, the game goes on from where it was.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(500);
/// How far a key moves the crosshair.
const NUDGE: f64 = 24.0;

pub(super) struct ArenaScreen {
    arena: Arena,
    seed: u64,
    is_paused: bool,
    /// The time that the arena has been stepped up to.
    clock: Instant,
    /// A crosshair that the keys are moving, and have not yet put down.
    sight: Option<Vec2>,
    /// The field's cells as they were last drawn.
    field: Rect,
}

impl ArenaScreen {
    pub fn new(seed: u64, cx: &Context) -> Self {
        Self {
            arena: Arena::new(seed),
            seed,
            is_paused: false,
            clock: cx.now,
            sight: None,
            field: Rect::ZERO,
        }
    }

    fn is_running(&self) -> bool {
        self.arena.has_begun && !self.is_paused
    }

    fn place_of(&self, point: Position) -> Option<Vec2> {
        let Rect { x, y, width, height } = self.field;
        let view = Viewport::new((x.into(), y.into()), (1, 1), (width, height));
        let cells = [width, height].map(f64::from);
        let cell = view.to_tile((point.x.into(), point.y.into()))?.point();
        Some(Vector([0, 1].map(|axis| (cell[axis] + 0.5) * FIELD / cells[axis])))
    }

    fn crosshair(&self) -> Vec2 {
        self.sight.or(self.arena.crosshair).unwrap_or(self.arena.enemy.at)
    }

    fn nudge(&mut self, dir: Dir) {
        let moved = self.crosshair() + along(dir) * NUDGE;
        self.sight = Some(Vector(moved.0.map(|part| part.clamp(0.0, FIELD))));
    }

    fn tap(&mut self, at: Vec2) {
        self.sight = None;
        self.arena.tap(at);
    }

    fn steer(&mut self, input: &Input, action: Option<Action>) {
        if let &Input::Mouse(gesture, point) = input {
            match (gesture, self.place_of(point)) {
                (Gesture::Click | Gesture::Drag, Some(at)) => {
                    self.arena.thrust(at - self.arena.player.at)
                }
                (Gesture::RightClick, Some(at)) => self.tap(at),
                _ => {}
            }
        }
        match action {
            Some(Action::Confirm) => self.tap(self.crosshair()),
            Some(Action::Fire) => self.tap(self.arena.lead_point()),
            Some(Action::Wait) => self.arena.thrust(Vec2::ZERO),
            Some(Action::Step(dir)) => self.arena.thrust(along(dir)),
            Some(Action::AimEast) => self.nudge(Dir::E),
            Some(Action::AimSouth) => self.nudge(Dir::S),
            Some(Action::AimWest) => self.nudge(Dir::W),
            Some(Action::AimNorth) => self.nudge(Dir::N),
            _ => {}
        }
    }
}

fn along(dir: Dir) -> Vec2 {
    Vector((Pos::default() + dir).point())
}

impl Screen for ArenaScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let view = View { arena: &self.arena, is_paused: self.is_paused, sight: self.sight };
        self.field = view.draw(canvas);
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        if !self.is_running() {
            self.clock = cx.now;
        }
        let action = cx.action(Scope::Arena, input);
        match action {
            Some(Action::Freeze) => self.is_paused = !self.is_paused,
            Some(Action::Flip) => self.arena.stance = self.arena.stance.flipped(),
            Some(Action::Gunner) => self.arena.gunner = self.arena.gunner.cycled(1),
            Some(Action::Retry) => {
                let gunner = self.arena.gunner;
                *self = Self { field: self.field, ..Self::new(self.seed.wrapping_add(1), cx) };
                self.arena.gunner = gunner;
            }
            _ if !self.is_paused => self.steer(input, action),
            _ => {}
        }
        Next::by_default(action)
    }

    /// However late a tick is, the arena has taken the same steps by the same time.
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        if self.alarm(cx)? > cx.now {
            return None;
        }
        if cx.now - self.clock > LONGEST_CATCH_UP {
            self.clock = cx.now;
        }
        while self.clock + STEP <= cx.now {
            self.arena.step();
            self.clock += STEP;
        }
        Some(Next::Stay)
    }

    fn alarm(&self, _: &Context) -> Option<Instant> {
        self.is_running().then(|| self.clock + STEP * STEPS_PER_FRAME)
    }

    fn takes_chords(&self) -> bool {
        true
    }
}
